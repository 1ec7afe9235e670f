"""What about a statement's sentence makes it more or less likely to be right."""

import re
from collections.abc import Iterator, Sequence

from kgbuild.extraction.clauses.predicates import Predicate
from kgbuild.extraction.clauses.routes import conjuncts
from kgbuild.extraction.concepts import noun_phrases as nouns
from kgbuild.extraction.concepts.claims import Standing
from kgbuild.extraction.concepts.completeness import GOVERNED
from kgbuild.extraction.concepts.faults import FINITE, faults
from kgbuild.extraction.concepts.node import SUBJECTS, Node
from kgbuild.extraction.concepts.repairs import STAND_INS
from kgbuild.extraction.concepts.routes import Route
from kgbuild.language import wordnet
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

_PERSONAL = re.compile(r"I|[Yy]ou|my|your|[\"“]")
_CONTEXTUAL, _OUTCOMES = word_list("concepts.contextual"), word_list("concepts.outcomes")
_CLOSED = ("IN", "TO", "CC", ",", ".", "WDT")


def verb_features(
    rule: str, predicate: Predicate, subject: Node, route: Route, object_: Node, put: Standing
) -> tuple[str, ...]:
    verb, first, second = predicate.verb, _sort(subject), _sort(object_)
    timed = f"{predicate.tense} {bool(put.claim)}"
    features = (
        *noun_features(rule, subject, object_, predicate.sentence),
        *_predicate_features(predicate, subject),
        *_route_features(verb, route, object_, predicate.sentence),
        f"clear {_is_clear(predicate, subject, route)} {first} {second}",
        f"clear {_is_clear(predicate, subject, route)} {subject.is_named} {bool(put.claim)}",
        *_soundness(predicate, subject, object_),
        f"claim {put.claim} {bool(put.claimant)}",
        f"claim {bool(put.claim)} {predicate.construction}",
        f"when {timed} subject {first}",
        f"when {timed} subject {first} {_determiner(subject.word)}",
        f"when {timed} object {second} {_determiner(object_.word)}",
        f"passive {predicate.passive} {bool(route.path)}",
    )
    return tuple(dict.fromkeys(features))


def noun_features(
    rule: str, subject: Node, object_: Node, words: Sequence[Word]
) -> tuple[str, ...]:
    way = subject.word.path_to(object_.word)
    faulty = faults(words)
    return (
        f"rule {rule}",
        f"rule {rule} {_sort(subject)}",
        f"rule {rule} to {_sort(object_)}",
        f"sorts {_sort(subject)} {_sort(object_)}",
        f"length {min(len(words) // 10, 5)}",
        f"personal {any(_PERSONAL.fullmatch(word.text) for word in words)}",
        f"sentence {words[-1].text == '.'}",
        f"dashes {any(word.form in ('--', ':') for word in words)}",
        f"faults {bool(faulty)} {any(word in faulty for word in way)}",
        f"repaired {any(word.form != word.text and word.form in STAND_INS for word in way)}",
        f"sentence margin {_margin(words)}",
        f"way margin {_margin(way)}",
        f"way steps {min(len(way), 8)}",
        *dict.fromkeys(f"way by {word.dep}" for word in way),
        *_node_features("subject", subject, words),
        *_node_features("object", object_, words),
    )


def _is_clear(predicate: Predicate, subject: Node, route: Route) -> bool:
    """The subject is said outright, before its own verb, and the object follows closely."""
    verb = (*predicate.governors, predicate.verb)[0]
    own = subject.word.head is verb or subject.word.head is predicate.verb
    return own and "pronoun" not in subject.route and not route.skips and len(route.path) < 4


def _soundness(predicate: Predicate, subject: Node, object_: Node) -> Iterator[str]:
    """A statement is seldom wrong if it has all of a plain clause, and a subject that is clear."""
    words, kind = predicate.sentence, _reference(subject)
    how, verb = predicate.construction.partition("+")[0], predicate.verb.lemma
    plain = how in ("main", "clause-conj", "clause-advcl", "clause-ccomp", "activity")
    last = object_.words[-1] if object_.words else conjuncts(object_.word)[-1]
    ends = all(word.form in (".", ",", ";") for word in words[last.index + 1 : last.index + 2])
    span = words[predicate.verb.index : last.index]
    theirs = {word.lower == "their" for word in span if word.lower in ("its", "their")}
    yield f"foreign owner {bool(theirs - {nouns.is_plural(subject.word)})}"
    yield f"points back {any(w.lower in nouns.POINTING and w.dep == 'det' for w in span)}"
    said = (*subject.word.subtree(), *span, last)
    yield f"leans {any(map(_leans_on_context, said))} {kind == 'anaphor'}"
    yield f"outcome {predicate.construction.startswith('adverbial') and verb in _OUTCOMES}"
    yield f"reference {kind}"
    yield f"sound {kind} {plain and not faults(words)}"
    yield f"sound {kind} {plain and not faults(words)} {ends}"
    yield f"sound {plain} {ends} {bool(object_.words)}"
    yield f"sound {kind} {predicate.tense}"


def _leans_on_context(noun: Word) -> bool:
    """Which industry is "the industry"? Which species are "some species"?"""
    narrowed = noun.child("compound") or nouns.of_joint(noun)
    definite = noun.dep in SUBJECTS or any(
        word.lower not in ("a", "an") for word in noun.under("det")
    )
    return noun.lemma in _CONTEXTUAL and definite and not narrowed


