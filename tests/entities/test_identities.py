"""Which keys are one thing and which are namesakes, from the raw tables."""

import pytest

from kgbuild.entities.resolve import resolve_entities
from kgbuild.extraction.statement import Statement
from kgbuild.tables import Tables


class Corpus:
    """A page's id is its title on enwiki; a file's id ends in .txt."""

    def __init__(self, tables):
        self.tables = tables
        self.rows = {name: [] for name in ("statements", "names", "descriptions", "redirects")}
        self.documents = {}

    def says(self, document, subject, phrase, object, origin="prose"):
        self._add(document)
        statement = Statement(subject, phrase, object, "S.", 0.95, origin=origin)
        self.rows["statements"].append((document, *statement))

    def links(self, document, key, text=None, described=None, origin="apposition"):
        self._add(document)
        self.rows["names"].append((document, key, text or key.partition(":")[2], 1))
        if described:
            self.rows["descriptions"].append((document, key, described, origin))

    def _add(self, id):
        subject = "" if id.endswith(".txt") else f"enwiki:{id}"
        self.documents[id] = (id, id, "", "", subject, [], [], False)

    def resolve(self):
        for name, rows in self.rows.items():
            self.tables.write_rows(f"raw_{name}", rows)
        self.tables.write_rows("documents", self.documents.values())
        resolve_entities(self.tables)

    def ends(self, side="object"):
        """Where each document's first statement leads."""
        self.resolve()
        return dict(
            self.tables.rows(f"SELECT document, first({side}) FROM resolved_statements GROUP BY 1")
        )

    def merged(self):
        self.resolve()
        return set(self.tables.rows("SELECT key, entity FROM identities WHERE document IS NULL"))


@pytest.fixture
def corpus(tmp_path):
    with Tables(tmp_path, threads=1) as tables:
        yield Corpus(tables)


def test_variant_titles_are_merged_and_namesakes_are_not(corpus):
    one = {
        "Decca records": "Decca Records",
        "Motley Crue": "Mötley Crüe",
        "Beatles": "The Beatles",
        "DUBAI": "Dubai",
        "J.J. Cale": "J. J. Cale",
        "Stockholm, Sweden": "Stockholm",
        "U.S. Army": "United States Army",
    }
    apart = {
        "Al Kaline": "Alkaline",
        "EDGE": "Edge",
        "The Omen": "Omen",
        "The Vandals": "Vandals",
        "Smile (band)": "The Smile (band)",
        "Paris, Texas": "Paris",
        "Dover, Delaware": "Dover",
        "Babe Ruth (band)": "Babe Ruth",
    }
    for rare, usual in (one | apart).items():
        corpus.links("A", f"enwiki:{rare}")
        corpus.links("B", f"enwiki:{usual}")
        corpus.links("C", f"enwiki:{usual}")
    corpus.links("A", "enwiki:Iron maiden", "iron maiden")
    corpus.links("B", "enwiki:Iron Maiden")
    assert corpus.merged() == {(f"enwiki:{a}", f"enwiki:{b}") for a, b in one.items()}


def test_a_town_is_the_one_in_the_region_that_its_pages_mention(corpus):
    corpus.links("A", "enwiki:Tucson, Arizona")
    corpus.links("B", "enwiki:Tucson")
    corpus.links("B", "enwiki:Mesa, Arizona")
    assert corpus.merged() == {("enwiki:Tucson, Arizona", "enwiki:Tucson")}


def test_a_town_keeps_the_commoner_title_and_its_plain_name_finds_it(corpus):
    for page in "AB":
        corpus.links(page, "enwiki:Tucson, Arizona", "Tucson")
    corpus.links("C", "enwiki:Tucson")
    corpus.links("C", "enwiki:Arizona")
    corpus.says("D", "enwiki:D", "lives in", "name:Tucson")
    assert corpus.ends() == {"D": "enwiki:Tucson, Arizona"}
    merged = corpus.tables.rows("SELECT key, entity FROM identities WHERE document IS NULL")
    assert list(merged) == [("enwiki:Tucson", "enwiki:Tucson, Arizona")]


def test_a_town_is_not_the_railway_whose_name_it_opens(corpus):
    corpus.says("A", "enwiki:A", "lives in", "name:Orlo")
    corpus.links("A", "enwiki:Orlo, Tarn and Delmar Railway")
    assert corpus.ends() == {}


