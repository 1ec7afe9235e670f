"""Whether a clause can stand alone as a statement.

"Named X" is not "named X the best", nor is "the only game that X promised" "X promised the game".
The parser and the labeller both err, so a clause must look whole to each and in the word order.
"""

import re

from kgbuild.maps.events import Clause, Slot
from kgbuild.maps.verbs import has_gap

_COMPLEMENTS = ("dobj", "attr", "oprd", "acomp", "xcomp", "dative")
_OPEN = re.compile(r"(?i)(?:wh(?:at|atever|oever|ichever)|the latter|the former$)\b")
_FINITE = ("VBD", "VBZ", "VBP", "MD")


def can_be_stated(clause: Clause) -> bool:
    needed = [slot for slot in clause.slots if slot.is_needed]
    others = [slot for slot in needed if slot is not clause.subject]
    return (
        _is_whole_verb(clause, others)
        and len({slot.entity for slot in needed} - {None}) < 2
        and all(map(_is_definite, needed))
        and not any(clause.parsed.is_aside(slot.head) for slot in others if not slot.concepts)
        and _has_clear_subject(clause)
        and _has_its_complements(clause, others)
        and not any(_runs_on(clause, slot) for slot in others)
    )


def _is_whole_verb(clause: Clause, complements: list[Slot]) -> bool:
    verb = clause.parsed.sentence.words[clause.predicate]
    return (
        verb.pos in ("VERB", "AUX")
        and verb.dep not in ("amod", "aux", "auxpass", "prep")
        and clause.verb.finite
        and (bool(complements) or verb.lemma not in ("be", "have"))
    )


def _is_definite(slot: Slot) -> bool:
    """It is more than a pronoun that was not resolved, "the latter" or "whatever"."""
    return bool(slot.concepts or slot.participant.words) and not _OPEN.match(slot.text)


def _has_clear_subject(clause: Clause) -> bool:
    """Not in "Barnard of The Farm, who joined", nor in "is seen as a fan who likes X"."""
    words = clause.parsed.sentence.words
    verb = words[clause.predicate]
    if clause.subject and clause.parsed.under(clause.subject.head, "compound", "nmod"):
        following = words[clause.subject.head + 1 : clause.predicate]
        if any(word.tag == "VBD" and word.dep != "aux" for word in following[:1]):
            return False  # a firm X controlled sold it
    if verb.dep != "relcl" or not clause.subject or clause.subject.head != verb.head:
        return True
    noun = words[verb.head]
    if noun.dep == "pobj":
        return clause.parsed.lower(noun.head) not in ("of", "as")
    return noun.dep not in ("attr", "oprd") or any(c.title for c in clause.subject.concepts)


def _has_its_complements(clause: Clause, complements: list[Slot]) -> bool:
    """Each has a role. One that precedes the clause is a name: Bleach, which X recorded."""
    parsed, words, verb = clause.parsed, clause.parsed.sentence.words, clause.predicate
    in_tree = {word for word in parsed.under(verb, *_COMPLEMENTS) if words[word].tag != "WDT"}
    stranded = {word for word in parsed.under(verb, "prep") if not parsed.sentence.children[word]}
    fronted = [slot for slot in complements if words[slot.head].head != verb]
    return (
        in_tree <= {slot.head for slot in complements}
        and all(slot.concepts or slot.head > verb for slot in complements)  # "...", he told X
        and stranded <= set(clause.verb.words)
        and all(s.head == words[verb].head and any(c.title for c in s.concepts) for s in fronted)
        and (words[verb].lemma != "tell" or len(complements) > 1)
        and (bool(fronted) or not has_gap(parsed, verb))
    )


def _runs_on(clause: Clause, slot: Slot) -> bool:
    """Words that nothing accounts for follow it: found X *was* in use; won X *an* award."""
    parsed, words = clause.parsed, clause.parsed.sentence.words
    if not slot.concepts or slot.head < clause.predicate:
        return False
    following = next((word for word in words if word.start >= slot.concepts[-1].end), None)
    if following is None or any(parsed.branch(s.head)[0] == following.start for s in clause.slots):
        return False
    is_embedded = words[clause.predicate].dep in ("relcl", "acl")
    return following.tag == "DT" or (following.tag in _FINITE and not is_embedded)
