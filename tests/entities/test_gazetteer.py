"""Names across documents, through whole builds."""

from kgbuild import Graph, build


def facts(tmp_path, *texts, **options):
    for number, text in enumerate(texts):
        (tmp_path / "texts").mkdir(exist_ok=True)
        (tmp_path / "texts" / f"{number}.txt").write_text(text)
    build(tmp_path / "texts", tmp_path / "graph", workers=1, **options)
    return {(fact.subject, fact.object) for fact in Graph(tmp_path / "graph").facts()}


def test_one_node_across_documents(tmp_path):
    found = facts(tmp_path, "Marie Curie was born in Warsaw.", "Marie Curie died in France.")
    assert found == {("Marie Curie", "Warsaw"), ("Marie Curie", "France")}


def test_namesakes_with_other_birth_years_stay_apart(tmp_path):
    found = facts(
        tmp_path,
        "John Smith was born in 1950. He lives in Leeds.",
        "John Smith was born in 1820. He died in Boston.",
    )
    assert {("John Smith (born 1950)", "Leeds"), ("John Smith (born 1820)", "Boston")} <= found


def test_namesakes_with_other_callings_stay_apart(tmp_path):
    found = facts(
        tmp_path,
        "John Smith, a footballer, was born in Leeds.",
        "John Smith, a chemist, was born in Boston.",
    )
    assert found == {
        ("John Smith (athlete)", "Leeds"),
        ("John Smith (athlete)", "Footballer"),
        ("John Smith (scientist)", "Boston"),
        ("John Smith (scientist)", "Chemist"),
    }


def test_towns_in_other_states_stay_apart(tmp_path):
    found = facts(
        tmp_path,
        "Ann Lee was born in Springfield, Ohio.",
        "Tom Hart was born in Springfield, Illinois.",
    )
    assert {("Ann Lee", "Springfield (Ohio)"), ("Tom Hart", "Springfield (Illinois)")} <= found


def test_towns_in_other_countries_stay_apart(tmp_path):
    found = facts(
        tmp_path, "Ann Lee was born in Paris, Texas.", "Tom Hart was born in Paris, France."
    )
    assert {("Ann Lee", "Paris (Texas)"), ("Tom Hart", "Paris")} <= found
    assert ("Paris", "Texas") not in found


def test_an_acronym_is_learnt_from_another_document(tmp_path):
    found = facts(
        tmp_path,
        "The World Health Organization (WHO) is based in Geneva.",
        "Ann Lee joined the WHO.",
    )
    assert ("Ann Lee", "World Health Organization") in found


def test_names_are_linked_to_another_graph(tmp_path, demo_graph):
    text = "Ann Quill worked with John Lennon. Ann Quill toured with the Beatles."
    found = facts(tmp_path, text, entities=demo_graph)
    assert found == {("Ann Quill", "John Lennon"), ("Ann Quill", "The Beatles")}
