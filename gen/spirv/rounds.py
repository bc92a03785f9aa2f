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
from .divergence import LOCAL, MEETING, blocks_of, loops_that_may_not_meet, may_skip_a_meeting

# LLVM's opt, from IR and its flags to IR.
Optimizer = Callable[[str, list[str]], str]

_OPTIMIZABLE = "-force-remove-attribute=optnone"
_KERNEL = re.compile(r"^(define [^@\n]*spir_kernel .*\n)((?:(?!\}).*\n)*+)", re.MULTILINE)
_RESUME = re.compile(r"br label %dvm\.resume\.(-?\d+)")
_POINTERS_LOAD = re.compile(r"= load (?:volatile )?(ptr[^,]*, ptr %\S*\.reg2mem)")
_OPENING = re.compile(r"(?:  \S+ = (?:alloca|phi) .*\n)*")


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
            f"-force-remove-attribute={name}:noinline",
            f"-force-attribute={name}:alwaysinline",
        )
    ]
    return opt(ir, ["-passes=forceattrs,always-inline", _OPTIMIZABLE, *flags]) if flags else ir


def _cut(number: int) -> str:
    return f"  br label %dvm.resume.{number}\ndvm.resume.{number}:"


def _with_stops(body: str) -> str:
    """Cuts the blocks at each stop. The start is 0, and the meetings count up.

    A loop that is resumed in its middle has two entries, and Intel's CPU runtime then shuffles
    wrongly. So its head is a stop too, without a meeting. Those count down from -2.
    """
    numbers = count(1)

    def at_meeting(meeting: re.Match[str]) -> str:
        if not meeting[1]:
            return _cut(next(numbers))
        vote = f"  store i32 {meeting[2]}, ptr %dvm.vote"
        return f"{vote}\n{_cut(next(numbers))}\n  {meeting[1]}load i32, ptr %dvm.sum"

    def after_opening(text: str, lines: str) -> str:
        return _OPENING.sub(lambda opening: f"{opening[0]}{lines}\n", text, count=1)

    blocks = blocks_of(body)
    for number, head in zip(count(-2, -1), sorted(loops_that_may_not_meet(blocks))):
        blocks[head] = after_opening(blocks[head], _cut(number))
    blocks = {name: MEETING.sub(at_meeting, text) for name, text in blocks.items()}
    entry = next(iter(blocks))
    cells = "".join(f"  %dvm.{cell} = alloca i32\n" for cell in ("next", "round", "vote", "sum"))
    blocks[entry] = after_opening(blocks[entry], cells + _cut(0))
    last = {name: [*blocks_of(text)][-1] or name for name, text in blocks.items()}
    whole = "".join(f"{name}:\n" * bool(name) + text for name, text in blocks.items())
    return re.sub(rf", {LOCAL} \]", lambda phi: f", %{last.get(phi[1], last[entry])} ]", whole)


def _in_rounds(body: str) -> str:
    stops = sorted(map(int, _RESUME.findall(body)))
    start = "store i32 0, ptr %dvm.round\n  store i32 0, ptr %dvm.next\n  br label %dvm.begin"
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
        head, body = kernel.groups()
        return f"{head}{_with_stops(body) if may_skip_a_meeting(body) else body}"

    def joined(kernel: re.Match[str]) -> str:
        head, body = kernel.groups()
        return f"{head}{_in_rounds(body) if _RESUME.search(body) else body}"

    ir = _KERNEL.sub(cut, _inlined(ir, opt))
    if not _RESUME.search(ir):
        return ir
    # Values wait in memory while the branches change.
    ir = _KERNEL.sub(joined, opt(ir, ["-passes=forceattrs,function(reg2mem)", _OPTIMIZABLE]))
    ir += "@dvm_impl_busy = internal addrspace(3) global [2 x i32] undef\n"
    return _POINTERS_LOAD.sub(r"= load \1", opt(ir, ["-passes=mem2reg,dce"]))
