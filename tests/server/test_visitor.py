"""What a visitor tries in a browser: an entity, a query and a map."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.server.bands import ABSTRACT
from tests.server.browsing import watched_page

pytestmark = pytest.mark.system

QUEEN = "/resource/Queen_(band)"


@pytest.fixture(scope="module")
def page(chromium, bands):
    with watched_page(chromium, bands.url) as watched:
        yield watched


def test_an_entity_leads_with_its_abstract_and_all_its_members(page):
    page.goto(QUEEN)
    expect(page.get_by_text(ABSTRACT)).to_be_in_viewport()
    article = page.get_by_role("link", name="Read the article")
    expect(article).to_have_attribute("href", "https://en.wikipedia.org/wiki/Queen_(band)")
    expect(page.locator(".group h2")).to_have_text(
        ["has or had as member", "was formed in", "influenced", "was influenced by"]
    )
    members = page.locator(".group").first
    expect(members).to_be_in_viewport(ratio=1)
    expect(members.locator("summary > span")).to_have_text(
        ["Brian May member", "Freddie Mercury vocals, 1970–1991", "Roger Taylor drummer"]
    )
    expect(page.get_by_role("link", name="Guitar 1", exact=True)).to_be_hidden()


def test_the_keyboard_skips_to_a_filter_that_reaches_folded_facts(page):
    page.goto(QUEEN)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.keyboard.type("guitar 59")
    expect(page.locator(".fact summary > span")).to_have_text(["Queen (band) bought Guitar 59"])
    expect(page.locator(".fact")).to_be_visible()
    page.get_by_label("Filter these facts").fill("member")
    expect(page.locator(".fact")).to_have_count(3)


def test_no_labels_meet_in_the_picture(page):
    page.goto(QUEEN)
    nodes = page.locator(".neighbourhood .node")
    boxes = nodes.evaluate_all("all => all.map(node => node.getBoundingClientRect())")
    assert len(boxes) == 7
    for a, b in combinations(boxes, 2):
        apart = a["right"] <= b["left"] or b["right"] <= a["left"]
        assert apart or a["bottom"] <= b["top"] or b["bottom"] <= a["top"]


def ask(page, query):
    if not page.url.endswith("/query"):
        page.goto("/query")
    page.evaluate("query => yasgui.getTab().setQuery(query)", query)
    page.locator(".tabPanel.active .yasqe_queryButton").click()
    return page.locator(".tabPanel.active")


@pytest.mark.parametrize(
    ("query", "advice"),
    [
        ("SELECT * { ?x rel:everMemberOf res:Queen }", "Did you mean <Queen_(band)>?"),
        ("SELECT * { ?x rel:bornon ?y }", "Did you mean rel:bornOn"),
        ('SELECT * { ?x rel:bornOn ?y FILTER(?y < "1960-01-01"^^xsd:date) }', "YEAR(?y) < 1960"),
    ],
)
def test_the_editor_gives_the_command_lines_advice(page, query, advice):
    expect(ask(page, query).locator("#advice")).to_contain_text(advice)


def test_a_correct_query_is_not_marked_and_its_result_is_plain_and_leads_here(page):
    panel = ask(page, "SELECT ?band (328 AS ?n) { res:Brian_May rel:memberOf ?band }")
    expect(panel.locator("td .nonIri")).to_have_text("328")
    expect(panel.locator(".parseErrorIcon")).to_have_count(0)
    page.goto(panel.locator("a.iri").get_attribute("href"))
    expect(page.locator("h1")).to_have_text("Queen (band)")


def test_arrow_keys_step_through_the_examples(page):
    page.goto("/query")
    examples = page.get_by_label("Example queries")
    examples.focus()
    for _ in range(3):
        page.keyboard.press("ArrowDown")
    third = examples.locator("option").nth(3).get_attribute("value")
    expect(examples).to_have_value(third)
    expect(page.get_by_role("tab", selected=True)).to_contain_text(third)


def test_a_syntax_error_is_not_blamed_on_a_name(bands):
    response = bands.ask("SELECT * { res:The_Postal_Service ?p }")
    assert (response.status_code, "SERVICE" in response.text) == (400, False)


def test_a_map_is_of_the_entity_that_was_meant_and_opens_in_view(page):
    page.set_viewport_size({"width": 390, "height": 650})
    page.goto("/map?entity=the+queen")
    expect(page.locator("h1")).to_contain_text("Map of Queen (band)")
    expect(page.locator(".others a")).to_have_text(["Queen"])
    picture = page.frame_locator("iframe")
    picture.locator(".statement").last.click()
    expect(picture.locator("#evidence")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(
    ("name", "reason"), [("Chicago", "only name it in passing"), ("Rock music", "no sentence")]
)
def test_an_empty_map_says_why_and_borrows_nothing_from_a_namesake(page, name, reason):
    page.goto(f"/map?entity={name}")
    expect(page.frame_locator("iframe").locator("#nothing")).to_contain_text(reason)
