"""Open triples: a text's clauses in its own words, with any noun phrase as an argument."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from kgbuild.document import Document, Paragraph
from kgbuild.extraction.clauses.clause import Clause, conjuncts, read_clauses
from kgbuild.extraction.clauses.predicates import Predicate, predicates
from kgbuild.extraction.parsed import parse_sentences
from kgbuild.language.assertion import HEDGES, REPORTING, Mode
from kgbuild.language.parser import Word
from kgbuild.mentions.finder import find_mentions
from kgbuild.sources.formats.text import paragraphs

_IN_NOUN_PHRASE = frozenset(
    "det predet amod compound nmod nummod quantmod poss case advmod npadvmod neg".split()
)
_NO_ARGUMENTS = frozenset(["WDT", "WP", "WRB", "EX"])
_SHORT = 5
"""Words in a noun phrase that can stand inside a relational phrase."""


class Triple(NamedTuple):
    line: int
    """The paragraph or line that states it, from 1."""
    subject: str
    phrase: str
    object: str


Words = list[Word]
Parts = tuple[Words, tuple[str, Words], Words]
"""A subject, a phrase after the copula that must be understood (if any), and an object."""


def extract(text: str) -> list[Triple]:
    """The open triples of a text.

    >>> [triple[1:] for triple in extract("The river does not flood the old town.")]
    [('The river', 'does not flood', 'the old town')]
    """
    return list(open_triples(list(paragraphs(text))))


def open_triples(passages: Sequence[Paragraph], first_line: int = 1) -> Iterator[Triple]:
    """What is denied, possible or reported keeps the words that say so."""
    for found in parse_sentences(find_mentions(Document("", "", tuple(passages))).sentences):
        text, line = found.sentence.text, found.sentence.paragraph + first_line
        stated = (parts for clause in read_clauses(found.words) for parts in _worded(clause))
        triples = (
            Triple(
                line,
                _spell(subject, text),
                f"{copula} {_spell(phrase, text)}".strip(),
                _spell(object_, text),
            )
            for subject, (copula, phrase), object_ in chain(stated, _reports(found.words))
        )
        yield from dict.fromkeys(triples)


def _reports(sentence: Words) -> Iterator[Parts]:
    """A said that B left: the whole clause is the object."""
    for predicate in predicates(sentence):
        verb, content = predicate.verb, predicate.verb.child("ccomp")
        if content and verb.lemma in REPORTING and predicate.asserted and not verb.child("dobj"):
            said = [word for word in content.subtree() if word.dep != "punct" or word.form == ","]
            yield _noun_phrase(predicate.subject), ("", _verb_group(predicate)), said


def _worded(clause: Clause) -> Iterator[Parts]:
    phrase = _phrase(clause)
    if phrase is None or _NO_ARGUMENTS & {clause.subject.tag, clause.object.tag}:
        return
    for subject in conjuncts(clause.subject) if clause.predicate else [clause.subject]:
        if clause.path and clause.path[-1].lower == "between":
            yield _noun_phrase(subject), phrase, clause.object.subtree()
            continue
        for object_ in conjuncts(clause.object):
            if not object_.is_verb:
                yield _noun_phrase(subject), phrase, _noun_phrase(object_)


def _phrase(clause: Clause) -> tuple[str, Words] | None:
    """The copula that must be understood, if any, and the text's own words."""
    predicate, between = clause.predicate, _between(clause)
    if between is None or clause.object.dep == "poss":
        return None
    if not predicate:
        return ("is", between) if clause.construction == "apposition" and clause.asserted else None
    reordered = clause.construction in ("undergoer", "antecedent", "where")
    if reordered or _is_in_unreal_scope(predicate):
        return None
    verbs = _verb_group(predicate)
    if not clause.asserted and not any(w.tag in ("MD", "TO") or w.lower in HEDGES for w in verbs):
        return None
    dangling = predicate.verb.tag == "VBG" and len(verbs) == 1
    return None if dangling else ("", [*verbs, *between])


def _is_in_unreal_scope(predicate: Predicate) -> bool:
    """Whether the clause is asked, supposed, quoted or reported, as its words do not show."""
    verbs = (predicate.verb, *predicate.verb.ancestors())
    stance = predicate.stance
    embedded = not stance.is_stated and any(verb.dep == "ccomp" for verb in verbs)
    sourced = stance.source not in (None, predicate.subject)
    return embedded or sourced or stance.mode in (Mode.SUPPOSED, Mode.FRAMED)


def _between(clause: Clause) -> Words | None:
    """What stands between the verb and the object: one short noun phrase at most."""
    words: Words = []
    nouns = 0
    for word, following in pairwise((*clause.path, clause.object)):
        if word.tag in ("IN", "TO", "RP") or word.dep == "prep":
            if word.child("pobj") and following.head is not word:  # a row *of seats* for
                words += [
                    word,
                    *(part for noun in word.under("pobj") for part in _noun_phrase(noun)),
                ]
            else:
                words.append(word)
        else:
            words += _noun_phrase(word, complements=False)
            nouns += 1
    partitive = clause.path and clause.path[-1].lower == "of" and nouns
    if nouns > 1 or len(words) > _SHORT + 1 or (partitive and clause.object.sort != "name"):
        return None
    return None if any(word.lower in ("according", "than") for word in words) else words


def _verb_group(predicate: Predicate) -> Words:
    verbs = [*predicate.governors, *predicate.auxiliaries, predicate.verb]
    hedges = [
        c
        for verb in verbs
        for c in verb.children
        if c.dep == "neg" or (c.dep == "advmod" and c.lower in HEDGES)
    ]
    return sorted({*verbs, *hedges}, key=lambda word: word.index)


def _noun_phrase(head: Word, complements: bool = True) -> Words:
    """The head with what precedes it, and with its "of" phrases."""
    words = [head]
    for child in head.children:
        if child.dep in _IN_NOUN_PHRASE and (child.index < head.index or child.dep == "nummod"):
            words += child.subtree()
        elif (
            complements
            and child.lower == "of"
            and head.sort != "time"
            and (noun := child.child("pobj"))
        ):
            words += [child, *(noun.subtree() if noun.child("conj") else _noun_phrase(noun))]
    return sorted(words, key=lambda word: word.index)


def _spell(words: Iterable[Word], text: str) -> str:
    spelled, end = "", len(text)
    for word in words:
        gap = text[end : word.start] if end <= word.start else " "
        spelled += (gap if gap.strip() in ("", "-") else " ") + word.text
        end = word.end
    return spelled.strip()
