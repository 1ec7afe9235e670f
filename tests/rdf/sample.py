"""A small graph written straight into tables, so that these tests depend on no extractor."""

from collections import Counter

from kgbuild.facts.publishing import write_facts
from kgbuild.manifest import Input, Manifest
from kgbuild.pipeline.stages import count_rows
from kgbuild.pipeline.workspace import claim
from kgbuild.rdf.store import load_store
from kgbuild.schemas import SCHEMAS
from kgbuild.settings import Settings
from kgbuild.tables import Tables

LICENCE = "https://creativecommons.org/licenses/by-sa/4.0/"
SECRET = "Ringo Starr lives in Zzyzx, our memo says."
SCRIPT = "<script>document.title='owned'</script>"
AWKWARD = [
    '"Heroes"',
    "100% Fun",
    "Who? Me?",
    "AC/DC",
    "Simon & Garfunkel",
    "Help! (song)",
    "R.E.M.",
    "Alien: Resurrection",
    "東京事変",
    "Motörhead",
    "C#",
    "A+B",
    "..",
    "/dev/null",
    "50%25",
    "=1+1",
    SCRIPT,
]

CLASSES = [
    ("Person", "person", None, "person.n.01"),
    ("Musician", "musician", "Person", "musician.n.01"),
    ("Place", "place", None, None),
    ("Settlement", "settlement", "Place", None),
    ("Country", "country", "Place", None),
    ("Organisation", "organisation", None, None),
    ("Band", "band", "Organisation", None),
]
TYPES = {
    "Musician": ["John Lennon", "Ringo Starr", "Paul McCartney", "Noel Gallagher", "Pete Best"],
    "Person": ["Yoko Ono", "Julius Caesar"],
    "Settlement": ["Liverpool", "Manchester", "Hamburg"],
    "Country": ["England"],
    "Band": ["The Beatles", "Oasis (band)"],
}
RELATIONS = [
    ("memberOf", "is a member of", False, "Person", "Band", False, None, None),
    ("drummerOf", "is the drummer of", False, "Musician", "Band", False, "memberOf", None),
    ("bornIn", "was born in", False, "Person", "Place", False, None, None),
    ("bornOn", "was born on", True, "Person", "date", False, None, None),
    ("locatedIn", "is located in", False, "Place", "Place", False, None, None),
    ("founded", "founded", False, "Person", "Organisation", False, None, None),
    ("married", "married", False, "Person", "Person", True, None, None),
    ("population", "has a population of", True, "Place", "integer", False, None, None),
    ("likes", "likes", False, None, None, False, None, None),
    ("livesIn", "lives in", False, "Person", None, False, None, None),
]
REVERSED = {"was founded by"}
# Subject, phrase, object, relation, and the datatype or the time.
STATEMENTS = [
    ("John Lennon", "is a member of", "The Beatles", "memberOf", {}),
    ("John Lennon", "joined", "The Beatles", "memberOf", {"time": "1960", "place": "Liverpool"}),
    ("Paul McCartney", "joined", "The Beatles", "memberOf", {"time": "1960-08"}),
    ("Noel Gallagher", "joined", "Oasis (band)", "memberOf", {"time": "1991"}),
    ("Ringo Starr", "is the drummer of", "The Beatles", "drummerOf", {}),
    ("John Lennon", "was born in", "Liverpool", "bornIn", {}),
    ("Ringo Starr", "was born in", "Liverpool", "bornIn", {}),
    ("Paul McCartney", "was born in", "Liverpool", "bornIn", {}),
    ("Noel Gallagher", "was born in", "Manchester", "bornIn", {}),
    ("John Lennon", "was born on", "1940-10-09", "bornOn", {"datatype": "date"}),
    ("Ringo Starr", "was born in", "1940", "bornOn", {"datatype": "gYear"}),
    ("Paul McCartney", "was born in", "1942-06", "bornOn", {"datatype": "gYearMonth"}),
    ("Noel Gallagher", "was born in", "1967", "bornOn", {"datatype": "gYear"}),
    ("Julius Caesar", "was born in", "-0100", "bornOn", {"datatype": "gYear"}),
    ("Liverpool", "is located in", "England", "locatedIn", {}),
    ("Manchester", "lies in", "England", "locatedIn", {}),
    ("The Beatles", "was founded by", "John Lennon", "founded", {}),
    ("Yoko Ono", "married", "John Lennon", "married", {"time": "1969-03-20"}),
    ("Liverpool", "has a population of", "0486100", "population", {"datatype": "integer"}),
    ("Ringo Starr", "lives in", "Zzyzx", "livesIn", {"document": "memo"}),
    *(("Pete Best", "likes", title, "likes", {}) for title in AWKWARD),
]


