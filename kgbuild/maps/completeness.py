"""Whether a clause can stand alone as a statement.

"Named X" is not "named X the best", nor is "the only game that X promised" "X promised the game".
The parser and the labeller both err, so a clause must look whole to each and in the word order.
"""

import re

from kgbuild.language.assertion import Mode
from kgbuild.maps.events import Clause, Slot
from kgbuild.maps.headlines import Headline
from kgbuild.maps.verbs import has_gap
from kgbuild.roles.sentence import Word

_COMPLEMENTS = ("dobj", "attr", "oprd", "acomp", "xcomp", "dative", "ccomp", "agent")
_OPEN = re.compile(r"(?i)\b(?:what(?:ever)?|whoever|whichever|the latter|the former$|d\w+ so)\b")
_FINITE = ("VBD", "VBZ", "VBP", "MD")
_ITEMS = ("NNP", "NNPS", "CD")
_OPENERS = ("IN", "TO", "WRB", "VBG")
_LONGEST = 170
"""In characters."""


def can_be_stated(headline: Headline, subject: Slot) -> bool:
    clause, words = headline.clause, headline.words
    shown = [*headline.subject, *headline.tail]
    return (
        bool(headline.subject)
        and sum(len(words[word].form) + 1 for word in shown) <= _LONGEST
        and _is_whole_verb(clause)
        and _has_clear_subject(headline, subject)
        and _has_its_complements(headline, subject)
        and _has_whole_clauses(headline)
        and _ends_well(headline)
        and _is_definite(headline)
    )


def _is_whole_verb(clause: Clause) -> bool:
    words = clause.parsed.sentence.words
    verb = words[clause.predicate]
    # In "The band signed with X", the parser may take the only verb for a participle.
    is_participle = verb.dep == "acl" and words[verb.head].dep != "ROOT"
    return (
        verb.pos in ("VERB", "AUX")
        and verb.dep not in ("amod", "aux", "auxpass", "prep", "acomp", "oprd")
        and not is_participle
        and clause.verb.finite
        # "Lawyers denied that X paid" has no words of its own for the denial.
        and (clause.verb.qualified or clause.mode not in (Mode.DENIED, Mode.POSSIBLE))
    )


def _has_clear_subject(headline: Headline, subject: Slot) -> bool:
    """Not in "Barnard of The Farm, who joined", nor in "is seen as a fan who likes X"."""
    parsed, words = headline.clause.parsed, headline.words
    verb = words[headline.clause.predicate]
    if parsed.under(subject.head, "compound", "nmod"):
        following = words[subject.head + 1 : headline.clause.predicate]
        if any(word.tag == "VBD" and word.dep != "aux" for word in following[:1]):
            return False  # a firm X controlled sold it
    if not any(concept.title for concept in subject.concepts) and _points_back(headline, subject):
        return False
    between = words[subject.head : headline.clause.predicate]
    gap = words[headline.subject[-1] + 1 : min(headline.clause.verb.words)]
    if verb.dep == "ROOT" and sum(word.form == "," for word in gap) == 1:
        return False  # after *the launch*, the name was changed
    is_shared = verb.dep == "conj" and words[subject.head].head != headline.clause.predicate
    if is_shared and any(word.tag in ("WDT", "WP") for word in between):
        return False  # released an album, which sold well and *was followed* by a tour
    if verb.dep != "relcl" or subject.head != verb.head:
        return subject.head < min(headline.clause.verb.words)
    noun = words[verb.head]
    if noun.dep == "pobj" and parsed.lower(noun.head) in ("of", "as"):
        return False
    return any(concept.title for concept in subject.concepts)


def _points_back(headline: Headline, subject: Slot) -> bool:
    """ "The band", "this move" and "his father" mean something else in each document."""
    parsed, first = headline.clause.parsed, headline.subject[0]
    word = parsed.sentence.words[first]
    is_definite = word.tag == "PRP$" or parsed.lower(first) in ("the", "this", "these", "that")
    has_name = any(
        (reference := parsed.reference(w)) and not reference.name.islower()
        for w in headline.subject
    )
    return not subject.concepts or (is_definite and not has_name)


