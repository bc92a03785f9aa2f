"""spec/peer_names.tsv: the names in the vendors' device headers, and where devmint has each.

`python -m tests.headers.peer_names` writes the file anew. It leaves out what spec/peers.tsv has.
"""

import csv
import re

from ..harness import vendors
from ..harness.api import peer_rows
from ..harness.targets import DEVICE_ONLY, GPUS
from ..harness.tools import ROOT, attempt
from .census import census

FILE = ROOT / "spec/peer_names.tsv"
# The header that a program includes, and the vendor's files that stand behind it.
HEADERS = {
    "cuda": {
        "cuda_runtime.h": r"vector_(types|functions)|host_defines|sm_\d.*|\w+_indirect_functions"
        r"|device_\w*functions|math_functions",
        **{f"cuda_{each}.h": f"cuda_{each}" for each in ("fp16", "bf16", "fp8", "fp6", "fp4")},
        "mma.h": "mma",
        "cooperative_groups.h": "cooperative_groups|memory|invoke",
        "cooperative_groups/reduce.h": "reduce|functional",
        "cooperative_groups/scan.h": "scan",
        "cooperative_groups/memcpy_async.h": "async",
        "cuda_pipeline.h": "cuda_pipeline(_primitives)?",
    },
    "hip": {
        "hip/hip_runtime.h": r"amd_(hip_(runtime|vector_types|\w*atomics?)|\w+_functions)"
        r"|host_defines|texture_indirect_functions",
        "hip/hip_fp16.h": "amd_hip_fp16",
        "hip/hip_bfloat16.h": "hip_bfloat16",
        "hip/hip_complex.h": "amd_hip_complex",
        "hip/hip_cooperative_groups.h": "amd_hip_cooperative_groups",
    },
}
# clang's own headers keep these out.
UNDER_NVCC_ALONE = """#undef __SM_90_RT_H__
#include <crt/sm_90_rt.h>
"""
INTERNAL = re.compile(
    r"detail|internal|impl|helper|::_\w*$|^operator|::operator (new|delete)|~|_H(PP)?_*$|^_[A-Z]"
    r"|^__\w+Atomic[A-Z]|enable_if|^__ignored|-parameter-|decltype|ext_vector|<T|_base\b|tile_type|Holder$|^amd_dbgapi"
    r"|^(pArgs|validateArgsCountType|__clamp_01|std::is_floating_point)$|pipeline\(pipeline"
    r"|^___|^__[A-Z]|^__(hip(?!_ds_|_move_dpp)|cuda|ockl|ocml|llvm|nv_i?(tex|surf))|Internal$"
    # Macros with which the headers write themselves.
    r"|^(COMPLEX|DECLOP|NV_MATH|NV_INT|HW_ID|TEXTURE_OBJECT|GETREG|ICMP|EXCLUDE|IF_DEVICE)|^MASK\d"
    r"|^__(local_warpSize|import__|export__|annotate__|location__|specialization|device_builtin)"
)
# The arguments with which a class template is looked into.
INSTANCES = {
    "thread_block_tile": "<32>",
    "block_tile_memory": "<>",
    "HIP_vector_type": "<int, 4>",
    "fragment": "<nvcuda::wmma::accumulator, 16, 16, 16, float>",
    **dict.fromkeys(("plus", "less", "greater", "bit_and", "bit_or", "bit_xor"), "<int>"),
}
# These are declared, so that a call gets an error with the reason.
IMAGES = r"(tex|surf)([123]D|Cubemap)\w*"
AMDS_MOVES = r"__hip_(ds|move)_\w+"
REFUSED = {
    "host": IMAGES,
    "nvptx": AMDS_MOVES,
    "amdgcn": "malloc|free",
    "spirv64": rf"malloc|free|{IMAGES}|{AMDS_MOVES}|.*grid_group::(sync|barrier_\w+)",
}


# The compiler or the C library declares these, so the vendors' files do not show them.
FROM_ELSEWHERE = {
    "malloc": "function",
    "free": "function",
    "assert": "macro",
    "warpSize": "constant",
}
# A name that stands for instructions has the status of one of its ops.
OPS = {
    "threadIdx": "thread_index_x",
    "blockIdx": "block_index_x",
}


def vendors_commands():
    commands = {"cuda": vendors.clang_cuda_command(), "hip": vendors.clang_hip_command()}
    commands["cuda"] += ["--offload-arch=sm_90", f"-I{vendors.cuda_folder()}/include/cccl"]
    commands["cuda"] += ["-D_CG_CLUSTER_INTRINSICS_AVAILABLE"]
    return commands


