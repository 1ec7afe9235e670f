"""Link the arguments of a sentence's clauses to entities and values."""

from collections.abc import Iterator

from kgbuild.document import BARRIER
from kgbuild.extraction.clauses.arguments import Argument, arguments, containers
from kgbuild.extraction.clauses.candidate import Candidate
from kgbuild.extraction.clauses.circumstances import period_of, place_of, time_of
from kgbuild.extraction.clauses.clause import Clause, read_clauses
from kgbuild.extraction.clauses.features import clause_features
from kgbuild.extraction.clauses.mention_features import broad_class, narrow_class
from kgbuild.extraction.clauses.nominals import nominal_phrase
from kgbuild.extraction.clauses.phrases import phrase_of
from kgbuild.extraction.clauses.topic import stands_for_owner, with_topic
from kgbuild.extraction.clauses.values import value_statements
from kgbuild.extraction.simplify import Parsed
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list
from kgbuild.mentions.mention import Kind, Referent
from kgbuild.mentions.names import is_office

__all__ = ["read_statements", "time_of"]

_DEALS = word_list("clauses.deals")
_SHARED = ("inverted", "listed", "had", "defined-modified")
"""Verbless constructions that hold of every conjunct of their subject."""


def read_statements(
    parsed: Parsed, topic: Referent | None, current: bool = False
) -> Iterator[Candidate]:
    """In a `current` text, such as news, "A, the head of B, said" means that A still is."""
    parsed = with_topic(parsed, topic)
    about = _above_mentions(parsed)
    for clause in read_clauses(parsed.words, about):
        if clause.object not in about or not _is_in_order(clause) or _places_a_name(clause):
            continue
        if current and not clause.predicate:
            clause = clause._replace(tense="present")
        joined = [
            (subject, phrase, object_)
            for object_ in _objects(clause, parsed)
            for subject, phrase in _subjects(clause, object_, parsed)
            if subject.mention.referent is not object_.mention.referent and _can_be_subject(subject)
        ]
        if joined and not _crosses_barrier(clause, parsed) and clause.asserted:
            yield from (_candidate(clause, *parts, parsed, topic) for parts in joined)


def _above_mentions(parsed: Parsed) -> set[Word]:
    """The words whose phrases hold a mention."""
    found: set[Word] = set()
    for mentioned in parsed.mentions:
        word: Word | None = mentioned
        while word and word not in found:
            found.add(word)
            word = word.head
    return found


def _is_in_order(clause: Clause) -> bool:
    """Only a time or a place keeps its sense after the verb: not "As a friend of B, A left"."""
    if not clause.predicate or clause.construction in ("antecedent", "where"):
        return True
    fronted = [word for word in clause.path if word.index < clause.predicate.verb.index]
    if len(fronted) != 1:
        return not fronted
    joint = fronted[0].lower
    return joint in ("on", "at") or (joint == "in" and not _goes_on_after_noun(clause))


def _goes_on_after_noun(clause: Clause) -> bool:
    """In B, A blamed *his defeat on C*: the noun alone does not complete the verb."""
    nouns = [word for word in clause.path if word.dep == "dobj"]
    joints = (j for head in (clause.head, *nouns) for j in head.under("prep"))
    later = (joint for joint in joints if nouns and joint.index > nouns[0].index)
    return any(word.sort != "time" for joint in later for word in joint.children)


def _places_a_name(clause: Clause) -> bool:
    """In "A moved to B in C" and "A bought B in C" it is B that is in C."""
    path, words = clause.path, clause.sentence
    if not clause.predicate or not path or path[-1].lower != "in" or clause.object.sort != "name":
        return False
    verb, before = clause.predicate.verb, words[path[-1].index - 1]
    if before.sort != "name" or before.index < verb.index:
        return False
    goal = before.head is not None and before.head.lower in ("to", "from")
    return goal or (before.dep == "dobj" and verb.lemma in _DEALS)


def _candidate(
    clause: Clause,
    subject: Argument,
    phrase: str,
    object_: Argument,
    parsed: Parsed,
    topic: Referent | None,
) -> Candidate:
    if clause.construction == "where":
        joint = "in" if broad_class(object_.mention) == "Place" else "at"
        phrase = phrase.removesuffix("where") + joint
    since, until = (
        (None, None) if object_.mention.literal else period_of(clause, object_.word, parsed)
    )
    route = [*([clause.predicate.verb] if clause.predicate else []), *clause.path[-1:]]
    return Candidate(
        parsed.sentence,
        subject.mention,
        phrase,
        object_.mention,
        clause_features(clause, subject, phrase, object_, parsed, topic),
        "present" if _is_present(phrase) else "past",
        since,
        place_of(clause, object_.word, parsed),
        until,
        tuple(word.start for word in route),
    )


