"""Turns cases/values.tsv into C++, line for line, so that a failure names its row."""

import csv

from .tools import ROOT


def _holds(value, kind):
    if value == "nan":
        return "is_nan(got)"
    literals = [
        f"-{choice[1:]}ULL" if "long" in kind and choice[0] == "-" else choice
        for choice in value.split("|")
    ]
    return " || ".join(f"got == static_cast<{kind}>({literal})" for literal in literals)


def rows_as_cpp(for_a_warp=False):
    """The rows for one thread, or those that need a warp of 32."""
    lines = ["// The header row."]
    with (ROOT / "tests/cases/values.tsv").open(newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            guard = "if (sizeof(long) == 8) " * ("LP64 ONLY" in row["authority"])
            holds = _holds(row["value"], row["type"])
            line = f'{guard}ROW("{row["id"]}", {row["type"]}, ({row["expression"]}), {holds})'
            lines.append(line if (row["kind"] == "warp") == for_a_warp else "")
    return "\n".join(lines) + "\n"
