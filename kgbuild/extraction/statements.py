"""Link the arguments of a sentence's clauses to entities and values."""

from collections.abc import Iterator

from kgbuild.document import BARRIER
from kgbuild.entities import names
from kgbuild.entities.mention import Kind, Referent
from kgbuild.extraction.arguments import Argument, arguments
from kgbuild.extraction.candidate import Candidate
from kgbuild.extraction.clauses import Clause, read_clauses
from kgbuild.extraction.clues import clause_clues
from kgbuild.extraction.phrases import phrase_of
from kgbuild.extraction.simplify import Simplified
from kgbuild.extraction.values import value_statements
from kgbuild.language.lexicon import words
from kgbuild.language.parser import Word

_DISTRIBUTIVE = words("respectively")


def read_statements(parsed: Simplified, topic: Referent | None) -> Iterator[Candidate]:
    if any(word.lower in _DISTRIBUTIVE for word in parsed.words):
        return
    for clause in read_clauses(parsed.words):
        if not clause.asserted or _crosses_barrier(clause, parsed):
            continue
        objects = list(arguments(clause.object, parsed.mentions))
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
                        clause_clues(clause, subject, phrase, object_, parsed, topic),
                        "present" if _is_present(phrase) else "past",
                        None if object_.mention.literal else _time(clause, parsed),
                        _place(clause, object_, parsed),
                    )


def _is_present(phrase: str) -> bool:
    return phrase.partition(" ")[0].endswith("s") and not phrase.startswith("was")


def _crosses_barrier(clause: Clause, parsed: Simplified) -> bool:
    first, last = sorted((clause.subject.index, clause.object.index))
    return any(word.text == BARRIER for word in parsed.words[first:last])


def _modifies_next(name: Word, parsed: Simplified) -> bool:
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
    clause: Clause, object_: Argument, parsed: Simplified
) -> Iterator[tuple[Argument, str]]:
    subjects = list(arguments(clause.subject, parsed.mentions))
    if clause.predicate is None and clause.construction != "inverted":
        subjects = [subject for subject in subjects if subject.word is clause.subject]
    elif clause.predicate and clause.subject.index < clause.predicate.verb.index:
        subjects = [found for found in subjects if found.word.index < clause.predicate.verb.index]
    phrase = phrase_of(clause) if subjects else None
    if phrase and object_.mention.kind == Kind.CONCEPT:
        phrase = _before_concept(phrase, object_, parsed)
    elif phrase in ("is", "was", "became", "remains", "remained"):
        phrase = None  # two names for one thing, or a title whose own words were lost
    if phrase:
        for subject in subjects:
            if worded := _checked(phrase, clause, subject, object_):
                yield subject, worded


def _checked(phrase: str, clause: Clause, subject: Argument, object_: Argument) -> str | None:
    """Without a noun or a verb, only the kinds of the two names tell what relates them."""
    first, second = subject.mention.referent, object_.mention.referent
    if (
        not clause.predicate
        and clause.path
        and clause.path[-1].is_common_noun
        and second
        and second.work
    ):
        return phrase.replace(" by", " from")  # the album's first single, A
    if clause.construction not in ("possessed", "attached"):
        return phrase
    if not first or not second or object_.mention.kind == Kind.CONCEPT:
        return None
    if second.work or (object_.mention.kind == Kind.PRONOUN and not first.work):
        return None
    owned = clause.construction == "possessed"
    if first.work:  # Verdi's Aida; Aida by Verdi
        return "is a work by" if owned or phrase == "is by" else None
    if second.gender is not None or not (owned or phrase in ("is in", "is of", "is from")):
        return None
    if first.gender is not None:  # Ann Lee of Norway; Reuters' Ann Lee
        if phrase == "is in":
            return None
        return "is from" if _is_place(second) else "is affiliated with"
    if _is_place(second):  # the Louvre in Paris; London's Hyde Park
        return "is in" if owned or phrase == "is in" else None
    return "belongs to" if owned else None  # NASA's Jet Propulsion Laboratory


def _before_concept(phrase: str, object_: Argument, parsed: Simplified) -> str | None:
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


def _time(clause: Clause, parsed: Simplified) -> str | None:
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


def _place(clause: Clause, object_: Argument, parsed: Simplified) -> str | None:
    """A married B *in Leeds*."""
    for word in _circumstances(clause, "in", "at"):
        mention = parsed.mentions.get(word)
        on_verb = word.head is not None and word.head.head is not clause.object
        if not on_verb or word is object_.word or word.child("conj"):
            continue
        if mention and mention.referent and _is_place(mention.referent):
            return mention.referent.key
    return None


def _is_place(referent: Referent) -> bool:
    outer = referent.name.rpartition(", ")[2]
    if referent.sort:
        return referent.sort == "place"
    return (
        not referent.work
        and referent.gender is None
        and (names.is_place(outer) or names.is_region(outer))
    )
