import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path
from xml.sax.saxutils import escape

import pytest
from playwright.sync_api import expect, sync_playwright

from indexer.build import build
from webapp import create_app

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
ODD_TITLES = ["AC/DC", "/dev/null", "A//B/", "Why?", "100%", "C++", 'Say "hi" & go', "Москва", "東京", "=1+1"]
MARKUP = "&lt;script&gt;alert(1)&lt;/script&gt;"


@pytest.fixture(scope="session")
def build_wiki(tmp_path_factory):
    """Builds a wiki from titles and their wikitext."""

    def build_wiki(pages, folder=None, base="", name="Test wiki"):
        scratch = tmp_path_factory.mktemp("wiki")
        body = "".join(
            f"<page><title>{escape(title)}</title><ns>0</ns><id>{number}</id><revision><id>{number}</id>"
            f"<timestamp>2020-01-01T00:00:00Z</timestamp><text>{escape(text)}</text></revision></page>\n"
            for number, (title, text) in enumerate(pages.items(), 1)
        )
        dump = scratch / "wiki.xml"
        dump.write_text(
            '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">\n'
            f"<siteinfo><sitename>{escape(name)}</sitename><base>{escape(base)}</base>"
            f"<case>first-letter</case></siteinfo>\n{body}</mediawiki>\n",
            encoding="utf-8",
        )
        folder = folder or scratch / "model"
        build([dump], folder)
        return folder

    return build_wiki


@pytest.fixture(scope="session")
def client(sample_folder):
    return create_app(sample_folder).test_client()


@pytest.fixture(scope="session")
def odd_titles():
    return ODD_TITLES


@pytest.fixture(scope="session")
def odd_client(build_wiki):
    """A wiki whose titles, text, name and address are all awkward."""
    pages = dict.fromkeys(ODD_TITLES, f"A thing that the [[hub]] lists. {MARKUP} [[Category:Odd/ones]]")
    pages["Hub"] = f"The '''{MARKUP}''' lists " + ", ".join(f"[[{title}]]" for title in ODD_TITLES)
    pages |= {f"Spoke {number}": "A spoke of the [[hub]]." for number in range(100)}
    folder = build_wiki(
        pages, base="javascript:alert(1)//en.wikipedia.org/", name="<script>alert(1)</script>"
    )
    return create_app(folder).test_client()


@pytest.fixture(scope="session")
def server(sample_folder):
    """The address of the production server, started here on loopback."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    code = f"from webapp.server import serve; serve({str(sample_folder)!r}, None, '127.0.0.1', {port}, 2)"
    with subprocess.Popen([sys.executable, "-c", code], cwd=Path(__file__).parents[2]) as process:
        try:
            while not _listening(port):
                assert process.poll() is None, "the server did not start"
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("no Chromium is on PATH")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def page(browser, server):
    """Fails its test on any console error but a page's own refusal, and on any request to another host."""
    with browser.new_context(base_url=server, permissions=["clipboard-read", "clipboard-write"]) as context:
        page, faults, errors, opened = context.new_page(), [], [], set()
        page.on("console", lambda message: message.type == "error" and errors.append(message))
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("request", lambda request: request.url.startswith(server) or faults.append(request.url))
        page.on("request", lambda request: request.is_navigation_request() and opened.add(request.url))
        yield page
    refusals = [
        one
        for one in errors
        if one.location["url"].partition("#")[0] in opened and "a status of 4" in one.text
    ]
    assert faults + [one.text for one in errors if one not in refusals] == []


def _listening(port):
    with socket.socket() as trial:
        return trial.connect_ex(("127.0.0.1", port)) == 0
