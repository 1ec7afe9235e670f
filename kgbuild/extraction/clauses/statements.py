"""Link the arguments of a sentence's clauses to entities and values."""

from collections.abc import Iterator

from kgbuild.document import BARRIER
from kgbuild.extraction.clauses.arguments import Argument, arguments, containers
from kgbuild.extraction.clauses.candidate import Candidate
from kgbuild.extraction.clauses.clause import Clause, read_clauses
from kgbuild.extraction.clauses.features import clause_features
from kgbuild.extraction.clauses.mention_features import broad_class
from kgbuild.extraction.clauses.nominals import nominal_phrase
from kgbuild.extraction.clauses.phrases import phrase_of
from kgbuild.extraction.clauses.values import value_statements
from kgbuild.extraction.simplify import Parsed
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import words
from kgbuild.mentions.mention import Kind, Referent
from kgbuild.mentions.names import is_office

_SHARED = ("inverted", "defined-modified")
"""Verbless constructions that hold of every conjunct of their subject."""
_DISTRIBUTIVE = words("respectively")


def read_statements(parsed: Parsed, topic: Referent | None) -> Iterator[Candidate]:
    if any(word.lower in _DISTRIBUTIVE for word in parsed.words):
        return
    for clause in read_clauses(parsed.words):
        objects = list(_objects(clause, parsed))
        if not objects or _crosses_barrier(clause, parsed) or not clause.asserted:
            continue
        for object_ in objects:
            if object_.mention.literal:
                found = value_statements(clause, object_, parsed)
            elif object_.mention.referent and not _modifies_next(object_.word, parsed):
                found = _entity_statements(clause, object_, parsed)
            else:
                continue
            for subject, phrase in found:
                if (
                    _can_be_subject(subject)
                    and subject.mention.referent is not object_.mention.referent
                ):
                    yield Candidate(
                        parsed.sentence,
                        subject.mention,
                        phrase,
                        object_.mention,
                        clause_features(clause, subject, phrase, object_, parsed, topic),
                        "present" if _is_present(phrase) else "past",
                        None if object_.mention.literal else time_of(clause, parsed),
                        _place(clause, object_, parsed),
                    )


def _objects(clause: Clause, parsed: Parsed) -> Iterator[Argument]:
    """What is in Leeds, Yorkshire, England is in each of the three."""
    for object_ in arguments(clause.object, parsed.mentions):
        yield object_
        if clause.predicate and clause.path and clause.path[-1].lower == "in":
            yield from containers(object_, parsed)


def _is_present(phrase: str) -> bool:
    return phrase.partition(" ")[0].endswith("s") and not phrase.startswith("was")


def _crosses_barrier(clause: Clause, parsed: Parsed) -> bool:
    if BARRIER not in parsed.sentence.text:
        return False
    first, last = sorted((clause.subject.index, clause.object.index))
    return any(word.text == BARRIER for word in parsed.words[first:last])


def _modifies_next(name: Word, parsed: Parsed) -> bool:
    """The parser may end a phrase early: "was named a [[League]] All Star"."""
    return any(
        following.sort == "name" or (following.is_common_noun and following.head is name.head)
        for following in parsed.words[name.index + 1 : name.index + 2]
        if following.dep not in ("nsubj", "nsubjpass")
        and name.dep not in ("compound", "nmod", "poss")
    )


def _can_be_subject(argument: Argument) -> bool:
    """A common noun, or "a Holiday Inn", names a kind, of which the sentence means one example."""
    if argument.mention.referent is None or argument.mention.kind == Kind.CONCEPT:
        return False
    labelled = any(word.is_common_noun for word in argument.word.children)
    return labelled or not any(word.lower in ("a", "an") for word in argument.word.children)


def _entity_statements(
    clause: Clause, object_: Argument, parsed: Parsed
) -> Iterator[tuple[Argument, str]]:
    predicate = clause.predicate
    for subject in arguments(clause.subject, parsed.mentions):
        if predicate:
            leaps = clause.subject.index < predicate.verb.index < subject.word.index
            phrase = None if leaps else phrase_of(clause, predicate)
        elif subject.word is clause.subject or clause.construction in _SHARED:
            phrase = nominal_phrase(clause, subject.mention, object_.mention)
        else:
            continue
        if phrase and not clause.construction.endswith("modified"):
            phrase = _before_object(phrase, object_)
        if phrase:
            yield subject, phrase


def _before_object(phrase: str, object_: Argument) -> str | None:
    if object_.mention.kind == Kind.CONCEPT:
        return _before_concept(phrase, object_)
    if phrase not in ("is", "was", "became", "remains", "remained"):
        return phrase
    if any(word.lower in ("a", "an") for word in object_.word.children):
        return f"{phrase} a"  # a [[Member of Parliament]]
    # Otherwise two names for one thing, or a title whose own words were lost.
    return phrase if is_office(object_.word.text) and not object_.word.child("prep") else None


def _before_concept(phrase: str, object_: Argument) -> str | None:
    """F is a [[comedy]] and A plays [[guitar]]; but "A built the [[church]]" means one church."""
    mention, noun = object_.mention, object_.word
    if mention.doubtful or not noun.tag.startswith("NN"):
        return None
    outside = [w for w in noun.children if w.index < noun.index and w.start < mention.start]
    if phrase in ("is", "was", "became") or phrase.endswith(" as"):
        is_role = any(word.lower in ("a", "an") for word in outside) or phrase.endswith(" as")
        return f"{phrase} a" if is_role and not noun.child("poss") else None
    return None if any(w.dep in ("det", "poss", "nummod") for w in outside) else phrase


def _circumstances(clause: Clause, *prepositions: str) -> Iterator[Word]:
    """The objects of these prepositions on the clause's verb, or on its object."""
    if clause.predicate:
        for head in (clause.predicate.verb, *clause.predicate.governors, clause.object):
            for preposition in head.under("prep"):
                if preposition.lower in prepositions and (found := preposition.child("pobj")):
                    yield found


def time_of(clause: Clause, parsed: Parsed) -> str | None:
    """A was founded by B and C *in 1921*."""
    members = clause.object.subtree() if clause.object.child("conj") else []
    dates = [word for word in _circumstances(clause, "in", "on") if word.sort == "time"]
    listed = [word for word in members if word.sort == "time"]
    if not dates and len(listed) == 1 and listed[0] is members[-1]:
        before = parsed.words[listed[0].index - 2 : listed[0].index]
        trailing = before[-1].lower in ("in", "on") and before[0].dep == "conj"
        dates = listed if trailing and clause.predicate and clause.predicate.passive else []
    if len(dates) != 1 or dates[0].child("conj") or len(listed) > 1:
        return None
    literal = parsed.mentions[dates[0]].literal
    return literal.value if literal else None


def _place(clause: Clause, object_: Argument, parsed: Parsed) -> str | None:
    """A married B *in Leeds*."""
    for word in _circumstances(clause, "in", "at"):
        mention = parsed.mentions.get(word)
        on_verb = word.head is not None and word.head.head is not clause.object
        if not on_verb or word is object_.word or word.child("conj"):
            continue
        if mention and mention.referent and broad_class(mention) == "Place":
            return mention.referent.key
    return None
