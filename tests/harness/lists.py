"""The families' lists, gathered into the modules that call them."""

from dataclasses import dataclass, replace

from ..families import LISTED, listed
from .calls import entry_of, module_of

C_API, COMPAT_H = "#include <devmint/devmint.h>", "#include <devmint/compat.h>"
CUDA_HEADERS = "#include <cuda_bf16.h>\n#include <cuda_fp16.h>"
# The host's are the C library's, and CUDA has none of HIP's.
ON_DEVICES_ONLY, NOT_IN_CUDA = "LIBC", "HIP_WARP"


@dataclass(frozen=True)
class Listed:
    """`lists` names what it takes from each family's functions.py."""

    name: str
    lists: tuple
    header: str = C_API
    cpp: bool = False
    flags: tuple = ()
    together: bool = False

    def functions(self, route=None, families=LISTED):
        """Those that the route has, or else all."""
        lacking = {ON_DEVICES_ONLY} if route and route.target == "host" else set()
        lacking |= {NOT_IN_CUDA} if route and is_cudas_own(route) else set()
        return [f for which in self.lists if which not in lacking for f in listed(which, families)]

    def module(self, route, work, functions=None):
        chosen = self.functions(route) if functions is None else functions
        header = CUDA_HEADERS if is_cudas_own(route) else self.header
        traits = {"cpp": self.cpp, "flags": self.flags, "together": self.together}
        return module_of(work, self.name, header, list(map(entry_of, chosen)), **traits)


def is_cudas_own(route):
    return "-DTEST_CUDA" in route.flags


_IN_WARPS = {"flags": ("-DTEST_WARPS",), "together": True}
TYPED = Listed("typed", ("TYPED",), flags=("-DTEST_NAMED_SPACES",))
GENERIC_C = Listed("generic-c", ("GENERIC",))
GENERIC_CPP = Listed("generic-cpp", ("GENERIC",), cpp=True)
COMPAT = Listed("compat", ("COMPAT", "LIBC"), COMPAT_H, cpp=True)
OWN_WARP = Listed("own-warp", ("OWN_WARP",), "#include <devmint/warp.h>", **_IN_WARPS)
COMPAT_WARP = Listed("compat-warp", ("CUDA_WARP", "HIP_WARP"), COMPAT_H, cpp=True, **_IN_WARPS)
# In these, a wave of 64 is two warps.
OWN_WARP32 = Listed("own-warp32", ("OWN_WARP32",), "#include <devmint/warp32.h>", **_IN_WARPS)
IN_CUDA_SOURCE = replace(
    COMPAT_WARP, name="cuda-source", flags=(*COMPAT_WARP.flags, "-DDEVMINT_CUDA_SOURCE")
)
EVERY = (TYPED, GENERIC_C, GENERIC_CPP, COMPAT, OWN_WARP, COMPAT_WARP)