def test_a_page_that_links_two_works_tells_them_apart(corpus):
    for page, title in [("A", "Long Days"), ("A", "The Long Days"), ("A", "Tin Hat"),
                        ("B", "The Tin Hat")]:  # fmt: skip
        corpus.links(page, f"enwiki:{title}", described="work", origin="italics")
    assert corpus.merged() == {("enwiki:Tin Hat", "enwiki:The Tin Hat")}


def test_two_pages_are_never_merged(corpus):
    corpus.links("Red Meat", "enwiki:Red meat")
    corpus.links("Red meat", "enwiki:Red Meat")
    corpus.links("The Vandals", "enwiki:Vandals")
    corpus.links("Vandals", "enwiki:The Vandals")
    assert corpus.merged() == set()


def test_in_a_whole_wiki_a_missing_page_is_another_thing(corpus):
    for page in range(40):
        for target in range(30):
            corpus.links(f"Page {page}", f"enwiki:Page {target}")
    corpus.links("Vandals", "enwiki:The Vandals")
    assert corpus.merged() == set()


def test_a_qualifier_is_dropped_where_the_bare_title_is_so_described(corpus):
    corpus.links("A", "enwiki:Nevermind", described="second album")
    corpus.links("B", "enwiki:Nevermind")
    corpus.links("C", "enwiki:Nevermind (album)")
    corpus.links("C", "enwiki:Nevermind (film)")
    corpus.links("A", "enwiki:Zumbo", described="album")
    corpus.links("A", "enwiki:Zumbo (album)")  # one page tells them apart
    assert corpus.merged() == {("enwiki:Nevermind (album)", "enwiki:Nevermind")}


def test_an_acronym_is_the_title_that_links_give_it(corpus):
    whole = "enwiki:International Business Machines"
    corpus.links("A", "enwiki:IBM")
    corpus.links("B", whole, "IBM")
    corpus.links("C", whole, "IBM")
    corpus.links("A", "enwiki:RCA")
    corpus.links("B", "enwiki:Royal College of Art")
    assert corpus.merged() == {("enwiki:IBM", whole)}


def test_a_redirect_follows_its_target_into_a_merge(corpus):
    corpus.rows["redirects"].append(("enwiki:Crue", "enwiki:Motley Crue", False))
    corpus.says("Mötley Crüe", "enwiki:A", "joined", "enwiki:Crue")
    assert corpus.ends() == {"Mötley Crüe": "enwiki:Mötley Crüe"}


def test_a_concept_is_the_page_of_its_title(corpus):
    corpus.links("A", "enwiki:Farmer", "farmer")
    corpus.links("A", "enwiki:Turkey")
    corpus.links("A", "enwiki:Thriller", described="work", origin="italics")
    for word in ("farmer", "turkey", "thriller"):
        corpus.says("B", "enwiki:B", "topic", f"concept:{word}", "infobox")
    assert corpus.merged() == {("concept:farmer", "enwiki:Farmer")}


def test_a_capital_that_only_opens_a_sentence_makes_no_name(corpus):
    corpus.says("a.txt", "name:Metformin", "lowers", "concept:apple")
    corpus.says("b.txt", "name:Apple", "sells", "concept:metformin")
    corpus.links("b.txt", "name:Apple", described="company")
    assert corpus.ends("subject") == {"a.txt": "concept:metformin", "b.txt": "name:Apple"}


def test_a_page_identifies_the_names_that_it_links_in_full(corpus):
    corpus.says("A", "enwiki:A", "joined", "name:Sounders FC")
    corpus.links("A", "enwiki:Seattle Sounders FC")
    corpus.says("B", "enwiki:B", "joined", "name:Sounders FC")
    corpus.says("C", "enwiki:C", "lives in", "name:South Wales")
    corpus.links("C", "enwiki:New South Wales")
    found = corpus.ends()
    assert found["A"] == "enwiki:Seattle Sounders FC"
    assert not any(found.get(page, "").startswith("enwiki:") for page in "BC")


