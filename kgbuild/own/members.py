"""Which entities belong to the user's classes, and which only show signs of it."""

import re
from collections import defaultdict
from collections.abc import Iterator

from kgbuild.classes import CLASSES, phrase_class
from kgbuild.language import wordnet
from kgbuild.language.word_lists import FUNCTION_WORDS, PREPOSITIONS, word_list
from kgbuild.own.class_matching import ClassMatches, fit
from kgbuild.relations.phrasing import CHANGES_THE_KIND, NEGATIONS, is_participle, singular
from kgbuild.tables import Tables

_ENDS_A_KIND = PREPOSITIONS | word_list("relations.ended") | word_list("classes.imaginary")
_IDEAS = ("Occupation", "Position", "Concept")
"""The classes of what a common noun names. In many ontologies, "tennis player" is an Athlete."""
_ROOT = 4
"""Letters that two words must share, as "railway" and "railroad" do."""

_DESCRIBED = """
    SELECT entity, lower(words) AS words FROM descriptions
    WHERE origin IN ('lead', 'apposition', 'copula') AND entity IN (SELECT key FROM entities)
    UNION
    SELECT subject, lower(label) FROM facts JOIN entities ON key = object
    WHERE relation IN ('isA', 'occupation')
"""

_TYPES = """
    WITH direct AS (
        SELECT entity, iri FROM entity_classes JOIN core_members USING (class)
        UNION
        SELECT entity, iri FROM described JOIN worded USING (words)
        LEFT JOIN entity_classes USING (entity)
        WHERE (iri, class) NOT IN (SELECT (iri, class) FROM misfits)
            AND entity NOT IN (SELECT key FROM own_entities WHERE own_classes <> [])
        UNION
        SELECT key, unnest(own_classes) FROM own_entities SEMI JOIN entities USING (key)
    )
    SELECT DISTINCT entity, coalesce(above, iri) FROM direct LEFT JOIN lineages USING (iri)
    ORDER BY ALL
"""

_CALLED = r"""
    SELECT entity, lower(words) AS words FROM (
        FROM described
        UNION ALL SELECT subject, unnest([short_description, infoboxes[1]] || categories)
        FROM documents
        UNION ALL SELECT key, unnest([label, regexp_extract(title, '\((.*)\)$', 1)]) FROM entities
        ANTI JOIN (FROM entity_classes WHERE class IN (FROM people)) ON key = entity
    ) WHERE words <> '' AND entity IN (SELECT unnest([source, target]) FROM candidates)
"""

_SIGNS = f"""
    FROM mapped_types
    UNION
    SELECT entity, coalesce(above, iri) FROM called JOIN suggested USING (words)
    LEFT JOIN entity_classes USING (entity) LEFT JOIN lineages USING (iri)
    WHERE class IN {_IDEAS} OR (iri, class) NOT IN (SELECT (iri, class) FROM misfits)
"""


def write_types(tables: Tables, classes: ClassMatches) -> Iterator[tuple[str, str, bool, str]]:
    """Write `mapped_types`, and yield the mappings of the classes."""
    ontology = classes.ontology
    members = []
    for iri in ontology.classes:
        names, rule = classes.within(iri)
        yield from ((iri, name, False, rule) for name in names)
        members += [(iri, own) for own in CLASSES for name in names if CLASSES.is_within(own, name)]
    tables.scratch("core_members", "iri VARCHAR, class VARCHAR", members)
    tables.engine.execute(f"CREATE TABLE described AS {_DESCRIBED}")
    worded = list(_worded_classes(tables, classes))
    tables.scratch("worded", "words VARCHAR, iri VARCHAR", worded)
    named = {iri for _, iri in worded}
    yield from ((iri, "", False, "text") for iri in sorted(named))
    given = {iri for (iri,) in tables.rows("SELECT DISTINCT unnest(own_classes) FROM own_entities")}
    _describe(tables, classes, {*named, *given, *(iri for iri, _ in members)})
    tables.write("mapped_types", _TYPES)


