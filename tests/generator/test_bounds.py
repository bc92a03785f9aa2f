"""Error bounds and libraries: in the spec, in the table, in `explain` and in `diff`."""

import math

import pytest

from gen.audit.assume import with_macros
from gen.audit.diff import compare
from gen.audit.rows import Table, api_table
from gen.bounds import Clause, Limit, Range, parse
from gen.choose import Choice
from gen.library import build
from gen.problems import UserError

from ..harness.specs import write_spec
from ..harness.tools import devmint

SPEC = """\
format = 1
[[op]]
name = "my_root"
sig = "f32(f32 x)"
doc = "A root."
accuracy = "by target"
lower = [
  { when = ["nvptx"], extern = "__nv_sqrtf", library = "libdevice", bound = "BOUND" },
  { call = "sqrt_rn_f32" },
]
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
    library = build()
    default, portable = (
        row_of(with_macros(library, macros), "dvm_sin_f32")
        for macros in ([], ["DEVMINT_PORTABLE_MATH"])
    )
    assert (default["amdgcn_library"], portable["amdgcn_library"]) == ("ocml", "")
    assert portable["amdgcn_bound"] == default["portable"] == "1 ulp"

    def breaks(old, new):
        columns = ["api", "name", "params", "returns", "amdgcn_library"]
        changes = compare(*(Table([*columns, "amdgcn"], [row], ["amdgcn"]) for row in (old, new)))
        return [change.breaks for change in changes if "amdgcn_library" in change.detail]

    assert (breaks(portable, default), breaks(default, portable)) == ([True], [False])
    with pytest.raises(UserError, match="did you mean 'DEVMINT_FAST_MATH'"):
        with_macros(library, ["DEVMINT_FASTMATH"])


def test_explain_gives_the_bound_and_the_library():
    default = devmint("explain", "expf", "--target", "nvptx").stdout
    assert "Accuracy: 2.5 ulp\n  Needs: libdevice\n" in default
    fast = devmint("explain", "expf", "--target", "nvptx", "--define", "DEVMINT_FAST_MATH").stdout
    assert "Accuracy: 2.5 + 1.173 |x| ulp\n  Needs: no library\n" in fast


@pytest.mark.usefixtures("small_spec")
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
