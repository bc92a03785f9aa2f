"""Remakes the README's picture of the API page: python -m tests.page.screenshot."""

import argparse
import tempfile
from pathlib import Path

from gen.audit.page import as_html
from gen.audit.rows import api_table
from gen.pipeline import build

from .browser import chromium

PICTURE = Path(__file__).resolve().parents[2] / "docs" / "api-page.png"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=PICTURE)
    parser.add_argument("--fragment", default="view=matrix&q=max", help="what follows # in the URL")
    parser.add_argument("--scheme", choices=["light", "dark"], default="light")
    parser.add_argument("--size", type=int, nargs=2, default=[1320, 500], metavar=("W", "H"))
    arguments = parser.parse_args()
    width, height = arguments.size
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        html = Path(folder, "api.html")
        html.write_text(as_html(api_table(build())), encoding="utf-8")
        page = browser.new_page(
            viewport={"width": width, "height": height}, color_scheme=arguments.scheme
        )
        page.goto(f"{html.as_uri()}#{arguments.fragment}")
        page.wait_for_selector("#results table")
        page.screenshot(path=arguments.out)
    print(f"{arguments.out}: {arguments.out.stat().st_size // 1024} KiB")


if __name__ == "__main__":
    main()
