"""Counts each kernel's instructions, with those of what it calls, and without padding or waits."""

import re
import struct

SASS_BYTES = 16
SASS_NOP = 0x918
AMD_WAITS = ("s_nop", "s_wait", "s_delay_alu", "s_clause", "s_code_end", "s_sendmsg")


def _elf_sections(elf):
    start, size, count, names = struct.unpack_from("<Q10xHHH", elf, 0x28)
    headers = [struct.unpack_from("<I20xQQ", elf, start + size * i) for i in range(count)]
    for name, offset, length in headers:
        first = headers[names][1] + name
        yield elf[first : elf.index(0, first)].decode(), elf[offset : offset + length]


def sass_counts(cubin):
    """A kernel's section holds its subroutines too."""
    return {
        name.removeprefix(".text."): sum(
            int.from_bytes(code[at : at + 2], "little") & 0xFFF != SASS_NOP
            for at in range(0, len(code), SASS_BYTES)
        )
        for name, code in _elf_sections(cubin)
        if name.startswith(".text.")
    }


def amdgcn_bodies(assembly):
    return dict(re.findall(r"(?ms)^([\w.$]+): +; @(.*?)^\.Lfunc_end", assembly))


def amdgcn_count(code):
    return sum(
        not opcode.startswith(AMD_WAITS) for opcode in re.findall(r"(?m)^\t([a-z]\w+)", code)
    )


def amdgcn_counts(assembly):
    """Leaves out a kernel that calls something undefined."""
    bodies = amdgcn_bodies(assembly)

    def reached(name, seen):
        seen.add(name)
        for callee in set(re.findall(r"([\w.$]+)@(?:gotpc)?rel32@lo", bodies.get(name, ""))) - seen:
            reached(callee, seen)
        return seen

    def own(name):
        return amdgcn_count(bodies.get(name, ""))

    defined = set(re.findall(r"(?m)^([\w.$]+):", assembly))
    graphs = {name: reached(name, set()) for name in bodies}
    return {name: sum(map(own, graph)) for name, graph in graphs.items() if graph <= defined}
