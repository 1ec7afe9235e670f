"""What about a statement's sentence makes it more or less likely to be right."""

from collections.abc import Iterator

from kgbuild.document import key_title
from kgbuild.entities import names
from kgbuild.entities.mention import Kind, Mention, Referent, Sentence
from kgbuild.extraction.arguments import Argument
from kgbuild.extraction.clauses import Clause
from kgbuild.extraction.simplify import Simplified
from kgbuild.language import wordnet
from kgbuild.language.parser import Word


def clause_clues(
    clause: Clause,
    subject: Argument,
    phrase: str,
    object_: Argument,
    parsed: Simplified,
    topic: Referent | None,
) -> tuple[str, ...]:
    sentence = parsed.sentence
    predicate = clause.predicate
    verb = predicate.verb.lemma + ("-passive" * predicate.passive) if predicate else "none"
    shape = " ".join(word.dep for word in clause.path) or clause.object.dep
    last = clause.path[-1].lower if clause.path else "direct"
    subject_sort, object_sort = _sort(subject.mention), _sort(object_.mention)
    clues = [
        f"construction {clause.construction}",
        f"construction {clause.construction} {_role(subject.word)}",
        f"construction {clause.construction} {_sort(subject.mention)}",
        f"shape {shape}",
        f"shape {shape} {'passive' if predicate and predicate.passive else 'active'} {last}",
        f"phrase {phrase}",
        f"verb {verb}",
        f"verb {verb} {shape}",
        f"verb {verb} ends {last}",
        f"ends {last} {object_sort}",
        f"verb {verb} from {subject_sort}",
        f"verb {verb} {last} to {object_sort}",
        f"sorts {subject_sort} {object_sort}",
        f"tense {clause.tense} {subject_sort}",
        f"heading {sentence.heading.lower().partition(' ')[0]}",
        f"opening {sentence.paragraph == 0} {sentence.offset == 0}",
        f"length {len(parsed.words) // 10}",
        f"phrase length {phrase.count(' ')}",
        *_path_clues(clause, verb),
        *_argument_clues("subject", subject, parsed, topic),
        *_argument_clues("object", object_, parsed, topic),
    ]
    anchor = predicate.verb if predicate else clause.subject
    clues.extend(_gap_clues("subject", subject.word, anchor, parsed.words))
    clues.extend(
        _gap_clues("object", clause.path[0] if clause.path else clause.object, anchor, parsed.words)
    )
    clues.extend(
        _gap_clues(
            "tail", object_.word, clause.path[-1] if clause.path else clause.object, parsed.words
        )
    )
    if predicate:
        clues.extend(_verb_clues(clause, predicate.verb, verb))
    return tuple(dict.fromkeys(clues))


def mention_clues(
    side: str, mention: Mention, sentence: Sentence, topic: Referent | None
) -> Iterator[str]:
    referent, text = mention.referent, sentence.text[mention.start : mention.end]
    kind = f"{mention.kind} {text.lower()}" if mention.kind == Kind.PRONOUN else mention.kind
    is_topic = referent is topic
    yield f"{side} {mention.kind}"
    yield f"{side} {kind} topic={is_topic} doubtful={mention.doubtful}"
    yield f"{side} {mention.kind} {_sort(mention)}"
    if mention.kind == Kind.DESCRIPTION:
        yield f"{side} {text.lower()}"
    if referent and not is_topic and mention.kind in (Kind.PIPED, Kind.CONCEPT):
        title = key_title(referent.key).lower().replace("-", " ").split()
        said = text.lower().replace("-", " ").split()
        shared = {word[:5] for word in title} & {word[:5] for word in said}
        yield f"{side} {mention.kind} says {_share(len(shared), len(title))} of its title"
        yield f"{side} {mention.kind} has {_share(len(shared), len(said))} in its title"
        yield f"{side} {mention.kind} title starts {title[0] if title and not title[0][0].isdigit() else 'year'}"


def _share(part: int, whole: int) -> str:
    return "none" if not part else "all" if part >= whole else "some"


