"""Turns a values.tsv into C++, line for line, so that a failure names its row."""

import csv

from .cache import once
from .tools import ROOT


def _holds(value, kind):
    if value == "nan":
        return "is_nan(got)"
    literals = [
        f"-{choice[1:]}ULL" if "long" in kind and choice[0] == "-" else choice
        for choice in value.split("|")
    ]
    return " || ".join(f"got == static_cast<{kind}>({literal})" for literal in literals)


def _as_cpp(table, for_a_warp):
    """The rows for one thread, or those that need a warp of 32."""
    lines = ["// The header row."]
    with table.open(newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            guard = "if (sizeof(long) == 8) " * ("LP64 ONLY" in row["authority"])
            holds = _holds(row["value"], row["type"])
            line = f'{guard}ROW("{row["id"]}", {row["type"]}, ({row["expression"]}), {holds})'
            lines.append(line if (row["kind"] == "warp") == for_a_warp else "")
    return "\n".join(lines) + "\n"


def rows_folder(work, table):
    """A folder with rows.inc and warp_rows.inc."""

    def write(folder):
        folder.mkdir()
        (folder / "rows.inc").write_text(_as_cpp(ROOT / table, for_a_warp=False))
        (folder / "warp_rows.inc").write_text(_as_cpp(ROOT / table, for_a_warp=True))

    return once(work / f"{(ROOT / table).parent.name}-rows", write)
