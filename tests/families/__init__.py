"""For each family: its functions, its references and its kernels, all written apart from the spec.

A family's `functions.py` may define these, and `listed` gathers them.

TYPED    the C functions that carry their type in their name
GENERIC  the type-generic forms, which are macros in C and overloads in C++
COMPAT   CUDA's and HIP's names
LIBC     names of compat.h that only devices have, since the host's are the C library's

A math family has no list: its signatures and bounds come from the API table.
"""

from importlib import import_module
from pathlib import Path

LISTED = sorted(file.parent.name for file in Path(__file__).parent.glob("*/functions.py"))


def listed(which, families=LISTED):
    modules = (import_module(f"{__name__}.{family}.functions") for family in families)
    return tuple(function for module in modules for function in getattr(module, which, ()))


def is_math(family):
    return "math" in family or family.startswith("portable")