def _subjects(clause: Clause, object_: Argument, parsed: Parsed) -> Iterator[tuple[Argument, str]]:
    if object_.mention.literal:
        yield from value_statements(clause, object_, parsed)
    elif object_.mention.referent and not _modifies_next(object_.word, parsed):
        yield from _entity_statements(clause, object_, parsed)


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
    kind = argument.mention.kind == Kind.CONCEPT and argument.word.sort != "name"
    if argument.mention.referent is None or kind:
        return False
    labelled = any(word.is_common_noun for word in argument.word.children)
    return labelled or not any(word.lower in ("a", "an") for word in argument.word.children)


def _entity_statements(
    clause: Clause, object_: Argument, parsed: Parsed
) -> Iterator[tuple[Argument, str]]:
    if _is_owner(object_) and not clause.construction.endswith("unowned"):
        return
    named = range(object_.mention.start, object_.mention.end)
    if object_.word not in clause.path and any(word.start in named for word in clause.path):
        return  # sits on its [[board of directors]]
    for subject in arguments(clause.subject, parsed.mentions):
        phrase = None if _is_owner(subject) else _phrase(clause, subject, object_)
        if phrase and not clause.construction.endswith("modified"):
            phrase = _before_object(phrase, object_)
        if phrase:
            yield subject, phrase


def _phrase(clause: Clause, subject: Argument, object_: Argument) -> str | None:
    if predicate := clause.predicate:
        leaps = clause.subject.index < predicate.verb.index < subject.word.index
        parallel = any(verb.lemma == predicate.verb.lemma for verb in object_.word.under("relcl"))
        if parallel and object_.word.dep == "conj":
            return None  # A, who played B, and *C*, who played D
        nounless = not any(word.is_common_noun for word in clause.path)
        empty = predicate.verb.lemma == "have" and nounless  # A had B says nothing
        return None if leaps or empty else phrase_of(clause, predicate)
    shared = clause.construction.removesuffix("-unowned") in _SHARED or _shares_plural(clause)
    if subject.word is clause.subject or shared:
        return nominal_phrase(clause, subject.mention, object_.mention)
    return None


def _is_owner(argument: Argument) -> bool:
    return argument.mention.kind == Kind.DESCRIPTION and stands_for_owner(argument.word)


def _shares_plural(clause: Clause) -> bool:
    """His sons B and C."""
    return bool(clause.path) and clause.path[0].tag == "NNS" and clause.construction != "apposition"


def _before_object(phrase: str, object_: Argument) -> str | None:
    if object_.mention.kind == Kind.CONCEPT and object_.word.sort != "name":
        return _before_concept(phrase, object_)
    if phrase.endswith(" as") and object_.mention.kind == Kind.NAME:  # served as *President* of B
        owned = any(joint.lower == "of" for joint in object_.word.under("prep"))
        return None if owned and is_office(object_.word.text) else phrase
    if phrase.endswith(" as") and narrow_class(object_.mention) == "PoliticalParty":
        return None  # was elected as a [[Democratic Party|Democrat]]
    if phrase not in ("is", "was", "became", "remains", "remained"):
        return phrase
    if any(word.lower in ("a", "an") for word in object_.word.children):
        return f"{phrase} a"  # a [[Member of Parliament]]
    # Otherwise two names for one thing, or a title whose own words were lost.
    undated = (w for p in object_.word.under("prep") for w in p.under("pobj") if w.sort != "time")
    return phrase if is_office(object_.word.text) and not any(undated) else None


def _before_concept(phrase: str, object_: Argument) -> str | None:
    """F is a [[comedy]] and A plays [[guitar]]; but "A built the [[church]]" means one church."""
    mention, noun = object_.mention, object_.word
    title = mention.referent.name.lower() if mention.referent else ""
    repeats = title.startswith(phrase.removeprefix("was "))  # was [[killed in action]]
    if mention.doubtful or repeats or not noun.tag.startswith("NN"):
        return None
    outside = [w for w in noun.children if w.index < noun.index and w.start < mention.start]
    if phrase in ("is", "was", "became") or phrase.endswith(" as"):
        is_role = any(word.lower in ("a", "an") for word in outside) or phrase.endswith(" as")
        return f"{phrase} a" if is_role and not noun.child("poss") else None
    return None if any(w.dep in ("det", "poss", "nummod") for w in outside) else phrase