def shared(names):
    """Those that compile on the other vendor's own headers too, each with that vendor."""
    found = {}
    for other, command in vendors_commands().items():
        rows = [row for row in names if names[row] != other]
        found |= dict.fromkeys({*rows} - lacking(rows, other, command), other)
    return found


def of_the_vendors():
    """Each (header, kind, name), with its vendor."""
    commands = vendors_commands()
    signatures = {row["name"] for row in peer_rows()}
    found = {("cuda_runtime.h", kind, name): "cuda" for name, kind in FROM_ELSEWHERE.items()}
    for vendor, headers in HEADERS.items():
        source = "".join(f"#include <{header}>\n" for header in headers)
        source += UNDER_NVCC_ALONE * (vendor == "cuda")
        flags = [*commands[vendor][1:], "-w", "-ferror-limit=0"]
        for header in headers:
            found[header, "header", header] = vendor
        for file, kind, name in census(source, flags, lambda path: "/cccl/" not in path):
            if name in (*signatures, "warpSize") or INTERNAL.search(name):
                continue
            for header, files in headers.items():
                if re.fullmatch(files, file.partition(".")[0]):
                    found[header, kind, name] = vendor
    return found


def probe(number, kind, name):
    """One line of C++ that compiles if the name is there."""
    if kind in ("type", "constant", "function") and not is_member(name):
        return f"namespace probe_{number} {{ using ::{name}; }}"
    owner, member = re.fullmatch(r"([\w:]+?)::(operator\b.*|\w+(?:[<(].*)?)", name).groups()
    owner += INSTANCES.get(owner.rpartition("::")[2], "")
    if kind == "constructor":
        arguments = member.partition("(")[2].removesuffix(")")
        arguments = arguments.replace("truncate_t", f"{owner}::truncate_t")
        return f"static_assert(__is_constructible({owner}{', ' * bool(arguments)}{arguments}));"
    if kind == "conversion":
        wanted = member.removeprefix("operator ")
        return f"using probe_{number} = decltype(static_cast<{wanted}>(some<{owner}>()));"
    if symbol := re.fullmatch(r"operator([-+]+|[-+*/%&|^<>]+=)", member):
        left = f"some<{owner}>()" * member.endswith("=")
        return f"using probe_{number} = decltype({left} {symbol[1]} some<{owner}>());"
    return f"struct probe_{number} : {owner} {{ using base = {owner}; using base::{member}; }};"


def is_member(name):
    return "::" in re.sub(
        r"^((std|cooperative_groups|nvcuda|wmma|experimental|precision)::)*", "", name
    )


def lacking(rows, vendor, command):
    """Those of the (header, kind, name) for which a compiler has an error."""
    lines = [f"#include <{header}>" for header in HEADERS[vendor]]
    lines.append("template <class T> T &some();")
    for number, (_, kind, name) in enumerate(rows):
        if kind in ("macro", "header"):
            is_there = f"defined({name})" if kind == "macro" else f"__has_include(<{name}>)"
            lines += [f"#if !{is_there}", f'#line {number + 1} "probes"', "#error", "#endif"]
        else:
            lines += [f'#line {number + 1} "probes"', probe(number, kind, name)]
    flags = [DEVICE_ONLY, "-fsyntax-only", "-ferror-limit=0", "-w", "-"]
    said = attempt(*command, *flags, input="\n".join(lines)).stderr
    assert "fatal error" not in said, said
    return {rows[int(line) - 1] for line in re.findall(r"^probes:(\d+):\d+: error", said, re.M)}


def gaps(names, targets=(*GPUS, "host")):
    """Those of the targets that lack each name."""
    result = {row: [] for row in names}
    for vendor in HEADERS:
        rows = [row for row in names if names[row] == vendor]
        for target in targets:
            refused = {row for row in rows if re.fullmatch(REFUSED.get(target, ""), row[2])}
            for row in lacking(rows, vendor, compiler(vendor, target)) | refused:
                result[row].append(target)
    return result


def compiler(vendor, target):
    if target == "host":
        return [*vendors.configured("compat", "host"), "-xc++"]
    return [
        *vendors.configured(f"{vendor}-{target}"),
        *["-xcuda"] * (vendor + target == "cudanvptx"),
    ]


def listed():
    with FILE.open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", restval=""))


if __name__ == "__main__":
    names = of_the_vendors()
    also = shared(names)
    lines = ["header\tkind\tname\tpeer\tlacking\talso\top"]
    lines += [
        "\t".join((*row, names[row], " ".join(gap), also.get(row, ""), OPS.get(row[2], ""))).rstrip(
            "\t"
        )
        for row, gap in sorted(gaps(names).items())
    ]
    FILE.write_text("\n".join(lines) + "\n")
