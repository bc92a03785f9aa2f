"""A type comes from its row alone, and gets all that half has."""

import json
import random
import re

import pytest

from gen.base.problems import UserError
from gen.pipeline import build

from ..harness.specs import built_in, faults, only_types, write_spec
from ..harness.tools import IN_FULL, WARNINGS, clang, devmint, output, run

E3M4 = {"exponent_bits": 3, "fraction_bits": 4}


def row(keys, name="my_f", section="float"):
    return f"[{section}.{name}]\n" + "".join(f"{k} = {json.dumps(v)}\n" for k, v in keys.items())


@pytest.mark.usefixtures("no_families")
@pytest.mark.parametrize(
    ("keys", "field"),
    [
        ({"exponent_bits": 0}, "exponent_bits"),
        ({"exponent_bits": 9}, "exponent_bits"),
        ({"exponent_bits": 1}, "exponent_bits"),
        ({"fraction_bits": 22}, "fraction_bits"),
        ({"fraction_bits": 0, "nan": "ieee"}, "nan"),
        ({"nan": "sometimes"}, "nan"),
        ({"nan": "ieee", "infinities": False}, "nan"),
        ({"nan": "negative_zero", "sign": False}, "nan"),
        ({"nan": "negative_zero", "negative_zero": True}, "negative_zero"),
        ({"sign": False, "negative_zero": True}, "negative_zero"),
        ({"bias": 128}, "bias"),
        ({"exponent_bits": 8, "bias": 100}, "bias"),
        ({"fraction_bits": 5, "storage": "u8"}, "storage"),
        ({"storage": "i8"}, "storage"),
        ({"padding_bits": 25}, "padding_bits"),
        ({"packed": [3]}, "packed"),
        ({"packed": [32]}, "packed"),
        ({"storage": "u32", "packed": [2, 8]}, "packed"),
        ({"ties": "away"}, "ties"),
        ({"nan": "none", "in": ["small_float"]}, "in"),
    ],
    ids=str,
)
def test_an_impossible_format_is_refused_by_its_field(keys, field, tmp_path):
    spec = write_spec(tmp_path, row(E3M4 | keys))
    line = next(
        n for n, text in enumerate(spec.read_text().split("\n"), 1) if text.startswith(field)
    )
    (fault,) = faults(spec)
    assert fault.startswith(f"{spec}:{line}: ")
    assert field in fault.removeprefix(str(spec))


@pytest.mark.usefixtures("no_families")
@pytest.mark.parametrize(
    "text",
    [
        row({"exponent_bits": 15, "fraction_bits": 112}),
        row(E3M4 | {"regime_bits": 3}),
        row({"width": 17}, section="int"),
        row({"es": 2}, section="posit"),
        row({"storage": "u8", "width": 4, "in": ["signed"]}, section="type"),
        row({"lane": "f16x2", "storage": "u64"}, section="type"),
    ],
    ids=["float128", "regime", "i17", "posit", "struct", "pair of pairs"],
)
def test_what_no_row_describes_is_told_what_is_possible(text, tmp_path):
    (fault,) = faults(write_spec(tmp_path, text))
    assert re.search(r"mine.toml:\d+: .*\[float.NAME\] describes .*\[int.NAME\] .*'packed'", fault)


WRONG = """[[override]]
name = "max_my_f"
lower = [{ when = ["host"], call = "min_my_f" }]
[[override]]
name = "portable_erf_my_f"
lower = [{ when = ["host"], call = "portable_tanh_my_f" }]
[[override]]
name = "add_my_ix4"
lower = [{ when = ["host"], call = "add_sat_my_ix4" }]
"""


def test_check_finds_the_wrong_functions_of_new_types(cli, tmp_path):
    rows = row({"exponent_bits": 2, "fraction_bits": 3}) + row(
        {"width": 3, "packed": [4]}, "my_i", "int"
    )
    said = cli("check", "--run", write_spec(tmp_path, rows + WRONG), status=1)
    blamed = set(re.findall(r"^dvm_(?!atomic|maximum)\w+", said, re.MULTILINE))
    assert blamed == {"dvm_max_my_f", "dvm_portable_erf_my_f", "dvm_add_my_ix4"}


