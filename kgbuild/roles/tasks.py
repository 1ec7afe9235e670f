"""The paper's four tasks, each as rows of features for a classifier to score."""

from collections.abc import Container, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from kgbuild.roles import templates
from kgbuild.roles.features import Indices, Keys, Words, codes, feature_keys
from kgbuild.roles.lexicon import Lexicon, Sense
from kgbuild.roles.sentence import ROOT, Frame, Sentence

TASKS = ("predicate", "sense", "joint", "argument")
NONE = ""
"""The answer that a word is no predicate, or no argument. It sorts before every other."""

_MOST_STEPS_UP = 6
_PASSIVE = frozenset("auxpass aux:pass nsubjpass nsubj:pass agent LGS".split())
_SUBJECTS = frozenset("nsubj nsubjpass nsubj:pass csubj SBJ".split())
_NO_ROLES = [""] * 5

Place = tuple[int, int]
"""A sentence's number and a word's."""


class Rows(NamedTuple):
    keys: Keys
    places: list[Place]
    """Each row's predicate."""
    subjects: Sequence[Any]
    """What else the row is about: a sense, or the word that may be an argument."""

    def groups(self) -> Indices:
        """Numbers the predicates, whose rows are adjacent."""
        changes = [a != b for a, b in zip(self.places, [None, *self.places], strict=False)]
        return np.cumsum(changes, dtype=np.intp)


def possible_predicates(words: Words, lexicon: Lexicon) -> list[Place]:
    tags = set(lexicon.predicate_tags)
    return [
        (number, index)
        for number, sentence in enumerate(words.sentences)
        for index, word in enumerate(sentence.words)
        if word.pos in tags
    ]


def predicate_rows(words: Words, lexicon: Lexicon, places: list[Place]) -> Rows:
    """Predicate identification: a row for each word."""
    known = codes(_familiarity(lexicon.known(words.sentences[n].words[i])) for n, i in places)
    keys = feature_keys(templates.PREDICATE, words, {"p": _rows(words, places)}, {"known": known})
    return Rows(keys, places, places)


def sense_rows(words: Words, lexicon: Lexicon, places: list[Place], joint: bool = False) -> Rows:
    """Sense identification: a row for each sense of each word. The joint task adds `NONE`."""
    owners, senses, described = [], [], []
    for place in places:
        sentence, index = words.sentences[place[0]], place[1]
        options = lexicon.options(sentence.words[index])
        total = sum(option.uses for option in options)
        below = [sentence.words[child] for child in sentence.children[index]]
        nearby = {word.lemma: word.dep for word in (*sentence.words[index : index + 2], *below)}
        objects = [lexicon.known(word) for word in below if word.dep in ("obj", "dobj")]
        shared = (
            _familiarity(lexicon.known(sentence.words[index])),
            _familiarity(objects[0]) if objects else "",
        )
        for rank, option in enumerate([*options, Sense(NONE, 0, False, "")] if joint else options):
            name = option.roleset
            if option.particle and not option.uses and option.particle not in nearby and rank:
                continue
            owners.append(place)
            senses.append(name)
            described.append(
                (
                    *shared,
                    name,
                    name == NONE,
                    name[-2:],
                    min(rank, 3),
                    f"{min(total.bit_length(), 4)} {-(-4 * option.uses // max(total, 1))}",
                    option.listed,
                    option.particle and nearby.get(option.particle, "absent"),
                    " ".join(lexicon.roles.get(name, ())),
                )
            )
    names = "known object sense none number rank share listed particle roles".split()
    columns = {name: codes(row[i] for row in described) for i, name in enumerate(names)}
    listed = templates.JOINT if joint else templates.SENSE
    return Rows(feature_keys(listed, words, {"p": _rows(words, owners)}, columns), owners, senses)


class Candidate(NamedTuple):
    word: int
    ancestor: int
    """The lowest word that is above both it and the predicate, or is one of them."""
    route: str
    """A rough form of the path, by which hopeless candidates are dropped."""
    path: str
    tags: str
    subjects: int
    """How many words on the way up had a subject of their own."""


