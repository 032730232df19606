import shutil

import pytest

from tests.conftest import ROOT
from tests.export.graphs import Draft

MERMAID = ROOT / "build" / "mermaid" / "mermaid.min.js"
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture
def export(intel):
    """Exports a draft and returns the text."""

    def run(draft, form, *options):
        result = intel("export", draft.write(), "--format", form, *options)
        assert result.code == 0, result.err
        return result.out

    return run


@pytest.fixture(scope="package")
def browser(pytestconfig):
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium")
    if not (chromium and MERMAID.exists()):
        give_up = pytest.fail if pytestconfig.option.markexpr == "browser" else pytest.skip
        give_up("Run .ci/install-browser first.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def page(browser):
    """A page that fails its test if it reports an error or asks for anything but a local file."""
    page = browser.new_page(viewport={"width": 1400, "height": 850}, offline=True)
    page.set_default_timeout(20_000)
    problems = []
    page.on("pageerror", problems.append)
    page.on("console", lambda message: message.type == "error" and problems.append(message.text))
    page.on("request", lambda sent: sent.url.startswith("file:") or problems.append(sent.url))
    yield page
    page.close()
    assert not problems


@pytest.fixture
def view(intel, page, workspace):
    def open_page(graph, *options, address=""):
        path = graph.write() if isinstance(graph, Draft) else graph
        assert intel("export", path, "-o", "page.html", *options).code == 0
        page.goto((workspace / "page.html").as_uri() + address)
        return page

    return open_page
