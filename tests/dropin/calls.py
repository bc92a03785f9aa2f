"""Calls of the drop-in libraries' functions, for the checker.

What a function should give follows from its name: CUDA's function of that name, or else the
reference of that name. Only signatures and bounds come from the API table.
"""

import re
from dataclasses import replace
from functools import cache

from ..families import listed
from ..families.signatures import SMALL_CLASSES, Function
from ..harness import math_rows
from ..harness.api import list_name, parameters, table_rows
from ..harness.calls import Entry, entry_of, module_of, plan_line
from ..harness.tools import OUT

FOLDER = OUT / "lib/dropin"
FILES = {
    "nvptx": FOLDER / "nvptx/libdevice.10.bc",
    "amdgcn": FOLDER / "amdgcn/ocml.bc",
    "spirv64": FOLDER / "spirv64/devicelib.bc",
    "host": FOLDER / "host/devicelib.bc",
}
TUNED = {name: FOLDER / "tuned" / FILES[name].relative_to(FOLDER) for name in ("nvptx", "amdgcn")}
HEADER = '#include "{}/calls.h"'.format(__file__.rpartition("/")[0])
# The files chipstar.cpp, ockl.cpp and complex.c call these.
NOT_OF_VALUES = re.compile(
    r"__chip_(sync|group|thread|mem|lane|ballot|all|any)|__ockl_"
    r"|__ocml_c(abs|div|exp|log|sqrt|a?(sin|cos|tan)h?)_f"
)

_ALIASES = {
    "fmin": "min", "fmax": "max", "mad": "fma", "fmuladd": "fma", "recip": "rcp", "rcp64h": "rcp",
    "i0": "cyl_bessel_i0", "i1": "cyl_bessel_i1", "ncdf": "normcdf", "ncdfinv": "normcdfinv",
    "len3": "norm3d", "len4": "norm4d", "rlen3": "rnorm3d", "rlen4": "rnorm4d", "pown": "powi",
    "finite": "isfinite", "isfinited": "isfinite", "isnand": "isnan", "isinfd": "isinf",
    "signbitd": "signbit", "isinff": "isinf", "scalbn": "scalbn", "fdivide": "divide",
    "llrint": "convert_rn", "lrint": "convert_rn", "llround": "convert_rna", "lround": "convert_rna",
}  # fmt: skip
_MODES = {"rte": "rn", "rtz": "rz", "rtp": "ru", "rtn": "rd"}
_JUDGED_EXACTLY = re.compile(r"min$|max$|convert_|(add|sub|mul|div|fma|sqrt)_r")
_LANES = {"f16x2": "f16", "int2": "i32", "short2": "i16", "ushort2": "u16", "float2": "f32"}
_ATOMIC = re.compile(r"__chip_atomic_([a-z]+)2?(_block|_system)?_(\w+)")
_BY_HAND = [
    Function("__nv_float2half_rn", "convert_rn", "f16", ("f32",)),
    Function("__nv_half2float", "convert_rn", "f32", ("f16",)),
    Function("__chip_bitinsert_u64", "bit_insert", "u64", ("u64",) * 4),
    Function("__chip__fns32", "fns_of_low_word", "i32", ("u64", "u32", "i32")),
]


def rows(target, *apis):
    return [
        row
        for row in table_rows()
        if row["family"] == "dropin"
        and row[target] != "unsupported"
        and (row["api"] in apis or not apis)
    ]


def linking(target, files=FILES):
    # The layout of spirv64 differs between LLVM's versions, though in nothing that the file uses.
    quiet = ("-Wno-linker-warnings",) * (target == "spirv64")
    return ("-Xclang", "-mlink-builtin-bitcode", "-Xclang", str(files[target]), *quiet)


@cache
def _cudas():
    """By name, the first overload that the families list."""
    every = (*listed("COMPAT"), *listed("LIBC"))
    return {each.name: each for each in reversed(every) if each.result not in SMALL_CLASSES}


def _listed(name):
    """The function of a family's list that this one stands for, if any."""
    if found := next((each for each in _BY_HAND if each.name == name), None):
        return found
    if atomic := _ATOMIC.fullmatch(name):
        operation = atomic[1].replace("cmpxchg", "cas")
        kind = {"i": "i32", "u": "u32", "l": "u64", "ul": "u64"}.get(atomic[3], atomic[3])
        scope = (atomic[2] or "_device")[1:].upper()
        return Function(name, f"_{operation}", kind, (kind,) * 3, "atomic", scope)
    if cvt := re.fullmatch(r"__ocml_cvt(\w+)_(\w+)_(\w+)", name):
        return Function(name, f"convert_{_MODES[cvt[1]]}", cvt[2], (cvt[3].replace("s", "i"),))
    if name.startswith("__ocml_"):
        return None
    bare = re.sub(r"^__(nv|chip)_+", "", name)
    is_integer = re.fullmatch(r"(u|ll|ull)?(min|max|abs)", bare)
    found = _cudas().get(bare if is_integer else f"__{bare}")
    return found and replace(found, name=name)


