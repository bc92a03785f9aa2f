"""For a signature, a kernel that loads, calls and stores."""

import re
from dataclasses import dataclass

from ..harness.api import api_rows, parameters

SLOT = 32  # bytes for each argument and for the result
# The vendors' compilers expand the first two themselves, and the last only names its arguments.
LEFT_OUT = re.compile(r"memcpy|memset|make_.*")
CUDA_REJECTS = re.compile(r"__(all|any|ballot|shfl(_up|_down|_xor)?)")
CONSTANTS = {
    "dvm_order": "DVM_ORDER_RELAXED",
    "dvm_scope": "DVM_SCOPE_DEVICE",
    "dvm_rounding": "DVM_ROUNDING_RN",
    "dvm_lanemask_t": "DVM_FULL_MASK",
}


@dataclass(frozen=True)
class Call:
    family: str
    name: str
    result: str
    parameters: tuple

    @property
    def signature(self):
        return f"{self.name}({', '.join(self.parameters)})"

    @property
    def accesses(self):
        """The loads and the store of its kernel."""
        words = self.arguments(self.parameters).split(", ")
        return sum(word in self.parameters and "*" not in word for word in words) + (
            self.result != "void"
        )

    def arguments(self, values):
        """`values`, but for a warp function's mask and width, which programs leave at the whole warp."""
        words = [CONSTANTS.get(k, value) for k, value in zip(self.parameters, values, strict=True)]
        masked = (
            self.name.startswith("__")
            and self.name.endswith("_sync")
            and "barrier" not in self.name
        )
        if masked:
            words[0] = f"~({self.parameters[0]})0"
        if self.name.startswith("__shfl") and len(words) == 3 + masked:
            words.pop()
        return ", ".join(words)

    def kernel(self, number):
        """Never run. It is one line, so that an error names the call, and the thread is added to the
        address unscaled, which both compilers do in the same instructions."""
        loaded = (
            f"({kind})(row + {SLOT * slot})"
            if kind.endswith("*")
            else f"*({kind} *)(row + {SLOT * slot})"
            for slot, kind in enumerate(self.parameters, 1)
        )
        store = "" if self.result == "void" else f"*({self.result} *)row = "
        return (
            f'extern "C" __global__ void k{number}(char *rows) {{ '
            "char *row = rows + THREAD; "
            f"{store}{self.name}({self.arguments(loaded)}); }}"
        )


def shared_with(vendor, target):
    """`vendor` is a column of the table: cuda or hip."""
    return [
        Call(row["family"], row["name"], row["returns"], tuple(parameters(row)))
        for row in api_rows()
        if (row["api"], row[vendor]) == ("compat", "yes")
        and row[target] != "unsupported"
        and not LEFT_OUT.fullmatch(row["name"])
        and not (vendor == "cuda" and CUDA_REJECTS.fullmatch(row["name"]))
    ]


def typed(target):
    """Less those that some chips refuse without naming a line of the caller's."""
    return [
        Call(row["family"], row["name"], row["returns"], tuple(parameters(row)))
        for row in api_rows()
        if row["api"] == "c" and row[target] != "unsupported"
        if not (row["family"] == "int128" and "atomic" in row["name"])
        if (row["family"], target) != ("texture", "amdgcn")
    ]
