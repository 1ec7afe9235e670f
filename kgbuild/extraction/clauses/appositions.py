"""The relations that a noun phrase states with no verb: "A's father B", "A, the capital of B"."""

from collections.abc import Iterator, Sequence

from kgbuild.extraction.clauses.predicates import described_by
from kgbuild.extraction.clauses.routes import Route, conjuncts, prepositional
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

_CLASSIFIERS = word_list("clauses.classifiers")

Nominal = tuple[str, Word, tuple[Word, ...], Word]
"""A construction, a subject, a path and an object."""


def classified_name(noun: Word) -> Word | None:
    """The name in "the Moselle department", which is what the whole phrase means."""
    if noun.lower not in _CLASSIFIERS:
        return None
    names = [word for word in noun.under("compound", "nmod") if word.sort == "name"]
    indefinite = any(word.lower in ("a", "an") for word in noun.children)
    return names[-1] if names and noun.index - names[-1].index == 1 and not indefinite else None


def roles(noun: Word) -> Iterator[Route]:
    """Whose each noun of "B's founder and chief executive" is: they share their owner."""
    first = noun.head if noun.dep == "conj" and noun.head and noun.head.is_common_noun else noun
    if noun.child("det", "poss"):  # his sister and the artist B are two people
        first = noun
    nouns = [
        word
        for word in conjuncts(first)
        if word.is_common_noun and abs(word.index - noun.index) < 5
    ]
    owned = [list(_owners(word)) for word in nouns]
    shared = next(filter(None, owned)) if sum(map(bool, owned)) == 1 else []
    for word, routes in zip(nouns, owned, strict=True):
        if word is noun or not (word.child("appos") or word.child("det")):
            yield from routes or (((word, *path[1:]), owner) for path, owner in shared)


def around_noun(noun: Word) -> Iterator[Nominal]:
    described, how = described_by(noun)
    if how == "-apposed" and _is_in_list(noun, described):
        return
    if how == "-apposed":  # A, the capital of B
        yield "apposition", described, (), noun
        for path, owner in roles(noun) if noun.dep == "appos" else ():
            gapped = noun.child("poss") and path[-1].lower in ("in", "to")  # her brother in B
            if not gapped:
                yield "apposition", described, path, owner
    if name := classified_name(noun):  # NASA's Artemis program; the Moselle department of France
        for owner in noun.under("poss"):
            yield "possessed", name, (), owner
        for path, object_ in prepositional(noun, depth=1):
            yield "attached", name, path, object_
    if how:  # A is a Leeds player
        for modifier in _modifiers(noun, noun):
            yield f"{how[1:]}-modified", described, (noun,), modifier
    for name in noun.under("appos")[:1]:  # A's father, B
        if name.sort == "name" and (noun.tag != "NNS" or name.child("conj")):
            for path, owner in roles(noun):
                yield "apposed-name", name, path, owner
            for modifier in _modifiers(noun, noun):
                yield "modified", name, (noun,), modifier


def _is_in_list(noun: Word, name: Word) -> bool:
    """It was attended by A, B, *the chairman of C*, and the director of D."""
    listed = name.dep in ("conj", "appos") and name.head is not None and name.head.sort == "name"
    others = (word for word in noun.subtree() if word.dep == "conj" and word.child("det"))
    return listed and not name.child("conj") and any(others)


def around_name(name: Word, sentence: Sequence[Word]) -> Iterator[Nominal]:
    labels = [word for word in name.under("compound", "nmod") if word.is_common_noun]
    if labels and labels[-1].index + 1 == name.index:  # his wife B; Leeds manager B
        noun = labels[-1]
        for owner in (*name.under("poss"), *noun.under("poss")):
            yield "apposed-name", name, (noun,), owner
        for modifier in _modifiers(noun, name):
            yield "modified", name, (noun,), modifier
    else:
        for owner in name.under("poss"):  # Verdi's Aida
            if not any(word.form == "," for word in sentence[owner.index : name.index]):
                yield "possessed", name, (), owner
    for path, object_ in prepositional(name, depth=1):  # Aida by Verdi; the Louvre in Paris
        if 0 < path[0].index - name.index < 3:
            yield "attached", name, path, object_
    for joint in sentence[name.index + 1 : name.index + 2]:
        stolen = joint.lower in ("of", "by") and joint.dep == "prep" and joint.head is not name
        for object_ in joint.under("pobj") if stolen else ():
            yield "adjacent", name, (joint,), object_


def _owners(noun: Word) -> Iterator[Route]:
    """Whose father, capital or manager the noun is."""
    for owner in noun.under("poss"):
        yield (noun,), owner
    for path, object_ in prepositional(noun, depth=1):
        yield (noun, *path), object_


def _modifiers(noun: Word, holder: Word) -> Iterator[Word]:
    """The Leeds of "Leeds general manager", which the parser may hang on the noun's `holder`."""
    for word in dict.fromkeys([*noun.children, *holder.children]):
        close = 0 < noun.index - word.index < 3
        if close and word.dep in ("compound", "nmod", "amod") and not word.child("cc"):
            yield word