def find_signs(tables: Tables, classes: ClassMatches) -> None:
    """Make the table `signs` for the ends of `candidates`: a "battleship" may well be a Vessel.

    They come from its name, its descriptions, and its page's infobox and categories.
    """
    people = ((name,) for name in CLASSES if CLASSES.is_within(name, "Being"))
    tables.scratch("people", "class VARCHAR", people)
    tables.engine.execute(f"CREATE TABLE called AS {_CALLED}")
    tables.scratch("suggested", "words VARCHAR, iri VARCHAR", _suggested_classes(tables, classes))
    _describe(
        tables, classes, {iri for (iri,) in tables.rows("SELECT DISTINCT iri FROM suggested")}
    )
    tables.engine.execute(f"CREATE TABLE signs AS {_SIGNS}")


def _describe(tables: Tables, classes: ClassMatches, iris: set[str]) -> None:
    """The classes above each of these, and the core classes that its members cannot have."""
    tables.scratch(
        "lineages",
        "iri VARCHAR, above VARCHAR",
        ((iri, above) for iri in iris for above in classes.ontology.lineage(iri)),
    )
    tables.scratch(
        "misfits",
        "iri VARCHAR, class VARCHAR",
        ((iri, name) for iri in iris for name in CLASSES if not fit(name, classes.bounds([iri]))),
    )


def _worded_classes(tables: Tables, classes: ClassMatches) -> Iterator[tuple[str, str]]:
    """What the text calls "a teaching hospital" is a Hospital; "a former hospital" is not."""
    by_label = defaultdict(list)
    for iri, own in classes.ontology.classes.items():
        for label in own.wordings if iri not in classes.corrected else ():
            by_label[tuple(map(singular, label.split()))].append(iri)
    for (text,) in tables.rows("SELECT DISTINCT words FROM described") if by_label else ():
        words = tuple(map(singular, text.split()))
        for start, word in enumerate(words):
            yield from ((text, iri) for iri in by_label.get(words[start:], ()))
            if word in CHANGES_THE_KIND or word in NEGATIONS or word in _ENDS_A_KIND:
                break


def _suggested_classes(tables: Tables, classes: ClassMatches) -> Iterator[tuple[str, str]]:
    by_noun: dict[str, list[tuple[str, set[str]]]] = defaultdict(list)
    for iri in classes.ontology.classes:
        for name in classes.within(iri)[0]:
            by_noun[name] += [(iri, set())] if CLASSES[name].parent else []
        for noun in classes.nouns(iri):
            for key in (noun.head, *noun.senses):
                by_noun[key].append((iri, {word[:_ROOT] for word in noun.modifiers}))
    for (text,) in tables.rows("SELECT DISTINCT words FROM called") if by_noun else ():
        words = _up_to_the_head(text)
        roots = {word[:_ROOT] for word in words}
        found = (each for key in _meanings(words) for each in by_noun.get(key, ()))
        yield from {(text, iri) for iri, modifiers in found if modifiers <= roots}


def _up_to_the_head(text: str) -> list[str]:
    """
    >>> _up_to_the_head("steam locomotives introduced in 1930")
    ['steam', 'locomotive']
    """
    words = re.findall(r"[^\W\d]+", text)
    end = next((n for n, word in enumerate(words) if n and word in FUNCTION_WORDS), len(words))
    is_verb = 1 < end < len(words) and is_participle(words[end - 1])
    return [singular(word) for word in words[: end - is_verb]]


def _meanings(words: list[str]) -> Iterator[str]:
    """The head noun, its core class, and the synsets above its usual senses."""
    yield phrase_class(" ".join(words)) or ""
    for noun in dict.fromkeys((" ".join(words[-2:]), *words[-1:])):
        yield noun
        yield from (above for own in wordnet.senses(noun)[:2] for above in wordnet.ancestors(own))
