"""What about a statement's sentence makes it more or less likely to be right."""

import math
from collections.abc import Iterator

from kgbuild.extraction.clauses.arguments import Argument
from kgbuild.extraction.clauses.clause import Clause
from kgbuild.extraction.clauses.flaws import flaws
from kgbuild.extraction.clauses.mention_features import (
    FLAW,
    broad_class,
    mention_features,
    narrow_class,
)
from kgbuild.extraction.clauses.plainness import PLAIN, is_plain
from kgbuild.extraction.mending import MENDED
from kgbuild.extraction.simplify import Parsed
from kgbuild.language import wordnet
from kgbuild.language.parser import Word
from kgbuild.mentions.mention import Referent

_MARGINS = (1, 3, 8)
_BOUNDARIES = frozenset(["VB", "CC", "WD", "WP", "WR", "TO", ",", ":"])
"""The starts of tags across which an attachment is less sure."""


def clause_features(
    clause: Clause,
    subject: Argument,
    phrase: str,
    object_: Argument,
    parsed: Parsed,
    topic: Referent | None,
) -> tuple[str, ...]:
    predicate, path, words = clause.predicate, clause.path, parsed.words
    verb = predicate.verb.lemma + ("-passive" * predicate.passive) if predicate else "none"
    anchor = predicate.verb if predicate else clause.subject
    features = [
        *_wording_features(clause, verb, phrase, subject, object_),
        *_path_features(clause, verb, words),
        *_argument_features("subject", subject, parsed, topic),
        *_argument_features("object", object_, parsed, topic),
        *_gap_features("subject", subject.word, anchor, words),
        *_gap_features("object", path[0] if path else clause.object, anchor, words),
        *_gap_features("tail", object_.word, path[-1] if path else clause.object, words),
        *(_verb_features(clause, anchor, verb) if predicate else ()),
        f"defines {parsed.sentence.defines}",
        f"length {min(len(words) // 6, 6)}",
        f"several {bool(clause.subject.child('conj'))} to {bool(clause.object.child('conj'))}",
        *_parse_features(clause, subject.word, object_.word),
        *(f"{FLAW} {flaw}" for flaw in flaws(clause, subject, phrase, object_, parsed)),
    ]
    if is_plain(clause, subject, object_, words):
        features.append(PLAIN)
    return tuple(dict.fromkeys(features))


def _wording_features(
    clause: Clause, verb: str, phrase: str, subject: Argument, object_: Argument
) -> Iterator[str]:
    shape = " ".join(word.dep for word in clause.path) or clause.object.dep
    last = clause.path[-1].lower if clause.path else "direct"
    voice = "passive" if clause.predicate and clause.predicate.passive else "active"
    start, end = broad_class(subject.mention), broad_class(object_.mention)
    how = f"construction {clause.construction}"
    yield how
    yield f"{how} {_role(subject.word)}"
    yield f"{how} {start}"
    yield f"shape {shape}"
    yield f"shape {shape} {voice} {last}"
    yield f"phrase {phrase}"
    yield f"typed {start} {phrase} {end}"
    yield f"typed {phrase} {narrow_class(object_.mention)}"
    yield f"verb {verb}"
    yield f"verb {verb} {shape}"
    yield f"link {verb} {last}"
    yield f"ends {last} {end}"
    yield f"ends {last} {voice} {narrow_class(object_.mention)}"
    yield f"doer {verb} {narrow_class(subject.mention)}"
    yield f"verb {verb} from {start}"
    yield f"verb {verb} {last} to {end}"
    yield f"classes {start} {end}"
    yield f"tense {clause.tense} {start} {verb in ('be', 'none')}"
    yield f"words {phrase.count(' ')}"


def _parse_features(clause: Clause, subject: Word, object_: Word) -> Iterator[str]:
    """How sure the parser was of the arcs that the statement rests on."""
    least = math.inf
    for side, end in (("subject", subject), ("object", object_)):
        path = end.path_to(clause.head)
        margins = [word.margin for word in path if word.head in path]
        if MENDED in margins:
            yield f"{side} mended"
        margin = min((m for m in margins if m != MENDED), default=math.inf)
        least = min(least, margin)
        yield from (f"{side} margin under {step}" for step in _MARGINS if margin < step)
    yield from (f"margin under {step}" for step in _MARGINS if least < step)
    if clause.predicate:
        yield from (f"verb margin under {step}" for step in _MARGINS if clause.head.margin < step)


