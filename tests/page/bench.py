"""Times the API page at 5,000 rows: python -m tests.page.bench."""

import statistics
import tempfile
import timeit
from pathlib import Path

from gen.audit.page import as_html

from .browser import chromium
from .tables import large

ROWS = 5000
RUNS = 7
QUERY = "op1 relaxed"

# Reading a height forces style and layout, so both times include them; neither includes painting.
RECORD_LOAD = """addEventListener("DOMContentLoaded", () => {
  document.body.offsetHeight;
  window.loadTime = performance.now();
})"""
TIME_INPUT = """(text) => {
  const search = document.getElementById("search");
  const start = performance.now();
  search.value = text;
  search.dispatchEvent(new Event("input"));
  document.body.offsetHeight;
  return performance.now() - start;
}"""


def report(what, milliseconds):
    median, worst = statistics.median(milliseconds), max(milliseconds)
    print(f"{what:20}median {median:4.0f} ms, worst {worst:4.0f} ms, of {len(milliseconds)}")


def main():
    table = large(ROWS)
    seconds = timeit.repeat(lambda: as_html(table), number=1, repeat=RUNS)
    report("generate", [1000 * each for each in seconds])
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        html = Path(folder, "api.html")
        html.write_text(as_html(table), encoding="utf-8")
        page = browser.new_page()
        page.add_init_script(RECORD_LOAD)
        for view in ("table", "matrix"):
            loads, keystrokes = [], []
            for _ in range(RUNS):
                page.goto("about:blank")
                page.goto(f"{html.as_uri()}#view={view}")
                loads.append(page.evaluate("loadTime"))
                keystrokes += [page.evaluate(TIME_INPUT, QUERY[: n + 1]) for n in range(len(QUERY))]
            report(f"{view}: load", loads)
            report(f"{view}: keystroke", keystrokes)
        print(f"{ROWS} rows, {html.stat().st_size // 1024} KiB, Chromium {browser.version}")


if __name__ == "__main__":
    main()