def _has_its_complements(headline: Headline, subject: Slot) -> bool:
    """All that the tree or the labeller gives the verb is there, and it has no object in front."""
    clause, parsed = headline.clause, headline.clause.parsed
    words, verb = parsed.sentence.words, clause.predicate
    needed = {slot.head for slot in clause.slots if slot.is_needed and slot is not subject}
    needed.update(parsed.under(verb, *_COMPLEMENTS))
    last = headline.tail[-1] if headline.tail else verb
    return (
        needed <= {*headline.tail, *clause.verb.words}
        and not has_gap(parsed, verb)
        and bool(headline.tail or headline.time)
        and (words[last].tag not in ("IN", "TO", "DT", "MD") or last in clause.verb.words)
        and (words[verb].lemma != "tell" or len(needed) > 1)
    )


def _has_whole_clauses(headline: Headline) -> bool:
    """Each other verb in it has all its complements there too."""
    parsed, words = headline.clause.parsed, headline.words
    shown = {*headline.subject, *headline.tail}
    verbs = [word for word in shown if words[word].pos in ("VERB", "AUX")]
    return all(set(parsed.under(verb, *_COMPLEMENTS)) <= shown for verb in verbs)


def _ends_well(headline: Headline) -> bool:
    """Not in the middle of a phrase: its second single *and its first album*."""
    parsed, words, verb = headline.clause.parsed, headline.words, headline.clause.predicate
    last = max([*headline.tail, *headline.clause.verb.words])
    if (name := parsed.reference(last)) and name.end > words[last].end:
        return False
    rest = [word for word in words[last + 1 :] if word.tag not in ("''", "``")]
    if rest and rest[0].tag == "-LRB-":
        rest = rest[next((n for n, w in enumerate(rest) if w.tag == "-RRB-"), len(rest)) + 1 :]
    if len(rest) < 2 or rest[0].tag in (".", ":"):
        return words[-1].form != ":"
    if rest[0].tag == ",":
        return _is_dispensable(headline, rest[1])
    if rest[0].tag == "CC":
        joined = parsed.under(rest[0].head, "conj")
        return bool(headline.tail) and all(words[w].pos in ("VERB", "AUX") for w in joined)
    if rest[0].tag in _FINITE:
        return words[verb].dep == "relcl"
    details = (parsed.branch(word)[0] for word in parsed.under(verb, "prep", "advcl"))
    return rest[0].tag in _OPENERS and rest[0].start in details


def _is_dispensable(headline: Headline, following: Word) -> bool:
    """After a comma: not the rest of a list, nor of "had six albums, all told, in the chart"."""
    words = headline.words
    if words[headline.clause.predicate].lemma == "have":
        return following.tag in ("CC", "WDT")
    return not (
        following.tag in _ITEMS and headline.tail and words[headline.tail[-1]].tag in _ITEMS
    )


def _is_definite(headline: Headline) -> bool:
    """No "it" or "him" is left unexplained, nor "the latter" or "whatever"."""
    parsed, words = headline.clause.parsed, headline.words
    pronouns = (
        word
        for word in headline.tail
        if words[word].pos == "PRON"
        and words[word].tag in ("PRP", "DT")
        and words[word].dep not in ("nsubj", "nsubjpass")
        and not parsed.lower(word).endswith(("self", "selves"))
    )
    text = " ".join(words[word].form for word in headline.tail)
    meant = {concept.title for slot in headline.clause.slots for concept in slot.concepts}
    owners = (parsed.reference(word) for word in headline.tail if words[word].tag == "PRP$")
    is_owned = all(owner.title in meant for owner in owners if owner)
    return all(map(parsed.reference, pronouns)) and is_owned and not _OPEN.search(text)
