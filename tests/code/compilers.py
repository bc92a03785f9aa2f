"""Builds kernels with devmint's compat.h, or with a vendor's own headers, down to machine code."""

import re
from dataclasses import dataclass
from pathlib import Path

from gen.write.bitcode import bitcode_variants
from gen.write.toolchain import compile_bitcode, find_clang

from ..harness.cache import once
from ..harness.specs import built_in
from ..harness.tools import INCLUDE, OUT, attempt, clang, complaint, link_flags, need, run
from ..harness.vendors import cuda_folder, libdevice, rocm_libraries
from .calls import shared_with
from .machine_code import amdgcn_counts, sass_counts

OURS, BITCODE, VENDOR, VENDOR_BY_CLANG = "devmint", "bitcode", "vendor", "vendor-clang"


def without_faulty_lines(command, lines, source):
    """Compiles, and drops each line that has an error: a header may lack a call on some chips."""
    output = source.with_suffix(".s")
    while True:
        source.write_text("\n".join(lines) + "\n")
        result = attempt(*command, source, "-o", output)
        if result.returncode == 0:
            return output
        faulty = {int(n) for n in re.findall(rf"{source.name}[:(](\d+)", complaint(result))}
        faulty = {n for n in faulty if not lines[n - 1].startswith("#include")}
        assert any(lines[n - 1] for n in faulty), result.stderr[:4000]
        lines = ["" if n in faulty else line for n, line in enumerate(lines, 1)]


@dataclass(frozen=True)
class Arch:
    name: str

    def calls(self):
        return shared_with(self.vendor, self.target)

    def devmint_flags(self, whose, work):
        flags = ["-nogpuinc", INCLUDE, "-include", "devmint/compat.h"]
        if whose != BITCODE:
            return flags

        def make(path):
            variants = bitcode_variants(built_in(), [self.name])
            tuned = variants[f"lib/devmint-{self.target}-{self.name}.bc"]
            path.write_bytes(compile_bitcode(find_clang(), tuned, OUT))

        return flags + link_flags(once(work / f"tuned-{self.name}.bc", make))

    def compile(self, whose, lines, source):
        return without_faulty_lines(self.command(whose, source.parent), lines, source)

    def counts(self, whose, wanted, work):
        """Instructions by signature."""
        lines = [call.kernel(number) for number, call in enumerate(wanted)]
        if any(call.name.startswith("dvm_") for call in wanted):
            lines.insert(0, "#include <devmint/devmint.h>")
        output = self.compile(whose, lines, work / f"{self.name}-{whose}.cu")
        found = self.count(output)
        counts = {call: found.get(f"k{number}", 0) for number, call in enumerate(wanted)}
        # HIP has no code for some calls on some chips, and then the kernel only ends.
        return {c.signature: n for c, n in counts.items() if n > (c.result != "void")}


class Nvidia(Arch):
    vendor, target = "cuda", "nvptx"

    def command(self, whose, work):
        headers = ["-include", "cuda_fp16.h", "-include", "cuda_bf16.h"]
        if whose == VENDOR:
            options = [
                "-w",
                "-Xcudafe",
                "--error_limit=9999",
                "-DTHREAD=threadIdx.x",
                "-DBLOCK_INDEX=blockIdx.x",
                *headers,
            ]
            return [cuda_folder() / "bin/nvcc", f"-arch={self.name}", *options, "-ptx"]
        if whose == VENDOR_BY_CLANG:
            headers.append(f"--cuda-path={cuda_folder()}")
        else:
            headers = ["-nogpulib", *self.devmint_flags(whose, work), *libdevice()]
        return [
            *(clang(), "-xcuda", f"--offload-arch={self.name}", "--offload-device-only"),
            *("--cuda-feature=+ptx87", "-O3", "-w", "-ferror-limit=0", "-S"),
            "-DTHREAD=(unsigned)__nvvm_read_ptx_sreg_tid_x()",
            "-DBLOCK_INDEX=(unsigned)__nvvm_read_ptx_sreg_ctaid_x()",
            *headers,
        ]

    def count(self, ptx):
        cubin = ptx.with_suffix(".cubin")
        run(need("ptxas"), f"-arch={self.name}", ptx, "-o", cubin)
        return sass_counts(cubin.read_bytes())


class Amd(Arch):
    vendor, target = "hip", "amdgcn"

    def device_libraries(self):
        """ROCm 5.2 predates two of the chips; each takes the settings of its nearest kin."""
        version = {"gfx942": "940", "gfx1100": "1030"}.get(self.name, self.name[3:])
        settings = [
            *("daz_opt_off", "finite_only_off", "unsafe_math_off", "correctly_rounded_sqrt_on"),
            *("abi_version_500", f"isa_version_{version}"),
            f"wavefrontsize64_{'on' if self.lanes == 64 else 'off'}",
        ]
        names = ["ocml", "ockl", *(f"oclc_{setting}" for setting in settings)]
        return rocm_libraries(names)

    @property
    def lanes(self):
        return 64 if self.name.startswith("gfx9") else 32

    def command(self, whose, work):
        if whose == VENDOR:
            headers = [f"-D__AMDGCN_WAVEFRONT_SIZE={self.lanes}", "-include", HIP_HEADERS]
        else:
            headers = self.devmint_flags(whose, work)
        return [
            *(clang(), "-xhip", f"--offload-arch={self.name}", "--offload-device-only"),
            *("-nogpulib", "-O3", "-w", "-ferror-limit=0", "-S"),
            "-DTHREAD=__builtin_amdgcn_workitem_id_x()",
            *headers,
            *self.device_libraries(),
        ]

    def count(self, assembly):
        return amdgcn_counts(assembly.read_text())


HIP_HEADERS = Path(__file__).with_name("hip_headers.h")
ARCHS = [*map(Nvidia, ("sm_80", "sm_90", "sm_120")), *map(Amd, ("gfx90a", "gfx942", "gfx1100"))]
