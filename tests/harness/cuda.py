"""CUDA's own functions, in the same kernel as compat.h's, and the record of what they gave."""

from functools import cache

from .api import list_name, parameters, peer_rows
from .routes import COMPAT, Program, checker, device_runner
from .tools import INCLUDE, ROOT, need, once, run

RECORD = ROOT / "tests/cases/cuda-digests.txt"
PACKED = {"i8x4", "u8x4", "i16x2", "u16x2"}


def compat_values(work):
    """(result, function, argument types) for each value function of compat.h's list, in order."""
    lines = [line.split() for line in run(checker(work), "list").splitlines()]
    return [(words[2], words[3], words[4:]) for words in lines if words[:2] == ["compat", "value"]]


@cache
def _offered():
    return {
        (row["name"], *map(list_name, parameters(row)))
        for row in peer_rows()
        if row["cuda"] == "1" and row["cuda_from"] != "sm_100"
    }


def has(function, arguments):
    """Whether CUDA declares it for sm_90. The table of peers leaves operators out."""
    return (
        function.startswith("operator_")
        or (function, *("u32" if a in PACKED else a for a in arguments)) in _offered()
    )


def program(work):
    def make(path):
        entries = [
            f"{'OUT' if arguments[-1].endswith('_out') else 'V'}{len(arguments)}({function}, _, {result}, {', '.join(arguments)})"
            if has(function, arguments)
            else f"ABSENT({number})"
            for number, (result, function, arguments) in enumerate(compat_values(work))
        ]
        (work / "cuda_values.inc").write_text("#define VALUES " + " \\\n".join(entries) + "\n")
        flags = ["-x", "cu", "-arch=sm_90", "-w", "-DTEST_CUDA", INCLUDE, f"-I{work}"]
        run(need("nvcc"), *flags, "-ptx", COMPAT.source, "-o", path)

    return Program([device_runner(work, "cuda"), once(work / "cuda-own.ptx", make)])


def names(work):
    """The text after the digest, on each line that the record must have."""
    return [
        " ".join([result, function, *arguments])
        for result, function, arguments in compat_values(work)
        if has(function, arguments)
    ]
