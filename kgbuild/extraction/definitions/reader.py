"""From a document's definitions to statements."""

from collections.abc import Iterator, Sequence

from kgbuild.extraction.definitions import kinds
from kgbuild.extraction.definitions.credits import credits
from kgbuild.extraction.definitions.definition import Definition, find_definition
from kgbuild.extraction.parsed import stances
from kgbuild.extraction.statement import Reading, Statement
from kgbuild.mentions.finder import Mentions

YEAR, KIND, CREDIT = 0.95, 0.92, 0.9
"""The confidences."""

_OF_THE_SENTENCE = (kinds.office, kinds.rank, kinds.group, kinds.edition, kinds.genus)


def read(documents: Sequence[Mentions]) -> list[Reading]:
    return [Reading(list(_statements(document))) for document in documents]


def _statements(document: Mentions) -> Iterator[Statement]:
    """A wiki links what the other rules look for, so only its year is read."""
    for sentence in document.sentences:
        if definition := find_definition(sentence):
            found = list(_dated(definition) if document.from_wiki else _all_of(definition))
            subject = definition.subject
            if found and (sentence.defines or stances([(sentence, subject, subject)])[0].is_stated):
                yield from found
        if document.from_wiki:
            return


def _dated(definition: Definition) -> Iterator[Statement]:
    for words in definition.kinds[:1]:
        yield from (_statement(definition, said, YEAR) for said in kinds.year(words))


def _all_of(definition: Definition) -> Iterator[Statement]:
    yield from _dated(definition)
    said = [each for rule in _OF_THE_SENTENCE for each in rule(definition)]
    if definition.sentence.text.startswith(("a ", "an "), definition.start):
        for words in definition.kinds:
            said += (*kinds.of_a_work(words), *kinds.of_a_person(words), *kinds.of_a_contest(words))
    yield from (_statement(definition, each, KIND) for each in dict.fromkeys(said))
    for phrase, mention in credits(definition):
        if mention.literal:
            credit = kinds.Said("", mention.literal.value, mention.literal.datatype)
        else:
            assert mention.referent
            credit = kinds.Said("", mention.referent.key)
        tense = "past" if phrase.startswith("was ") else "present"
        yield _statement(definition, credit, CREDIT)._replace(
            phrase=phrase, relation=None, tense=tense
        )


def _statement(definition: Definition, said: kinds.Said, confidence: float) -> Statement:
    assert definition.subject.referent
    return Statement(
        definition.subject.referent.key,
        "",
        said.object,
        definition.sentence.text,
        confidence,
        said.datatype,
        reader="definitions",
        relation=said.relation,
    )