def candidates(sentence: Sentence, predicate: int) -> Iterator[Candidate]:
    """The predicate, its ancestors and the children of all these: 99% of arguments."""
    words = sentence.words
    path = tags = last = ""
    subjects, below, ancestor = 0, ROOT, predicate
    for climb in range(_MOST_STEPS_UP):
        word, height = words[ancestor], min(climb, 3)
        tags += f"{word.pos}^"
        yield Candidate(ancestor, ancestor, f"{height}^{last}", path, tags, subjects)
        children = [child for child in sentence.children[ancestor] if child != below]
        for child in children:
            dep = words[child].dep
            route = f"{height}{last if climb == 1 else ''}{'<' if child < predicate else '>'}{dep}"
            yield Candidate(child, ancestor, route, path + dep, tags + words[child].pos, subjects)
        if word.head == ROOT:
            return
        subjects += any(words[child].dep in _SUBJECTS for child in children)
        last = word.dep
        # A second conjunct shares the first one's arguments, and a third does so no less.
        path += "" if last == "conj" and path.endswith("conj^") else f"{last}^"
        below, ancestor = ancestor, word.head


def argument_rows(
    words: Words, lexicon: Lexicon, frames: Sequence[tuple[int, Frame]], routes: Container[str]
) -> Rows:
    """Argument labelling: a row for each candidate of each frame, which has its sense."""
    found: list[Candidate] = []
    counts, described = [], []
    for number, frame in frames:
        sentence = words.sentences[number]
        own = [c for c in candidates(sentence, frame.predicate) if c.route in routes]
        found += own
        counts.append(len(own))
        roles = lexicon.roles.get(frame.sense, _NO_ROLES)
        voice = _voice(sentence, frame.predicate)
        described.append((frame.sense, voice, " ".join(roles), *roles[:1], *roles[2:4]))
    names = "sense voice roles agent third fourth".split()
    columns = {n: codes(row[i] for row in described).repeat(counts) for i, n in enumerate(names)}
    places = [(n, f.predicate) for (n, f), c in zip(frames, counts, strict=True) for _ in range(c)]
    heads = [candidate.word for candidate in found]
    offsets = _rows(words, [(number, 0) for number, _ in frames]).repeat(counts)
    starts = {
        "p": _rows(words, places),
        "a": offsets + np.array(heads, np.intp),
        "ancestor": offsets + np.array([candidate.ancestor for candidate in found], np.intp),
    }
    gap = starts["a"] - starts["p"]
    marker = words.walk(starts["a"], ["marker", "lemma"])
    heads_phrase = words.links["content"][starts["a"]] != starts["a"]
    columns |= {
        "path": (paths := codes(candidate.path for candidate in found)),
        "tags": codes(candidate.tags for candidate in found),
        "climb": codes(candidate.route[0] for candidate in found),
        "subjects": codes(min(candidate.subjects, 2) for candidate in found),
        "side": (gap > 0).astype(np.uint64),
        "distance": np.digitize(abs(gap), [2, 3, 5, 9]).astype(np.uint64),
        # The preposition, whether the tree puts it above its noun or below.
        "marker": np.where(heads_phrase, words.walk(starts["a"], ["lemma"]), marker),
        "rivals": (paths == np.roll(paths, 1)) & (starts["p"] == np.roll(starts["p"], 1)),
    }
    return Rows(feature_keys(templates.ARGUMENT, words, starts, columns), places, heads)


def _voice(sentence: Sentence, predicate: int) -> str:
    word = sentence.words[predicate]
    deps = {sentence.words[child].dep for child in sentence.children[predicate]}
    if deps & _PASSIVE or "Voice=Pass" in word.features:
        return "passive"
    if word.tag == "VBN" and "aux" not in deps:
        return "participle"
    return "active" if word.pos in ("VERB", "AUX") else word.pos


def _familiarity(senses: Sequence[Sense]) -> str:
    """Roughly how often a word was a predicate, and whether PropBank lists it."""
    if not senses:
        return ""
    return f"{min(senses[0].uses.bit_length(), 4)} {senses[0].listed and not senses[0].particle}"


def _rows(words: Words, places: Sequence[Place]) -> Indices:
    return np.array([words.offsets[number] + index for number, index in places], np.intp)
