"""What the user's terms and corrections do to entities."""

from collections import Counter

from kgbuild.classes import CLASSES
from kgbuild.document import NAMES, USER_IDS, entity_key
from kgbuild.entities.keys import KEY_MACROS
from kgbuild.mentions.terms import PROPER
from kgbuild.own.brought import Brought
from kgbuild.own.corrections import Corrections, Split
from kgbuild.tables import Tables

_KEYS = """
    SELECT unnest([subject, if(datatype IS NULL, object, NULL), place]) AS key
    FROM resolved_statements UNION SELECT subject FROM documents
"""

# A title means a term that alone has that name. A wiki's page keeps its key, which links it to
# DBpedia, and the term goes by that.
_SAME_AS_TERMS = f"""
    WITH keys AS ({_KEYS}), titled AS (
        SELECT key, key_title(key) AS name FROM keys WHERE key_space(key) <> '{USER_IDS}'
        UNION SELECT entity, key_title(source) FROM redirects
        WHERE is_wiki(source) AND entity IN (FROM keys)
    ), named AS (
        SELECT key, term FROM titled JOIN term_names USING (name)
        UNION SELECT key, term FROM titled JOIN term_names ON titled.name = lower(term_names.name)
        WHERE is_concept(key) AND sort <> '{PROPER}' AND (sort = 'c' OR term_names.name LIKE '% %')
    ), joined AS (
        SELECT key, min(term) AS term FROM named GROUP BY key HAVING count(*) = 1
        UNION SELECT key, key FROM keys WHERE key IN (SELECT term FROM term_names)
        UNION SELECT entity, source FROM redirects WHERE source IN (SELECT term FROM term_names)
    )
    SELECT key, term, coalesce(min(key) FILTER (is_wiki(key)) OVER same, term) AS entity
    FROM joined WINDOW same AS (PARTITION BY term)
"""


def join_terms(tables: Tables, brought: Brought) -> None:
    """Give each term that the documents mention one key, and write `own_entities`."""
    tables.engine.execute(KEY_MACROS)
    tables.scratch("term_names", "name VARCHAR, sort VARCHAR, term VARCHAR", brought.names())
    tables.engine.execute(f"CREATE TABLE same AS {_SAME_AS_TERMS}")
    found = dict(tables.rows("SELECT term, min(entity) FROM same GROUP BY term"))
    own = {found[term.key]: term for term in reversed(brought.terms) if term.key in found}
    _rekey(tables, "SELECT key, min(entity) FROM same WHERE key <> entity GROUP BY key")
    tables.write_rows(
        "own_entities",
        (
            (key, term.names[0], term.iri, *brought.classes(tuple(term.classes)))
            for key, term in sorted(own.items())
        ),
    )
    aliases = ((key, name) for key, term in own.items() for name in term.names)
    tables.scratch("aliases", "entity VARCHAR, name VARCHAR", aliases)
    _write_names(tables, "FROM names UNION ALL SELECT entity, name, 0, true FROM aliases")


def correct_entities(tables: Tables, brought: Brought) -> Counter[str]:
    """Split, merge, rename and retype, in that order; and write `corrected_keys`.

    `entities` holds the titles that the graph has without the corrections.
    """
    corrections = brought.corrections
    keys = _Keys(tables, corrections)
    own = {key: list(rest) for key, *rest in tables.rows("FROM own_entities")}

    def entry(key: str) -> list[object]:
        return own.setdefault(key, [None, None, None, ()])

    for split in corrections.splits:
        if (old := keys.find("split_entity", split.entity)) and not _split(
            tables, split, old, keys.find_or_make(split.name)
        ):
            keys.miss("split_entity", split.entity)
    for titles in corrections.merges:
        found = list(filter(None, (keys.find("merge_entities", title) for title in titles)))
        for other in found[1:]:
            keys.merge(other, found[0])
    for key in [key for key in own if keys.final(key) != key]:
        theirs, kept = own.pop(key), entry(keys.final(key))
        kept[1:] = (first or second for first, second in zip(kept[1:], theirs[1:], strict=True))
    for added in corrections.added:
        for title in (added.subject, *([] if added.datatype else [added.object or ""])):
            keys.find_or_make(title)
    for key, title in keys.made.items():
        if keys.final(key) == key:
            entry(key)[0] = title
    former = []
    for title, name in corrections.renames:
        if renamed := keys.find("rename_entity", title):
            entry(renamed)[0] = name
            former.append((entity_key(NAMES, title), renamed))
    for title, name in corrections.retypes:
        if retyped := keys.find("retype_entity", title):
            entry(retyped)[2:] = (name, ()) if name in CLASSES else brought.classes((name,))
    tables.scratch("merged", "key VARCHAR, entity VARCHAR", keys.merged())
    _rekey(tables, "FROM merged")
    tables.scratch("former", "source VARCHAR, entity VARCHAR", former)
    tables.write("redirects", "FROM redirects UNION FROM former ORDER BY ALL")
    tables.write_rows("own_entities", ((key, *own[key]) for key in sorted(own)))
    tables.write_rows("corrected_keys", keys.titles())
    return keys.missed


def impose_classes(tables: Tables) -> None:
    """The text may still tell which kind of organisation the user's Organisation is."""
    above = ((name, wider) for name, entry in CLASSES.items() for wider in entry.upwards)
    tables.scratch("above", "class VARCHAR, wider VARCHAR", above)
    umbrellas = {name for entry in CLASSES.values() for name in entry.umbrellas}
    tables.write(
        "entity_classes",
        f"""WITH imposed AS (
            SELECT key AS entity, class FROM own_entities SEMI JOIN entities USING (key)
            WHERE class NOT IN {tuple(umbrellas)} AND (key, class) NOT IN (
                SELECT (entity, wider) FROM entity_classes JOIN above USING (class)
            )
        )
        FROM entity_classes ANTI JOIN imposed USING (entity) UNION ALL FROM imposed ORDER BY 1""",
    )


