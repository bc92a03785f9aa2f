import os

import pytest

from gen.audit.page import as_html

from .browser import chromium, why_no_browser
from .reader import Reader


@pytest.fixture(scope="package")
def tab():
    """One tab serves every test: a new one costs more than most tests do."""
    if reason := why_no_browser():
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
    with chromium() as browser:
        page = browser.new_page(offline=True)
        page.set_default_timeout(20_000)
        yield page


@pytest.fixture
def show(tab, tmp_path):
    """Opens a table's page from a file. Any error or other request fails the test."""
    html = tmp_path / "api.html"
    errors, requests = [], []
    listeners = {
        "pageerror": lambda error: errors.append(error.message),
        "console": lambda message: errors.append(message.text),
        "request": lambda request: requests.append(request.url.partition("#")[0]),
    }

    def open_page(table, fragment="", scheme="light", width=1280):
        html.write_text(as_html(table), encoding="utf-8")
        tab.emulate_media(color_scheme=scheme)
        tab.set_viewport_size({"width": width, "height": 720})
        tab.goto(html.as_uri() + fragment)
        return Reader(tab)

    for event, listener in listeners.items():
        tab.on(event, listener)
    yield open_page
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert errors == []
    assert set(requests) == {html.as_uri()}
