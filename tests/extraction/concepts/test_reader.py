import pytest

from kgbuild.document import Document, Paragraph, key_title
from kgbuild.extraction.concepts.reader import propose
from kgbuild.extraction.concepts.repairs import repaired
from kgbuild.extraction.default import read_documents
from kgbuild.extraction.parsed import parse_sentences
from kgbuild.mentions.finder import find_mentions
from tests.pages import page


def read(text, date=""):
    """The reader's statements, by subject, phrase and object."""
    paragraphs = tuple(map(Paragraph, text.split("\n")))
    return statements(Document("d", "Notes", paragraphs, date=date))


def statements(document):
    [reading] = read_documents([document])
    return {
        (key_title(s.subject), s.phrase, s.object if s.datatype else key_title(s.object)): s
        for s in reading.statements
        if s.reader == "concepts"
    }


@pytest.mark.parametrize(
    ("text", "triple"),
    [
        ("Sunlight causes skin cancer.", ("sunlight", "causes", "skin cancer")),
        ("The search service depends on MariaDB.", ("search service", "depends on", "MariaDB")),
        ("Quinine is used to treat malaria.", ("quinine", "is used to treat", "malaria")),
        (
            "Mutations in TP53 increase the risk of bone cancer.",
            ("mutation in tp53", "increases the risk of", "bone cancer"),
        ),
        ("Metformin suppresses appetite.", ("metformin", "suppresses", "appetite")),
        ("Sensors monitor humidity.", ("sensor", "monitors", "humidity")),
        ("Yeast makes a gas called ethylene.", ("yeast", "makes", "ethylene")),
        ("Owls eat two kinds of prey: voles and frogs.", ("owl", "eats", "frog")),
        ("Reefs decline due to pollution.", ("reef", "declines due to", "pollution")),
        ("Moss grows on rocks and in caves.", ("moss", "grows in", "cave")),
        (
            "Moths are nocturnal. These insects pollinate orchids.",
            ("moth", "pollinates", "orchid"),
        ),
        (
            "Orvex Ltd grants Tarn Mills a licence.",
            ("Orvex", "grants a licence to", "Tarn Mills"),
        ),
        ("Orvex markets tamoxifen.", ("Orvex", "markets", "tamoxifen")),
        (
            "Coral reefs are fragile. They protect coastal villages.",
            ("coral reef", "protects", "coastal village"),
        ),
        (
            "Zentrel is a painkiller. Common side effects include nausea and dizziness.",
            ("Zentrel", "has the side effect", "nausea"),
        ),
    ],
)
def test_concepts(text, triple):
    found = {tuple(part.lower() for part in parts): s for parts, s in read(text).items()}
    assert found[tuple(part.lower() for part in triple)].claim is None


def test_a_concept_is_one_node_whatever_its_number_or_case():
    found = read("Honey bees pollinate apple trees.\nA honey bee produces beeswax.")
    assert [s.subject for s in found.values()] == ["concept:honey bee"] * 2


@pytest.mark.parametrize(
    "text",
    [
        "The process causes many things.",
        "Sunlight does not cause skin cancer.",
        "Sunlight causes no skin cancer.",
        "Does sunlight cause skin cancer?",
        "Myth: sunlight causes skin cancer.",
        "Ann Lee had Tom Hart as her teacher.",
        "Ann Lee left Tom Hart in charge.",
        "In a parallel universe Ann Lee founded Orvex Ltd.",
        "Orvex Ltd failed to buy Tarn Mills.",
        "Orvex Ltd abandoned a plan to buy Tarn Mills.",
    ],
)
def test_what_is_vague_or_not_asserted_gives_nothing(text):
    assert not read(text)


