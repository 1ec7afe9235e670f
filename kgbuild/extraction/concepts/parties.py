"""The parties to an agreement, from the sentence that opens it."""

from collections.abc import Iterator

from kgbuild.extraction.concepts.claims import standing
from kgbuild.extraction.concepts.features import noun_features
from kgbuild.extraction.concepts.nodes import Nodes
from kgbuild.extraction.concepts.proposal import Proposal
from kgbuild.language.assertion import stance
from kgbuild.language.word_lists import word_list
from kgbuild.mentions.defined_terms import terms_after

_AGREEMENTS = word_list("concepts.agreements")
_BEFORE_PARTY = tuple(
    f" {word} {article}" for word in ("between", "and") for article in ("", "the ")
)


def read_parties(nodes: Nodes) -> Iterator[Proposal]:
    """This Agreement is made between A (the "Supplier") and B (the "Customer")."""
    parsed = nodes.parsed
    text, mentions = parsed.sentence.text, parsed.sentence.mentions
    joint = text.find(" between ")
    first = mentions[0] if mentions else None
    if not first or not first.referent or first.end > joint:
        return
    agreement = nodes.named(parsed.word_at(first), first)
    verb = next((word for word in parsed.words if word.is_verb and word.dep != "auxpass"), None)
    put = verb and standing(stance(verb, parsed.words), verb, nodes)
    if not put or _AGREEMENTS.isdisjoint(agreement.label.lower().split()):
        return
    for mention in mentions:
        if (
            not mention.referent
            or mention.start < joint
            or not text.endswith(_BEFORE_PARTY, 0, mention.start)
        ):
            continue
        roles = [f"as {text[start:end]}" for start, end in terms_after(text, mention.end)]
        if roles or "(" not in text or mention.start <= joint + len(" between the "):
            party = nodes.named(parsed.word_at(mention), mention)
            features = noun_features("party", party, agreement, parsed.words)
            role = next(iter(roles), None)
            yield Proposal(
                parsed.sentence, party, "is a party to", agreement, features, put, qualifier=role
            )
