"""Reruns the Sollya scripts of coefficients/, and checks or rewrites the C that they make.

A folder of scripts makes a family's `fitted` folder: one C file for each script, with a body for
each of its polynomials and tables, and constants.h. The scripts report through common.sollya.
"""

import argparse
import shutil
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

SCRIPTS = Path("coefficients")
COMMON = SCRIPTS / "common.sollya"
TUNED = SCRIPTS / "math"
FITTED = {
    SCRIPTS: Path("templates/c/portable/fitted"),
    SCRIPTS / "special": Path("templates/c/portable_special/fitted"),
    TUNED: Path("templates/c/math/fitted"),
    SCRIPTS / "correctly_rounded": Path("templates/c/correctly_rounded/fitted"),
}
CONSTANTS = "constants.h"


@dataclass(frozen=True)
class Record:
    """One line of a script's output."""

    script: Path
    kind: str
    name: str
    width: int
    doc: str
    values: list[float]

    @property
    def function(self) -> str:
        return f"FN_{self.name}_f{self.width}"

    def literal(self, value: float) -> str:
        digits, exponent = value.hex().split("p")
        return f"{digits.rstrip('0').rstrip('.')}p{exponent}{'f' * (self.width == 32)}"


def _records(script: Path) -> Iterator[Record]:
    source = f"{COMMON.read_text()}\n{script.read_text()}\nquit;\n"
    done = subprocess.run(["sollya"], input=source, capture_output=True, text=True, check=False)
    for line in done.stdout.splitlines():
        try:
            kind, name, width, doc, values = line.split("\t")
            yield Record(script, kind, name, int(width), doc, [*map(float.fromhex, values.split())])
        except ValueError:
            sys.exit(f"{script} printed something other than a record:\n{done.stdout}")
    if done.returncode:
        sys.exit(f"{script} failed:\n{done.stderr}")


def _comment(text: str) -> list[str]:
    lines = textwrap.wrap(text, 94, initial_indent="/* ", subsequent_indent=" * ")
    return [*lines[:-1], f"{lines[-1]} */"]


def _polynomial(record: Record) -> list[str]:
    *lower, top = map(record.literal, record.values)
    fma = "dvm_impl_mad_T" if record.script.parent == TUNED else "dvm_fma_rn_T"
    steps = [f"{fma}(sum, x, {coefficient});" for coefficient in reversed(lower)]
    return [
        f"T {record.function}(T x) {{",
        f"  {'const ' * (len(steps) == 1)}T sum = {top};",
        *(f"  sum = {step}" for step in steps[:-1]),
        f"  return {steps[-1]}",
    ]


def _table(record: Record) -> list[str]:
    """Selects, not an array: a table in memory needs an address space on some targets."""
    halves, step = [f"{int(value):08x}" for value in record.values], record.width // 32
    words = ["".join(halves[start : start + step]) for start in range(0, len(halves), step)]
    return [
        f"T_bits {record.function}(dvm_i32 index) {{",
        "  T_bits word = 0;",
        *(f"  word = index == {index} ? 0x{word}U : word;" for index, word in enumerate(words)),
        "  return word;",
    ]


def _rows(record: Record) -> list[str]:
    """An array in memory, of as many floats to a row as the record's kind says."""
    count = int(record.kind.removeprefix("rows of "))
    cells = [*map(record.literal, record.values)]
    rows = [", ".join(cells[start : start + count]) for start in range(0, len(cells), count)]
    members = [*(f"rows[at][{place}]" for place in range(count)), *["0"] * (4 - count)]
    return [
        f"dvm_impl_cr_row {record.function}(dvm_u32 index) {{",
        "  /* clang-format off */",
        f"  DVM_CR_TABLE T rows[{len(rows)}][{count}] DVM_CR_TABLE_ALIGNED = {{",
        *(f"      {{{row}}}," for row in rows),
        "  };",
        "  /* clang-format on */",
        f"  const dvm_u32 at = dvm_impl_cr_index(index, {len(rows) - 1});",
        f"  const dvm_impl_cr_row row = {{{', '.join(members)}}};",
        "  return row;",
    ]


def _constants(records: list[Record]) -> list[str]:
    lines = _comment("Constants. Made by tools/coefficients.py from the Sollya scripts.")
    docs = {record.name: record.doc for record in records}
    for name, doc in docs.items():
        lines += _comment(doc) if doc else []
        for record in (record for record in records if record.name == name):
            value = record.literal(record.values[0])
            value = f"({value})" if value.startswith("-") else value
            lines.append(f"#define dvm_impl_{name}_f{record.width} {value}")
    return lines


def _files(folder: Path) -> dict[str, str]:
    scripts = [script for script in sorted(folder.glob("*.sollya")) if script != COMMON]
    with ThreadPoolExecutor() as pool:
        records = [*chain(*pool.map(lambda script: [*_records(script)], scripts))]
    files = {}
    if constants := [record for record in records if record.kind == "constant"]:
        files[CONSTANTS] = _constants(constants)
    for record in records:
        if record.kind != "constant":
            body = {"polynomial": _polynomial, "table": _table}.get(record.kind, _rows)(record)
            opening = _comment(f"Made by tools/coefficients.py from {record.script.as_posix()}.")
            lines = files.setdefault(f"{record.script.stem}.c", opening)
            lines += ["", *_comment(record.doc), *body, "}"]
    return {name: "\n".join(lines) + "\n" for name, lines in files.items()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="rewrite the C that differs")
    parser.add_argument("folders", nargs="*", type=Path, help="of scripts; by default, all")
    options = parser.parse_args()
    if not shutil.which("sollya"):
        sys.exit("sollya is not installed")
    stale = []
    for folder in options.folders or FITTED:
        if folder not in FITTED:
            sys.exit(f"{folder} is not one of {', '.join(map(str, FITTED))}")
        fitted = FITTED[folder]
        wanted = {fitted / name: text for name, text in _files(folder).items()}
        found = {file: file.read_text() for file in fitted.glob("*")}
        for file in sorted({*wanted, *found}):
            if wanted.get(file) != found.get(file):
                stale.append(file)
                print(f"{file} {'is remade' if options.write else 'differs from its script'}")
                if options.write and file in wanted:
                    fitted.mkdir(parents=True, exist_ok=True)
                    file.write_text(wanted[file])
                elif options.write:
                    file.unlink()
    return int(bool(stale) and not options.write)


if __name__ == "__main__":
    sys.exit(main())
