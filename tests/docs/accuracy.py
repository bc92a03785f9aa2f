"""`python -m tests.docs.accuracy` measures the math functions, and rewrites docs/accuracy.csv."""

import csv
import re
import tempfile
from pathlib import Path

from ..harness import math_plan, math_rows, routes
from ..harness.math_plan import MADE_PORTABLE, ORDINARY, Run
from ..harness.tools import ROOT

TABLE = ROOT / "docs/accuracy.csv"
HEADING = ["function", "math", "bound", "worst_ulp", "worst_absolute", "worst_relative"]
COLUMNS = ("portable", "host", "spirv64", "nvptx", "amdgcn")
MEASURED_HERE = {
    "portable": Run(routes.HOST_O2, MADE_PORTABLE, thorough=True),
    "host": Run(routes.LIBM, ORDINARY, thorough=True),
    "spirv64": Run(routes.SPIRV_O2, ORDINARY, thorough=True),
}


def _has_other_bits_on_a_gpu(row):
    recorded, label = math_plan.recorded(), math_rows.label(row)
    return recorded[ORDINARY.name][label][0] != recorded[MADE_PORTABLE.name][label][0]


def lines(measured):
    """A target that uses the portable function has no line of its own."""
    rows = [r for r in Run(routes.LIBDEVICE, ORDINARY).rows() if not r["type"].endswith("x2")]
    for row in sorted(rows, key=lambda row: row["name"]):
        for column in COLUMNS:
            bound = row["portable"] if column == "portable" else math_rows.bound_on(row, column)
            is_own = column == "portable" or bound != row["portable"] or row[f"{column}_library"]
            if is_own or (column == "nvptx" and _has_other_bits_on_a_gpu(row)):
                _, *worst = measured.get(column, {}).get(math_rows.label(row), ["", 0, 0, 0])
                errors = (f"{error:.3g}" if error else "" for error in worst)
                yield [row["name"], column, re.sub(r" \(.*\)$", "", bound), *errors]


def measure(work):
    measured = {"nvptx": math_plan.recorded()[ORDINARY.name]}
    for column, each in MEASURED_HERE.items():
        measured[column] = math_plan.results(each.checking(work, math_plan.RECORDED_SAMPLES).run())
    return measured


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        made = [HEADING, *lines(measure(Path(folder)))]
    with TABLE.open("w", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(made)
