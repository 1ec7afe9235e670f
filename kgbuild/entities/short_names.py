"""Mr. Trump and IBM, where only other plain documents give the names in full."""

from collections.abc import Iterator

from kgbuild.entities.unlinked import PENDING, link
from kgbuild.language import given_names, wordnet
from kgbuild.language.word_lists import word_list
from kgbuild.mentions import names
from kgbuild.tables import Tables

FEW = 30
"""Among so few people, or so few long names, a match is unlikely to be by chance."""

_TIES = 200
"""Those of a much-discussed entity that are looked at."""

_BEFORE_SURNAME = word_list("entities.before_surnames")

# The full name is the only one that fits, and the short one's document mentions something that
# a statement ties to it. Any document might mention a well-known place.
_EXPANSIONS = f"""
    WITH fitting AS (
        SELECT short.name, min(long.entity) AS entity, bool_and(rare AND rivals <= {FEW}) AS evident
        FROM short_forms AS short JOIN (
            SELECT *, count(*) OVER (PARTITION BY gender IS NULL) AS rivals FROM long_forms
        ) AS long USING (form)
        WHERE short.gender IS NULL AND long.gender IS NULL
           OR '' IN (short.gender, long.gender) AND long.gender || short.gender IS NOT NULL
           OR short.gender = long.gender
        GROUP BY short.name HAVING count(*) = 1
    ), proposed AS (FROM {PENDING} JOIN fitting USING (name) WHERE plain)
    SELECT document, name_key, entity FROM proposed WHERE evident
    UNION SELECT document, name_key, entity FROM (
        SELECT DISTINCT proposed.document, name_key, entity, other
        FROM proposed JOIN (
            FROM (SELECT DISTINCT entity, other FROM ties SEMI JOIN fitting USING (entity))
            QUALIFY row_number() OVER (PARTITION BY entity ORDER BY md5(other)) <= {_TIES}
        ) USING (entity)
        WHERE key_title(other) NOT IN (FROM well_known) AND other <> usual AND NOT is_concept(other)
    ) AS tied SEMI JOIN (FROM mentioned WHERE document IN (SELECT document FROM proposed)) AS met
    ON met.document = tied.document AND met.entity = other
"""

_PLAIN_NAMES = """
    SELECT entity, title, person FROM targets
    WHERE entity IN (SELECT usual FROM unlinked WHERE plain) AND NOT work
"""


def expand_short_names(tables: Tables) -> None:
    """Add to `linked_names`, and make `short_forms`. A form's gender is null for a thing."""
    schema = "form VARCHAR, gender VARCHAR"
    tables.scratch("short_forms", f"name VARCHAR, {schema}, rare BOOLEAN", _short_forms(tables))
    tables.scratch("long_forms", f"entity VARCHAR, {schema}", _long_forms(tables))
    link(tables, "short name", _EXPANSIONS)


def _short_forms(tables: Tables) -> Iterator[tuple[str, str, str | None, bool]]:
    for _, name, person in tables.rows(_PLAIN_NAMES):
        titles, bare = names.split_titles(name)
        if names.is_acronym(name):
            yield name, name.replace(".", ""), None, not names.is_common_word(name)
        elif bare and " " not in bare and titles:
            regnal = given_names.gender(bare) is not None and titles[-1] not in _BEFORE_SURNAME
            if not regnal:
                rare = len(wordnet.named(bare)) < 2
                yield name, bare, names.noun_gender(titles[-1]) or "", rare
        elif " " not in name and person and not names.is_place(name):
            yield name, name, "", False


def _long_forms(tables: Tables) -> Iterator[tuple[str, str, str | None]]:
    for entity, name, person in tables.rows(_PLAIN_NAMES):
        gender = names.name_gender(name)
        if gender is not None or person:
            if surname := names.surname(names.split_titles(name)[1]):
                yield entity, surname, gender or ""
        elif len(initials := names.initials(name)) > 2:
            yield entity, initials, None
