"""The table's `native` is held to the compiler, for each typed function on each listed chip."""

import re

import pytest

from gen import audit
from gen.c import declare
from gen.subset import subset

from ..harness.specs import built_in
from ..harness.targets import PLAIN
from ..harness.tools import INCLUDE, clang, run

CHIPS = [name for name, arch in built_in().spec.arch.items() if arch.target in ("amdgcn", "nvptx")]
CONSTANTS = {
    "order": "DVM_ORDER_RELAXED",
    "scope": "DVM_SCOPE_DEVICE",
    "rounding": "DVM_ROUNDING_RN",
}
SWAP = r"cmpswap|cmpst|\.cas\."
LIBRARY = r"__nv_\w+|__ocml_\w+"


def calling(op):
    """An order, a scope and a mode are the usual constants."""
    signature = op.signature
    arguments = [CONSTANTS.get(p.type.name, p.name) for p in signature.parameters]
    head = declare.head("", f"tried_{op.name}", signature, " {")
    return "\n".join([*head, *declare.return_call(signature, op.symbol, arguments), "}\n"])


def code_of(ops, arch):
    entry = built_in().spec.arch[arch]
    command = [clang(), *PLAIN[entry.target], *entry.flags, INCLUDE, "-w", "-O2", "-S", "-xc", "-"]
    source = "#include <devmint/devmint.h>\n" + "".join(map(calling, ops))
    parts = re.split(r"-- Begin function (\w+)", run(*command, "-o", "-", input=source))
    bodies = (text.partition("-- End function")[0] for text in parts[2::2])
    return dict(zip(parts[1::2], bodies, strict=True))


@pytest.mark.slow
@pytest.mark.parametrize("arch", CHIPS)
def test_a_native_function_has_no_swapping_loop_and_calls_no_library(arch):
    target = built_in().spec.arch[arch].target
    rows = audit.api_table(subset(built_in(), [target], []), arch).rows
    names = [row["name"][4:] for row in rows if row["api"] == "c" and row[target] == "native"]
    # Those of 128 bits need a newer PTX than the chip does.
    ops = [
        built_in().ops[name] for name in names if not re.search(r"atomic.*128|grid_constant", name)
    ]
    code = code_of(ops, arch)
    assert len(ops) > 700
    wrong = [
        op.name
        for op in ops
        if re.search(
            LIBRARY if "_cas" in op.name else f"{SWAP}|{LIBRARY}", code[f"tried_{op.name}"]
        )
    ]
    assert wrong == []
