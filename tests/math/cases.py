"""cases.cpp as a module, with the rows of values.tsv."""

import csv
import re

from ..harness.routes import Module
from ..harness.tools import ROOT, once
from ..harness.value_rows import _holds

SOURCE = ROOT / "tests/math/cases.cpp"
TASKS = [f"once:{name}" for name in re.findall(r"KERNEL void (\w+)", SOURCE.read_text())]


def module(work):
    def write_rows(folder):
        folder.mkdir()
        with (ROOT / "tests/math/values.tsv").open(newline="") as file:
            rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
            lines = [
                f"ROW(_, {r['type']}, ({r['expression']}), {_holds(r['value'], r['type'])})\n"
                for r in rows
            ]
        (folder / "rows.inc").write_text("// The header row.\n" + "".join(lines))

    return Module(
        "math-cases", str(SOURCE), True, ("-iquote", once(work / "math/rows", write_rows))
    )
