import socket
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from tests.rdf import runaway
from tests.rdf.sample import STATEMENTS, write_graph
from tests.server.serving import HTML, serving

ORDINARY = "SELECT ?city { res:John_Lennon rel:bornIn ?city }"
ANSWER = ["http://localhost:7878/resource/Liverpool"]


@pytest.fixture(scope="module")
def strict(folder):
    with serving(folder, "--timeout", 1, "--workers", 1, "--queue", 1) as running:
        yield running


def beside_ordinary_queries(server, query):
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(server.ask, query)
        while not running.done():
            assert server.values(ORDINARY) == ANSWER
            time.sleep(0.02)
    assert server.values(ORDINARY) == ANSWER
    return running.result()


def test_time(strict):
    response = beside_ordinary_queries(strict, runaway.CROSS_JOIN)
    assert (response.status_code, "time limit of 1 s" in response.text) == (504, True)


@pytest.mark.parametrize(
    ("query", "status", "message"),
    [
        (runaway.DOUBLING, 422, "memory limit of 400 MB"),
        (runaway.NESTED, 400, "nested too deeply"),
        ("SELECT * { ?a ?b ?c . ?d ?e ?f }", 422, "limit of 1 MB"),
        (f"ASK {{}} #{'x' * 70_000}", 413, "limit of 64 KB"),
    ],
    ids=["memory", "nesting", "result", "request"],
)
def test_other_limits(server, query, status, message):
    response = beside_ordinary_queries(server, query)
    assert (response.status_code, message in response.text) == (status, True)


def test_a_long_url(server):
    assert server.get("sparql", params={"query": "x" * 70_000}).status_code == 414


def test_a_full_queue_turns_queries_away(strict):
    with ThreadPoolExecutor(5) as threads:
        responses = list(threads.map(strict.ask, [runaway.CROSS_JOIN] * 5))
    assert {response.status_code for response in responses} == {503, 504}
    assert all("Retry-After" in r.headers for r in responses if r.status_code == 503)
    assert strict.values(ORDINARY) == ANSWER


SPELLINGS = [
    "SERVICE <{url}> {{ ?s ?p ?o }}",
    "sErViCe SILENT <{url}> {{ ?s ?p ?o }}",
    "SERVICESILENT<{url}>{{?s ?p ?o}}",
    "SERVICE#\n<{url}> {{ ?s ?p ?o }}",
    "SERVICE:x {{ ?s ?p ?o }}",
    "SERVICEhere:x {{ ?s ?p ?o }}",
    "?a ?b 486100SERVICE <{url}> {{ ?s ?p ?o }}",
    "?a ?b trueSERVICE <{url}> {{ ?s ?p ?o }}",
    "?a ?b ?c.SERVICE <{url}> {{ ?s ?p ?o }}",
    "BIND (<{url}> AS ?there) LATERAL {{ SERVICE ?there {{ ?s ?p ?o }} }}",
    "FILTER EXISTS {{ SERVICE <{url}> {{ ?s ?p ?o }} }}",
    "FILTER (1<2)SERVICE:x#>\n{{ ?s ?p ?o }}",
    "\\u0053ERVICE <{url}> {{ ?s ?p ?o }}",
    "SERV\\U00000049CE <{url}> {{ ?s ?p ?o }}",
    "ſERVICE <{url}> {{ ?s ?p ?o }}",
]


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_no_spelling_of_service_reaches_a_listener(strict, spelling):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        query = f"PREFIX : <{url}> PREFIX here: <{url}> SELECT * {{ {spelling.format(url=url)} }}"
        assert strict.ask(query).status_code in (400, 403)
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_the_word_service_is_fine_in_names_and_text(server):
    query = 'SELECT ?service { BIND ("SERVICE" AS ?service) OPTIONAL { res:Secret_Service ?p ?o } }'
    assert server.values(query) == ["SERVICE"]


def test_killing_the_server_leaves_no_worker(folder):
    with ThreadPoolExecutor(1) as thread, serving(folder) as server:
        assert server.values(ORDINARY) == ANSWER
        thread.submit(server.ask, runaway.CROSS_JOIN)
        while len(workers := psutil.Process(server.process.pid).children()) < 2:
            server.ask(ORDINARY)  # once the first worker is busy, this starts another
        server.process.kill()
        deadline = time.monotonic() + 20
        while any(map(_is_alive, workers)) and time.monotonic() < deadline:
            time.sleep(0.05)
        assert not any(map(_is_alive, workers))


def _is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_rebuilds_are_picked_up_with_no_failed_request(tmp_path):
    count = "SELECT (COUNT(*) AS ?n) { ?s rel:memberOf ?o }"
    with serving(write_graph(tmp_path, STATEMENTS[:1])) as server, ThreadPoolExecutor(1) as thread:
        for size in (3, 4):
            rebuild = thread.submit(write_graph, tmp_path, STATEMENTS[:size])
            while not rebuild.done():
                assert server.values(count) in ([str(size - 2)], [str(size - 1)])
                assert server.get("resource/The_Beatles", HTML).ok
                time.sleep(0.05)
            rebuild.result()
            assert server.values(count) == [str(size - 1)]
        assert "Noel Gallagher" in server.get("resource/Oasis_(band)", HTML).text