def test_check_reports_a_fault_in_a_body_at_its_line(tmp_path):
    text = """[[op]]
    name = "mine"
    sig = "f32(f32 x)"
    doc = "."
    lower = [{ when = ["sm_90"], body = "bodies.c:new" }, { body = "bodies.c:any" }]"""
    bodies = "dvm_f32 FN_new(dvm_f32 x) {\n\n  return y;\n}\n\n"
    bodies += "dvm_f32 FN_any(dvm_f32 x) {\n  x += 1;\n  return x +;\n}\n"
    result = devmint("check", write_spec(tmp_path, text, bodies=bodies))
    assert result.returncode == 2
    assert sorted(re.findall(r"bodies\.c:(\d+): (\w+)", result.stderr)) == [
        ("3", "use"),
        ("8", "expected"),
    ]


def test_a_format_has_each_operation_that_half_has():
    def operations(kind):
        ops = (op for op in built_in().ops.values() if not op.is_internal and op.type == kind)
        return {op.operation for op in ops if op.family not in ("matrix", "texture")}

    assert len(operations("f16")) > 150
    # The integers with its bits have another width.
    assert operations("f16") - operations("e4m3") == {
        "T_as_i16",
        "T_as_u16",
        "i16_as_T",
        "u16_as_T",
    }


STORED = """[type.my_half]
storage = "u16"
in = ["small_float"]
width = 16
bits = "u16"
signed = "i16"
exponent_bits = 3
fraction_bits = 12
"""
P1 = {
    "exponent_bits": 7,
    "fraction_bits": 0,
    "bias": 64,
    "nan": "negative_zero",
    "infinities": True,
}
USES = """#include <devmint/compat.h>
#include <devmint/format/my_fp8.h>
#include <devmint/format/my_p1.h>
#include <cstdio>
#include <initializer_list>
int main() {
  const dvm_my_half a = {0xe2cf}, b = {0xb3d1}, c = dvm_f32_to_my_half(0.26116943359375F);
  std::printf("%.9f %.9f ", dvm_my_half_to_f32(dvm_mul(a, b)), dvm_my_half_to_f32(dvm_sqrt(c)));
  for (float tie : {0.75F, 1.5F, 3.0F, 6.0F}) std::printf("%g ", float(dvm::my_p1(tie)));
  fp8 cell = __float2fp8(1.3F);
  atomicMax(&cell, hceil(__hadd(cell, cell)) * fp8(2));
  std::printf("%g", float(cell));
}"""


def test_rows_round_once_break_ties_by_code_and_take_cudas_names(tmp_path):
    """MPFR gives the first two values, and gfloat the ties of P3109's binary8p1."""
    rows = STORED + row(P1, "my_p1") + row(E3M4 | {"compat": ["fp8"]}, "my_fp8")
    output(
        devmint(
            "generate",
            "--spec",
            write_spec(tmp_path, rows),
            "--target",
            "host",
            "--out",
            tmp_path / "o",
        )
    )
    run(
        clang(),
        "--driver-mode=g++",
        *WARNINGS,
        f"-I{tmp_path}/o/include",
        "-xc++",
        "-",
        "-o",
        tmp_path / "t",
        input=USES,
    )
    assert run(tmp_path / "t") == "11.646484375 0.511108398 1 1 4 4 6"


def test_an_overlay_of_a_built_in_family_may_call_the_formats_that_call_it(tmp_path):
    text = """[[op]]
    name = "coarse"
    sig = "f32(f32 x)"
    doc = "."
    lower = [{ body = "coarse.c" }]"""
    body = "dvm_f32 FN(dvm_f32 x) { return dvm_e4m3_to_f32(dvm_ceil_e4m3(dvm_f32_to_e4m3(x))); }"
    spec = write_spec(tmp_path, text, "rounding.toml", coarse=body)
    output(devmint("generate", "--spec", spec, "--target", "host", "--out", tmp_path / "o"))
    for header in ("rounding", "devmint"):
        source = (
            f"#include <devmint/{header}.h>\nint main(void) {{ return dvm_coarse(2.3F) != 3; }}"
        )
        run(clang(), f"-I{tmp_path}/o/include", "-xc", "-", "-o", tmp_path / "t", input=source)
        run(tmp_path / "t")


