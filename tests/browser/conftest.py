import http.server
import os
import shutil
import threading
from functools import partial

import pytest
from playwright.sync_api import sync_playwright

SUB_PATH = "/courses/normal/"  # every browser test also shows that the site works under one


class Host(http.server.SimpleHTTPRequestHandler):
    """A static host that has the site under SUB_PATH and nothing else."""

    def send_head(self):
        if not self.path.startswith(SUB_PATH):
            return self.send_error(404)
        return super().send_head()

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]))

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def root(site):
    """The address of the served site, with a trailing slash."""
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=site)) as server:
        server.handle_error = lambda *_: None  # a closed tab drops its connections
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium")
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no chromium on PATH")
    with sync_playwright() as playwright:
        offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=chromium, args=[offline])


@pytest.fixture
def visit(browser, root):
    """Open an address in a new profile. Any script error, 404 or outside request fails the test."""
    contexts, problems = [], []

    def note_request(request):
        if not request.url.startswith((root, "blob:", "data:")):
            problems.append(f"outside request: {request.url}")

    def note_response(response):
        if response.status >= 400:
            problems.append(f"{response.status}: {response.url}")

    def visit(address, width=1280, **options):
        context = browser.new_context(viewport={"width": width, "height": 800}, **options)
        contexts.append(context)
        context.on("request", note_request)
        context.on("response", note_response)
        context.on("weberror", lambda error: problems.append(f"script error: {error.error}"))
        tab = context.new_page()
        tab.goto(root + address)
        return tab

    yield visit
    for context in contexts:
        context.close()
    assert not problems
