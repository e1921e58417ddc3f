"""A small web site on this machine, for the tests of fetching."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests import builders

SENTENCE = "The growers agreed to plant a hardier variety."
HTML = {"Content-Type": "text/html"}
# The status, headers and body at each path.
PAGES = {
    "/news.php": (200, HTML, f"<h1>Orchard news</h1><p>{SENTENCE}".encode()),
    "/download?id=1": (200, {"Content-Type": "application/octet-stream"}, builders.pdf(builders.column([SENTENCE]))),
    "/p%C3%AAche%20plan.md": (200, {"Content-Type": "text/plain"}, f"# Plan\n\n**{SENTENCE}**".encode()),
    "/moved": (302, {"Location": "/news.php"}, b""),
    "/loop": (302, {"Location": "/loop"}, b""),
    "/private": (401, HTML, b""),
    "/members": (200, HTML, b'<title>Sign in</title><p>Welcome back.<input type="password">'),
    "/broken": (500, HTML, b""),
    "/film": (200, {"Content-Type": "video/mp4"}, b"film"),
    "/huge": (200, HTML | {"Content-Length": str(2**30)}, b""),
    "/cut": (200, HTML | {"Content-Length": "900"}, b"<p>The growers agreed to"),
}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        status, headers, body = PAGES.get(self.path, (404, HTML, b"<p>Not found."))
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
