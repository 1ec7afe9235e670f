"""The clauses whose object, a date or an amount, is a fact about one entity alone."""

from collections.abc import Iterator

from kgbuild.extraction.clauses.arguments import Argument, arguments
from kgbuild.extraction.clauses.clause import Clause
from kgbuild.extraction.clauses.phrases import participle_of, verb_phrase
from kgbuild.extraction.clauses.topic import stands_for_owner
from kgbuild.extraction.simplify import Parsed
from kgbuild.language import literals
from kgbuild.language.assertion import HEDGES
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

_DATED_PASSIVES = word_list("clauses.dated passives")
_DATED_ACTIVES = word_list("clauses.dated actives")
_TWO_SENSES = word_list("clauses.two senses")
_WHOLE_PHRASES = ("was laid down", "was set up", "broke up", "split up", "took place", "came out")


def value_statements(
    clause: Clause, value: Argument, parsed: Parsed
) -> Iterator[tuple[Argument, str]]:
    literal = value.mention.literal
    if not literal or value.word is not clause.object or value.word.child("conj"):
        return
    if literal.is_time:
        found = _dated(clause, "on" if literal.datatype == "date" else "in")
    else:
        found = _measured(clause, literal.unit)
    if found and not (literal.is_time and stands_for_owner(found[0])):
        for subject in arguments(found[0], parsed.mentions):
            if clause.construction != "undergoer-own" or "conjunct" not in subject.route:
                yield subject, found[1]


def _dated(clause: Clause, preposition: str) -> tuple[Word, str] | None:
    """A was born in 1950 says something alone; "A moved in 1950" does not."""
    predicate, path = clause.predicate, clause.path
    if not predicate or not path or path[-1].lower not in ("in", "on"):
        return None
    if any(child.dep not in ("punct", "prep", "relcl", "acl") for child in clause.object.children):
        return None
    if any(word.lower in HEDGES for word in predicate.sentence[path[-1].index - 1 :][:1]):
        return None  # probably in 1186
    verb, between = predicate.verb, path[:-1]
    phrase = verb_phrase(predicate, "past")
    if not phrase or verb.child("oprd", "xcomp"):
        return None
    phrase = " ".join([phrase, *(word.lower for word in between)])
    dated = (
        participle_of(predicate) in _DATED_PASSIVES
        if predicate.passive
        else verb.lemma in _DATED_ACTIVES
    )
    qualified = any(noun.child("amod", "compound") for noun in between) or _is_partial(verb)
    if not qualified and (phrase in _WHOLE_PHRASES or (dated and not between)):
        return clause.subject, f"{phrase} {preposition}"
    return None


def _is_partial(verb: Word) -> bool:
    """Released from a club, released on DVD, opened for a band: not what the bare verb says."""
    for preposition in verb.under("prep"):
        noun = preposition.child("pobj")
        medium = preposition.lower == "on" and noun and (noun.is_common_noun or noun.text.isupper())
        if medium or (preposition.lower in ("from", "for", "with") and verb.lemma in _TWO_SENSES):
            return True
    return False


def _measured(clause: Clause, unit: str) -> tuple[Word, str] | None:
    """A has a population of 500. The population of A was 500."""
    if not clause.predicate or clause.object.child("quantmod", "advmod"):
        return None
    verb, path = clause.predicate.verb, clause.path
    if verb.lemma in ("have", "cover") and len(path) == 2 and path[1].lower == "of":
        measure, owner = path[0], clause.subject
    elif verb.lemma == "be" and not path:
        measure = clause.subject
        of = next((p.child("pobj") for p in measure.under("prep") if p.lower == "of"), None)
        owner = measure.child("poss") or of or measure  # "the population" may be a mention
    else:
        return None
    narrowed = any(w.lower != "total" for w in measure.under("amod", "compound", "nmod"))
    counted = measure.lower in ("population", "capacity", "enrollment", "enrolment")
    if measure.lower not in literals.MEASURES or narrowed or counted == bool(unit):
        return None
    article = "an" if measure.lower[0] in "ae" else "a"
    have = "has" if clause.tense == "present" else "had"
    return owner, f"{have} {article} {measure.lower} of"