class _Keys:
    """The key of each title that the corrections name, as merges leave it."""

    def __init__(self, tables: Tables, corrections: Corrections) -> None:
        titles = {
            *(title for merge in corrections.merges for title in merge),
            *(title for split in corrections.splits for title in split[:2]),
            *(title for title, _ in (*corrections.renames, *corrections.retypes)),
            *(triple.subject for triple in (*corrections.dropped, *corrections.added)),
            *(triple.object or "" for triple in (*corrections.dropped, *corrections.added)),
        }
        tables.scratch("asked", "name VARCHAR", ((title,) for title in titles))
        self._keys: dict[str, str] = dict(tables.rows(_LOOK_UP))
        for title, name in corrections.renames:
            if title in self._keys:
                self._keys[name] = self._keys[title]
        self._into: dict[str, str] = {}
        self.made: dict[str, str] = {}
        self.missed: Counter[str] = Counter()

    def find(self, section: str, title: str) -> str | None:
        if title not in self._keys:
            self.miss(section, title)
            return None
        return self.final(self._keys[title])

    def find_or_make(self, title: str) -> str:
        if title not in self._keys:
            self._keys[title] = entity_key(USER_IDS, title)
            self.made[self._keys[title]] = title
        return self.final(self._keys[title])

    def miss(self, section: str, title: str) -> None:
        self.missed[f'{section} of "{title}" in the overrides that matches nothing'] += 1

    def merge(self, key: str, into: str) -> None:
        if (key := self.final(key)) != (into := self.final(into)):
            self._into[key] = into

    def final(self, key: str) -> str:
        while key in self._into:
            key = self._into[key]
        return key

    def merged(self) -> list[tuple[str, str]]:
        return [(key, self.final(key)) for key in self._into]

    def titles(self) -> list[tuple[str, str]]:
        return sorted((title, self.final(key)) for title, key in self._keys.items())


# By its title or IRI; else in any case, or by a redirect, if that leaves no choice.
_LOOK_UP = """
    SELECT name, min(key) FROM (
        SELECT name, key, rank FROM (
            SELECT name, key, 0 AS rank FROM asked JOIN entities ON name = title
            UNION SELECT name, key, 0 FROM asked JOIN entities ON name = iri
            UNION SELECT name, key, 1 FROM asked JOIN entities
            ON lower(replace(name, '_', ' ')) = lower(replace(title, '_', ' '))
            UNION SELECT name, entity, 2 FROM asked JOIN redirects
            ON name = source[strpos(source, ':') + 1:] WHERE entity IN (SELECT key FROM entities)
        ) QUALIFY rank = min(rank) OVER (PARTITION BY name)
    ) GROUP BY name HAVING count(DISTINCT key) = 1
"""


def _split(tables: Tables, split: Split, old: str, new: str) -> bool:
    """Whether any statement is now about `new`."""
    chosen = """
        ($3 = [] OR document IN (
            SELECT id FROM documents WHERE list_has_any($3, [title, id, url])
        )) AND ($4 = [] OR list_any_value(list_filter($4, lambda w: contains(sentence, w))) <> '')
    """.replace("$3", "$3::TEXT[]").replace("$4", "$4::TEXT[]")
    moved = (f"if({end} = $1 AND {chosen}, $2, {end}) AS {end}" for end in _ENDS)
    parameters = [old, new, list(split.documents), list(split.containing)]
    tables.write(
        "resolved_statements",
        f"SELECT * REPLACE ({', '.join(moved)}) FROM resolved_statements",
        parameters,
    )
    about = "SELECT count(*) FROM resolved_statements WHERE ? IN (subject, object, place)"
    return bool(tables.value(about, [new]))


_ENDS = ("subject", "object", "place")


def _rekey(tables: Tables, select: str) -> None:
    """Replace the first key of each selected pair by the second, wherever it stands."""
    tables.engine.execute(f"CREATE TABLE moves AS FROM ({select}) AS pairs(old, new)")
    if not tables.value("SELECT count(*) FROM moves"):
        return

    def moved(table: str, *columns: str) -> str:
        new = (f"coalesce((SELECT new FROM moves WHERE old = {c}), {c}) AS {c}" for c in columns)
        return f"SELECT * REPLACE ({', '.join(new)}) FROM {table}"

    tables.write(
        "resolved_statements",
        f"""FROM ({moved("resolved_statements", *_ENDS)})
            WHERE subject <> object OR datatype IS NOT NULL""",
    )
    tables.write("documents", f"{moved('documents', 'subject')} ORDER BY id")
    tables.write("redirects", f"{moved('redirects', 'entity')} UNION FROM moves ORDER BY ALL")
    _write_names(tables, moved("names", "entity"))
    tables.write(
        "descriptions",
        f"""SELECT entity, words, origin, sum(uses) FROM ({moved("descriptions", "entity")})
            GROUP BY ALL ORDER BY ALL""",
    )


def _write_names(tables: Tables, select: str) -> None:
    summed = f"SELECT entity, name, sum(uses), bool_or(alias) FROM ({select}) GROUP BY ALL"
    tables.write("names", f"{summed} ORDER BY ALL")
