"""What about a statement's sentence makes it more or less likely to be right."""

import re
from collections.abc import Iterator, Sequence

from kgbuild.extraction.clauses.predicates import Predicate
from kgbuild.extraction.concepts import noun_phrases as nouns
from kgbuild.extraction.concepts.claims import Standing
from kgbuild.extraction.concepts.node import Node
from kgbuild.extraction.concepts.routes import Route
from kgbuild.language import wordnet
from kgbuild.language.parser import Word
from kgbuild.mentions.finder import Mentions

_PERSONAL = re.compile(r"\b(?:I|[Ww]e|[Yy]ou|my|our|your|said)\b|[\"“]")
_CLOSED = ("IN", "TO", "CC", ",", ".", "WDT")


def verb_features(
    rule: str, predicate: Predicate, subject: Node, route: Route, object_: Node, put: Standing
) -> tuple[str, ...]:
    verb, words, path = predicate.verb, predicate.sentence, route.path
    how = predicate.construction.partition("+")[0]
    shape = " ".join("verb" if word.is_verb else word.dep for word in path)
    first, second = _sort(subject), _sort(object_)
    timed = f"{predicate.tense} {bool(put.claim)}"
    between = words[min(subject.word.index, verb.index) + 1 : max(subject.word.index, verb.index)]
    specific = {first, second} <= {"name", "compound", "rare", "value", "count"}
    guessed = subject.route.endswith(("True", "False"))
    near = len(between) < (8 if predicate.construction.endswith("conjunct") else 3)
    clear = specific and how == "main" and not guessed and not route.skips and near
    features = [
        *noun_features(rule, subject, object_, words),
        f"how {predicate.construction}",
        f"how {how} {first}",
        f"how {how} {subject.word.dep}",
        f"how {how} {put.claim}",
        f"shape {shape}",
        f"steps {len(path)}",
        f"skips {route.skips} {second}",
        f"passive {predicate.passive} {bool(path)}",
        f"verb {verb.lemma}",
        f"verb {verb.lemma} {path[-1].lower if path else ''}",
        f"ends {path[-1].lower if path else object_.word.dep}",
        f"when {timed} subject {first}",
        f"when {timed} subject {first} {_determiner(subject.word)}",
        f"when {timed} object {second} {_determiner(object_.word)}",
        f"gap {len(between).bit_length()}",
        *(f"across {word.tag}" for word in between if word.tag[:2] in ("VB", ",", "CC", "WD")),
        *(f"through {_determiner(word)} {_depth(word)}" for word in path if nouns.is_noun(word)),
        *(
            f"leaves {child.dep}"
            for child in verb.children
            if child.index > object_.word.index and child not in object_.word.ancestors()
        ),
        f"words {len(predicate.sentence[verb.index : object_.word.index]).bit_length()}",
        f"verbs {min(sum(word.is_verb and word.dep[:3] != 'aux' for word in words), 4)}",
        f"opens {subject.word.subtree()[0].index == 0} {not verb.head}",
        f"closes {len(words) - object_.word.subtree()[-1].index < 3}",
        f"from its noun {how} {min(verb.index - verb.head.index, 4) if verb.head else 0}",
        f"simple {len(words) < 12 and not verb.head}",
        f"whole {_is_whole(verb, object_.word)} {second}",
        f"whole {_is_whole(verb, object_.word)} {how}",
        f"clear {clear}",
        f"clear {clear} {len(words) < 12}",
        f"clear {clear} {_is_whole(verb, object_.word)}",
        f"verb tag {verb.tag} {how}",
        f"verb margin {_margin([verb])}",
        f"path margin {_margin([*path, object_.word])}",
    ]
    return tuple(dict.fromkeys(features))


def noun_features(
    rule: str, subject: Node, object_: Node, words: Sequence[Word]
) -> tuple[str, ...]:
    return (
        f"rule {rule}",
        f"rule {rule} {_sort(subject)}",
        f"sorts {_sort(subject)} {_sort(object_)}",
        f"length {min(len(words) // 10, 5)}",
        f"personal {any(_PERSONAL.fullmatch(word.text) for word in words)}",
        f"names {min(sum(word.sort == 'name' for word in words), 3)} {subject.is_named}",
        f"sentence margin {_margin(words)}",
        *_node_features("subject", subject, words),
        *_node_features("object", object_, words),
    )


def style_features(document: Mentions) -> tuple[str, ...]:
    """Plain exposition is read far better than chat, quotation and long sentences."""
    texts = [sentence.text for sentence in document.sentences[:200]]
    personal = sum(bool(_PERSONAL.search(text)) for text in texts) / len(texts)
    length = sum(map(len, texts)) // len(texts)
    names = sum(len(sentence.mentions) for sentence in document.sentences[:200]) / len(texts)
    published = bool(document.document.date or document.document.url)
    return (
        f"style wiki {document.from_wiki}",
        f"style quotes {any('said' in text for text in texts)} {min(len(texts) // 20, 2)}",
        f"style article {published} {document.from_wiki}",
        f"style personal {min(int(personal * 10), 3)}",
        f"style length {min(length // 30, 5)}",
        f"style names {min(int(names), 3)}",
    )


def _node_features(side: str, node: Node, words: Sequence[Word]) -> Iterator[str]:
    word, sort = node.word, _sort(node)
    yield f"{side} {sort}"
    yield f"{side} route {node.route}"
    yield from (f"{side} step {step}" for step in node.route.split())
    yield f"{side} tag {word.tag}"
    yield f"{side} margin {_margin([word])}"
    if node.mention:
        yield f"{side} doubtful {node.mention.doubtful}"
    for following in words[word.index + 1 : word.index + 2]:
        after = following.lower if following.tag in _CLOSED else following.tag
        yield f"{side} before {after}"
        yield f"{side} {sort} before {following.tag[:2]}"
    for child in word.children:
        if child.index > word.index and child.dep != "punct":
            yield f"{side} {sort} has {child.dep}"
    if not node.mention and not node.literal:
        yield f"{side} determiner {_determiner(word)}"
        yield f"{side} {sort} {_determiner(word)}"
        yield f"{side} words {min(node.label.count(' '), 4)}"
        yield f"{side} lost {len(word.under('amod', 'compound', 'nummod')) > node.label.count(' ')}"
        for sense in wordnet.senses(word.lemma)[:1]:
            yield from (f"{side} under {kind}" for kind in wordnet.ancestors(sense)[-4:-2])


def _is_whole(verb: Word, object_: Word) -> bool:
    """Whether nothing but a list, or another clause, follows the object."""
    following = (word for word in verb.subtree() if word.index > object_.index)
    return next((word.tag in (",", ".", "CC", ":") for word in following), True)


def _sort(node: Node) -> str:
    if node.literal:
        return "time" if node.is_time else node.route
    if node.is_named:
        return "name"
    return "compound" if " " in node.label else _depth(node.word)


def _depth(noun: Word) -> str:
    """A word of many senses says little alone."""
    senses = len(wordnet.senses(noun.lemma))
    return "rare" if senses < 3 else "common" if senses < 6 else "vague"


def _determiner(noun: Word) -> str:
    found = noun.child("det", "poss", "nummod")
    spelled = (found.lower if found.dep == "det" else found.dep) if found else "bare"
    return f"{spelled.replace('an', 'a')} {'plural' if nouns.is_plural(noun) else 'singular'}"


def _margin(words: Sequence[Word]) -> int:
    return int(min(12, *(word.margin for word in words))).bit_length()
