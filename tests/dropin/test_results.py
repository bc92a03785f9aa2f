"""Each function of each file against MPFR or exact arithmetic, with no vendor's library linked."""

import pytest

from ..harness.checker import checking, expect_right
from ..harness.modules import Module
from ..harness.plan import is_in_share
from ..harness.routes import Amdgcn, Host, Spirv
from ..harness.tools import ROOT, clang, run
from . import bundle, calls

HOST = Host("dropin", ("-O0",))
AMDGCN, SPIRV = Amdgcn("dropin", ("-O0",), arch="gfx942"), Spirv("dropin", ("-O0",))
CHIPSTAR = Module(
    "chipstar", "tests/dropin/chipstar.cpp", cpp=True, together=True, flags=calls.linking("spirv64")
)


def judge(route, work, rows, files=calls.FILES):
    assert rows
    expect_right(route, work, calls.module(work, route.target, rows, files=files), "functions")


def test_the_hosts_file(work):
    judge(HOST, work, calls.rows("host"))


def test_chipstars_functions(work):
    judge(SPIRV, work, calls.rows("spirv64", "chipstar"))


def test_chipstars_functions_of_whole_blocks(work):
    expect_right(SPIRV, work, CHIPSTAR, "grid:blocks_and_warps", "once:bytes")


@pytest.mark.parametrize("arch", ["gfx942", "gfx1100"])
def test_ockls_functions(arch, work):
    flags = calls.linking("amdgcn")
    module = Module("ockl", "tests/dropin/ockl.cpp", cpp=True, together=True, flags=flags)
    expect_right(Amdgcn("dropin", ("-O2",), arch=arch), work, module, "grid:together", "once:alone")


@pytest.mark.parametrize(("real", "suffix"), [("float", "f32"), ("double", "f64")])
def test_complex_functions_keep_their_bounds(real, suffix, tmp_path):
    flags = ["-O1", f"-DREAL={real}", f"-DSUFFIX={suffix}", *calls.linking("host")]
    run(clang(), *flags, ROOT / "tests/dropin/complex.c", "-lm", "-o", tmp_path / "complex")
    lines = run(tmp_path / "complex").splitlines()
    bounds = {row["name"]: row["accuracy"] for row in calls.rows("host")}
    assert len(lines) == 17
    for line in lines:
        name, error, *_ = line.split()
        assert float(error) <= float(bounds[f"__ocml_{name}_{suffix}"].removesuffix(" ulp")), line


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