def _role(word: Word) -> str:
    return f"{word.dep} {word.head.lower}" if word.dep == "pobj" and word.head else word.dep


def _path_features(clause: Clause, verb: str, words: list[Word]) -> Iterator[str]:
    for word in clause.path:
        if not word.is_common_noun:
            yield f"path {word.dep} {word.lower}"
            if word.dep in ("prep", "agent") and word.index:
                before = words[word.index - 1]
                joined = "its head" if before is word.head else before.sort + before.tag[:2]
                yield f"{word.lower} after {joined}"
            continue
        yield f"noun {word.lemma}"
        yield f"link {word.lemma} {clause.path[-1].lower}"
        yield f"link {verb} {word.lemma}"
        yield f"noun {word.dep} {word.tag}"
        for sense in wordnet.senses(word.lemma)[:1]:
            for kind in wordnet.ancestors(sense)[-5:-2]:
                yield f"noun {word.dep} {kind}"
        for child in word.children:
            if child not in clause.path:
                closed = child.lower if child.dep in ("det", "prep") else child.tag
                yield f"noun {word.dep} has {child.dep} {closed}"


def _argument_features(
    side: str, argument: Argument, parsed: Parsed, topic: Referent | None
) -> Iterator[str]:
    word, mention = argument.word, argument.mention
    yield from mention_features(side, mention, parsed.sentence, topic)
    yield f"{side} by {argument.route}"
    if "conjunct" in argument.route and word.head:
        other = parsed.mentions.get(word.head)
        yield f"{side} conjunct {'far' if word.index - word.head.index > 3 else 'near'}"
        yield f"{side} conjunct alike {other and broad_class(other) == broad_class(mention)}"
    for child in word.children:
        if not mention.start <= child.start < mention.end and child.dep != "punct":
            closed = child.lower if child.dep in ("det", "prep") else child.sort + child.tag
            yield f"{side} has {child.dep} {closed}"
            if child.dep in ("compound", "amod") and child.index < word.index:
                yield f"{side} {broad_class(mention)} modified, capital {child.text[:1].isupper()}"
    for following in parsed.words[word.index + 1 : word.index + 2]:
        closed = following.lower if following.tag in ("IN", "TO", "CC") else ""
        yield f"{side} before {following.tag} {closed}"
    if word.index:
        yield f"{side} after {parsed.words[word.index - 1].tag}"


def _gap_features(side: str, word: Word, anchor: Word, words: list[Word]) -> Iterator[str]:
    first, last = sorted((word.index, anchor.index))
    between = words[first + 1 : last]
    order = "before" if word.index < anchor.index else "after"
    yield f"{side} {order} by {len(between).bit_length()}"
    for other in between:
        if other.sort == "name":
            yield f"{side} {order} across a name"
        elif other.tag[:2] in _BOUNDARIES and not other.dep.startswith("aux"):
            yield f"{side} {order} across {other.tag}"


def _verb_features(clause: Clause, verb: Word, name: str) -> Iterator[str]:
    """Above all, what the phrase leaves out of the verb's clause."""
    yield f"tag {verb.tag} {clause.construction}"
    if clause.construction.startswith(("participle", "relative")):
        yield f"{clause.construction} gap {min(verb.index - clause.subject.index, 4)}"
    for sense in wordnet.senses(verb.lemma, "v")[:1]:
        yield f"verb kind {wordnet.ancestors(sense)[-1]}"
    said = (*clause.path, clause.object)
    left = [
        c for c in verb.children if c not in said and c.dep not in ("punct", "nsubj", "nsubjpass")
    ]
    yield f"leaves {min(3, sum(child.index > verb.index for child in left))} after the verb"
    for child in left:
        closed = child.lower if child.dep in ("prep", "mark", "advmod", "aux") else ""
        if goal := child.child("pobj"):
            closed = "time" if goal.sort == "time" else f"{closed} {goal.sort}"
        late = "inside" if child.index < clause.object.index else "after"
        side = "before" if child.index < verb.index else late
        yield f"leaves {child.dep} {closed} {side}"
        if child.dep in ("prep", "xcomp", "advcl", "agent") and side != "before":
            yield f"leaves {child.dep} {closed == 'time'} {side} {bool(clause.path)}"
            yield f"leaves {child.dep} {closed} {bool(clause.path)}"
            yield f"verb {name} leaves {child.dep} {closed}"
