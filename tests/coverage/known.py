"""A small graph and a reference whose overlap can be counted on one's fingers."""

import re
from urllib.parse import quote

from tests.rdf.sample import write_graph

DBR = "http://dbpedia.org/resource/"
DBO = "http://dbpedia.org/ontology/"
YAGO = "http://yago-knowledge.org/resource/"
XSD = "http://www.w3.org/2001/XMLSchema#"
TYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"
SUBCLASS = "http://www.w3.org/2000/01/rdf-schema#subClassOf"

BEATLES = ["John Lennon", "Ringo Starr", "Paul McCartney", "Pete Best"]
LIKED = ['"Heroes"', "100% Fun", "Who? Me?", "AC/DC", "Help! (song)", "Motörhead", "Alien: 3"]

OURS = [
    *((name, "was born in", "Liverpool", "bornIn", {}) for name in BEATLES),
    ("Noel Gallagher", "was born in", "Manchester", "bornIn", {}),
    ("Liam Gallagher", "was born in", "Manchester", "bornIn", {}),
    ("Yoko Ono", "was born in", "Hamburg", "bornIn", {}),  # new, between shared entities
    ("Julius Caesar", "was born in", "Hamburg", "bornIn", {}),  # new, and so is he
    *((name, "joined", "The Beatles", "memberOf", {}) for name in BEATLES[:3]),
    ("Yoko Ono", "married", "John Lennon", "married", {}),
    ("John Lennon", "was born on", "1940-10-09", "bornOn", {"datatype": "date"}),
    ("Ringo Starr", "was born in", "1940", "bornOn", {"datatype": "gYear"}),
    ("Noel Gallagher", "was born in", "1966", "bornOn", {"datatype": "gYear"}),  # they say 1967
    ("Liverpool", "has a population of", "486100", "population", {"datatype": "integer"}),
    ("Ringo Starr", "lives in", "Manchester", "livesIn", {"document": "memo"}),
    *(("Pete Best", "likes", title, "likes", {}) for title in LIKED),
]

THEIRS = [
    *((name, "birthPlace", "Liverpool") for name in BEATLES),
    ("Noel Gallagher", "birthPlace", "Manchester"),
    ("Liam Gallagher", "birthPlace", "Manchester"),
    ("Yoko Ono", "birthPlace", "Tokyo"),  # not one of our entities
    ("John Lennon", "hometown", "Liverpool"),  # a second property on one pair
    *(("Fab Four", "bandMember", name) for name in BEATLES),  # our redirect; we lack Pete Best
    ("Yoko Ono", "spouse", "John Lennon"),
    ("John Lennon", "birthDate", ("1940-10-09", "date")),
    ("Ringo Starr", "birthDate", ("1940-07-07", "date")),
    ("Noel Gallagher", "birthDate", ("1967-05-29", "date")),
    ("Liverpool", "populationTotal", ("486100.0", "decimal")),
    ("Elbe", "city", "Hamburg"),  # shared, though only an object
    *((title, "related", "Elbe") for title in LIKED),
    ("Elbe", "country", "Germany"),
]

TYPES = [*((name, "Guitarist") for name in BEATLES), ("Yoko Ono", "Person")]


def _percent(safe):
    return lambda name: quote(name, safe=safe)


def _turtle_name(name):
    return re.sub(r"[^\w\-]", lambda c: f"_u{ord(c[0]):04X}_", name)


SPELLINGS = {
    "dbpedia": (DBR, lambda name: re.sub('["%?]', lambda c: quote(c[0]), name)),
    "old dbpedia": (DBR, _percent("/,:&*")),
    "yago 4": (YAGO, _percent("")),
    "yago 4.5": (YAGO, _turtle_name),
    "yago 4.6": (YAGO, lambda name: re.sub(r"\W", "", name)),
    "yago 3": (YAGO, lambda name: name.replace('"', "\\u0022")),
}


def write_known_graph(folder):
    return write_graph(folder, OURS)


def ntriples(spelling="dbpedia", facts=THEIRS):
    namespace, spell = SPELLINGS[spelling]

    def term(end):
        if isinstance(end, tuple):
            return f'"{end[0]}"^^<{XSD}{end[1]}>'
        return f"<{namespace}{spell(end.replace(' ', '_'))}>"

    lines = [f"{term(s)} <{DBO}{p}> {term(o)} ." for s, p, o in facts]
    lines += [f"{term(name)} <{TYPE}> <{DBO}{kind}> ." for name, kind in TYPES]
    lines.append(f"<{DBO}Guitarist> <{SUBCLASS}> <{DBO}Person> .")
    lines.append(f"{term('Pete Best')} <{DBO}wikiPageWikiLink> {term('AC/DC')} .")
    lines.append(f'{term("Pete Best")} <{DBO}abstract> "A drummer."@en .')
    if spelling == "yago 4.6":
        page = '"https://en.wikipedia.org/wiki/{}"^^<' + XSD + "anyURI>"
        lines += [
            f"{term(t)} <http://schema.org/mainEntityOfPage> "
            f"{page.format(quote(t.replace(' ', '_')))} ."
            for t in LIKED
        ]
    return "\n".join(lines) + "\n"


def check_every_figure(coverage):
    def short(iri):
        return iri.rpartition("/")[2]

    assert (coverage.entities, coverage.shared_entities) == (19, 18)
    assert (coverage.pairs, coverage.shared_pairs) == (20, 10)
    assert (coverage.facts, coverage.new_facts, coverage.new_facts_of_shared) == (24, 11, 10)
    assert (coverage.reference_facts, coverage.found_facts) == (24, 14)
    assert (coverage.stated_facts, coverage.contradicted_facts) == (12, 1)
    assert {
        short(p.property): (p.facts, p.comparable, p.found, p.stated) for p in coverage.properties
    } == {
        "birthPlace": (7, 6, 6, 6),
        "related": (7, 0, 0, 0),
        "bandMember": (4, 4, 3, 3),
        "birthDate": (3, 3, 2, 1),
        "hometown": (1, 1, 1, 0),
        "populationTotal": (1, 1, 1, 1),
        "spouse": (1, 1, 1, 1),
    }
    assert [
        (short(a.relation), short(a.property), a.inverse, a.support, a.confidence, a.link)
        for a in coverage.alignments
    ] == [
        ("bornIn", "birthPlace", False, 6, 0.889, "equivalent"),
        ("memberOf", "bandMember", True, 3, 0.8, None),
        ("bornOn", "birthDate", False, 2, 0.8, None),
        ("married", "spouse", False, 1, 0.75, None),
        ("population", "populationTotal", False, 1, 0.75, None),
    ]
    assert [(short(a.ours), short(a.theirs), a.support) for a in coverage.class_alignments] == [
        ("Person", "Person", 5),
        ("Musician", "Guitarist", 4),
    ]
    assert coverage.relations == 7
    assert [(short(new.relation), new.facts) for new in coverage.new_relations] == [("likes", 7)]
