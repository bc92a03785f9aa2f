"""Compiles one call in a kernel that loads, calls and stores, and gives its instructions."""

import re

from . import spirv
from .api import api_rows
from .targets import PLAIN, machine, target_of
from .tools import INCLUDE, bitcode, clang, link_flags, need, run


def kernel(name, kind, call):
    """`call` may use `p`, a pointer to global memory, and the values `a` and `b`."""
    return f"""__attribute__((device_kernel)) void {name}(__attribute__((opencl_global)) dvm_{kind} *data) {{
      __attribute__((opencl_global)) dvm_{kind} *p = data + LANE;
      const dvm_{kind} a = p[1], b = p[2];
      (void)a, (void)b;
      p[3] = {call};
    }}\n"""


def includes(call):
    """The headers of the families that it calls, which parse sooner than the whole library."""
    named = set(re.findall(r"\w+", call))
    families = sorted({row["family"] for row in api_rows() if row["name"] in named})
    return "".join(f"#include <devmint/{name}.h>\n" for name in ["types", *families])


def assembly(arch, kind, call, folder, *flags, linked=False, compiler=None):
    """ISA, PTX or disassembled SPIR-V, without comments."""
    target = target_of(arch)
    lane = "__builtin_amdgcn_workitem_id_x()" if target == "amdgcn" else "0"
    source = includes(call) + kernel("k", kind, call)
    command = [
        compiler or clang(),
        INCLUDE,
        *machine(target, arch),
        f"-DLANE={lane}",
        "-O2",
        *(link_flags(bitcode(target)) if linked else []),
    ]
    if target != "spirv64":
        text = run(*command, *flags, "-S", "-xc", "-", "-o", "-", input=source)
        return re.sub(r"//.*" if target == "nvptx" else r";.*", "", text)
    # In two steps, since an older clang has no SPIR-V backend.
    run(*command, *flags, "-emit-llvm", "-c", "-xc", "-", "-o", folder / "k.bc", input=source)
    extensions = spirv.EXTENSION_FLAGS if "-DDEVMINT_SPIRV_FLOAT_ATOMICS" in flags else []
    run(clang(), *PLAIN["spirv64"], *extensions, "-c", folder / "k.bc", "-o", folder / "k.spv")
    spirv.validate(folder / "k.spv")
    return run(need("spirv-dis"), folder / "k.spv")
