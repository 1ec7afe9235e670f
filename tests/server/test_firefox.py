"""Each page's own script, once, in a second browser."""

import shutil

import pytest

from tests.server.firefox import firefox

PROGRAM = shutil.which("firefox-esr") or shutil.which("firefox")
DOWN, ENTER = "\ue015", "\ue007"

pytestmark = [pytest.mark.system, pytest.mark.skipif(not PROGRAM, reason="needs Firefox")]


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with firefox(PROGRAM, tmp_path_factory.mktemp("profile")) as running:
        yield running


def test_from_a_suggestion_to_a_filtered_fact(browser, bands):
    browser.open(bands.url)
    browser.value("!document.getElementById('search').focus()")
    browser.press("queen b")
    browser.value("document.querySelectorAll('[role=option]').length == 1")
    browser.press(DOWN + ENTER)
    browser.value("document.readyState == 'complete' && !document.getElementById('filter').focus()")
    browser.press("hendrix")
    facts = "document.querySelectorAll('.fact summary')"
    assert "Jimi Hendrix" in browser.value(f"{facts}.length == 1 && {facts}[0].textContent")


def test_the_editor_steps_through_examples_and_advises(browser, bands):
    browser.open(f"{bands.url}query")
    browser.value("!examples.focus()")
    browser.press(DOWN * 2)
    browser.value("examples.selectedIndex == 2")
    browser.value("!!yasgui.getTab().setQuery('SELECT * { ?x rel:memberOf ?y }').query()")
    browser.value("advice.textContent.includes('rel:everMemberOf')")
    assert browser.value("document.querySelector('.active a.iri').href").startswith(bands.url)
    browser.value("!document.querySelector('.active .parseErrorIcon')")


def test_a_maps_sentence_opens_in_view_on_a_phone(browser, bands):
    browser.open(f"{bands.url}map?entity=Queen", 390, 650)
    browser.value("document.querySelector('iframe').getBoundingClientRect().bottom <= innerHeight")
    frame = browser.frame
    browser.value("![...document.querySelectorAll('.statement')].at(-1).click()", frame)
    box = "document.getElementById('evidence').getBoundingClientRect()"
    browser.value(f"{box}.top >= 0 && {box}.bottom <= innerHeight", frame)
