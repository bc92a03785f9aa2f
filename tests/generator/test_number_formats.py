"""A format comes from its row alone, and an overlay keeps a name that was built in later."""

import json
import re

import pytest

from ..harness.specs import faults, write_spec

E3M4 = {"exponent_bits": 3, "fraction_bits": 4}


def row(keys, name="my_f"):
    return f"[float.{name}]\n" + "".join(f"{k} = {json.dumps(v)}\n" for k, v in keys.items())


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
        ({"packed": [4]}, "packed"),
        ({"storage": "u32", "packed": [2, 4]}, "packed"),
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


WRONG_MAXIMUM = """[[override]]
name = "max_my_f"
lower = [{ when = ["host"], call = "min_my_f" }]
"""


def test_check_finds_a_wrong_function_of_a_new_format(cli, tmp_path):
    spec = write_spec(tmp_path, row({"exponent_bits": 2, "fraction_bits": 2}) + WRONG_MAXIMUM)
    said = cli("check", "--run", spec, status=1)
    assert set(re.findall(r"^dvm_\w+", said, re.MULTILINE)) - {"dvm_atomic_max_explicit_my_f"} == {
        "dvm_max_my_f"
    }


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
