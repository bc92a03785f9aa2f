"""Makes a SPIR-V module of a CUDA or HIP source, with the steps that no flag of clang's can take.

In: a source, a folder of generated headers, and clang.
Out: `module_of` gives the module's bytes, or an error at each line that SPIR-V cannot express.
"""

from .steps import module_of

__all__ = ["module_of"]
