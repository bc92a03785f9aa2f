"""The rows of arguments.tsv."""

import csv
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Usual:
    name: str
    parameters: str
    x: str
    rare: str
    others: str
    around: str

    def call(self, kind):
        return f"{self.name}{'f' * (kind == 'float')}({self.parameters})"

    def value(self, kind):
        """An expression that has all of its results."""
        return (self.around or ("(@, y + z)" if "&" in self.parameters else "@")).replace(
            "@", self.call(kind)
        )


def _rows():
    lines = Path(__file__).with_suffix(".tsv").read_text().splitlines()
    for row in csv.DictReader(lines[1:], delimiter="\t"):
        name, parameters = row["call"][:-1].split("(", 1)
        yield Usual(
            name, parameters, row["x"], row["rare"], row["others"] or "0 0", row["value"] or ""
        )


USUAL = list(_rows())
