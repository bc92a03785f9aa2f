"""Makes amdgcn IR into host IR. That tests our code for the target, though not AMD's backend."""

import re

from .lockstep import in_lockstep
from .matrices import with_matrix_models

_REWRITES = [
    (r"^target (triple|datalayout) = .*$", ""),
    (r"^(attributes #\d+) = .*$", r"\1 = { nounwind }"),
    (r"^!llvm\.module\.flags = .*$", ""),
    (r",? ?addrspace\(\d+\)", ""),
    (r' syncscope\("[\w-]+"\)', ""),
    (r"\b(protected |hidden )?amdgpu_kernel ", ""),
    (r"= addrspacecast ", "= bitcast "),
    (r"\baddrspacecast \(", "bitcast ("),
    (r" immarg\b", ""),
    (r"\bbyref\(", "byval("),
    # Allowed to reassociate, the host's backend would split a fused multiply-add.
    (r"call (?:[a-z]+ )*?(\w+ @llvm\.fma\.)", r"call \1"),
    # The chip's conversions to 32 bits saturate, as do those from half to 16.
    (r"= (fpto[su]i) half (\S+) to i16", r"= call i16 @llvm.\1.sat.i16.f16(half \2)"),
    (r"= (fpto[su]i) float (\S+) to i32", r"= call i32 @llvm.\1.sat.i32.f32(float \2)"),
    (r"= (fpto[su]i) double (\S+) to i32", r"= call i32 @llvm.\1.sat.i32.f64(double \2)"),
    (r'(tail )?call .*asm "", "=v,0"\(((?:<2 x half>|half) [^)]+)\).*', r"freeze \2"),
    (r'(asm (?:sideeffect )?"", )"=[av],0"', r'\1"=r,0"'),
    # Intrinsics that are overloaded on a pointer name its address space.
    (r"(@llvm\.[\w.]+)", lambda found: re.sub(r"\.p\d+\b", ".p0", found[1])),
    (r"@llvm\.amdgcn\.([\w.]+)", lambda found: "@amdgcn_" + found[1].replace(".", "_")),
]


def _with_chip(ir, generation, minor):
    """Gives the bitcode the number that the assembler would, and the chip's own permutation."""
    if generation in ("10", "11"):
        ir = ir.replace("@llvm.amdgcn.ds.bpermute", "@llvm.amdgcn.ds.bpermute.in.half")
    asked = r'(tail )?call i32 asm "s_mov_b32 \$0, \.amdgcn\.gfx_generation_number.*'
    return re.sub(asked, f"freeze i32 {int(generation) * 100 + int(minor)}", ir)


def retarget(ir):
    chip, generation, minor = re.search(r'"target-cpu"="gfx((\d+)(\d)\w)"', ir).groups()
    ir = _with_chip(ir, generation, minor)
    for pattern, replacement in _REWRITES:
        ir = re.sub(pattern, replacement, ir, flags=re.MULTILINE)
    declared = set()
    lines = []
    for line in ir.split("\n"):
        name = re.match(r"declare .*?(@[\w.]+)\(", line)
        if not name or name[1] not in declared:
            lines.append(line)
        declared.add(name and name[1])
    return with_matrix_models(in_lockstep("\n".join(lines)), int(chip, 16))
