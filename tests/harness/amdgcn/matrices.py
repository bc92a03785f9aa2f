"""Defines the IR's matrix intrinsics by the models of matrices.c.

C and IR pass wide vectors in different ways, so the operands go through memory.
"""

import re

_DECLARED = re.compile(
    r"^declare (<[^>]+>) (@amdgcn_(mfma|wmma)_\w32_\d+x\d+x(\d+)_?([a-z]+\d+)\w*)\((.*)\).*$",
    re.MULTILINE,
)
_KINDS = {"f16": 0, "bf16": 1, "f32": 2, "i8": 3, "iu8": 3, "iu4": 4}
_ROWS = "[6 x [32 x i8]]"


def with_matrix_models(ir, chip):
    def defined(found):
        result, name, unit, depth, kind, parameters = found.groups()
        operands = [f"{each} %in{i}" for i, each in enumerate(parameters.split(", "))]
        lines = [f"%rows = alloca {_ROWS}, align 32", f"store {_ROWS} zeroinitializer, ptr %rows"]
        for i, operand in enumerate(operands):
            lines += [f"%row{i} = getelementptr [32 x i8], ptr %rows, i32 {i}"]
            lines += [f"store {operand}, ptr %row{i}"]
        numbers = f"i32 {_KINDS[kind]}, i32 {depth}, i32 {chip}"
        lines += [f"%d = alloca {result}", f"call void @model_{unit}(ptr %d, ptr %rows, {numbers})"]
        lines += [f"%sums = load {result}, ptr %d", f"ret {result} %sums"]
        body = "".join(f"  {line}\n" for line in lines)
        return f"define internal {result} {name}({', '.join(operands)}) {{\n{body}}}"

    models = [f"declare void @model_{unit}(ptr, ptr, i32, i32, i32)\n" for unit in ("mfma", "wmma")]
    return _DECLARED.sub(defined, ir) + "".join(models)