@pytest.mark.parametrize(
    ("text", "triple", "unit", "time"),
    [
        (
            "Orvex Ltd acquired Tarn Mills for $12 million in 2021.",
            ("Tarn Mills", "was acquired for", "12000000"),
            "USD",
            "2021",
        ),
        (
            "Orvex Ltd reported revenue of €1.5 billion in 2022.",
            ("Orvex", "reported revenue of", "1500000000"),
            "EUR",
            "2022",
        ),
        (
            "Orvex Ltd employs about 2,300 people.",
            ("Orvex", "employs about", "2300"),
            "people",
            None,
        ),
        (
            "Orvex Ltd paid a dividend of $1.10 per share on Monday.",
            ("Orvex", "paid a dividend of", "1.1"),
            "USD per share",
            "2019-11-18",
        ),
    ],
)
def test_amounts(text, triple, unit, time):
    found = read(text, date="2019-11-19")[triple]
    assert (found.unit, found.time) == (unit, time)


@pytest.mark.parametrize(
    ("text", "triple"),
    [
        ("Heat causes metals to expand.", ("heat", "causes", "metals to expand")),
        ("Radon is odourless.", ("Radon", "is", "odourless")),
        (
            "When sunlight hits a leaf, chlorophyll absorbs energy.",
            ("chlorophyll", "absorbs", "energy, when sunlight hits a leaf"),
        ),
        (
            "Omens are signs that do not rest on evidence.",
            ("omen", "is", "signs that do not rest on evidence"),
        ),
        (
            "Sinkholes are formed when groundwater dissolves the bedrock.",
            ("sinkhole", "is formed when", "groundwater dissolves the bedrock"),
        ),
    ],
)
def test_an_object_that_is_no_node_is_kept_as_text(text, triple):
    assert read(text)[triple].datatype == "string"


@pytest.mark.parametrize(
    "text", ["Sunlight causes skin cancer.", "Ann Lee asked Tom Hart to leave the firm."]
)
def test_text_neither_repeats_a_fact_nor_hides_a_name(text):
    assert [s.object for s in read(text).values() if s.datatype == "string"] == []


def test_a_headline_is_read_with_the_names_of_the_text():
    text = (Paragraph("Orvex Ltd makes pumps. Its rival is Tarn Mills."),)
    found = statements(Document("d", "Orvex Sues Tarn Mills Over Pump Patents", text))
    assert ("Orvex", "sued", "Tarn Mills") in found


def test_repairs_leave_the_shared_tree_alone():
    document = find_mentions(Document("d", "Notes", (Paragraph("A firewall filters traffic."),)))
    [shared] = parse_sentences(document.sentences)
    before = [(word.tag, word.dep) for word in shared.words]
    [mended] = repaired([shared])
    assert [(word.tag, word.dep) for word in shared.words] == before
    assert (mended.words[2].tag, mended.words[2].dep) == ("VBZ", "ROOT") != before[2]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("She met alleged drug dealer Tom Hart in Leeds.", "alleged"),
        ("Tom Hart is stepping down in May 2020.", "planned"),
        ("Orvex Ltd is holding a conference next month.", "planned"),
    ],
)
def test_an_alleged_label_and_a_dated_progressive_are_claims(text, kind):
    assert {found.claim for found in read(text).values()} == {kind}


def test_a_nationality_qualifies_a_calling():
    found = read("Ann Lee, a Danish soprano, sang.")
    assert found["Ann Lee", "is a", "soprano"].qualifier == "Danish"


def test_a_restricted_subject_is_kept_whole():
    assert list(read("Birds that eat fish are rare.")) == [("birds that eat fish", "is", "rare")]


def test_a_definite_subject_keeps_the_clause_that_narrows_it():
    found = read("The ponds created by beavers shelter young trout.")
    assert {subject for subject, _, _ in found} == {"ponds created by beavers"}


def test_one_of_several_is_proposed_as_included_in_them():
    document = Document("d", "Notes", (Paragraph("One of the causes of rust is salt."),))
    [[found]] = propose([find_mentions(document)])
    assert (found.subject.label, found.phrase, found.object.label) == (
        "cause of rust",
        "includes",
        "salt",
    )