def test_only_vendors_one_format(tmp_path):
    output(devmint("generate", "--only", "e4m3", "--target", "host", "--out", tmp_path))
    source = """#include <devmint/format/e4m3.h>
    int main(void) { return dvm_e4m3_to_f32(dvm_exp(dvm_ceil(dvm_f32_to_e4m3(0.3F)))) != 2.75F; }"""
    for language in ("-xc", "-xc++"):
        run(
            clang(),
            *WARNINGS,
            f"-I{tmp_path}/include",
            language,
            "-",
            "-o",
            tmp_path / "t",
            input=source,
        )
        run(tmp_path / "t")
    assert not re.search("e5m2|e2m1|_i4", (tmp_path / "api.csv").read_text())


ODD = {
    "unsigned": {"sign": False, "exponent_bits": 4, "fraction_bits": 4, "packed": [2, 4]},
    "no_zero": {"exponent_bits": 3, "fraction_bits": 2, "subnormals": False, "nan": "none"},
    "one_zero": {"exponent_bits": 4, "fraction_bits": 3, "negative_zero": False, "bias": 11},
    "top_infinity": E3M4 | {"nan": "negative_zero", "infinities": True, "packed": [2]},
    "three_bits": {"exponent_bits": 2, "fraction_bits": 0, "nan": "none", "packed": [2, 4]},
    "padded": {"exponent_bits": 5, "fraction_bits": 6, "padding_bits": 4, "packed": [2, 4]},
    "long_fraction": {"exponent_bits": 7, "fraction_bits": 16, "packed": [2]},
}


@pytest.mark.slow
def test_odd_formats_are_right(cli, tmp_path):
    spec = write_spec(tmp_path, "".join(row(keys, f"my_{name}") for name, keys in ODD.items()))
    assert re.findall(r"^my_(\w+): 0 of \d{2,} ", cli("check", "--run", spec), re.MULTILINE) == [
        *ODD
    ]


def drawn_rows(seed, folder):
    """Legal ones. Those of 13 to 16 bits are left out, since their math is tried on every input."""
    draw, rows = random.Random(seed), []
    while len(rows) < 6:
        keys = {
            "sign": draw.random() < 0.8,
            "exponent_bits": (exponent := draw.randint(1, 8)),
            "fraction_bits": draw.choice([0, 1, 2, 3, draw.randint(0, 21)]),
            "bias": max(0, 2 ** (exponent - 1) - 1 + draw.choice([0, 0, 1, -2, 9])),
            "nan": draw.choice(["ieee", "all_ones", "negative_zero", "none"]),
            "infinities": draw.random() < 0.5,
            "subnormals": draw.random() < 0.8,
            "padding_bits": draw.choice([0, 0, 1, 3]),
            "packed": draw.sample([2, 4, 8, 16], draw.randint(0, 2)),
        }
        text = row(keys, f"my_f{len(rows)}")
        try:
            if keys["sign"] + exponent + keys["fraction_bits"] not in range(13, 17):
                with only_types():
                    build([write_spec(folder, text)])
                rows.append(text)
        except UserError:
            continue
    for name in ("my_i", "my_j"):
        keys = {
            "width": draw.randint(1, 16),
            "sign": draw.random() < 0.5,
            "packed": draw.sample([2, 4, 8], 2),
        }
        rows.append(row(keys, name, "int"))
    return rows


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12 if IN_FULL else 2))
def test_random_rows_are_right(seed, cli, tmp_path):
    rows = drawn_rows(seed, tmp_path)
    said = cli("check", "--run", write_spec(tmp_path, "".join(rows)))
    assert len(re.findall(r"^my_\w+: 0 of \d{3,} ", said, re.MULTILINE)) == len(rows)


@pytest.mark.slow
def test_a_stored_small_float_is_right_on_every_input(cli, tmp_path):
    said = cli("check", "--run", write_spec(tmp_path, STORED))
    assert (
        int(re.search(r"my_half: 0 of \d{3} functions are wrong, in (\d+)", said)[1]) > 37 * 2**16
    )