def _sort(mention: Mention) -> str:
    referent = mention.referent
    if not referent or mention.kind == Kind.CONCEPT:
        return mention.literal.datatype if mention.literal else "concept"
    if referent.gender is not None:
        return "person"
    if referent.work:
        return "work"
    title = key_title(referent.key)
    if title[:1].isdigit():
        return "event"
    return "place" if names.is_place(title.rpartition(", ")[2]) else "thing"


def _role(word: Word) -> str:
    return f"{word.dep} {word.head.lower}" if word.dep == "pobj" and word.head else word.dep


def _path_clues(clause: Clause, verb: str) -> Iterator[str]:
    for word in clause.path:
        if word.is_common_noun:
            yield f"noun {word.lemma}"
            yield f"noun {word.lemma} {clause.path[-1].lower}"
            yield f"verb {verb} noun {word.lemma}"
            yield f"noun {word.dep} {word.tag}"
            for sense in wordnet.senses(word.lemma)[:1]:
                for kind in wordnet.ancestors(sense)[-5:-2]:
                    yield f"noun {word.dep} {kind}"
            for child in word.children:
                if child not in clause.path:
                    closed = child.lower if child.dep in ("det", "prep") else ""
                    yield f"noun {word.dep} has {child.dep} {closed}"
        else:
            yield f"path {word.dep} {word.lower}"


def _argument_clues(
    side: str, argument: Argument, parsed: Simplified, topic: Referent | None
) -> Iterator[str]:
    word, mention = argument.word, argument.mention
    yield from mention_clues(side, mention, parsed.sentence, topic)
    yield f"{side} by {argument.route}"
    if argument.route.startswith("conjunct") and word.head:
        yield f"{side} conjunct {'far' if word.index - word.head.index > 3 else 'near'}"
        other = parsed.mentions.get(word.head)
        yield f"{side} conjunct alike={bool(other) and other is not None and _sort(other) == _sort(mention)}"
    for child in word.children:
        if not mention.start <= child.start < mention.end and child.dep != "punct":
            closed = child.lower if child.dep in ("det", "prep") else child.sort
            yield f"{side} has {child.dep} {closed}"
            if child.dep in ("compound", "amod") and child.text[:1].isupper():
                yield f"{side} {_sort(mention)} follows a capital"
    for following in parsed.words[word.index + 1 : word.index + 2]:
        closed = following.lower if following.tag in ("IN", "TO", "CC") else ""
        yield f"{side} before {following.tag} {closed}"
    if word.index:
        yield f"{side} after {parsed.words[word.index - 1].tag}"


def _gap_clues(side: str, word: Word, anchor: Word, words: list[Word]) -> Iterator[str]:
    first, last = sorted((word.index, anchor.index))
    between = words[first + 1 : last]
    order = "before" if word.index < anchor.index else "after"
    yield f"{side} {order} by {len(between).bit_length()}"
    for other in between:
        if other.sort == "name":
            yield f"{side} {order} across a name"
        elif (
            other.tag[:2] in ("VB", "CC", "WD", "WP", "WR", "TO", ",", ":")
            and other.dep[:3] != "aux"
        ):
            yield f"{side} {order} across {other.tag}"


def _verb_clues(clause: Clause, verb: Word, name: str) -> Iterator[str]:
    yield f"tag {verb.tag} {clause.construction}"
    if verb.index and clause.construction.startswith(("participle", "relative")):
        yield f"{clause.construction} gap {min(verb.index - clause.subject.index, 4)}"
    for sense in wordnet.senses(verb.lemma, "v")[:1]:
        yield f"verb kind {wordnet.ancestors(sense)[-1]}"
    for child in verb.children:
        if (
            child in clause.path
            or child is clause.object
            or child.dep in ("punct", "nsubj", "nsubjpass")
        ):
            continue
        closed = child.lower if child.dep in ("prep", "mark", "advmod", "aux") else ""
        goal = child.child("pobj")
        if goal and goal.sort == "time":
            closed = "time"
        side = (
            "before"
            if child.index < verb.index
            else "inside"
            if child.index < clause.object.index
            else "after"
        )
        yield f"leaves {child.dep} {closed} {side}"
        if child.dep in ("prep", "xcomp", "advcl") and side != "before":
            yield f"leaves {child.dep} {side} {'direct' if not clause.path else 'oblique'}"
            yield f"verb {name} leaves {child.dep} {closed}"
