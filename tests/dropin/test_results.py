"""Each function of each file against MPFR or exact arithmetic, with no vendor's library linked."""

import pytest

from ..harness.checker import checking, expect_right
from ..harness.modules import Module
from ..harness.plan import is_in_share
from ..harness.routes import Amdgcn, Host, Spirv
from ..harness.vendors import rocm_libraries
from . import bundle, calls

HOST = Host("dropin", ("-O0",))
AMDGCN, SPIRV = Amdgcn("dropin", ("-O0",), arch="gfx942"), Spirv("dropin", ("-O0",))
CHIPSTAR = Module(
    "chipstar", "tests/dropin/chipstar.cpp", cpp=True, together=True, flags=calls.linking("spirv64")
)


def judge(route, work, rows, files=calls.FILES):
    assert rows
    controls = rocm_libraries(["oclc_unsafe_math_off"]) if route is AMDGCN else ()
    expect_right(route, work, calls.module(work, route.target, rows, controls, files), "functions")


def test_the_hosts_file(work):
    judge(HOST, work, calls.rows("host"))


def test_chipstars_functions(work):
    judge(SPIRV, work, calls.rows("spirv64", "chipstar"))


def test_chipstars_functions_of_whole_blocks(work):
    expect_right(SPIRV, work, CHIPSTAR, "grid:blocks_and_warps", "once:bytes")


@pytest.mark.slow
@pytest.mark.parametrize("share", range(4))
@pytest.mark.parametrize("route", [AMDGCN, SPIRV], ids=lambda route: route.target)
def test_the_files_of_devices(route, share, work):
    rows = calls.rows(route.target, "libdevice", "ocml")
    judge(route, work, [row for row in rows if is_in_share(row["name"], share)])


@pytest.mark.slow
@pytest.mark.parametrize("share", range(4))
def test_the_tuned_ocml(share, work):
    rows = [row for row in calls.rows("amdgcn") if is_in_share(row["name"], share)]
    judge(AMDGCN, work, rows, calls.TUNED)


@pytest.mark.parametrize("files", [calls.FILES, calls.TUNED], ids=["portable", "tuned"])
def test_libdevices_on_a_gpu(files, work):
    judge(bundle.ROUTE, work, calls.rows("nvptx"), files)


@pytest.mark.parametrize(
    ("name", "other"), [("__nv_umin", "__nv_min"), ("__ocml_i0_2f16", "__ocml_i1_2f16")]
)
def test_a_name_on_the_wrong_function_is_caught(name, other, work):
    rows = [row for row in calls.rows("host") if row["name"] == name]
    module = calls.module(work, "host", rows, (f"-D{name}={other}",))
    result = checking(HOST, work, module, "functions").attempt()
    assert (result.returncode, name in result.stderr) == (1, True)
