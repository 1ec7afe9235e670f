"""Examples from a graph: the clause reader's facts, and prose that agrees with an infobox."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator

from kgbuild.document import key_title
from kgbuild.extraction.pairs.encoding import argument_key
from kgbuild.mentions.mention import Kind, Referent, Sentence
from kgbuild.tables import Tables
from scripts.pairs.example import RELATIONS, Example
from scripts.pairs.public import PROPERTIES
from scripts.pairs.teaching import Known, teach

Sentences = Iterable[tuple[Sentence, Referent | None]]
"""Each with its page's topic."""

_TAUGHT = {*PROPERTIES, *RELATIONS}
_MOST_OF_A_RELATION = 220
_MOST_OF_A_FIELD = 60


def clause_facts(tables: Tables, sentences: Sentences) -> Iterator[Example]:
    stated = _facts_by(tables, "sentence", "reader = 'clauses'")
    return _examples(sentences, lambda sentence, _: stated[sentence.text], _MOST_OF_A_RELATION)


def infobox_facts(tables: Tables, sentences: Sentences) -> Iterator[Example]:
    """Where a lead links what the infobox links, it mostly says how the two are related."""
    boxed = _facts_by(tables, "documents.subject", "origin = 'infobox' AND facts.datatype IS NULL")

    def agreeing(sentence: Sentence, topic: Referent | None) -> list[Known]:
        links = (m for m in sentence.mentions if m.kind in (Kind.LINK, Kind.PIPED) and m.referent)
        linked = {key_title(mention.referent.key) for mention in links}
        facts = boxed[topic.key] if topic and not sentence.heading else []
        return [fact for fact in facts if linked & {fact[0], fact[2]}]

    return _examples(sentences, agreeing, _MOST_OF_A_FIELD)


def _facts_by(tables: Tables, column: str, condition: str) -> defaultdict[str, list[Known]]:
    """Their arguments are titles, since a graph has identified names that a page could not."""
    found = defaultdict(list)
    for place, subject, object_, *names in tables.rows(f"""
        SELECT DISTINCT {column}, facts.subject, facts.object, core, any_time
        FROM evidence JOIN facts ON facts.id = fact JOIN documents ON documents.id = document
        JOIN relations ON name = relation WHERE {condition} ORDER BY ALL
    """):
        taught = (PROPERTIES.get(name, name) for name in names if name in _TAUGHT)
        if relation := next(taught, None):
            found[place].append((_title(subject), relation, _title(object_)))
    return found


def _examples(
    sentences: Sentences, facts_of: Callable[[Sentence, Referent | None], list[Known]], most: int
) -> Iterator[Example]:
    taken: Counter[str] = Counter()
    for sentence, topic in sentences:
        facts = facts_of(sentence, topic)
        if any(taken[relation] < most for _, relation, _ in facts):
            found = [*map(argument_key, sentence.mentions), topic.key if topic else None]
            keys = {_title(key): key for key in found if key}
            known = [(keys[a], r, keys[b]) for a, r, b in facts if a in keys and b in keys]
            if example := teach(sentence, topic, known):
                taken.update(relation for _, relation, _ in known)
                yield example


def _title(key: str) -> str:
    return key_title(key) or key
