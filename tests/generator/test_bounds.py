"""Error bounds and libraries: in the spec, in the table, in `explain` and in `diff`."""

import math

import pytest

from gen.audit.assume import with_macros
from gen.audit.changes import compare
from gen.audit.rows import Table, api_table
from gen.base.problems import UserError
from gen.model.bounds import Clause, Limit, Range, parse
from gen.model.library import Choice
from gen.pipeline import build
from gen.subset import subset

from ..harness.specs import built_in, write_spec

pytestmark = pytest.mark.usefixtures("no_families")

SPEC = """\
format = 1
[[op]]
name = "my_root"
sig = "f32(f32 x)"
doc = "A root."
accuracy = "by target"
lower = [
  { when = ["nvptx"], extern = "__nv_sqrtf", library = "libdevice", bound = "BOUND" },
  { call = "my_exact" },
]
[[op]]
name = "my_exact"
sig = "f32(f32 x)"
doc = "The nearest root."
accuracy = "correctly rounded"
lower = [{ builtin = "__builtin_sqrtf" }]
[[op]]
name = "my_twice"
sig = "f32(f32 x)"
doc = "The same root."
accuracy = "ACCURACY"
lower = [{ call = "my_root" }]
"""


def overlay(folder, bound="2 ulp", accuracy="by target"):
    (folder / "my.toml").write_text(SPEC.replace("BOUND", bound).replace("ACCURACY", accuracy))
    return [folder / "my.toml"]


def row_of(library, name):
    return next(row for row in api_table(library).rows if row["name"] == name)


def test_reads_units_alternatives_and_domains():
    assert parse(
        "unbounded for -3 <= x <= -2; 1 + 2 |x| ulp or 2^-3 absolute for |x| < 8 (so)"
    ) == [
        Clause((), (Range("x", False, -3, -2),)),
        Clause(
            (Limit("ulp", 1, 2, "x"), Limit("absolute", 0.125)),
            (Range("x", True, -math.inf, math.nextafter(8, 0)),),
        ),
    ]


@pytest.mark.parametrize("text", ["", "2", "2 ulps", "2 ulp for x", "2 ulp for |x < 1", "2 ulp;"])
def test_prose_is_no_bound(text):
    assert parse(text) is None


@pytest.mark.parametrize(
    ("bound", "message"), [("about right", "is not clauses"), ("2 ulp for z < 1", "parameter 'z'")]
)
def test_a_faulty_bound_is_an_error(bound, message, tmp_path):
    with pytest.raises(UserError, match=message):
        build(overlay(tmp_path, bound))


def test_a_call_passes_on_the_bound_and_the_library(tmp_path):
    row = row_of(build(overlay(tmp_path)), "dvm_my_twice")
    assert (row["nvptx_bound"], row["nvptx_library"]) == ("2 ulp", "libdevice")
    assert (row["host_bound"], row["host_library"]) == ("correctly rounded", "")
    assert row["portable"] == "correctly rounded"


def test_an_accuracy_that_is_a_bound_holds_for_every_lowering(tmp_path):
    row = row_of(build(overlay(tmp_path, accuracy="3 ulp")), "dvm_my_twice")
    assert (row["accuracy"], row["nvptx_bound"], row["portable"]) == ("3 ulp", "", "")


def test_a_switch_changes_the_table_and_a_new_library_is_a_break():
    library = subset(built_in(), [], ["dvm_sin_f32"])
    vendors, portable = (
        row_of(with_macros(library, macros), "dvm_sin_f32")
        for macros in (["DEVMINT_VENDOR_MATH"], ["DEVMINT_PORTABLE_MATH"])
    )
    assert (vendors["amdgcn_library"], portable["amdgcn_library"]) == ("ocml", "")
    assert portable["amdgcn_bound"] == vendors["portable"] == "1 ulp"

    def breaks(old, new):
        columns = ["api", "name", "params", "returns", "amdgcn_library"]
        changes = compare(*(Table([*columns, "amdgcn"], [row], ["amdgcn"]) for row in (old, new)))
        return [change.breaks for change in changes if "amdgcn_library" in change.detail]

    assert (breaks(portable, vendors), breaks(vendors, portable)) == ([True], [False])
    with pytest.raises(UserError, match="did you mean 'DEVMINT_FAST_MATH'"):
        with_macros(library, ["DEVMINT_FASTMATH"])


def test_explain_gives_the_bound_and_the_library(cli):
    vendors = cli("explain", "expf", "--target", "nvptx", "--define", "DEVMINT_VENDOR_MATH")
    assert "Accuracy: 2.5 ulp\n  Needs: libdevice\n" in vendors
    fast = cli("explain", "expf", "--target", "nvptx", "--define", "DEVMINT_FAST_MATH")
    assert "Accuracy: 2.5 + 1.173 |x| ulp\n  Needs: no library\n" in fast


def test_a_long_chain_of_calls_is_followed_once(tmp_path, monkeypatch):
    def table_and_steps(length):
        link = '[[op]]\nname = "my_{}"\nsig = "f32(f32 x)"\ndoc = "."\naccuracy = "by target"\nlower = [{{ {} }}]\n'
        links = [link.format(n, f'call = "my_{n + 1}"') for n in range(length)]
        last = link.format(length, 'extern = "sinf", library = "libm", bound = "2 ulp"')
        library = build([write_spec(tmp_path, "".join([*links, last]))])
        winner, steps = Choice.winner, []
        with monkeypatch.context() as patch:
            patch.setattr(Choice, "winner", lambda *given: steps.append(1) or winner(*given))
            return row_of(library, "dvm_my_0"), len(steps)

    _, steps_for_few = table_and_steps(300)
    row, steps = table_and_steps(3000)
    assert (row["host"], row["host_bound"], row["host_library"]) == ("library", "2 ulp", "libm")
    assert steps <= 10 * steps_for_few
