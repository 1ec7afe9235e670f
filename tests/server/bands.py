"""A graph with core relations, several origins, claims and namesakes, written as its tables."""

from kgbuild.manifest import Input, Manifest
from kgbuild.pipeline.stages import count_rows
from kgbuild.pipeline.workspace import claim
from kgbuild.rdf.store import load_store
from kgbuild.settings import Settings
from kgbuild.tables import Tables
from tests.rdf.sample import CLASSES, LICENCE

DBO = "http://dbpedia.org/ontology/"
QUEEN, MERCURY = "Queen (band)", "Freddie Mercury"
ABSTRACT = "Queen are a rock band from London."
MEMO = "hr/case-77"
MEMO_URL = "https://intranet.example/memo?token=s3cret"
OWN_IRIS = {"London": "https://places.example/london"}

TYPES = {
    "Band": [QUEEN, "Chicago (band)", "The Postal Service"],
    "Settlement": ["London", "Chicago"],
    "Musician": [MERCURY, "Brian May", "Roger Taylor", "Jimi Hendrix"],
}

# Name, label, range, parent, core, any_time and inverse label.
RELATIONS = [
    ("everMemberOf", "is or was a member of", "Band", None, True, None, "has or had as member"),
    ("memberOf", "is a member of", "Band", "everMemberOf", True, "everMemberOf", None),
    ("wasMemberOf", "was a member of", "Band", "everMemberOf", True, "everMemberOf", None),
    ("drummerOf", "is the drummer of", "Band", "memberOf", True, None, None),
    ("influenced", "influenced", None, None, True, None, "was influenced by"),
    ("formedIn", "was formed in", "Place", None, True, None, None),
    ("bornOn", "was born on", "date", None, True, None, None),
    ("bought", "bought", None, None, False, None, None),
    *((f"verb{n}", f"verbed {n}", "Band", None, False, None, None) for n in range(25)),
]
ENTAILMENTS = [
    *((name, "everMemberOf", False) for name in ("memberOf", "wasMemberOf", "drummerOf")),
    ("drummerOf", "memberOf", False),
]

BOX = {"origin": "infobox", "phrase": "members"}
CHICAGO = "Chicago is a rock band formed in Chicago."
# Subject, relation, object, document, sentence, and the evidence's other columns.
EVIDENCE = [
    ("Brian May", "memberOf", QUEEN, QUEEN, "Members: Brian May", BOX),
    ("Brian May", "memberOf", QUEEN, "Brian May", "May joined Queen in 1970.", {}),
    ("Brian May", "memberOf", QUEEN, "Brian May", "May joined Queen in 1970.", {"time": "1970"}),
    ("Roger Taylor", "drummerOf", QUEEN, QUEEN, "Taylor is the drummer of Queen.", {}),
    (
        *(MERCURY, "wasMemberOf", QUEEN, QUEEN, "Past members: Freddie Mercury (vocals)"),
        BOX | {"time": "1970", "until": "1991", "qualifier": "vocals"},
    ),
    ("Jimi Hendrix", "influenced", QUEEN, QUEEN, "Jimi Hendrix influenced Queen.", {}),
    (QUEEN, "influenced", "AC/DC", QUEEN, "Queen influenced AC/DC.", {}),
    (QUEEN, "formedIn", "London", QUEEN, "Queen formed in London.", {}),
    (MERCURY, "bornOn", "1946-09-05", MERCURY, "Born on 5 September 1946.", {"datatype": "date"}),
    ("Brian May", "bornOn", "1947", "Brian May", "May was born in 1947.", {"datatype": "gYear"}),
    ("Chicago (band)", "formedIn", "Chicago", "Chicago (band)", CHICAGO, {}),
    ("Queen", "influenced", "R.E.M.", QUEEN, "Queen influenced R.E.M.", {}),
    ("The Postal Service", "bought", "Rock music", MEMO, "They bought it.", {}),
    *((QUEEN, "bought", f"Guitar {n}", QUEEN, f"Queen bought guitar {n}.", {}) for n in range(60)),
    (
        *(QUEEN, "bought", "Wembley", QUEEN, "May said that Queen will buy Wembley."),
        {"claim": "planned", "claimant": "May"},
    ),
]


def write_bands(folder, **settings):
    with claim(folder) as workspace:
        build = workspace.draft("bands")
        with Tables(build.tables, 1) as tables:
            for name, rows in _rows().items():
                tables.write_rows(name, rows)
            source = Input("wiki.xml", "0", LICENCE, "Wikipedia's contributors")
            manifest = Manifest(Settings(**settings), (source,), count_rows(tables))
            load_store(tables, manifest, build.store)
        manifest.save(build.manifest_path)
        workspace.publish(build)
    return folder


def _rows():
    rows = {"facts": {}, "evidence": {}, "claims": {}, "claim_evidence": {}}
    titles, ids = set(), {}
    for number, (subject, relation, end, page, sentence, more) in enumerate(EVIDENCE):
        datatype, kind = more.get("datatype"), more.get("claim")
        titles.update([subject] if datatype else [subject, end])
        s, o = _key(subject), end if datatype else _key(end)
        id = ids.setdefault((s, relation, o), f"f{number}")
        fact = (id, s, relation, o, datatype, 0.95)
        rows["claims" if kind else "facts"][id] = (*fact, kind, more["claimant"]) if kind else fact
        rows["claim_evidence" if kind else "evidence"][number] = (
            *(f"e{number}", id, False, page if page == MEMO else _key(page)),
            *(s, more.get("phrase", relation), o, sentence, 0.95, datatype, "past"),
            *(more.get("time"), None, more.get("origin", "prose"), "clauses", None),
            *(more.get("until"), more.get("qualifier")),
        )
    pages = {page for _, _, _, page, _, _ in EVIDENCE} - {MEMO}
    return {name: list(own.values()) for name, own in rows.items()} | {
        "documents": [
            *map(_document, sorted(pages)),
            (MEMO, MEMO_URL, MEMO_URL, "", _key("Rock music"), [], [], True, "", "", "", "Hush."),
        ],
        "entities": [(_key(t), t, t, "enwiki", OWN_IRIS.get(t)) for t in sorted(titles)],
        "classes": CLASSES,
        "entity_classes": [(_key(t), name) for name, members in TYPES.items() for t in members],
        "relations": [_relation(*row) for row in RELATIONS],
        "entailments": ENTAILMENTS,
        "matches": [
            ("relation", "everMemberOf", "inverse", f"{DBO}bandMember"),
            ("relation", "bornOn", "exact", f"{DBO}birthDate"),
        ],
        "phrases": [("bornOn", "was born on", False, 0)],
        "signatures": [("memberOf", "domain", "Guitarists", 1.0)],
    }


def _relation(name, label, range, parent, is_core, any_time, inverse_label):
    core = name if is_core else None
    more = (core, [], any_time, None, None, inverse_label, None, name == "bornOn")
    return (name, label, range == "date", None, range, False, parent, None, *more)


def _document(title):
    url = f"https://en.wikipedia.org/wiki/{title.replace(' ', '_')}"
    abstract = ABSTRACT if title == QUEEN else ""
    return (_key(title), title, url, "1", _key(title), [], [], False, "", "", "", abstract)


def _key(title):
    return f"enwiki:{title}"
