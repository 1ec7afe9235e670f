"""Identify unlinked names by what their own page, and then the whole corpus, links."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from kgbuild.classes import title_class, top_class
from kgbuild.document import key_title
from kgbuild.entities.unlinked import PENDING, is_ordinary, link
from kgbuild.language import places
from kgbuild.mentions import names
from kgbuild.tables import Tables

AGREEMENT = 0.9
"""The share of a name's links that must lead to one entity."""

_PAGES = 50
"""Pages that link an entity, among which one is sought that has to do with the name's page."""

# Tucson, beside [[Tucson, Arizona]]; Sounders FC, beside [[Seattle Sounders FC]]. But South
# Wales has a page of its own, and the United States are not their President, and there is
# more than one Lifetime Achievement Award. The Bombay, Baroda and Delhi Railway is no town.
_ON_THE_PAGE = rf"""
    WITH wanted AS (
        SELECT document, name_key, name, folded(name) AS whole,
               unnest([whole, last_words(whole)]) AS ending
        FROM {PENDING}
    ), forms AS (
        SELECT DISTINCT * FROM (
            SELECT entity, title, person, spelling,
                   if(contains(title, ', ') AND NOT regexp_matches(title, ' and \S+ '),
                      folded(split_part(title, ', ', 1)), spelling) AS town,
                   unnest([spelling, town, last_words(spelling)]) AS ending
            FROM targets WHERE NOT (common OR work OR ends_with(title, ')')) AND is_wiki(entity)
        ) SEMI JOIN wanted USING (ending)
    ), linked AS (FROM mentioned JOIN forms USING (entity))
    SELECT document, name_key, entity FROM linked JOIN wanted USING (document, ending)
    WHERE whole IN (spelling, town) OR (
        ends_with(title, ' ' || name) AND NOT person
        AND regexp_full_match(title[:-length(name) - 1], '(\p{{Lu}}\pL* )+')
        AND whole NOT IN (
            SELECT spelling FROM targets SEMI JOIN wanted ON whole = spelling WHERE is_wiki(entity)
        )
        AND name IN (FROM coined) AND name NOT IN (FROM well_known)
        AND title NOT IN (FROM well_known)
    )
"""

# A wiki on one subject has few namesakes: its page of that title is the one.
_ON_THE_WIKI = f"""
    SELECT document, name_key, entity FROM {PENDING} JOIN (
        SELECT entity AS key, entity FROM targets WHERE is_page
        UNION SELECT source, target FROM hops
    ) ON key = key_space(page) || ':' || name
    WHERE (plain OR listed) AND key_space(page) NOT IN ('enwiki', 'simplewiki')
"""

# A name's own node does not compete with a link, but "NASA" defined as a fuller name counts.
_MEANINGS = """
    CREATE TABLE senses AS
    SELECT said AS spelling, entity, sum(uses) AS uses, bool_or(work) AS work FROM (
        SELECT entity, work, spelling AS own, coalesce(anchors.uses, 1) AS uses,
               if(name <> title, folded(name), spelling) AS said
        FROM targets LEFT JOIN anchors USING (entity)
        WHERE NOT is_concept(entity) AND coalesce(name <> lower(name), true)
          AND (NOT common OR title IN (FROM well_known))
    ) WHERE said IN (SELECT folded(name) FROM (SELECT DISTINCT name FROM unlinked))
      AND NOT (is_name(entity) AND said = own)
    GROUP BY ALL
"""

_OPTIONS = """
    SELECT name, entity, uses, folded(key_title(entity)) = spelling
    FROM (SELECT DISTINCT name FROM unlinked) JOIN senses ON spelling = folded(name) ORDER BY ALL
"""

# On a wiki a work's title is in italics or quotes, and so is never an unlinked name.
_PROPOSED = f"""
    SELECT document, name_key, entity, page, sure FROM {PENDING} JOIN gazetteer USING (name)
    JOIN targets USING (entity) WHERE plain OR NOT (is_name(entity) OR work)
"""

# A page that links the entity also links this page, or is linked by it.
_NEARBY = f"""
    WITH unsure AS (FROM ({_PROPOSED}) WHERE NOT sure AND page <> ''), witnesses AS (
        SELECT entity, document AS witness, subject FROM (
            SELECT DISTINCT * FROM mentioned WHERE entity IN (SELECT entity FROM unsure)
        ) JOIN documents ON id = document
        QUALIFY row_number() OVER (PARTITION BY entity ORDER BY md5(document)) <= {_PAGES}
    ), heard AS (FROM unsure JOIN witnesses USING (entity)), met AS (
        FROM mentioned WHERE entity IN (SELECT unnest([page, subject]) FROM heard)
    )
    SELECT document, name_key, entity FROM heard
    SEMI JOIN met ON met.document = witness AND met.entity = page
    UNION SELECT document, name_key, entity FROM heard
    SEMI JOIN met ON met.document = heard.document AND met.entity = subject
"""