def test_plain_names_in_infoboxes_get_nodes_that_keep_namesakes_apart(corpus):
    for page, field, name in [
        ("A", "spouse", "Ann Lee"),
        ("B (poet)", "spouse", "Ann Lee"),
        ("C", "spouse", "Tom Hart"),
        ("D", "label", "Lazy Records"),
        ("E", "label", "Lazy Records"),
        ("F", "nationality", "Dutch"),
        ("H", "birth place", "Ontario"),
    ]:
        corpus.says(page, f"enwiki:{page}", field, f"name:{name}", "infobox")
    corpus.links("G", "enwiki:Netherlands")
    corpus.links("G", "enwiki:Ann Lee")
    corpus.links("G", "enwiki:Ontario")
    corpus.links("G", "enwiki:Ontario, California", "Ontario")
    assert corpus.ends() == {
        "A": "name:Ann Lee (A)",
        "B (poet)": "name:Ann Lee (B, poet)",
        "C": "name:Tom Hart",
        "D": "name:Lazy Records",
        "E": "name:Lazy Records",
        "F": "enwiki:Netherlands",
        "H": "enwiki:Ontario",
    }


def test_a_person_is_identified_by_a_page_that_links_both(corpus):
    corpus.says("Song", "enwiki:Song", "producer", "name:Max Martin", "infobox")
    corpus.links("Album", "enwiki:Song")
    corpus.links("Album", "enwiki:Max Martin")
    assert corpus.ends() == {"Song": "enwiki:Max Martin"}


def test_a_field_means_what_it_links_on_other_pages(corpus):
    corpus.says("A", "enwiki:A", "label", "name:Chrysalis", "infobox")
    for page in "BC":
        corpus.says(page, f"enwiki:{page}", "label", "enwiki:Chrysalis Records", "infobox")
    corpus.links("D", "enwiki:Chrysalis Records", "Chrysalis")
    corpus.links("E", "enwiki:Chrysalis School", "Chrysalis")
    assert corpus.ends()["A"] == "enwiki:Chrysalis Records"


def test_only_whole_names_in_a_wikis_prose_get_nodes(corpus):
    corpus.says("A", "enwiki:A", "was buried at", "name:Karrakatta Cemetery")
    corpus.says("B", "enwiki:B", "joined", "name:Expert Committee")
    corpus.says("C", "enwiki:C", "joined", "name:The Patrol")
    assert corpus.ends() == {"A": "name:Karrakatta Cemetery"}


def test_short_names_find_their_only_bearer_in_other_documents(corpus):
    for file, name in enumerate(
        ["Mr. Trump", "Donald Trump", "Mrs. Trump", "IBM", "International Business Machines",
         "Mr. Vance", "John Vance", "Peter Vance", "Mr. Smith", "John Smith", "Mr. Smith"]
    ):  # fmt: skip
        corpus.says(f"{file}.txt", f"name:{name}", "visited", "name:Paris")
    found = corpus.ends("subject")
    assert found["0.txt"] == "name:Donald Trump"
    assert found["3.txt"] == "name:International Business Machines"
    assert len(set(found.values())) == len(found) - 2


def test_a_common_surname_needs_something_in_common(corpus):
    corpus.says("a.txt", "name:John Smith", "founded", "name:Norvik Freight")
    corpus.says("b.txt", "name:Mr. Smith", "left", "name:Norvik Freight")
    assert corpus.ends("subject")["b.txt"] == "name:John Smith"


@pytest.mark.parametrize(
    ("town", "regions", "nodes"),
    [
        ("Paris", ["Texas", "France"], ["Paris (Texas)", "Paris"]),
        ("London", ["Ontario", "Canada", "England"], [*["London (Ontario)"] * 2, "London"]),
        ("Cambridge", ["Massachusetts", "England", "United Kingdom"],
         ["Cambridge (Massachusetts)", *["Cambridge (England)"] * 2]),
        ("Austin", ["Texas", "United States"], ["Austin", "Austin"]),
        ("Danube", ["Germany", "Hungary"], ["Danube", "Danube"]),
    ],
)  # fmt: skip
def test_a_town_lies_in_one_region(corpus, town, regions, nodes):
    for region in regions:
        corpus.says(f"{region}.txt", f"name:{town}", "is in", f"name:{region}")
    found = corpus.ends("subject")
    assert [found[f"{region}.txt"] for region in regions] == [f"name:{node}" for node in nodes]
