import pytest

from kgbuild.document import Document, Link, Paragraph, Redirect
from kgbuild.maps.entity_map import Concept
from kgbuild.maps.kinds import generalise
from kgbuild.maps.selection import select_passages
from kgbuild.maps.steps import build_map


def mapped(*texts, name="Google"):
    documents = [Document(str(n), "", (Paragraph(text),)) for n, text in enumerate(texts)]
    return build_map(select_passages(name, documents))


def statements(entity_map):
    """Each as it answers each of its questions."""
    answers = (a for edge in entity_map.edges for a in [(edge.question, edge.wording), *edge.also])
    return {"{}: {}[{}]{}".format(question, *wording) for question, wording in answers}


def test_each_question_is_answered(acme):
    assert statements(acme) >= {
        "what it does: Acme bought [Zenith] in March 2019",
        "what is done to it: [Globex] sued Acme",
        "what is done to it: Acme was founded by [Mary Smith]",
        "with whom: Acme and [Initech] built a bridge",
        "when: Acme bought Zenith in [March 2019]",
        "why: Acme closed the office [because sales fell]",
    }


def test_passages_where_it_is_only_it_or_the_company_are_selected(acme):
    assert statements(acme) >= {
        "where: Acme opened a factory in [Berlin]",
        "what it does: Acme hired [Ann Lee]",
    }
    assert not any("jazz" in passage.text for passage in acme.passages)


@pytest.mark.parametrize(
    ("text", "statement", "status"),
    [
        ("Google did not pay the fine.", "Google did not pay the fine", "negated"),
        ("Google won't pay the fine.", "Google will not pay the fine", "negated"),
        ("Google no longer sells phones.", "Google no longer sells phones", "negated"),
        ("Google seldom buys banks.", "Google seldom buys banks", "negated"),
        ("Google may buy a bank.", "Google may buy a bank", "possible"),
        ("Google plans to buy a bank.", "Google plans to buy a bank", "possible"),
        ("Google purportedly bought a bank.", "Google purportedly bought a bank", "possible"),
        ("Google bought a bank, the suit alleges.", "Google bought a bank (alleged)", "possible"),
        ("Google began to sell phones.", "Google began to sell phones", "stated"),
        ("Google rolled back its policy.", "Google rolled back its policy", "stated"),
        ("Google re-entered the market.", "Google re-entered the market", "stated"),
        ("Google is a firm that sells phones.", "Google is a firm that sells phones", "stated"),
        (
            "Google cited Ann Lee, Bob Hay and Cy Roe as influences.",
            "Google cited Ann Lee, Bob Hay and Cy Roe as influences",
            "stated",
        ),
        (
            "In 2019, Google (a firm) bought Fitbit, and grew.",
            "Google bought Fitbit in 2019",
            "stated",
        ),
    ],
)
def test_a_statement_keeps_what_qualifies_it(text, statement, status):
    edge = mapped(text).edges[-1]
    assert (str(edge.wording), edge.event.status) == (statement, status)


@pytest.mark.parametrize(
    "text",
    [
        "If Google buys a bank, prices will rise.",
        "Why would Google buy a bank?",
        "Lawyers denied that Google copied the code.",
        "Google left without paying the fine.",
        "Google's lawyer bought a house.",
        "Google bought it.",
        "Prices will rise should Google buy a bank.",
        "Google did the latter.",
        "We are not certain when Google sold phones.",
        "In her dream, Google bought a bank.",
        "Critics praised Google's purchase of Fitbit.",
        "A rival of Google bought Fitbit.",
        "Sales are rising fast, Google told Reuters.",
        "It is a rover that Google plans to fly in 2022.",
    ],
)
def test_what_is_not_said_of_the_entity_gives_no_edge(text):
    found = mapped(text)
    assert found.passages
    assert not found.edges


def test_function_words_are_dropped_from_arguments():
    [event] = mapped("Google sold all of the old servers to a bank.").events
    words = [participant.words for participant in event.participants]
    assert words == [("Google",), ("old", "servers"), ("bank",)]


