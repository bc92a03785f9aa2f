"""What LLVM's SPIR-V backend leaves undone."""

import re
import struct
from itertools import takewhile
from pathlib import Path

from ..base.ir import SYMBOL
from ..base.problems import UserError

_EXTERN_SHARED = re.compile(rf"^{SYMBOL} = external .*\baddrspace\(3\) .*\n", re.MULTILINE)
# Strings come first, so that a name inside one is left alone.
_TOKEN = re.compile(rf'(?<!@)"[^"]*"|{SYMBOL}')
_SHARED = "@dvm_impl_dynamic_shared"
_PRINTF_EXTENSION = b"SPV_EXT_relaxed_printf_string_address_space\0"
_HEADER_BYTES, _OP_EXTENSION, _OP_CAPABILITY = 20, 10, 17
_SUB_GROUP_CAPABILITIES = range(61, 69)  # GroupNonUniform and its kin


def with_shared_memory(ir: str, size: int | None, source: Path) -> str:
    """As in CUDA, every extern array starts at the same address."""
    arrays = _EXTERN_SHARED.findall(ir)
    if not arrays:
        return ir
    if size is None:
        raise UserError(f"{source}: {arrays[0]} is extern __shared__, so give --shared-bytes")
    ir = _TOKEN.sub(lambda t: _SHARED if t[1] in arrays else t[0], _EXTERN_SHARED.sub("", ir))
    return (
        f"{ir}{_SHARED} = internal addrspace(3) global [{(size + 3) // 4} x i32] undef, align 16\n"
    )


def _capabilities(module: bytes) -> list[int]:
    """They come first, in two words each."""
    pairs = struct.iter_unpack("<HHI", module[_HEADER_BYTES:][: (len(module) - _HEADER_BYTES) & -8])
    return [number for _, _, number in takewhile(lambda pair: pair[0] == _OP_CAPABILITY, pairs)]


def with_printf_extension(module: bytes) -> bytes:
    """LLVM 22 declares it or not by chance, where printf's caller is not the last function."""
    if _PRINTF_EXTENSION in module:
        return module
    at = _HEADER_BYTES + 8 * len(_capabilities(module))
    declaration = struct.pack("<HH", _OP_EXTENSION, 1 + len(_PRINTF_EXTENSION) // 4)
    return module[:at] + declaration + _PRINTF_EXTENSION + module[at:]


def with_oldest_version(module: bytes) -> bytes:
    """A kernel's size of sub-group needs 1.1, and only shuffles and votes need 1.3."""
    if any(number in _SUB_GROUP_CAPABILITIES for number in _capabilities(module)):
        return module
    return module[:4] + bytes([0, 1, 1, 0]) + module[8:]