def test_which_may_mean_the_whole_clause():
    found = read("The city built roads and bridges, which has improved trade.")
    assert [triple for triple in found if triple[2] == "trade"] == []


def test_them_is_the_topic_that_the_title_confirms():
    text = "Drones carry cameras. Farmers use them to count sheep in remote valleys."
    found = statements(Document("d", "Drones at work", (Paragraph(text),)))
    assert ("farmer", "uses", "drones to count sheep in remote valleys") in found


def test_the_event_that_opens_a_report_is_kept_with_its_names():
    text = "Orvex Ltd has accused Tarn Mills of fraud in a letter to shareholders on Monday."
    event = ("Orvex", "accused", "Tarn Mills of fraud in a letter to shareholders")
    assert event in read(text, date="2019-11-19")
    assert event not in read(text)


@pytest.mark.parametrize(
    ("text", "triple"),
    [
        ("Home Secretary Ann Lee spoke.", ("Ann Lee", "is a", "home secretary")),
        ("They met former President Ann Lee.", ("Ann Lee", "was a", "president")),
        (
            "They met Orvex's medical adviser Dr. Ann Lee.",
            ("Ann Lee", "is medical adviser of", "Orvex"),
        ),
    ],
)
def test_an_office_before_a_name(text, triple):
    assert [found for found in read(text) if found[0] == "Ann Lee"] == [triple]


def test_a_share_qualifies_the_holding():
    found = read("Alder Capital owns 12% of Tarn Mills.")
    assert {key: s.qualifier for key, s in found.items()} == {
        ("Alder Capital", "owns a share of", "Tarn Mills"): "12%"
    }


def test_a_job_title_is_kept_in_full():
    found = read("Ann Lee, vice president of engineering at Orvex Ltd, spoke.")
    assert ("Ann Lee", "is vice president of engineering at", "Orvex") in found


@pytest.mark.parametrize(
    ("text", "claim", "claimant"),
    [
        ("Orvex Ltd will acquire Tarn Mills.", "planned", None),
        ("Orvex Ltd announced an agreement to acquire Tarn Mills.", "planned", "Orvex"),
        ("Ann Lee said that Orvex Ltd acquired Tarn Mills.", "reported", "Ann Lee"),
        ("The lawsuit alleges that Orvex Ltd acquired Tarn Mills.", "alleged", "The lawsuit"),
        ("The court ordered Orvex Ltd to acquire Tarn Mills.", "required", "The court"),
        ("Orvex Ltd must acquire Tarn Mills.", "required", None),
        ("Orvex Ltd shall not acquire Tarn Mills.", "prohibited", None),
        ("Orvex Ltd may acquire Tarn Mills.", "possible", None),
    ],
)
def test_a_claim_has_its_kind_and_source(text, claim, claimant):
    [found] = [s for (_, _, object_), s in read(text).items() if object_ == "Tarn Mills"]
    assert (key_title(found.subject), found.claim, found.claimant) == ("Orvex", claim, claimant)


def test_a_contract_binds_its_parties():
    found = read(
        'This Supply Agreement is made between Orlo Freight Ltd (the "Carrier") and Tarn Mills plc '
        '(the "Buyer").\nThe Buyer shall pay an annual fee of £40,000.'
    )
    assert found["Orlo Freight", "is a party to", "Supply Agreement"].qualifier == "as Carrier"
    assert found["Tarn Mills", "pays an annual fee of", "40000"].claim == "required"


def test_a_wiki_page_on_a_concept_gives_facts_about_it():
    text = (
        "'''Zinc''' is a metal. Most zinc is mined. Pure zinc is brittle. "
        "Zinc is found in [[seawater]]."
    )
    found = statements(page(text, "Zinc"))["Zinc", "is found in", "Seawater"]
    assert (found.subject, found.object) == ("enwiki:Zinc", "enwiki:Seawater")


def test_pronouns_that_lean_on_each_other_end():
    assert not read("Some of its and their " * 12 + "parts move.")