def write_graph(folder, statements=STATEMENTS, base_iri="http://localhost:7878/"):
    """Make the graph in `folder`, or replace the one that is there as a rebuild would."""
    with claim(folder) as workspace:
        build = workspace.draft("sample")
        with Tables(build.tables, 1) as tables:
            for name, rows in _rows(statements).items():
                tables.write_rows(name, rows)
            write_facts(tables, Settings())
            source = Input("/home/someone/wiki.xml", "0", LICENCE, "Wikipedia's contributors")
            manifest = Manifest(Settings(base_iri=base_iri), (source,), count_rows(tables))
            load_store(tables, manifest, build.store)
        manifest.save(build.manifest_path)
        workspace.publish(build)
        workspace.remove_old_builds()
    return folder


def _rows(statements):
    titles = sorted(
        {s for s, *_ in statements}
        | {o for _, _, o, _, more in statements if "datatype" not in more}
    )
    pages = sorted({subject for subject, *_ in statements})
    rows = [_statement(n, *statement) for n, statement in enumerate(statements)]
    phrases = Counter((relation, p, p in REVERSED) for _, p, _, relation, _ in statements)
    return dict.fromkeys(SCHEMAS, ()) | {
        "documents": [
            *((_key(t), t, _url(t), "7", _key(t), [], [], False) for t in pages),
            ("memo", "Memo", "", "", "", [], [], True),
        ],
        "texts": [
            (page, "\n".join(row[5] for row in rows if row[1] == page))
            for page in (*map(_key, pages), "memo")
        ],
        "entities": [(_key(title), title, title, "enwiki") for title in titles],
        "names": [(_key(title), title, 1) for title in titles],
        "redirects": [(_key("Fab Four"), _key("The Beatles"))],
        "classes": CLASSES,
        "entity_classes": [(_key(t), name) for name, members in TYPES.items() for t in members],
        "statements": rows,
        "relations": RELATIONS,
        "retired_relations": [("playsIn", False, "memberOf")],
        "phrases": [(*phrase, uses) for phrase, uses in phrases.items()],
        "signatures": [
            ("memberOf", "domain", "English singers", 0.5),
            ("memberOf", "domain", "Guitarists", 0.25),
            ("memberOf", "range", "Rock groups", 1.0),
        ],
        "assignments": [(n, s[3], s[1] in REVERSED) for n, s in enumerate(statements)],
    }


def _statement(number, subject, phrase, value, _, more):
    document, datatype = more.get("document", _key(subject)), more.get("datatype")
    sentence = SECRET if document == "memo" else f"{subject} {phrase} {value}."
    sentence = more.get("sentence", sentence)
    claim = (_key(subject), phrase, value if datatype else _key(value))
    circumstances = ("past", more.get("time"), more.get("place") and _key(more["place"]))
    return (number, document, *claim, sentence, 0.9, datatype, *circumstances)


def _key(title):
    return f"enwiki:{title}"


def _url(title):
    return f"https://en.wikipedia.org/wiki/{title.replace(' ', '_')}"