# "Label: Chrysalis", where that field of other pages has [[Chrysalis Records]]. A well-known
# place is left alone, since it may well be meant.
_IN_THE_FIELD = f"""
    SELECT document, name_key, entity FROM {PENDING} JOIN senses ON spelling = folded(name)
    SEMI JOIN (
        SELECT phrase, entity AS filler FROM ties WHERE listed AND entity IN (FROM impersonal)
        GROUP BY ALL HAVING count(DISTINCT document) > 1
    ) ON phrase = field AND filler = entity
    WHERE starts_with(key_title(entity) || ' ', name || ' ') AND NOT work
      AND name NOT IN (FROM well_known)
"""


class Sense(NamedTuple):
    entity: str
    uses: int
    """Links to it under this name."""
    primary: bool
    """The name is its whole title."""


def link_to_corpus(tables: Tables) -> None:
    """Add to `linked_names`, by the surest rule first."""
    every_name = tables.rows("SELECT DISTINCT name FROM unlinked")
    tables.scratch("coined", "name TEXT", (row for row in every_name if not is_ordinary(*row)))
    link(tables, "same page", _ON_THE_PAGE)
    link(tables, "same wiki", _ON_THE_WIKI)
    tables.engine.execute(_MEANINGS)
    tables.scratch("gazetteer", "name VARCHAR, entity VARCHAR, sure BOOLEAN", _gazetteer(tables))
    meant = tables.rows("SELECT DISTINCT entity FROM senses WHERE is_wiki(entity)")
    tables.scratch("impersonal", "entity VARCHAR", (row for row in meant if _is_impersonal(*row)))
    link(tables, "same field", _IN_THE_FIELD)
    link(
        tables, "usual meaning", f"SELECT document, name_key, entity FROM ({_PROPOSED}) WHERE sure"
    )
    link(tables, "nearby page", _NEARBY)


def _gazetteer(tables: Tables) -> Iterator[tuple[str, str, bool]]:
    for name, rows in groupby(tables.rows(_OPTIONS), lambda row: row[0]):
        if best := _usual(name, [Sense(*row[1:]) for row in rows]):
            if _is_sure(name, best):
                yield name, best.entity, True
            elif _may_be_meant(name, best):
                yield name, best.entity, False


def _usual(name: str, senses: Sequence[Sense]) -> Sense | None:
    """[[Scotland national rugby team|Scotland]] casts no doubt on what Scotland means."""
    if names.is_place(name) and any(sense.primary for sense in senses):
        senses = [s for s in senses if s.primary or name in names.short_forms(key_title(s.entity))]
    best = max(senses, key=lambda sense: sense.uses)
    needed = 0.5 if best.primary and names.is_country(name) else AGREEMENT
    return best if best.uses >= needed * sum(sense.uses for sense in senses) else None


def _is_sure(name: str, sense: Sense) -> bool:
    """Whether other documents' meaning of the name can be trusted with no look at context."""
    title = key_title(sense.entity)
    if names.is_acronym(name):
        spelt = names.initials(title) == name.replace(".", "")
        return len(name) > 2 and (sense.uses > 2 or spelt)
    if not sense.primary:
        town, _, region = title.partition(", ")
        return town == name and places.is_the_one(name, region)
    return names.is_distinctive(name) and (
        sense.uses > 1 or names.is_place(name) or not is_ordinary(name)
    )


def _may_be_meant(name: str, sense: Sense) -> bool:
    """A qualifier shows that namesakes abound: related pages may each have their own Newport."""
    title = key_title(sense.entity)
    kind = title_class(title)
    if sense.primary:  # any base may have a Naval Air Station
        return kind == "Person" or not is_ordinary(name)
    if names.is_acronym(name):
        return sense.uses > 1
    return name in names.short_forms(title) and (
        not kind or top_class(kind) not in ("Place", "Work", "Person")
    )


def _is_impersonal(entity: str) -> bool:
    """People and places have namesakes that would fill the same field."""
    title = key_title(entity)
    kind = title_class(title)
    return names.name_gender(title) is None and (not kind or top_class(kind) != "Place")
