"""Local HTTP servers, and a cache folder of each test's own."""

import threading
from contextlib import ExitStack, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest

from kgbuild.sources.web.pacing import Rate


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        parts = urlsplit(self.path)
        self.route, self.query = parts.path, dict(parse_qsl(parts.query))
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.requests.append(self)
        answer = self.server.routes.get(self.route, (404, {}, ""))
        if isinstance(answer, list):
            answer = answer.pop(0) if len(answer) > 1 else answer[0]
        if callable(answer):
            answer = answer(self)
        status, headers, body = answer if isinstance(answer, tuple) else (200, {}, answer)
        body = body.encode() if isinstance(body, str) else body
        if isinstance(body, bytes):
            headers, body = {"Content-Length": len(body)} | headers, [body]
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            for chunk in body if self.command != "HEAD" else ():
                self.wfile.write(chunk)

    do_HEAD = do_POST = do_GET

    def log_message(self, *arguments):
        pass


class Server(ThreadingHTTPServer):
    """A route is a body, (status, headers, body), a function giving one, or a list of them."""

    def __init__(self, routes):
        super().__init__(("127.0.0.1", 0), Handler)
        self.routes, self.requests = routes, []
        self.host = f"127.0.0.1:{self.server_port}"
        self.url = f"http://{self.host}"

    def asked(self, route):
        return [request for request in self.requests if request.route == route]


@pytest.fixture
def serve(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr("kgbuild.sources.web.client.PAUSES", (0, 0, 0))
    monkeypatch.setattr("kgbuild.sources.web.fetch.LEAST_DELAY", 0)
    monkeypatch.setattr("kgbuild.sources.web.search.BRAVE_FREE_PLAN", Rate(1, 0))
    monkeypatch.setattr("kgbuild.sources.web.search.wikimedia_rate", lambda contact: Rate(1, 0))
    with ExitStack() as stack:

        def start(routes):
            server = stack.enter_context(Server(routes))
            threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
            stack.callback(server.shutdown)
            return server

        yield start