def _reference(name):
    bare = re.sub(r"^__[a-z]+_(fast_|native_)?|_2?f(16|32|64)$", "", name)
    if name.startswith("__nv_") and bare not in (*_ALIASES, "erf", "modf", "normcdf"):
        bare = bare.removesuffix("f")
    bare = re.sub(r"rt[ezpn]$", lambda mode: _MODES[mode[0]], bare)
    if name.startswith("__ocml_") and bare in ("ilogb", "remquo"):
        return f"opencl_{bare}"
    return _ALIASES.get(bare, bare)


def declaration(row):
    def spelled(written):
        kind = list_name(written.removeprefix("const ").rstrip("*"))
        space = "OWN" if row["api"] == "ocml" else "DVM_GENERIC"
        pointer = f"{'const ' * written.startswith('const')}{space} passed_{kind} *"
        return pointer if written.endswith("*") else f"passed_{kind}"

    return f"{spelled(row['returns'])} {row['name']}({', '.join(map(spelled, parameters(row)))});"


def _of_the_list(row, function):
    """The adapter has the list's types, so that a function of the wrong signedness fails."""
    kinds = [list_name(written) for written in parameters(row)]
    if function.judge == "atomic":
        own = [f"DVM_GENERIC type_{function.result} *a0"]
        own += [f"type_{function.result} a{place}" for place in range(1, len(kinds))]
    else:
        own = [f"type_{kind} a{place}" for place, kind in enumerate(function.arguments)]
    passed = [
        f"a{place}" if kind.endswith("_out") else f"SAME_BITS(passed_{kind}, a{place})"
        for place, kind in enumerate(kinds)
    ]
    result = f"SAME_BITS(type_{function.result}, {row['name']}({', '.join(passed)}))"
    head = f"INLINE type_{function.result} call{row['name']}({', '.join(own)})"
    return f"{head} {{ return {result}; }}", entry_of(replace(function, name=f"call{row['name']}"))


def _tuned_bound(row, reference, kind, target):
    """That of math.h's function, or None where the tuned file has the portable one."""
    name = f"dvm_{reference}_{kind}"
    found = next((each for each in math_rows.table() if each["name"] == name), None)
    is_tuned = found and found["family"] == "math" and kind in ("f32", "f64")
    return (
        math_rows.bound_on(found, target)
        if is_tuned and not re.search("_fast_|_native_.*f32", row["name"])
        else None
    )


def _of_a_reference(row, target, files):
    """A pair is tried in the lane that the first argument's last bit picks, beside a zero."""
    lines, passed, arguments, results = ["UNUSED const int lane = row[0] & 1;"], [], [], []

    def lane_of(kind, value):
        return _LANES.get(kind, kind), value + "[lane]" * (kind in _LANES)

    for written in parameters(row):
        kind = list_name(written.removeprefix("const ").rstrip("*"))
        name = f"a{len(passed)}"
        scalar, place = lane_of(kind, name)
        count = math_rows.MOST_ARGUMENTS - len(arguments) if written.startswith("const") else 1
        values = [
            f"SAME_BITS(passed_{scalar}, get_{scalar}(row[{len(arguments) + i}]))"
            for i in range(count)
        ]
        if written.startswith("const"):
            lines.append(f"const passed_{kind} {name}[] = {{{', '.join(values)}}};")
            passed.append(f"(const DVM_GENERIC passed_{kind} *){name}")
        elif written.endswith("*"):
            lines.append(f"passed_{kind} {name};")
            space = "OWN" if row["api"] == "ocml" else "DVM_GENERIC"
            passed.append(f"({space} passed_{kind} *)&{name}")
            results.append((scalar, place))
            continue
        else:
            lines.append(f"passed_{kind} {name} = 0; {place} = {values[0]};")
            passed.append(name)
        arguments += [scalar] * count
    call = f"{row['name']}({', '.join(passed)});"
    if (kind := list_name(row["returns"])) != "void":
        call = f"const passed_{kind} result = {call}"
        results.insert(0, lane_of(kind, "-" * (kind == "short2") + "result"))
    lines.append(call)
    lines += [f"row[{i}] = put_{k}(SAME_BITS(type_{k}, {v}));" for i, (k, v) in enumerate(results)]

    reference, kinds = _reference(row["name"]), [kind for kind, _ in results]
    if _JUDGED_EXACTLY.match(reference):
        return Entry(" ".join(lines), plan_line("exact", row["name"], reference, arguments, kinds))
    is_fast = bool(re.search(r"_fast_|_native_.*f32|rcp64h", row["name"])) and target != "host"
    tuned = files is TUNED and _tuned_bound(row, reference, kinds[0], target)
    bound = math_rows.bound_words(row, tuned or math_rows.bound_on(row, target))
    label = math_rows.label(row)
    plan = plan_line("bounded", label, reference, arguments, kinds, 1, int(is_fast), *bound)
    return Entry(" ".join(lines), plan)


def module(work, target, chosen, flags=(), files=FILES):
    """Calls each of the rows `chosen`, and links the target's file."""
    header, entries = [HEADER], []
    for row in chosen:
        if not NOT_OF_VALUES.match(row["name"]):
            header.append(declaration(row))
            if function := _listed(row["name"]):
                adapter, entry = _of_the_list(row, function)
                header.append(adapter)
            else:
                entry = _of_a_reference(row, target, files)
            entries.append(entry)
    return module_of(
        work, "dropin", "\n".join(header), entries, flags=(*linking(target, files), *flags)
    )
