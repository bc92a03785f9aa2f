"""Where threads may pass a barrier by, in the IR of one kernel."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

LOCAL = r'%("[^"]*"|[-\w.$]+)'
# A barrier or a sum for the whole block, with what the sum adds.
MEETING = re.compile(
    r"^  (%\S+ = )?.*\bcall .*__spirv_(?:ControlBarrier|GroupIAdd)iii\(i32 \D*2,"
    r"[^,]*, .*?(\S+)\)(?: #\d+)?(?:, !.*)?$",
    re.MULTILINE,
)
_LABEL = re.compile(r'^("[^"]*"|[-\w.$]+):.*\n', re.MULTILINE)
_RESULT = re.compile(rf"^  {LOCAL} = (.*)", re.MULTILINE)
_CONDITION = re.compile(rf"^  (?:br i1|switch \w+) {LOCAL}", re.MULTILINE)
_OWN = re.compile(r"(alloca|atomicrmw|cmpxchg|(\w+ )?call) ")
_SAME_FOR_ALL = re.compile(r"@(llvm\.|\w+__spirv_(ocl_|BuiltIn(Workgroup|NumWorkgroups)))")


def blocks_of(body: str) -> dict[str, str]:
    """The instructions after each label. The first block's may be empty."""
    first, *rest = _LABEL.split(body)
    return ({"": first} if first else {}) | dict(zip(rest[::2], rest[1::2], strict=True))


def _successors(blocks: Mapping[str, str]) -> dict[str, list[str]]:
    return {name: re.findall(f"label {LOCAL}", text) for name, text in blocks.items()}


def _reached(
    starts: Iterable[str], edges: Mapping[str, list[str]], ends: Collection[str] = ()
) -> set[str]:
    """It goes no further than `ends`."""
    found = set(starts)
    pending = [*found]
    while pending:
        if (node := pending.pop()) not in ends:
            pending += (new := {*edges[node]} - found)
            found |= new
    return found


def _unavoidable(blocks: Mapping[str, str], edges: Mapping[str, list[str]]) -> dict[str, set[str]]:
    """The blocks on every way from a block to a return, itself among them."""
    every = set(blocks)
    found = {name: {name} if "\n  ret " in f"\n{blocks[name]}" else every for name in blocks}
    has_changed = True
    while has_changed:
        has_changed = False
        for name in (name for name in reversed([*blocks]) if edges[name]):
            now = {name} | set.intersection(*(found[each] for each in edges[name]))
            has_changed |= now != found[name]
            found[name] = now
    return found


def may_skip_a_meeting(body: str) -> bool:
    """Whether some threads may while others do not. In doubt, they may."""
    if not MEETING.search(body):
        return False
    blocks = blocks_of(body)
    edges = _successors(blocks)
    unavoidable = _unavoidable(blocks, edges)
    users = defaultdict(list)
    varying = set()
    for value, how in _RESULT.findall(MEETING.sub("", body)):
        for operand in re.findall(LOCAL, how):
            users[operand].append(value)
        if _OWN.match(how) and not _SAME_FOR_ALL.search(how):
            varying.add(value)
    forks = {name: found[1] for name, text in blocks.items() if (found := _CONDITION.search(text))}
    while True:
        varying = _reached(varying, users)
        if not (parting := [name for name, condition in forks.items() if condition in varying]):
            return False
        for fork in parting:
            del forks[fork]
            joins = unavoidable[fork] - {fork}
            for name in _reached(edges[fork], edges, joins):
                if name not in joins and MEETING.search(blocks[name]):
                    return True
                results = _RESULT.findall(blocks[name])
                varying |= {v for v, how in results if name not in joins or how.startswith("phi ")}


def loops_that_may_not_meet(blocks: Mapping[str, str]) -> set[str]:
    """The heads of the loops that have a meeting, and also a way around without one."""
    edges = _successors(blocks)
    backwards = defaultdict(list)
    for name, following in edges.items():
        for each in following:
            backwards[each].append(name)
    meetings = {name for name, text in blocks.items() if MEETING.search(text)}
    heads = set()
    for head in (name for name in blocks if backwards[name][1:] and name not in meetings):
        latches = {*backwards[head]} - _reached([*blocks][:1], edges, {head})
        loop = _reached(latches, backwards, {head})
        if loop & meetings and head in _reached(latches, backwards, {head, *meetings}):
            heads.add(head)
    return heads
