"""An overlay whose fields disagree is refused by the field's name, and one whose fields agree works."""

import json

import pytest

from gen.generate import text_files
from gen.library import build
from gen.output import write_tree

from ..harness.specs import faults, write_spec
from ..harness.tools import attempt, clang, run

pytestmark = pytest.mark.usefixtures("small_spec")

E5M2 = {"storage": "u8", "width": 8, "bits": "u8", "signed": "i8", "in": ["small_float"]}
E5M2 |= {"exponent_bits": 5, "fraction_bits": 2}
PAIR = {"lane": "f16", "storage": "u32", "width": 32, "bits": "u32", "in": ["pair"]}
SIXTEEN = {"storage": "u16", "width": 16, "bits": "u16", "signed": "i16"}


def kind(keys, name="my_t"):
    lines = (f"{key} = {json.dumps(value)}\n" for key, value in keys.items() if value is not None)
    return f"[type.{name}]\n{''.join(lines)}"


def op(sig, lowering, name="my_f"):
    return f'[[op]]\nname = "{name}"\nsig = "{sig}"\ndoc = "."\nlower = [{{ {lowering} }}]\n'


def spelling(callee, values):
    return f'[[compat]]\nname = "my_g"\nop = "{callee}"\n{values}\n'


LOAD = op("u32(u32 *p)", 'builtin = "f"', "my_load")
# The spec, the key on whose line the fault is, and a part of the message.
REFUSED = {
    "fields too long": (kind(E5M2 | {"fraction_bits": 3}), "fraction_bits", "make 9 bits, but 'width' is 8"),
    "fields too short": (kind(E5M2 | {"exponent_bits": 4}), "fraction_bits", "make 7 bits"),
    "no fraction": (kind(E5M2 | {"exponent_bits": 7, "fraction_bits": 0}), "fraction_bits", "NaN"),
    "long exponent": (kind(E5M2 | SIXTEEN | {"exponent_bits": 9, "fraction_bits": 6}), "exponent_bits", "'exponent_bits' is 9"),
    "word": (kind(E5M2 | {"exponent_bits": "five"}), "exponent_bits", "'exponent_bits' must be a number"),
    "negative": (kind(E5M2 | {"fraction_bits": -1}), "fraction_bits", "'fraction_bits' must be a number"),
    "bits too wide": (kind(E5M2 | {"bits": "u16"}), "bits", "'bits' is u16, of 16 bits"),
    "bits signed": (kind(E5M2 | {"bits": "i8"}), "bits", "not an unsigned integer"),
    "bits a number": (kind(E5M2 | {"bits": 8}), "bits", "unknown type in 'bits'"),
    "signed too wide": (kind(E5M2 | {"signed": "i32"}), "signed", "'signed' is i32, of 32 bits"),
    "signed unsigned": (kind(E5M2 | {"signed": "u8"}), "signed", "not a signed integer"),
    "storage too wide": (kind(E5M2 | {"storage": "u16"}), "width", "'storage' makes the width 16"),
    "storage signed": (kind(E5M2 | {"storage": "i8"}), "storage", "'storage' is i8"),
    "storage void": (kind({"storage": "void"}), "storage", "'storage' cannot be void"),
    "no storage": (kind(E5M2 | {"storage": None, "c": "_BitInt"}), "in", "needs 'storage'"),
    "integer arithmetic": (kind(E5M2 | {"wide": "i32"}), "wide", "'wide' is i32"),
    "native too wide": (kind(E5M2 | {"native": "_Float16"}), "width", "'native' makes the width 16"),
    "native of another format": (kind(E5M2 | SIXTEEN | {"fraction_bits": 10, "native": "__bf16"}), "exponent_bits", "'native' makes"),
    "lanes too wide": (kind({"lane": "f16", "storage": "u16"}), "lane", "'lane' makes the width 32"),
    "pair's bits": (kind(PAIR | {"bits": "u64"}), "bits", "'bits' is u64"),
    "pair of nothing": (kind(PAIR | {"lane": None}), "in", "needs 'lane'"),
    "register": (kind(PAIR | {"ptx_register": "h"}), "ptx_register", "'ptx_register' is too narrow"),
    "C type's width": (kind({"c": "int", "width": 64, "vector": "my_v"}), "width", "'c' makes the width 32"),
    "C type's sign": (kind({"c": "int", "in": ["unsigned"]}), "c", "'c' makes the has_sign 1"),
    "spelling": (kind({"c": "short", "same_as": "i32"}), "c", "'same_as' makes the width 32"),
    "promotion": (kind({"c": "int", "promotes_to": "i8"}), "promotes_to", "'promotes_to' is too narrow"),
    "128 bits": (kind({"c": "__int128", "width": 128, "in": ["signed"]}), "width", "8 or 16 or 32 or 64"),
    "^ on floats": (op("f32(f32 a, f32 b)", 'operator = "^"'), "lower", "'operator' ^ takes integers, not f32"),
    "& on halves": (op("f16x2(f16x2 a, f16x2 b)", 'operator = "&"'), "lower", "takes integers, not f16x2"),
    "pair and float": (op("f16x2(f16x2 a, f32 b)", 'operator = "*"'), "lower", "cannot mix f32 and f16x2"),
    "pairs to a bool": (op("bool(f16x2 a, f16x2 b)", 'operator = "<"'), "lower", "bool has 8 bits"),
    "cast of pairs": (op("bf16x2(f16x2 a)", 'operator = "cast"'), "lower", "cannot convert f16x2 to bf16x2"),
    "cast to a pointer": (op("u8 *(u64 a)", 'operator = "cast"'), "lower", "'operator' works on values"),
    "sum of structs": (kind({"c": "struct my"}) + op("i32(my_t a, my_t b)", 'operator = "+"'), "lower", "does not work on my_t"),
    "bit_cast": (op("u64(f32 a)", 'operator = "bit_cast"'), "lower", "f32 has 32 bits and u64 has 64 bits"),
    "bit_cast of a vector": (op("u32(float2 a)", 'operator = "bit_cast"'), "lower", "float2 has 64 bits"),
    "bit_cast to nothing": (op("void(f32 a)", 'operator = "bit_cast"'), "lower", "void has no bits"),
    "as_bits argument": (op("f32(u16 a)", 'as_bits = "ceil_f32"'), "lower", "'as_bits' needs types of one size"),
    "as_bits result": (op("u64(u32 a)", 'as_bits = "ceil_f32"'), "lower", "'as_bits' needs types of one size"),
    "as_bits pointer": (LOAD + op("u32(u16 *p)", 'as_bits = "my_load"'), "lower = [{ as_bits", "u16 has 16 bits"),
    "call's pointer": (LOAD + op("f32(f32 *p)", 'call = "my_load"'), "lower = [{ call", "cannot convert a pointer"),
    "call's result": (op("f32 *(f32 a)", 'call = "ceil_f32"'), "lower", "'call': the result does not fit"),
    "lanes of a pointer": (op("f16x2(f16x2 *a)", 'lanes = "ceil_f16"'), "lower", "'lanes' works on values"),
    "pointer in a register": (op("f32(f32 *a)", 'ptx = "abs.f32"'), "lower", "'ptx' works on values"),
    "fixed word": (spelling("max_f32", 'fixed = { b = "five" }'), "fixed", "'fixed' gives 'five' for b"),
    "default no number": (spelling("max_f32", 'defaults = { b = "1st" }'), "defaults", "'defaults' gives '1st'"),
    "number for a struct": (spelling("max_f16", 'fixed = { b = "1" }'), "fixed", "no number is a f16"),
}  # fmt: skip


