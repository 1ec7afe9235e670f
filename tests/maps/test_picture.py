from itertools import pairwise

import pytest
from playwright.sync_api import expect

from kgbuild.document import Document, Paragraph
from kgbuild.maps import picture
from kgbuild.maps.selection import select_passages
from kgbuild.maps.steps import build_map

pytestmark = pytest.mark.system


@pytest.fixture
def show(chromium, tmp_path):
    """Opens a map's file. The page may report no error, and ask for nothing else."""
    path, faults = tmp_path / "map.html", []
    with chromium.new_context(viewport={"width": 1400, "height": 800}) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("request", lambda r: r.url == path.as_uri() or faults.append(r.url))

        def show(entity_map):
            path.write_text(picture.page(entity_map), encoding="utf-8")
            page.goto(path.as_uri())
            return page

        yield show
    assert not faults


def map_of(*sentences, title="News", url=""):
    document = Document("1", title, tuple(map(Paragraph, sentences)), url)
    return build_map(select_passages("Google", [document]))


def test_an_edge_opens_its_sentences_and_sources(show, acme):
    page = show(acme)
    expect(page.locator("path.edge")).to_have_count(len(acme.edges))
    page.get_by_role("button", name="Globex sued Acme").click()
    panel = page.locator("#evidence")
    expect(panel.locator("blockquote")).to_contain_text("Globex sued Acme.")
    expect(panel.locator("mark")).to_have_text(["Globex", "sued", "Acme"])
    expect(panel.get_by_role("link")).to_have_attribute("href", "https://example.org/wire")
    page.locator("path.unsure").dispatch_event("click")
    expect(panel.locator("blockquote")).to_contain_text("did not pay the fine")


def test_a_question_shows_its_answers_alone(show, acme):
    page = show(acme)
    page.get_by_role("button", name="with whom").click()
    expect(page.locator(".statement")).to_have_text(["Acme and Initech built a bridge"])
    page.get_by_role("button", name="when").click()
    expect(page.locator(".statement b")).to_have_text(["March 2019"])
    page.get_by_role("button", name="all").click()
    expect(page.locator(".statement")).to_have_count(len(acme.edges))


def test_the_filter_takes_several_words_from_anywhere_in_the_sentence(show):
    page = show(map_of("After a row, Google bought O'Hara's shop.", "Google sold Motorola."))
    for words in ("row", "SHOP google", "o’hara’s"):
        page.get_by_role("searchbox").fill(words)
        expect(page.locator(".statement")).to_have_text(["Google bought O'Hara's shop"])
    page.get_by_role("searchbox").fill("nothing like it")
    expect(page.get_by_text("No statement matches")).to_be_visible()


def test_the_page_explains_itself(show):
    page = show(map_of("Google sold Motorola.", "Google's lawyer left."))
    for words in ("A program read", "dashed line", "×2 means", "1 sentence gave no edge"):
        expect(page.get_by_text(words)).to_be_visible()
    page.get_by_role("button", name="Motorola").click()
    expect(page.locator("#evidence")).to_contain_text("sell.01 (the verb and its sense")


def test_on_any_screen_a_sentence_opens_in_view_and_can_be_closed(show):
    page = show(map_of(*(f"Google bought {count} trucks." for count in range(2, 42))))
    for width, height in ((390, 700), (820, 1100), (1280, 720), (1366, 650)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        statement = page.locator(".statement").last
        statement.click()
        expect(page.locator("#evidence")).to_be_in_viewport(ratio=1)
        expect(statement).to_be_in_viewport(ratio=0.99)
        edge, panel = statement.bounding_box(), page.locator("#evidence").bounding_box()
        assert edge["y"] + edge["height"] <= panel["y"]
        page.get_by_role("button", name="Close").click()
        expect(page.locator("#evidence")).to_have_count(0)


def test_a_large_map_unfolds_without_overlaps(show):
    page = show(map_of(*(f"Google bought {count} trucks." for count in range(2, 62))))
    page.get_by_role("button", name="16 more").click()
    expect(page.locator(".statement")).to_have_count(60)
    boxes = page.locator(".statement").evaluate_all(
        "all => all.map(n => n.getBoundingClientRect())"
    )
    assert all(a["bottom"] <= b["top"] for a, b in pairwise(boxes))


def test_markup_and_wide_characters_stay_text(show):
    sentence = "Google bought Fitbit, says 😀 </script><img src=x>."
    title = "<script>alert(1)</script>"
    page = show(map_of(sentence, "Then 😀, Google sold Motorola.", title=title, url="javascript:0"))
    page.get_by_role("button", name="Fitbit").click()
    expect(page.locator("blockquote")).to_have_text(sentence + title)
    expect(page.locator("img, a")).to_have_count(0)
    page.get_by_role("button", name="Motorola").click()
    expect(page.locator("mark")).to_have_text(["Google", "sold", "Motorola"])
