import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs

import pytest
from pyoxigraph import QueryResultsFormat, RdfFormat, Store

from tests.coverage.known import ntriples, write_known_graph


@pytest.fixture(scope="session")
def known_graph(tmp_path_factory):
    return write_known_graph(tmp_path_factory.mktemp("known"))


@pytest.fixture
def reference(tmp_path):
    path = tmp_path / "reference.ttl"
    path.write_text(ntriples(), encoding="utf-8")
    return path


class CappedEndpoint(BaseHTTPRequestHandler):
    """Gives three rows at most and does not say so. `failures` are answered first."""

    def do_POST(self):
        form = self.rfile.read(int(self.headers["Content-Length"])).decode()
        self.server.queries += 1
        status, headers = self.server.failures.pop(0) if self.server.failures else (200, {})
        query = self.server.rewrite(parse_qs(form)["query"][0])
        answer = json.loads(self.server.store.query(query).serialize(None, QueryResultsFormat.JSON))
        del answer["results"]["bindings"][3:]
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def endpoint(tmp_path, monkeypatch):
    """A function from N-Triples to the server that holds them."""
    monkeypatch.setattr("kgbuild.sources.web.cache.user_cache_path", lambda _: tmp_path / "cache")
    server = ThreadingHTTPServer(("127.0.0.1", 0), CappedEndpoint)
    server.store, server.queries, server.failures, server.rewrite = Store(), 0, [], str
    server.url = f"http://127.0.0.1:{server.server_port}/sparql"
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()

    def serve(text):
        server.store.load(text, RdfFormat.N_TRIPLES)
        return server

    yield serve
    server.shutdown()
    server.server_close()
