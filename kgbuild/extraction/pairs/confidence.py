"""The chance that a proposal is right, from the network's odds and what the network cannot see.

The network mostly errs in what is attached to what, and there the parser errs differently.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path

from kgbuild.extraction.pairs.proposals import Proposal
from kgbuild.extraction.parsed import Parsed
from kgbuild.language.parser import Word
from kgbuild.mentions.mention import Kind

MODEL = Path(__file__).with_name("confidence.tsv.gz")

_ODDS = [step / 2 for step in range(4, 18)]
_LOOSE = (Kind.PIPED, Kind.CONCEPT, Kind.NAME)
"""Mentions whose entity suits some relations and misleads with others."""
_LONGEST_PATH = 6
_MARGINS = (1, 2, 4)


def features(proposal: Proposal, parsed: Parsed) -> tuple[str, ...]:
    document, sentence, _ = proposal.passage
    words = [parsed.word_at(mention) for mention in proposal.mentions]
    tree = _path(parsed, *words) if len(words) == 2 else _clause(proposal, parsed, words[0])
    found = (
        *(f"odds above {step}" for step in _ODDS if proposal.odds > step),
        f"outdone {proposal.rival > proposal.odds}",
        f"relation {proposal.relation}",
        "wiki" if document.from_wiki else "plain",
        "body" if sentence.heading else "lead",
        f"mentions {len(sentence.mentions).bit_length()}",
        *_arguments(proposal),
        *tree,
    )
    return tuple(dict.fromkeys(found))


def _arguments(proposal: Proposal) -> Iterator[str]:
    topic = proposal.passage.document.topic
    for key, _, _, mention in (proposal.subject, proposal.object):
        is_topic = bool(topic and key == topic.key)
        kind = mention.kind if mention else "unmentioned"
        yield f"{'topic' if is_topic else 'kind'} {kind}"
        if mention and mention.doubtful:
            yield f"doubtful {kind}"
        if kind in _LOOSE and not is_topic:
            yield f"relation {proposal.relation} {kind}"


def _path(parsed: Parsed, first: Word, last: Word) -> Iterator[str]:
    """In "A is the son of B, a daughter of C", B stands on the way from A to C."""
    path = first.path_to(last)
    edges = [(a, "up") if a.head is b else (b, "down") for a, b in pairwise(path)]
    steps = [f"{way} {word.dep}" for word, way in edges if word.dep != "conj"]
    listed = {word.head for word, _ in edges if word.dep == "conj"}
    passed = [word for word in path[1:-1] if word in parsed.mentions and word not in listed]
    yield f"steps {min(len(steps), _LONGEST_PATH)}"
    yield f"verbs {min(sum(word.tag.startswith('VB') for word in path), 3)}"
    yield f"passes {min(len(passed), 2)}"
    yield from steps
    yield from _wavering(word for word, _ in edges)
    yield ", ".join(steps[:_LONGEST_PATH])


def _clause(proposal: Proposal, parsed: Parsed, word: Word) -> Iterator[str]:
    """The less that a sentence has a subject of its own, the likelier it is of the unsaid one."""
    above = list(word.ancestors())
    subjects = (child for head in above for child in head.children if "subj" in child.dep)
    own, unsaid = next(subjects, None), proposal.passage.subject
    if own and unsaid and own.lower in unsaid.nouns:
        yield "subject describes it"
    else:
        yield f"subject {own and own.tag} {own in parsed.mentions}"
    yield from _wavering([word, *above])
    yield f"depth {min(sum(head.dep != 'conj' for head in above), _LONGEST_PATH)}"


def _wavering(words: Iterable[Word]) -> Iterator[str]:
    least = min((word.margin for word in words), default=0)
    return (f"margin under {margin}" for margin in _MARGINS if least < margin)
