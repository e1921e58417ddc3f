"""Driving the system's own Firefox over WebDriver BiDi. Playwright needs a patched build of its own."""

import json
import subprocess
import time
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.browser.driver import IDLE, free_port, running
from tests.programs import program

# The pages' own views lie in shadow roots.
_FIND = """(selector, words) => {
    const all = (root) => [...root.querySelectorAll(selector), ...[...root.querySelectorAll('*')].flatMap(
        (node) => (node.shadowRoot ? all(node.shadowRoot) : []))];
    return all(document).filter((node) => node.textContent.includes(words));
}"""
_NO_SERVICES = ("network.captive-portal-service.enabled", "network.connectivity-service.enabled", "app.update.auto")


class Firefox:
    def __init__(self, socket):
        self._socket, self._ids = socket, count()
        self.send("session.new", capabilities={})
        self.context = self.send("browsingContext.create", type="tab")["context"]
        self.send("browsingContext.setViewport", context=self.context, viewport={"width": 1440, "height": 900})

    def send(self, method, **params):
        self._socket.send(json.dumps({"id": (number := next(self._ids)), "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv(120))).get("id") != number:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]

    def run(self, script):
        result = self.send("script.evaluate", expression=script, target={"context": self.context}, awaitPromise=True)
        assert result["type"] == "success", result
        return result["result"]

    def settle(self):
        for _ in range(200):
            time.sleep(0.7)
            if self.run(f"Boolean(({IDLE})())")["value"]:
                return
        raise TimeoutError("the page never settled")

    def visit(self, address):
        self.send("browsingContext.navigate", context=self.context, url=address, wait="complete")
        self.settle()

    def _all(self, selector, words):
        return f"({_FIND})({json.dumps(selector)}, {json.dumps(words)})"

    def texts(self, selector):
        return [one["value"] for one in self.run(f"{self._all(selector, '')}.map((one) => one.textContent)")["value"]]

    def _node(self, selector, words=""):
        node = self.run(
            f"((node) => (node.scrollIntoView({{block: 'center'}}), node))({self._all(selector, words)}[0])"
        )
        return {"sharedId": node["sharedId"]}

    def click(self, selector, words="", times=1):
        move = {
            "type": "pointerMove",
            "x": 0,
            "y": 0,
            "origin": {"type": "element", "element": self._node(selector, words)},
        }
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp") * times]
        self.send(
            "input.performActions",
            context=self.context,
            actions=[{"type": "pointer", "id": "mouse", "actions": [move, *presses]}],
        )
        self.settle()

    def type(self, text):
        keys = [{"type": kind, "value": letter} for letter in text for kind in ("keyDown", "keyUp")]
        self.send(
            "input.performActions", context=self.context, actions=[{"type": "key", "id": "keys", "actions": keys}]
        )

    def upload(self, path):
        self.send("input.setFiles", context=self.context, element=self._node("input[type=file]"), files=[str(path)])
        time.sleep(1)
        self.settle()


@contextmanager
def firefox(profile):
    port = free_port()
    (profile / "user.js").write_text("".join(f'user_pref("{name}", false);\n' for name in _NO_SERVICES))
    command = [program("firefox", "firefox-esr"), "--headless", "--profile", profile, "--remote-debugging-port", port]
    with running(command, port, stderr=subprocess.DEVNULL):
        time.sleep(2)  # it listens a moment before it answers
        with connect(f"ws://127.0.0.1:{port}/session", proxy=None, open_timeout=60) as socket:
            yield Firefox(socket)
