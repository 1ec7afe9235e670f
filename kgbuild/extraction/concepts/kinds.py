"""What a noun phrase says with no verb: that one thing is of a kind."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from kgbuild.extraction.clauses.routes import DIRECTIONS
from kgbuild.extraction.concepts import noun_phrases as nouns
from kgbuild.extraction.concepts.claims import standing
from kgbuild.extraction.concepts.features import noun_features
from kgbuild.extraction.concepts.namings import called, listed_names
from kgbuild.extraction.concepts.node import Node
from kgbuild.extraction.concepts.nodes import Nodes
from kgbuild.extraction.concepts.proposal import Proposal
from kgbuild.language import wordnet
from kgbuild.language.assertion import stance
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import KIN, OFFICES, word_list
from kgbuild.mentions.names import is_demonym, noun_gender

_RELATIVE = word_list("concepts.relative")
_AGENTS = ("person.n.01", "organization.n.01")
_ENDED = word_list("concepts.ended")


def read_kinds(nodes: Nodes) -> Iterator[Proposal]:
    words = nodes.parsed.words
    for noun in words:
        if (
            not nouns.is_noun(noun)
            or nouns.is_hedged(noun)
            or nouns.counted(noun)
            or _is_post(noun)
        ):
            continue
        for rule, example in _examples(noun, nodes):
            label = nouns.concept(noun, nouns.of_joint(noun))
            found = standing(stance(noun, words, example.word), noun, nodes)
            if example.is_place and rule in ("example", "label"):
                continue  # countries such as Peru
            if not label or not found or example.literal or label.lower() == example.label.lower():
                continue
            nodes.memory.describe(example, noun)
            kind = nodes.concept(label, noun)
            ended = any(word.lower in _ENDED for word in noun.children)
            phrase, tense = ("was a", "past") if ended else ("is a", "present")
            personal = f"kind personal {noun_gender(noun.lemma) is not None} {example.is_person}"
            features = (*noun_features(rule, example, kind, words), personal)
            yield Proposal(nodes.parsed.sentence, example, phrase, kind, features, found, tense)


def as_calling(proposal: Proposal, nodes: Nodes) -> Proposal:
    """Ann Lee, a Danish soprano, is a soprano. "Danish" qualifies that."""
    kind = proposal.object
    if proposal.phrase not in ("is a", "was a") or not proposal.subject.is_person or kind.literal:
        return proposal
    words = kind.label.split()
    nations = [
        word
        for word, following in pairwise(words)
        if is_demonym(word) or (word.lower() in DIRECTIONS and is_demonym(following))
    ]
    if not nations:
        return proposal
    calling = nodes.concept(" ".join(word for word in words if word not in nations), kind.word)
    return replace(proposal, object=calling, qualifier=" ".join(nations))


def is_relative(noun: Word) -> bool:
    """One is a rival, a son or a parent company only to another."""
    return any(word.lemma in KIN | _RELATIVE for word in (noun, *noun.under("compound")))


def _is_post(noun: Word) -> bool:
    """Acme's founder, the Acme founder and a son are no kinds of person."""
    owned = noun.child("poss") or any(
        word.sort == "name" for word in noun.under("compound", "nmod", "amod")
    )
    other = nouns.of_object(noun)
    if is_relative(noun) or (noun.lemma in OFFICES and not nouns.modifiers(noun)):
        return True
    return noun_gender(noun.lemma) is not None and bool(owned or (other and other.sort == "name"))


def _examples(noun: Word, nodes: Nodes) -> Iterator[tuple[str, Node]]:
    words, head = nodes.parsed.words, noun.head
    yield from (("example", node) for node in nodes.examples(noun))
    yield from (
        ("called", node) for name in filter(None, [called(noun)]) for node in nodes.objects(name)
    )
    yield from (("listed", node) for name in listed_names(noun)[:1] for node in nodes.objects(name))
    for name in noun.under("appos")[:1]:  # the drug aspirin; its flagship product, Ledger
        between = {word.form for word in words[noun.index + 1 : name.index]}
        opening = noun.dep == "pobj" and not any(w.is_verb for w in words[: noun.index])
        known = wordnet.can_be(noun.lemma, "n") or noun.lemma.isalpha()
        if known and not opening and between <= ({",", '"'} if name.sort == "name" else set()):
            yield from (("apposed", node) for node in nodes.objects(name)[:1])
    if head and _is_apposition(noun, head):  # Acme, a robotics company; the axolotl, a newt
        yield from (("apposition", node) for node in nodes.objects(head)[:1])
    elif head and head in nodes.parsed.mentions and _is_label(noun, head):  # the actress Ann Lee
        yield "label", nodes.named(head, nodes.parsed.mentions[head])


def _is_apposition(noun: Word, head: Word) -> bool:
    close = noun.subtree()[0].index - head.index < 3
    articles = {word.lower for word in noun.under("det")}
    bare = head.sort == "name" or not head.child("det") or articles != {"the"}
    titled = head.form == "Smith" and noun_gender(noun.lemma) is not None  # Ann Lee, engineer
    return noun.dep == "appos" and close and bool(articles or titled) and bare


def _is_label(noun: Word, name: Word) -> bool:
    """Not "mainland Australia": a bare noun labels only a person or a body."""
    if noun.dep not in ("compound", "nmod") or noun.index + 1 != name.index or name.sort != "name":
        return False
    articles = {word.lower for head in (name, noun) for word in head.under("det", "poss")}
    person, body = (wordnet.is_kind_of(noun.lemma, kind, 2) for kind in _AGENTS)
    fits = (
        person if name.form == "Smith" else bool(person or body or articles or noun.child("amod"))
    )
    known = noun.text.islower() and wordnet.can_be(noun.lemma, "n")
    return fits and known and articles.isdisjoint(("a", "an"))