@pytest.mark.parametrize(("text", "key", "cause"), REFUSED.values(), ids=REFUSED)
def test_refused(text, key, cause, tmp_path):
    spec = write_spec(tmp_path, text)
    (message,) = faults(spec)
    assert cause in message
    line = int(message.removeprefix(f"{spec}:").split(":")[0])
    assert spec.read_text().splitlines()[line - 1].startswith(f"{key} ")


def test_a_pair_is_not_blamed_for_its_lane(tmp_path):
    pair = {"lane": "my_t", "storage": "u16", "width": 16, "bits": "u16", "in": ["pair"]}
    (message,) = faults(write_spec(tmp_path, kind(E5M2 | {"bits": "u16"}) + kind(pair, "my_pair")))
    assert "type 'my_t'" in message


CONSISTENT = [
    kind(E5M2 | {"exponent_bits": "5"}),
    kind({"storage": "u8", "exponent_bits": 2, "fraction_bits": 1}, "my_padded"),
    kind({"c": "int"}, "my_index"),
    op("u32(f32 a)", 'operator = "bit_cast"', "my_bits"),
    op("u32(u32 a)", 'as_bits = "ceil_f32"', "my_ceil"),
    op("i32(my_index a, u8 b)", 'operator = "^"', "my_xor"),
    op("void *(u64 size)", 'extern = "malloc", library = "libc"', "my_allocate"),
    spelling("max_i32", 'fixed = { b = "0x10" }'),
]


@pytest.mark.parametrize("language", ["-xc", "-xc++"])
def test_what_agrees_compiles_and_computes(language, tmp_path):
    write_tree(tmp_path, text_files(build([write_spec(tmp_path, "".join(CONSISTENT))])))
    source = """#include <devmint/devmint.h>
    int main(void) {
      const int converts = dvm_my_t_to_f32(dvm_f32_to_my_t(3.0F)) == 3.0F;
      const int rounds = dvm_my_ceil(dvm_my_bits(1.5F)) == dvm_my_bits(2.0F);
      return converts + 2 * rounds + 4 * (dvm_my_allocate(1) != 0) + dvm_max(dvm_my_xor(9, 1), 1U);
    }"""
    run(
        clang(),
        f"-I{tmp_path}/include",
        "-Werror",
        language,
        "-",
        "-lm",
        "-o",
        tmp_path / "t",
        input=source,
    )
    assert attempt(tmp_path / "t").returncode == 15
