"""Maps of pages that local servers give. The providers' own tests are in tests/sources."""

import json

from tests.maps.test_command import run
from tests.sources.samples import dump, html, page


def test_a_url_is_a_source(serve):
    site = serve({"/story": html("Oracle sued Google.")})
    found = json.loads(run("Google", f"{site.url}/story", "--format", "json").stdout)
    assert [edge["statement"] for edge in found["edges"]] == ["Oracle sued Google"]
    assert found["passages"][0]["sources"][0]["url"] == f"{site.url}/story"


def test_with_no_source_wikipedia_is_searched(serve):
    def api(request):
        if "export" in request.query:
            return dump(page("Google", "'''Google''' is a company. It bought [[YouTube]]."))
        return json.dumps({"query": {"search": [{"title": "Google"}]}})

    wiki = serve({"/api": api})
    assert "Google bought [YouTube]" in run("Google", "--endpoint", f"{wiki.url}/api").stdout


def test_a_search_reads_the_first_pages_and_counts_those_that_fail(serve):
    site = serve({"/a": html("Oracle sued Google."), "/c": html("Google bought Fitbit.")})
    results = [{"url": f"{site.url}/{name}"} for name in "abc"]
    engine = serve({"/search": json.dumps({"results": results})})
    options = ("--search", "searxng", "--endpoint", engine.url, "--site", site.host)
    result = run("Google", *options, "--pages", 2, "--query", "Google lawsuit")
    assert "[Oracle] sued Google" in result.stdout
    assert "Fitbit" not in result.stdout
    assert "Left out: " in result.stderr
    assert engine.requests[0].query["q"] == f"Google lawsuit site:{site.host}"


def test_a_search_that_finds_nothing_says_so(serve):
    engine = serve({"/search": json.dumps({"results": []})})
    result = run("Google", "--search", "searxng", "--endpoint", engine.url)
    assert result.exit_code == 1
    assert "No sentence mentions" in result.stderr
