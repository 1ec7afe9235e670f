"""`kgbuild serve` against rdflib-endpoint, and the time that each of its routes takes.

python -m benchmarks.server.serving GRAPH
"""

import argparse
import json
import random
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote, urlencode

import psutil

from benchmarks.measure import machine
from kgbuild.graph import Graph
from kgbuild.rdf.iris import local_name

CLIENTS = 4
JSON, HTML, TURTLE = "application/sparql-results+json", "text/html", "text/turtle"


class Server:
    def __init__(self, pid: int, port: int) -> None:
        self.process, self.port = psutil.Process(pid), port

    def get(self, paths: list[str], accept: str) -> list[tuple[float, bytes]]:
        """The milliseconds and the body of each response, over one connection."""
        connection, results = HTTPConnection("127.0.0.1", self.port), []
        for path in paths:
            started = time.perf_counter()
            connection.request("GET", quote(path, safe="/%?=&+"), headers={"Accept": accept})
            response = connection.getresponse()
            body = response.read()
            assert response.status == 200, (path, response.status, body[:300])
            results.append((1000 * (time.perf_counter() - started), body))
        return results

    def cost(self, path: str, accept: str) -> tuple[float, float]:
        """The milliseconds that a response takes, and those of the server's CPU time."""
        before = self.cpu()
        [(elapsed, _)] = self.get([path], accept)
        return elapsed, 1000 * (self.cpu() - before)

    def cpu(self) -> float:
        family = (self.process, *self.process.children(recursive=True))
        return sum(sum(process.cpu_times()[:2]) for process in family)


@contextmanager
def started(*command: object) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    words = [*map(str, command), "--host", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None:
                with socket.socket() as probe:
                    if not probe.connect_ex(("127.0.0.1", port)):
                        break
                time.sleep(0.2)
            yield Server(process.pid, port)
        finally:
            process.terminate()


def look_ups(server: Server, endpoint: str, iris: list[str]) -> tuple[float, float, list[int]]:
    """Requests a second, CPU milliseconds a request, and the rows of each answer."""
    paths = [f"{endpoint}?{urlencode({'query': f'SELECT * {{ <{i}> ?p ?o }}'})}" for i in iris]
    shares = [paths[client::CLIENTS] for client in range(CLIENTS)]
    with ThreadPoolExecutor(CLIENTS) as clients:
        list(clients.map(server.get, [share[:100] for share in shares], [JSON] * CLIENTS))
        cpu, wall = server.cpu(), time.perf_counter()
        answers = list(clients.map(server.get, shares, [JSON] * CLIENTS))
    wall, cpu = time.perf_counter() - wall, server.cpu() - cpu
    rows = [len(json.loads(body)["results"]["bindings"]) for share in answers for _, body in share]
    return len(paths) / wall, 1000 * cpu / len(paths), rows


def routes(graph: Graph, titles: list[str]) -> Iterator[tuple[str, str, list[str]]]:
    """`titles` has the best-connected entities first."""

    def paths(kind: str, select: str) -> list[str]:
        return [f"/{kind}/{local_name(name)}" for (name,) in graph.catalogue.tables.rows(select)]

    chance = random.Random(1)
    some = chance.choices(titles, k=100)
    typed = [urlencode({"q": title[: chance.randint(1, 10)]}) for title in some]
    entities = [f"/resource/{local_name(title)}" for title in some]
    largest = "SELECT {0} FROM {1} GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT 40".format
    public = "evidence WHERE document IN (SELECT id FROM documents WHERE NOT private)"
    yield "search as you type", JSON, [f"/suggest?{words}" for words in typed]
    yield "search page", HTML, [f"/search?{words}" for words in typed]
    yield "entity page", HTML, entities
    yield "entity page, 100 largest", HTML, [f"/resource/{local_name(t)}" for t in titles[:100]]
    yield "entity page, filtered", HTML, [f"/resource/{local_name(t)}?q=a" for t in titles[:40]]
    yield "search, misspelled", HTML, [f"/search?{urlencode({'q': t + 'xq'})}" for t in some[:40]]
    yield "entity as Turtle", TURTLE, entities
    yield "relation page, 40 largest", HTML, paths("relation", largest("relation", "facts"))
    yield "class page, 40 largest", HTML, paths("class", largest("class", "entity_classes"))
    yield "statement page, 40 largest", HTML, paths("statement", largest("fact", "evidence"))
    yield "document page, 40 largest", HTML, paths("document", largest("document", public))
    pieces = "SELECT id FROM evidence ORDER BY id LIMIT 20"
    yield "evidence as Turtle", TURTLE, paths("evidence", pieces)
    for path in ("/", "/relations", "/claims", "/query", "/dataset", "/map"):
        yield path, HTML, [path] * 20
    yield "map page", HTML, [f"/map?{urlencode({'entity': t.lower()})}" for t in titles[:20]]
    for path in ("/sparql", "/dataset", "/ontology"):
        yield f"{path} as Turtle", TURTLE, [path] * 21


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("graph", type=Path)
    parser.add_argument("--no-peer", action="store_true", help="leave out rdflib-endpoint")
    arguments = parser.parse_args()
    graph = Graph(arguments.graph)
    by_degree = """
        SELECT title FROM (SELECT unnest([subject, object]) AS key FROM facts)
        JOIN entities USING (key) GROUP BY title ORDER BY count(*) DESC, title
    """
    titles = [title for (title,) in graph.catalogue.tables.rows(by_degree)]
    iris = list(map(graph.iris.entity, random.Random(0).choices(titles, k=3000)))
    print(f"{machine()}; {graph.manifest.counts['facts']:,} facts")

    with started(sys.executable, "-m", "kgbuild", "serve", graph.folder) as server:
        server.get(["/"], HTML)
        print(f"Explorer ready after {server.cpu():.1f} CPU s")
        print(f"{'Milliseconds':30}{'median':>8}{'worst':>8}{'CPU':>8}{'worst':>8}")
        for name, accept, paths in routes(graph, titles):
            times, costs = zip(*(server.cost(path, accept) for path in paths), strict=True)
            figures = (statistics.median(times), max(times), statistics.mean(costs), max(costs))
            print(f"{name:30}" + "".join(f"{figure:8.0f}" for figure in figures), flush=True)
        rate, cpu, rows = look_ups(server, "/sparql", iris)
        print(f"kgbuild: {rate:,.0f} look-ups a second, {cpu:.2f} CPU ms each")
    if arguments.no_peer:
        return
    with TemporaryDirectory() as scratch:
        graph.dump(dump := Path(scratch, "graph.nt"))
        with started(Path(sys.executable).with_name("rdflib-endpoint"), "serve", dump) as peer:
            peer_rate, peer_cpu, peer_rows = look_ups(peer, "/", iris)
    assert rows == peer_rows, "the two servers disagree"
    print(f"rdflib-endpoint: {peer_rate:,.0f} look-ups a second, {peer_cpu:.2f} CPU ms each")
    print(f"Ratio: {rate / peer_rate:.1f} in requests a second, {peer_cpu / cpu:.1f} in CPU time")


if __name__ == "__main__":
    main()
