"""Each function's instructions beside the vendor's, and the plot of them in the docs."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from math import inf
from statistics import geometric_mean

from ..code.compilers import ARCHS, BITCODE, OURS, VENDOR, VENDOR_BY_CLANG
from ..code.hip_faults import is_wrong
from ..harness.tools import OUT

PLOT = OUT / "instructions.svg"
COLOURS = {"shorter": "#2b7bba", "as long": "#c9ced4", "longer": "#d95f02"}


@dataclass(frozen=True)
class Comparison:
    arch: str
    ours: dict
    linked: dict
    theirs: dict
    theirs_by_clang: dict  # of the math functions that are longer than nvcc makes them

    def ratios(self):
        return {
            name: self.ours[name] / count
            for name, count in self.theirs.items()
            if name in self.ours
        }

    def share_under_either_compiler(self):
        """No longer than the vendor's own headers are under its compiler, or else under clang."""
        ratios = self.ratios()
        excused = {name for name, count in self.theirs_by_clang.items() if self.ours[name] <= count}
        return sum(ratio <= 1 or name in excused for name, ratio in ratios.items()) / len(ratios)

    def shares(self):
        ratios = self.ratios().values()
        tallies = [
            sum(r < 1 for r in ratios),
            sum(r == 1 for r in ratios),
            sum(r > 1 for r in ratios),
        ]
        return {kind: tally / len(ratios) for kind, tally in zip(COLOURS, tallies, strict=True)}


def compare(arch, work):
    calls = arch.calls()
    right = [call for call in calls if arch.vendor != "hip" or not is_wrong(call)]
    ours = arch.counts(OURS, calls, work)
    linked = arch.counts(BITCODE, calls, work)
    theirs = arch.counts(VENDOR, right, work)
    math = (call for call in calls if call.family == "math")
    longer = [c for c in math if ours.get(c.signature, 0) > theirs.get(c.signature, inf)]
    by_clang = arch.counts(VENDOR_BY_CLANG, longer, work) if arch.vendor == "cuda" else {}
    return Comparison(arch.name, ours, linked, theirs, by_clang)


def plot(comparisons):
    left, width, step = 70, 500, 26
    parts = []
    for place, (kind, colour) in enumerate(COLOURS.items()):
        x = left + 90 * place
        parts.append(f'<rect x="{x}" y="30" width="12" height="12" fill="{colour}"/>')
        parts.append(f'<text x="{x + 17}" y="41">{kind}</text>')
    for row, comparison in enumerate(comparisons, 2):
        x, y = left, step * row
        parts.append(f'<text x="8" y="{y + 15}">{comparison.arch}</text>')
        for kind, share in comparison.shares().items():
            box = f'x="{x:.1f}" y="{y}" width="{width * share:.1f}" height="20"'
            parts.append(f'<rect {box} fill="{COLOURS[kind]}"/>')
            x += width * share
        parts.append(f'<text x="{x + 6:.0f}" y="{y + 15}">{share:.1%} longer</text>')
    size = f'width="{left + width + 100}" height="{step * (len(comparisons) + 2) + 4}"'
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">',
        '<rect width="100%" height="100%" fill="white"/>',
        f'<text x="{left}" y="19">Share of signatures, by instruction count against the vendor\'s</text>',
        *parts,
        "</svg>\n",
    ])  # fmt: skip


def print_differing(title, first, second, differs):
    rows = [
        f"{n} {first[n]}/{second[n]}" for n in first if n in second and differs(first[n], second[n])
    ]
    if rows:
        print(f"{title}:", *rows, sep="\n    ")


def report(work):
    with ThreadPoolExecutor(2) as pool:
        comparisons = list(pool.map(lambda arch: compare(arch, work), ARCHS))
    for each in comparisons:
        print_differing(
            f"{each.arch}, longer than the vendor's", each.ours, each.theirs, int.__gt__
        )
        print_differing(
            f"{each.arch}, bitcode unlike the headers", each.linked, each.ours, int.__ne__
        )
    print("\nInstructions against the vendor's. Goal: 98% no longer, and a geometric mean of 1.00.")
    print("| Architecture | Signatures | No longer | Under either | Geometric mean | Bitcode |")
    for each in comparisons:
        ratios = each.ratios().values()
        same = sum(each.ours[name] == count for name, count in each.linked.items())
        shares = f"{1 - each.shares()['longer']:.1%} | {each.share_under_either_compiler():.1%}"
        figures = f"{shares} | {geometric_mean(ratios):.3f}"
        print(f"| {each.arch} | {len(ratios)} | {figures} | {same} of {len(each.linked)} |")
    PLOT.write_text(plot(comparisons))
