"""What users wrote or saved with a release opens whole in this one. These files never change."""

import pytest

from ..harness.tools import OUT, ROOT, attempt, clang, devmint, run

FORMAT_1 = ROOT / "tests/released/format-1"


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    out = tmp_path_factory.mktemp("format-1")
    result = devmint(
        "generate",
        "--spec",
        FORMAT_1 / "every_key.toml",
        "--only",
        "sample",
        "--bitcode",
        "--out",
        out,
    )
    assert result.returncode == 0, result.stderr
    return out


@pytest.mark.xdist_group("format-1")
@pytest.mark.parametrize("language", ["-xc", "-xc++"])
def test_a_spec_with_every_key_runs(generated, language, tmp_path):
    source = """#include <devmint/devmint.h>
    int main(void) {
      const dvm_tiny8x2 pair = {{1}, {20}};
      return (int)(dvm_thrice_f32(2) + dvm_root(49.0)) + dvm_keep_tiny8x2(pair).y.bits;
    }"""
    run(clang(), f"-I{generated}/include", language, "-", "-lm", "-o", tmp_path / "t", input=source)
    assert attempt(tmp_path / "t").returncode == 6 + 7 + 20


@pytest.mark.xdist_group("format-1")
@pytest.mark.parametrize("call", ["dvm_root_f32(x)", "dvm_root(x)"])
def test_an_unsupported_call_names_function_target_and_reason(generated, call):
    def compiled(expression):
        source = f"#include <devmint/devmint.h>\nfloat f(float x) {{ return {expression}; }}"
        return attempt(
            clang(),
            f"-I{generated}/include",
            "--target=riscv32",
            "-fsyntax-only",
            "-xc",
            "-",
            input=source,
        )

    assert compiled("dvm_twice_f32(x)").stderr == ""
    assert "dvm_root_f32 is unsupported on riscv32: it has no libm" in compiled(call).stderr


def test_a_saved_table_opens_and_nothing_in_it_is_broken():
    result = devmint("diff", FORMAT_1 / "api.csv", OUT / "api.csv")
    assert result.returncode == 0, result.stdout
    assert ", 0 removed, " in result.stdout


def test_a_spec_keeps_the_names_that_were_built_in_later(tmp_path):
    spec = ["--spec", FORMAT_1 / "later_names.toml"]
    result = devmint("generate", *spec, "--target", "host", "--out", tmp_path)
    assert result.returncode == 0, result.stderr
    source = """#include <devmint/compat.h>
    int main() {
      const bool own = dvm_lane(2, 3) == 5 && dvm_fdim(1.0, 3.0) == -2 && dvm_clock(2.5F) == 2;
      const bool built_in = dvm_lanes_own() == 1 && __lane_id() == 0 && dvm_built_in_fdim_f64(1, 3) == 0;
      return own + 2 * built_in + 4 * (__saturatef(2.5F) == 3);
    }"""
    command = [clang(), f"-I{tmp_path}/include", "-xc++", "-", "-lm", "-o", tmp_path / "t"]
    run(*command, input=source)
    assert attempt(tmp_path / "t").returncode == 7
