"""Each verb of a sentence with its subject: the clause reader's, and the kinds that it leaves."""

from collections.abc import Iterator, Sequence

from kgbuild.extraction.clauses.predicates import Predicate, predicates, tense_around
from kgbuild.extraction.clauses.routes import conjuncts
from kgbuild.extraction.concepts import noun_phrases as nouns
from kgbuild.extraction.concepts.namings import is_naming
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

PLANS = word_list("concepts.plans")
CHARGES = dict.fromkeys(("accuse", "charge", "suspect"), "alleged")
DIRECTIVES = dict(pair.split(":") for pair in word_list("concepts.directives"))


def predications(words: Sequence[Word]) -> list[Predicate]:
    found = [_in_its_voice(one) for one in predicates(words) if not is_naming(one.verb)]
    found += _activities(words)
    directed = list(_directed(found))
    others = (one for one in found if all(one.verb is not told.verb for told in directed))
    return [*others, *directed, *_plans(found), *_charges(found)]


def _in_its_voice(predicate: Predicate) -> Predicate:
    """Cells are made in the marrow and *circulate* in the blood."""
    active = predicate.verb.tag in ("VB", "VBP") and not predicate.verb.lower.endswith(("ed", "t"))
    return predicate._replace(passive=False) if active else predicate


def _activities(words: Sequence[Word]) -> Iterator[Predicate]:
    """*Eating fruit* lowers the risk."""
    for first in words:
        gerund = first.child("csubj", "csubjpass")
        for verb in conjuncts(first) if gerund and gerund.tag == "VBG" else ():
            if gerund and verb.is_verb and not verb.child("nsubj", "nsubjpass"):
                auxiliaries = tuple(verb.under("aux", "auxpass"))
                passive, tense = bool(verb.child("auxpass")), tense_around(verb)
                yield Predicate(verb, gerund, "activity", auxiliaries, passive, tense, words)


def _plans(found: Sequence[Predicate]) -> Iterator[Predicate]:
    """A announced an agreement *to buy* B, or is in talks *to buy* it."""
    for predicate in found:
        states = [noun for joint in predicate.verb.under("prep") for noun in joint.under("pobj")]
        for noun in states if predicate.verb.lemma == "be" else predicate.verb.under("dobj"):
            if noun.lemma in PLANS and not nouns.is_hedged(noun):
                yield from _infinitive_after(noun, predicate, "plan", predicate.subject)


def _directed(found: Sequence[Predicate]) -> Iterator[Predicate]:
    """The court ordered A *to pay* B. Doctors are urged *to report* it."""
    for predicate in found:
        verb, words = predicate.verb, predicate.sentence
        if verb.lemma not in DIRECTIVES:
            continue
        if predicate.passive:
            yield from _infinitive_after(verb, predicate, "directed", predicate.subject)
        for noun in words[verb.index + 1 : verb.index + 5] if not predicate.passive else ():
            if noun.dep in ("dobj", "nsubj"):
                yield from _infinitive_after(noun, predicate, "directed", noun)


def _charges(found: Sequence[Predicate]) -> Iterator[Predicate]:
    """C accused A of *bribing* B."""
    for above in found:
        verb = above.verb
        accused = above.subject if above.passive else verb.child("dobj")
        if verb.lemma not in CHARGES or not accused:
            continue
        for joint in (*verb.under("prep"), *accused.under("prep")):
            deed = joint.child("pcomp") if joint.lower in ("of", "with") else None
            for one in conjuncts(deed) if deed and deed.tag == "VBG" else ():
                yield Predicate(
                    one, accused, "directed", (), False, "past", above.sentence, (verb,)
                )


def _infinitive_after(word: Word, above: Predicate, how: str, subject: Word) -> Iterator[Predicate]:
    following = above.sentence[word.index + 1 : word.index + 3]
    if [other.tag for other in following] == ["TO", "VB"]:
        yield above._replace(
            verb=following[1],
            subject=subject,
            construction=how,
            auxiliaries=(following[0],),
            passive=False,
            governors=(above.verb,),
        )
