"""Which words of a sentence make one clause: its subject, and what follows its verb.

The order of the words decides, and the tree only checks: a parser often hangs a phrase on the wrong
word, but a stretch of the writer's own text still says what the writer said.
"""

import re
from collections.abc import Iterator

from kgbuild.maps.concepts import Parsed
from kgbuild.maps.entity_map import Status
from kgbuild.maps.events import REASONS, Clause, Slot

_STOPS = frozenset(".;:!?—–…\ufffc") | {"--", "..."}
_LONGEST_TAIL = 110
"""In characters. Beyond it, details are left out."""


def subject_words(clause: Clause, subject: Slot) -> list[int]:
    """Without asides: *Lee and Ray*, who met in 1990, founded X."""
    parsed, tree = clause.parsed, clause.parsed.sentence
    heads = parsed.conjuncts(clause.described(subject.head))
    start = tree.subtree(heads[0], parsed.under(heads[0], "advcl", "acl", "relcl"))[0]
    own = set(tree.subtree(heads[0], [clause.predicate, *tree.ancestors(clause.predicate)]))
    found = []
    for word in _unbracketed(parsed, start):
        is_aside = parsed.lower(word) == "," and not _is_within_phrase(parsed, word, own)
        if word not in own or is_aside or parsed.lower(word) in _STOPS:
            break
        found.append(word)
    return found if heads[-1] in found else []


def tail_words(clause: Clause) -> list[int]:
    """From the verb to the end of its clause: X signed *to Y in 1988*, and toured."""
    parsed = clause.parsed
    own = set(parsed.sentence.subtree(clause.predicate, _other_clauses(clause)))
    found = []
    for word in _unbracketed(parsed, clause.predicate + 1):
        lower = parsed.lower(word)
        if lower in _STOPS and not _is_within_word(parsed, word):
            break
        if lower == "but" and not parsed.reference(word):
            break
        if lower == "," and not _is_within_phrase(parsed, word, own):
            break
        if word not in own and parsed.sentence.words[word].pos != "PUNCT":
            break
        if word not in clause.verb.words:
            found.append(word)
    return _trimmed(parsed, _without_details(clause, _trimmed(parsed, found)))


def _other_clauses(clause: Clause) -> list[int]:
    """A reason stays, and so does all that bounds a denial: did not tour *until it had rested*."""
    parsed, verb = clause.parsed, clause.predicate
    kept = {s.head for s in clause.slots if s.is_needed or s.label in REASONS or s is clause.own}
    bounded = clause.event.status == Status.NEGATED
    adverbial = [] if bounded else parsed.under(verb, "advcl")
    joined = parsed.under(verb, "cc", "conj", "parataxis")
    return [*joined, *(word for word in adverbial if word not in kept)]


def _unbracketed(parsed: Parsed, start: int) -> Iterator[int]:
    depth = 0
    for word in range(start, len(parsed.sentence.words)):
        form = "" if parsed.reference(word) else parsed.lower(word)
        depth += form in ("(", "[")
        if not depth:
            yield word
        depth -= form in (")", "]")
        if depth < 0:
            return


def _is_within_word(parsed: Parsed, mark: int) -> bool:
    """As in 1994–95, or in a title."""
    word = parsed.sentence.words[mark]
    around = parsed.passage.text[word.start - 1 : word.end + 1]
    return bool(parsed.reference(mark) or re.fullmatch(r"\d[–:.]\d", around))


def _is_within_phrase(parsed: Parsed, comma: int, own: set[int]) -> bool:
    words = parsed.sentence.words
    if parsed.reference(comma):
        return True
    if comma + 1 not in own:
        return False
    before = words[comma - 1]
    return (
        (before.dep == "amod" and before.head > comma)  # a slow, heavy sound
        or bool(re.fullmatch(r"\d\d? \d{4}", f"{before.form} {words[comma + 1].form}"))
        or _parts_a_list(parsed, comma, own)
        or _opens_a_name(parsed, comma)
        or _closes_a_name(parsed, comma)
    )


def _parts_a_list(parsed: Parsed, comma: int, own: set[int]) -> bool:
    """Ann, Bob, and Cy."""
    words = parsed.sentence.words
    lists = (parsed.conjuncts(w) for w in own if w < comma and words[w].pos in ("NOUN", "PROPN"))
    return any(members[0] < comma < members[-1] for members in lists)


def _opens_a_name(parsed: Parsed, comma: int) -> bool:
    """Its first album, Bleach."""
    words = parsed.sentence.words
    first = comma + 1 + (parsed.lower(comma + 1) in '"“')
    name = parsed.reference(first) if first < len(words) else None
    if not name or name.name.islower():
        return False
    after = parsed.passage.text[name.end :].lstrip('"”')
    is_apposed = any(word.dep == "appos" and name.start <= word.start < name.end for word in words)
    return (
        is_apposed and after[:1] in ("", ",", ".", ";") and not _is_listed(parsed, comma, name.end)
    )


def _is_listed(parsed: Parsed, comma: int, end: int) -> bool:
    """A name after a name is its region (Leeds, England), unless a list goes on."""
    goes_on = re.match(r",? (?:and|&|[A-Z])", parsed.passage.text[end:])
    return parsed.sentence.words[comma - 1].pos == "PROPN" and bool(goes_on)


def _closes_a_name(parsed: Parsed, comma: int) -> bool:
    """Released its first album, Bleach, in 1989; formed in Leeds, England, by Lee."""
    words = parsed.sentence.words
    last = comma - 1 - (parsed.lower(comma - 1) in '"”')
    name, following = parsed.reference(last), words[comma + 1]
    opened = parsed.passage.text[: name.start if name else words[last].start].rstrip('"“ ')
    has_commas = opened.endswith(",") or bool(name and "," in name.name)
    is_name = bool(name) or words[last].form.isdigit()
    goes_on = following.dep in ("prep", "agent") and following.tag == "IN"
    return is_name and has_commas and goes_on and words[following.head].pos == "VERB"


def _without_details(clause: Clause, tail: list[int]) -> list[int]:
    """A long tail loses its last circumstances, but nothing that its verb needs."""
    words, tree = clause.parsed.sentence.words, clause.parsed.sentence
    needed = {slot.head for slot in clause.slots if slot.is_needed or slot is clause.own}
    for child in reversed(tree.children[clause.predicate]):
        if not tail or words[tail[-1]].end - words[tail[0]].start <= _LONGEST_TAIL:
            break
        if child in needed or clause.event.status == Status.NEGATED:
            break
        if words[child].dep in ("prep", "advcl", "npadvmod"):
            tail = [word for word in tail if word < tree.subtree(child)[0]]
    return tail


def _trimmed(parsed: Parsed, found: list[int]) -> list[int]:
    words = parsed.sentence.words
    while found and (words[found[-1]].tag in (",", "CC", "``", "HYPH", "_SP")):
        found = found[:-1]
    return found