def _reference(subject: Node) -> str:
    """How far a stranger would know what is meant."""
    word, label = subject.word, subject.label.lower()
    if word.tag[:3] == "PRP" or (word.lower and word.lemma[:4] not in label):
        return "anaphor"
    after = (
        w for w in word.under("prep", "acl", "relcl") if w.subtree()[0].index == word.index + 1
    )
    if any(w.subtree()[-1].text.lower()[:4] not in label for w in after):
        return "cut"
    if subject.is_named:
        return "name"
    if word.child("det", "poss", "nummod") and " " not in label:
        return "vague"
    return "definite" if word.child("det", "nummod") and " of " not in label else "generic"


def _predicate_features(predicate: Predicate, subject: Node) -> Iterator[str]:
    """How surely this is the verb's subject."""
    verb, words = predicate.verb, predicate.sentence
    how, *joined = predicate.construction.split("+")
    start, end = sorted((subject.word.index, verb.index))
    between = words[start + 1 : end]
    yield f"how {predicate.construction}"
    yield f"how {how} {_sort(subject)}"
    yield f"how {how} {subject.word.dep}"
    yield f"how {how} {verb.tag}"
    yield f"how {how} {_determiner(subject.word)}"
    yield f"gap {len(between).bit_length()} {bool(joined)}"
    yield f"gap {len(between).bit_length()} {how}"
    yield from (f"across {w.tag}" for w in between if w.tag in (*FINITE, ",", "CC", "WDT", "VBG"))
    yield f"names across {how} {any(word.sort == 'name' for word in between)}"
    yield f"verb margin {_margin([verb])}"
    yield f"verb {verb.lemma}"
    yield f"verb senses {len(wordnet.senses(verb.lemma, 'v')).bit_length()}"
    for child in verb.children:
        if child.index < subject.word.index and child.dep in ("prep", "advcl"):
            opener = child.subtree()[0]
            yield f"fronted {opener.lower if opener.tag in ('IN', 'WRB') else opener.tag}"
            yield f"fronted {child.dep} {_sort(subject)}"
    yield f"opens {subject.word.subtree()[0].index == 0} {not verb.head}"


def _route_features(
    verb: Word, route: Route, object_: Node, words: Sequence[Word]
) -> Iterator[str]:
    """How surely it is the verb's object, and whether the verb needs more."""
    path, sort = route.path, _sort(object_)
    last = object_.words[-1] if object_.words else object_.word
    joint = path[-1].lower if path else object_.word.dep
    yield f"shape {' '.join('verb' if word.is_verb else word.dep for word in path)}"
    yield f"steps {len(path)}"
    yield f"skips {route.skips} {sort}"
    yield f"ends {joint}"
    yield f"verb {verb.lemma} {joint}"
    yield f"words {len(words[verb.index : last.index]).bit_length()} {bool(object_.words)}"
    yield f"path margin {_margin([*path, object_.word])}"
    yield from (f"through {_determiner(w)} {_depth(w)}" for w in path if nouns.is_noun(w))
    rest = [word for word in verb.subtree() if word.index > last.index]
    whole = not rest or rest[0].tag in (",", ".", "CC", ":")
    yield f"whole {whole} {sort}"
    yield f"whole {whole} {bool(path)}"
    for child in verb.children:
        if child.index > last.index and child.dep != "punct":
            yield f"leaves {child.dep} {child.lower if child.dep == 'prep' else child.tag[:2]}"
    if object_.words:
        yield f"text opens {object_.words[0].tag}"
        yield f"text has a setting {object_.words[0].index < verb.index}"
        yield f"text closes {last.tag}"
        yield f"text points {not nouns.stands_alone(object_.words)}"
        yield f"text whole {whole} {len(object_.words).bit_length()}"
        yield f"text ends sentence {last.index >= len(words) - 2}"
        yield from (f"text holds {word.sort}" for word in object_.words)
        yield f"text definite {sum(word.lower == 'the' for word in object_.words) > 1}"


def _node_features(side: str, node: Node, words: Sequence[Word]) -> Iterator[str]:
    word, sort = node.word, _sort(node)
    yield f"{side} {sort}"
    if node.words:
        return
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
        if child.index > word.index and child.dep != "punct" and child.lower not in node.label:
            yield f"{side} {sort} loses {child.dep}"
    if word.dep == "conj" and word.head:
        yield f"{side} listed {word.head.sort == word.sort} {word.head.tag == word.tag}"
        yield f"{side} listed after {bool(word.head.child('prep', 'relcl', 'acl'))}"
    if not node.mention and not node.literal:
        yield from _concept_features(side, node)
        following = words[min(word.index + 1, len(words) - 1)]
        if following.tag in ("IN", "TO") and following.lower not in node.label.split():
            abstract = wordnet.is_kind_of(word.lemma, "abstraction.n.06")
            yield f"{side} abstract {abstract} {word.dep} before {following.lower in GOVERNED}"


def _concept_features(side: str, node: Node) -> Iterator[str]:
    word, length = node.word, node.label.count(" ")
    yield f"{side} determiner {_determiner(word)}"
    yield f"{side} {_sort(node)} {_determiner(word)}"
    yield f"{side} words {min(length, 5)}"
    yield f"{side} lost {len(word.under('amod', 'compound', 'nummod')) > length}"
    yield f"{side} holds a name {not node.label.islower()}"
    for sense in wordnet.senses(word.lemma)[:1]:
        for kind in wordnet.ancestors(sense)[-5:-2]:
            yield f"{side} under {kind} {bool(length)}"


def _sort(node: Node) -> str:
    if node.literal:
        return "time" if node.is_time else node.route.split()[0]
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
    """-1 where one of them has been moved."""
    least = min(12, *(word.margin for word in words))
    return -1 if least < 0 else int(least).bit_length()
