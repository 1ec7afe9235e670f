"""A real server in a process of its own."""

import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass

import requests

HTML = {"Accept": "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8"}


@dataclass
class Server:
    process: subprocess.Popen
    url: str
    token: str

    @property
    def owner(self):
        """The headers of a client that holds the secret."""
        return {"Authorization": f"Bearer {self.token}"}

    def get(self, path, headers=None, **options):
        return self.request("GET", path, headers=headers, **options)

    def ask(self, query, **headers):
        return self.request("POST", "sparql", data={"query": query}, headers=headers)

    def values(self, query, **headers):
        rows = self.ask(query, **headers).json()["results"]["bindings"]
        return [term["value"] for row in rows for term in row.values()]

    def request(self, method, path, **options):
        with requests.Session() as session:
            session.trust_env = False
            return session.request(method, self.url + path, timeout=120, **options)


@contextmanager
def serving(folder, *options):
    command = [sys.executable, "-m", "kgbuild", "serve", folder, "--port", "0", *map(str, options)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            said, port = "", None
            while not port and (line := process.stderr.readline()):
                said, port = said + line, re.search(r"Explorer at \S+:(\d+)/", line)
            assert port, said
            token = process.stderr.readline().partition("?token=")[2].strip()
            yield Server(process, f"http://127.0.0.1:{port[1]}/", token)
        finally:
            process.terminate()
        log = process.stderr.read()
        assert "Traceback" not in log, log
