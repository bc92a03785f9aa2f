"""The drop-in ocml beside a recent one of ROCm's, both as IR on the host."""

import re

import pytest

from ..dropin import calls, edges
from ..harness.routes import Amdgcn
from ..harness.tools import ROOT, llvm, run, unavailable
from ..harness.vendors import linking

CONTROLS = ("unsafe_math_off", "daz_opt_off", "finite_only_off", "isa_version_90a")
CONTROLS += ("correctly_rounded_sqrt_on",)
# Theirs set the chip's rounding mode, of which the host has no model.
DIRECTED = re.compile(r"(add|sub|mul|fma|div|sqrt)_rt[zpn]_")


@pytest.mark.slow
def test_subnormals_and_special_values_give_what_rocms_give(work):
    found = (ROOT / ".tools/peers/rocm64").rglob("ocml.bc")
    ocml = next(found, None) or unavailable("run ./bootstrap peers")
    names = set(run(llvm("llvm-nm"), "-j", "--defined-only", ocml).split())
    rows = [row for row in calls.rows("amdgcn") if not calls.NOT_OF_VALUES.match(row["name"])]
    rows = [row for row in rows if row["name"] in names and not DIRECTED.search(row["name"])]
    controls = linking(*(str(ocml.with_name(f"oclc_{name}.bc")) for name in CONTROLS))
    module = calls.module(work, "amdgcn", rows, controls)
    their_flags = [*linking(ocml), *controls, "-Wno-linker-warnings"]
    theirs, ours = edges.programs(Amdgcn("edges", ("-O0",)), work, module, their_flags)
    *differences, total = ours.run(input=theirs.run()).splitlines()
    assert total.startswith(f"differences: 0 of {len(rows)} ")
    ways = {re.sub(r"_2?f\d+:(.*);.*", r":\1", line) for line in differences}
    assert sorted(ways) == edges.recorded("ocml")
