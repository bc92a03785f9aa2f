"""CUDA lets a thread return while others go on to a barrier, and OpenCL does not.

So such a kernel runs in rounds. In each, a thread runs until its next barrier or its end, and then
all meet at one barrier. The kernel ends after a round in which no thread stopped at a barrier.
"""

import re
from collections.abc import Callable
from itertools import count

from ..base.ir import Module
from ..base.paths import TEMPLATES
from ..base.templates import environment
from .divergence import LOCAL, MEETING, blocks_of, may_skip_a_meeting

# LLVM's opt, from IR and its flags to IR.
Optimizer = Callable[[str, list[str]], str]

_KERNEL = re.compile(r"^(define [^@\n]*spir_kernel .*\n)((?:(?!\}).*\n)*+)", re.MULTILINE)
_RESUME = re.compile(r"br label %dvm\.resume\.(\d+)")
_POINTERS_LOAD = re.compile(r"= load (?:volatile )?(ptr[^,]*, ptr %\S*\.reg2mem)")
_ALLOCAS = re.compile(r"(?:  \S+ = alloca .*\n)*")


def _inlined(ir: str, opt: Optimizer) -> str:
    """Only a kernel can run in rounds, so it takes in the functions that meet."""
    module = Module(ir)
    meeting = {symbol for symbol in module if MEETING.search(module.body(symbol))}
    callees = {symbol: {call.symbol for call in module.calls(symbol)} for symbol in module}
    while callers := {symbol for symbol in module if callees[symbol] & meeting} - meeting:
        meeting |= callers
    flags = [
        flag
        for name in sorted(meeting & set().union(*callees.values()))
        for flag in (
            f"-force-remove-attribute={name}:optnone",
            f"-force-remove-attribute={name}:noinline",
            f"-force-attribute={name}:alwaysinline",
        )
    ]
    return opt(ir, ["-passes=forceattrs,always-inline", *flags]) if flags else ir


def _cut_at_meetings(body: str) -> str:
    """Each meeting becomes a branch to a block of its own, and so does the kernel's start."""
    numbers = count(1)

    def cut(meeting: re.Match[str]) -> str:
        label = f"dvm.resume.{next(numbers)}"
        branch = f"  br label %{label}\n{label}:"
        if not meeting[1]:
            return branch
        vote = f"  store i32 {meeting[2]}, ptr %dvm.vote"
        return f"{vote}\n{branch}\n  {meeting[1]}load i32, ptr %dvm.sum"

    blocks = {name: MEETING.sub(cut, text) for name, text in blocks_of(body).items()}
    entry = next(iter(blocks))
    cells = "".join(f"  %dvm.{cell} = alloca i32\n" for cell in ("next", "round", "vote", "sum"))
    start = f"{cells}  br label %dvm.resume.0\ndvm.resume.0:\n"
    blocks[entry] = _ALLOCAS.sub(lambda allocas: allocas[0] + start, blocks[entry], count=1)
    last = {name: [*blocks_of(text)][-1] or name for name, text in blocks.items()}
    whole = "".join(f"{name}:\n" * bool(name) + text for name, text in blocks.items())
    return re.sub(rf", {LOCAL} \]", lambda phi: f", %{last.get(phi[1], last[entry])} ]", whole)


def _in_rounds(body: str) -> str:
    stops = sorted(map(int, _RESUME.findall(body)))
    start = "store i32 0, ptr %dvm.round\n  store i32 0, ptr %dvm.next\n  br label %dvm.dispatch"
    stop = "store i32 {}, ptr %dvm.next\n  br label %dvm.stopped"
    body = _RESUME.sub(lambda branch: stop.format(branch[1]) if int(branch[1]) else start, body)
    body = re.sub(r"(?m)^  ret void.*", f"  {stop.format(-1)}", body)
    # LLVM 22 may give a phi of pointers the wrong SPIR-V type, so mem2reg is kept from those.
    body = _POINTERS_LOAD.sub(r"= load volatile \1", body)
    has_sums = "load i32, ptr %dvm.sum" in body
    meeting = environment(TEMPLATES / "spirv").get_template("rounds.ll.jinja")
    return body + meeting.render(stops=stops, has_sums=has_sums)


def with_rounds(ir: str, opt: Optimizer) -> str:
    def cut(kernel: re.Match[str]) -> str:
        return (
            kernel[1] + _cut_at_meetings(kernel[2]) if may_skip_a_meeting(kernel[2]) else kernel[0]
        )

    def joined(kernel: re.Match[str]) -> str:
        return kernel[1] + _in_rounds(kernel[2]) if _RESUME.search(kernel[2]) else kernel[0]

    ir = _KERNEL.sub(cut, _inlined(ir, opt))
    if not _RESUME.search(ir):
        return ir
    # Values wait in memory while the branches change.
    ir = _KERNEL.sub(joined, opt(ir, ["-passes=reg2mem"]))
    ir += "@dvm_impl_busy = internal addrspace(3) global [2 x i32] undef\n"
    # A loop that may skip its barrier now has two entries, which Intel's CPU runtime cannot take.
    ir = opt(ir, ["-passes=mem2reg,lower-switch,fix-irreducible,dce"])
    return _POINTERS_LOAD.sub(r"= load \1", ir)
