"""Drives the system's Chromium, so that no browser is downloaded."""

import os
import shutil
from contextlib import contextmanager
from importlib.util import find_spec

# The shell has no browser window to start or draw, so it is the faster.
_NAMES = ["chromium-headless-shell", "chromium", "chromium-browser"]


def chromium_path():
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else _NAMES
    return next(filter(None, map(shutil.which, names)), None)


def why_no_browser():
    if not find_spec("playwright"):
        return "playwright is not installed; run ./bootstrap test"
    if not chromium_path():
        return "Chromium was not found; run ./bootstrap test, or set CHROMIUM"
    return None


@contextmanager
def chromium():
    if reason := why_no_browser():
        raise SystemExit(reason)
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        # Without the flag, Chromium emulates a GPU, which is slower than having none.
        browser = playwright.chromium.launch(
            executable_path=chromium_path(), args=["--disable-gpu"]
        )
        try:
            yield browser
        finally:
            browser.close()
