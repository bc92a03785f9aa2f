"""Loops over min and max, rounding and conversions vectorize, and F16C is used where it is on."""

import re

import pytest

from ..harness.tools import INCLUDE, clang, need, run

SCALARS = ("f32", "f64", "f16", "bf16")
# function, result, arguments
LOOPS = [
    *(
        (f"{name}_{kind}", kind, (kind, kind))
        for name in ("min", "max", "minimum", "maximum")
        for kind in SCALARS
    ),
    *(
        (f"{name}_{kind}", kind, (kind, kind))
        for name in ("min", "max")
        for kind in ("i8", "u32", "i64")
    ),
    *(
        (f"{name}_{kind}", kind, (kind,))
        for name in ("ceil", "floor", "trunc", "rint", "round")
        for kind in ("f32", "f64")
    ),
    *(
        (f"{real}_to_i32_{mode}", "i32", (real,))
        for real in ("f32", "f64")
        for mode in ("rn", "rz", "ru", "rd")
    ),
    *((f"{kind}_to_f32", "f32", (kind,)) for kind in ("f16", "bf16", "f64", "i32")),
    *(
        (f"f32_to_{kind}{mode}", kind, ("f32",))
        for kind in ("f16", "bf16")
        for mode in ("", "_rz", "_ru")
    ),
]


def loop(function, result, arguments):
    inputs = "".join(f", const dvm_{kind} *restrict in{i}" for i, kind in enumerate(arguments))
    call = f"dvm_{function}({', '.join(f'in{i}[i]' for i in range(len(arguments)))})"
    body = f"for (int i = 0; i < 1024; i++) out[i] = {call};"
    return f"void {function}(dvm_{result} *restrict out{inputs}) {{ {body} }}\n"


@pytest.mark.parametrize("compiler", ["clang", "gcc"])
def test_loops_vectorize(compiler):
    command = (
        [clang(), "--target=x86_64-linux-gnu"]
        if compiler == "clang"
        else [need("x86_64-linux-gnu-gcc")]
    )
    families = "".join(
        f"#include <devmint/{name}.h>\n" for name in ("minmax", "rounding", "convert", "half")
    )
    source = families + "".join(loop(*row) for row in LOOPS)
    text = run(
        *command, INCLUDE, "-O3", "-march=x86-64-v3", "-S", "-xc", "-", "-o", "-", input=source
    )
    bodies = dict(re.findall(r"(?ms)^(\w+):(.*?)\.cfi_endproc", text))
    stores_a_vector = r"(vmov(dq[au]|[au]p[sd])|vcvtps2ph|vextract[fi]128)\s.*%[xy]mm\d+, \d*\(%r"
    scalar = [name for name, *_ in LOOPS if not re.search(stores_a_vector, bodies[name])]
    # gcc 12 uses F16C a value at a time.
    assert set(scalar) <= ({"f16_to_f32", "f32_to_f16"} if compiler == "gcc" else set()), scalar
    assert "vcvtph2ps" in bodies["f16_to_f32"]
    assert "vcvtps2ph" in bodies["f32_to_f16"]
