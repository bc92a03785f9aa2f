"""Validates SPIR-V, and finds the OpenCL runtime that runs it."""

import re
import sys
from pathlib import Path

from .cache import once
from .tools import attempt, need, run

EXTENSIONS = "+SPV_EXT_shader_atomic_float_add,+SPV_EXT_shader_atomic_float_min_max"
EXTENSION_FLAGS = ["-mllvm", f"-spirv-ext={EXTENSIONS}"]


def validate(module):
    result = attempt(need("spirv-val"), module)
    # At -O0, LLVM indexes a struct's first member with OpConstantNull. SPIRV-Tools 2026 accepts
    # that and 2023 does not, so the older one gets the same module with the zero spelled out.
    if "to index into a structure must be an OpConstant" in result.stderr:
        text = run(need("spirv-dis"), module)
        text = re.sub(r"OpConstantNull (%uint)$", r"OpConstant \1 0", text, flags=re.MULTILINE)
        respelled = module.with_suffix(".respelled.spv")
        run(need("spirv-as"), "--target-env", "spv1.4", "-", "-o", respelled, input=text)
        result = attempt(need("spirv-val"), respelled)
    assert result.returncode == 0, result.stderr


def opencl_environment(work):
    """Selects Intel's CPU runtime from the test tools; without it, the system's runtimes serve."""
    libraries = Path(sys.prefix) / "lib"
    if not (libraries / "libintelocl.so").exists():
        return {}

    def register(folder):
        folder.mkdir()
        (folder / "intel.icd").write_text(f"{libraries / 'libintelocl.so'}\n")
        # Only what it needs: the wheel's own OpenCL loader must not replace the system's.
        for library in [*libraries.glob("libtbb*"), *libraries.glob("libhwloc*")]:
            (folder / library.name).symlink_to(library)

    folder = str(once(work / "opencl", register))
    return {"OCL_ICD_VENDORS": folder, "LD_LIBRARY_PATH": folder}