def test_active_and_passive_are_one_edge_but_a_denial_is_another():
    found = mapped("Oracle sued Google.", "Google was sued by Oracle.", "Oracle never sued Google.")
    assert [(edge.support, edge.event.status) for edge in found.edges] == [
        (2, "stated"),
        (1, "negated"),
    ]


def test_a_name_in_lower_case_is_found():
    assert statements(mapped("China banned bitcoin.", name="bitcoin")) == {
        "what is done to it: [China] banned bitcoin"
    }


def test_namesakes_stay_apart():
    def page(text, target):
        return Document(text, "", (Paragraph(text, (Link(0, 7, f"enwiki:{target}"),)),))

    pages = [
        page("Nirvana released an album.", "Nirvana (band)"),
        page("Nirvana toured Europe.", "Nirvana (band)"),
        page("Nirvana ends suffering.", "Nirvana (Buddhism)"),
    ]
    band = select_passages("nirvana", pages)
    assert (band.title, len(band.passages)) == ("Nirvana (band)", 2)
    assert band.left_out == {"sentence about Nirvana (Buddhism)": 1}
    [passage] = select_passages("Nirvana (Buddhism)", pages).passages
    assert passage.text == "Nirvana ends suffering."
    redirected = [
        page("Nirvana split.", "Nirvana"),
        Redirect("enwiki:Nirvana", f"enwiki:{band.title}"),
    ]
    assert len(select_passages("Nirvana", pages + redirected).passages) == 3


def test_an_event_is_one_edge_however_many_questions_it_answers():
    [edge] = mapped("In May 2019, Google and Oracle opened a lab in Berlin.").edges
    assert {edge.question, *(answer.question for answer in edge.also)} == {
        "what it does",
        "with whom",
        "where",
        "when",
    }


def test_a_shorter_telling_is_folded_in_but_is_no_evidence():
    found = mapped(
        "Google bought Fitbit.", "Google bought Fitbit in 2021.", "Google bought Fitbit in 1999."
    )
    assert [(str(edge.wording), edge.support) for edge in found.edges] == [
        ("Google bought Fitbit in 2021", 1),
        ("Google bought Fitbit in 1999", 1),
    ]
    assert [e.event.passage.text for e in found.edges[0].related] == ["Google bought Fitbit."]


def test_what_a_definition_says_is_not_said_again():
    found = mapped("Google is a firm founded in Menlo Park in 1998.", "Google was founded in 1998.")
    assert [edge.question for edge in found.edges] == ["what it is"]


STORY = "Acme bought Zenith for a very large sum of money in the spring of last year."


@pytest.mark.parametrize(
    ("other", "documents"),
    [
        (STORY, [2]),
        (f"However, {STORY}", [2]),
        (f"A rival of {STORY}", [1, 1]),
        (STORY.replace("bought", "sold"), [1, 1]),
        (STORY.replace("bought", "never bought"), [1, 1]),
    ],
)
def test_only_equal_meanings_merge_and_each_source_keeps_its_sentence(other, documents):
    found = mapped(other, STORY, name="Zenith")
    assert [edge.support for edge in found.edges] == documents
    assert all(c.sentence == p.text for p in found.passages for c in p.citations)


def test_the_band_of_one_document_is_not_that_of_another():
    text = "The band was inducted into the Hall of Fame."
    assert not mapped(text, text, name="Hall of Fame").edges


def test_concepts_rise_to_the_lowest_shared_word_and_never_to_a_vague_one():
    nouns = "truck car hammer guitarist drummer sadness joy".split()
    groups = generalise(Concept(noun, 0, 0, noun) for noun in nouns)
    assert groups["truck"] == groups["car"] == "vehicle"
    assert groups["sadness"] == groups["joy"] == "feeling"
    assert groups["guitarist"] == groups["drummer"] == "musician"
    assert "hammer" not in groups  # it shares only "instrumentality" with a car
