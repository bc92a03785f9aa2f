"""Every function of every format, against exact arithmetic, MPFR and ml_dtypes."""

import re

import ml_dtypes
import numpy as np
import pytest

from ..harness.api import api_rows
from ..harness.specs import built_in
from ..harness.tools import need, run
from . import references, trials


def on_each(found):
    return pytest.mark.parametrize("route", found, ids=lambda route: route.id)


@on_each(
    [trials.WHOLE, *(pytest.param(r, marks=pytest.mark.slow) for r in trials.ON_THIS_MACHINE[1:])]
)
def test_runs_right(route, work):
    result = trials.judging(route, work).attempt()
    calls = trials.calls_on(route, work)
    named = re.sub(r"call (\d+)", lambda found: calls[int(found[1])].name, result.stdout)
    assert named.strip() == f"0 of {sum(len(call.rows) for call in calls)} wrong", result.stderr
    assert result.returncode == 0


@pytest.mark.slow
@on_each([route for route in trials.ON_THIS_MACHINE if route.target == "amdgcn"])
def test_links_for_amdgcn(route, work):
    symbols = run(need("nm"), route.code_object(work, trials.module(route, work)))
    assert ".kd" in symbols
    assert " U " not in symbols


@on_each([trials.BLACKWELL])
def test_assembles_for_nvptx(route, work):
    assert route.assemble(work, trials.module(route, work), "-O0").stat().st_size


def test_every_function_is_called(work):
    """Shuffles and reductions need a whole warp, which test_kernels.py gives them."""
    called = {call.name for call in trials.calls(work)[1]}
    declared = {
        row["name"] for row in api_rows() if row["family"] in trials.FAMILIES and row["api"] == "c"
    }
    assert called == {name for name in declared if not re.search("shuffle|reduce", name)}
    assert {*built_in().spec.floats} == {*references.FORMATS, *references.SMALLS}


@pytest.mark.parametrize("name", references.FORMATS)
def test_the_spec_describes_the_encodings_of_ml_dtypes(name):
    number, wanted = trials.numbers()[name], references.values(name)
    codes = range(0, len(wanted), 1 + len(wanted) // 5000)
    assert number.codes == len(wanted)
    assert [str(number.value(code)) for code in codes] == [str(float(wanted[c])) for c in codes]


@pytest.mark.parametrize(("name", "dtype"), references.INTEGERS.items())
def test_the_spec_describes_the_integers_of_ml_dtypes(name, dtype):
    integer, limits = trials.numbers()[name], ml_dtypes.iinfo(dtype)
    codes, wider = np.arange(integer.codes, dtype=np.uint8), np.arange(-40, 40)
    assert (integer.lowest, integer.top) == (limits.min, limits.max)
    assert [*map(integer.value, codes.tolist())] == codes.view(dtype).astype(int).tolist()
    wrapped = [integer.value(integer.code(n)) for n in wider.tolist()]
    assert wrapped == wider.astype(dtype).astype(int).tolist()


@pytest.mark.parametrize("small", references.SMALLS)
@pytest.mark.parametrize("name", references.DTYPES)
def test_mpfr_and_ml_dtypes_agree_but_where_the_manual_says(name, small):
    inputs = references.values(small)
    theirs = references.by_ml_dtypes(name, inputs).astype(int)
    theirs[np.isnan(references.values(name)[theirs])] = -1
    differing = inputs[theirs != references.rounded(name, small, references.NEAREST, False)]
    if name == "e8m0":
        assert not (differing >= 2.0**-126).any()
    else:
        assert np.isnan(differing).all()
        assert bool(len(differing)) == (not np.isnan(references.values(name)).any())
