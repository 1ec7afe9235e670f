"""Debian's Firefox, over WebDriver BiDi. Playwright drives only its own build of it."""

import json
import re
import subprocess
import time
from contextlib import closing, contextmanager

import websocket


class Firefox:
    def __init__(self, socket):
        self._socket = socket
        self.send("session.new", capabilities={})
        self.tab = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self._socket.recv())
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url, width=1280, height=720):
        size = {"width": width, "height": height}
        self.send("browsingContext.setViewport", context=self.tab, viewport=size)
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    @property
    def frame(self):
        [tab] = self.send("browsingContext.getTree", root=self.tab)["contexts"]
        return tab["children"][0]["context"]

    def value(self, expression, context=None):
        """Waits until the expression has a value that is true."""
        target, deadline = {"context": context or self.tab}, time.monotonic() + 60
        while time.monotonic() < deadline:
            answer = self.send(
                "script.evaluate", expression=expression, target=target, awaitPromise=False
            )
            if found := answer.get("result", {}).get("value"):
                return found
            time.sleep(0.1)
        raise AssertionError(f"{expression}: {answer}")

    def press(self, keys):
        """A string of characters, in which U+E015 is the arrow down."""
        actions = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        keyboard = {"type": "key", "id": "keyboard", "actions": actions}
        self.send("input.performActions", context=self.tab, actions=[keyboard])


@contextmanager
def firefox(program, profile):
    command = [program, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            found = (re.search(r"ws://\S+", line) for line in process.stderr)
            address = f"{next(filter(None, found))[0]}/session"
            options = {"suppress_origin": True, "http_no_proxy": ["*"], "timeout": 120}
            with closing(websocket.create_connection(address, **options)) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()
