"""The explorer in headless Chromium."""

import pytest
from playwright.sync_api import expect

from tests.rdf.sample import SCRIPT, SECRET
from tests.server.browsing import watched_page

pytestmark = pytest.mark.system


@pytest.fixture
def page(chromium, server):
    with watched_page(chromium, server.url) as watched:
        yield watched


def test_from_typing_to_a_facts_sentence_and_a_neighbour(page):
    page.goto("/")
    page.get_by_role("combobox").press_sequentially("lenn")
    expect(page.get_by_role("option")).to_have_text(["John Lennonmusician"])
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("John Lennon")

    fact = page.locator(".fact", has_text="was born in Liverpool")
    expect(fact.locator("blockquote")).to_be_hidden()
    fact.locator("small").click()
    expect(fact.get_by_text("John Lennon was born in Liverpool.")).to_be_visible()
    source = fact.locator("figcaption").get_by_role("link", name="John Lennon")
    expect(source).to_have_attribute("href", "https://en.wikipedia.org/wiki/John_Lennon")

    page.goto("/resource/Pete_Best")
    page.locator(".neighbourhood a circle").first.click()
    expect(page.locator("#facts")).to_contain_text("Pete Best likes")


def test_a_relations_page(page):
    page.goto("/relations?q=joined")
    page.get_by_role("link", name="is a member of").click()
    expect(page.locator(".phrases .chip")).to_have_text(["joined 3", "is a member of 1"])
    expect(page.locator(".weights span").first).to_have_text("English singers")
    expect(page.locator(".fact")).to_have_count(4)
    page.get_by_role("link", name="is the drummer of").click()
    expect(page.locator(".pairs")).to_contain_text("Broaderis a member of")


def test_the_rest_of_a_long_group_is_one_click_away(page):
    page.goto("/resource/Pete_Best")
    page.get_by_role("link", name="5 more").click()
    expect(page.locator(".fact")).to_have_count(17)


def test_markup_in_a_title_stays_text(page):
    page.goto("/")
    page.get_by_role("combobox").fill("script")
    page.get_by_role("option", name=SCRIPT).click()
    expect(page.locator("h1")).to_have_text(SCRIPT)
    expect(page).to_have_title(f"{SCRIPT} · kgbuild")


def test_the_editor_runs_a_shipped_query(page):
    page.goto("/query")
    page.get_by_label("Example queries").select_option("born-before-1960")
    expect(page.locator(".tabPanel.active .yasr_results")).to_contain_text("res:Ringo_Starr")


def test_the_map_page_draws_and_suggests_the_most_searched(page, server):
    for _ in range(3):
        server.get("map?entity=yoko+ono")
    page.goto("/map")
    page.get_by_label("An entity's name").click()
    expect(page.get_by_role("option").first).to_have_text("Yoko Ono")
    page.get_by_role("option", name="John Lennon").click()
    expect(page.frame_locator("iframe").locator("main")).to_contain_text("The Beatles")


def test_a_map_keeps_private_sentences_from_strangers(server):
    path = "map/picture?entity=Ringo+Starr"
    ending = SECRET.partition(",")[2].strip()
    assert ending in server.get(path, server.owner).text
    public = server.get(path)
    assert public.ok and ending not in public.text


def test_every_page_fits_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 700})
    paths = (
        "/ search?q=b resource/Pete_Best relations relation/likes class/Person dataset query map"
    )
    for path in paths.split():
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
