"""What is left after optimizing that SPIR-V cannot express, each at the program's own line."""

import re
from pathlib import Path

from ..base.ir import Call, Module, is_programs

# LLVM's intrinsics, SPIR-V's builtins and OpenCL's, which are all mangled but for printf.
_BUILT_IN = re.compile(r"llvm\.|printf$|_Z\d+(__spirv_|(intel_|get_)?sub_group_)")


def _reason(module: Module, call: Call) -> str | None:
    if call.assembly:
        return "inline asm is unsupported on spirv64"
    if call.symbol in module.refusals:
        return module.refusals[call.symbol]
    if call.symbol and call.symbol not in module and not _BUILT_IN.match(call.symbol):
        return f"{call.symbol} has no definition in this source, so the module would not load"
    return None


def refusals(module: Module, tree: Path) -> list[str]:
    found = set()
    for call in (call for symbol in module for call in module.calls(symbol)):
        if reason := _reason(module, call):
            places = module.places(call.location)
            own = next((place for place in places if is_programs(place.file, tree)), places[0])
            found.add((own, reason))
    return [f"{file}:{line}: {reason}" for (file, line), reason in sorted(found)]
