"""Makes IR tell waves.c where each lane is, so that the lanes of a wave can part and meet again.

Loops and calls are numbered in reverse post-order, in which whatever runs first comes first.
"""

import re
from collections import Counter, defaultdict

_FUNCTION = re.compile(r'^(define [^@]*(@[\w.$]+|@"[^"]*")\(.*\{\n)((?:.*\n)*?)\}', re.MULTILINE)
_CALL = re.compile(
    r'^  (?:%\S+ = )?(?:\w*tail )?call [^@%]*(?:%[\w.]+ )?(@[\w.$]+|@"[^"]*"|%)', re.MULTILINE
)
_ACROSS_LANES = re.compile(
    r"@amdgcn_(ballot|ds_|update_dpp|permlane|readlane|mfma|wmma|wave_barrier|s_barrier)"
)
_LABEL = re.compile(r'^([\w.$-]+|"[^"]*"):.*\n', re.MULTILINE)
_TARGET = re.compile(r'label %([\w.$-]+|"[^"]*")')
_DECLARATIONS = "declare i32 @lockstep_depth()\ndeclare void @lockstep_at(i32, i32, i32)\n"


def in_lockstep(ir):
    crossing = _crossing_lanes(ir)

    def instrumented(function):
        head, name, body = function.groups()
        return f"{head}{_instrumented(body, crossing)}}}" if name in crossing else function[0]

    return _FUNCTION.sub(instrumented, ir) + _DECLARATIONS


def _crossing_lanes(ir):
    """The functions that lead to a call across lanes. A pointer, "%", may lead to any."""
    callers = defaultdict(set)
    for _, name, body in _FUNCTION.findall(ir):
        for callee in _CALL.findall(body):
            callers[callee].add(name)
    pending = [*filter(_ACROSS_LANES.match, callers)]
    pending += ["%"] * bool(pending)
    crossing = set(pending)
    while pending:
        found = callers[pending.pop()] - crossing
        crossing |= found
        pending += found
    return crossing


def _reverse_post_order(successors):
    order, seen, stack = [], {""}, [("", iter(successors[""]))]
    while stack:
        block, rest = stack[-1]
        if (unseen := next((each for each in rest if each not in seen), None)) is None:
            order.append(block)
            stack.pop()
        else:
            seen.add(unseen)
            stack.append((unseen, iter(successors[unseen])))
    return order[::-1]


def _loops(order, successors):
    """The blocks of each loop, by its header."""
    rank = {block: place for place, block in enumerate(order)}
    predecessors = defaultdict(list)
    for block in order:
        for each in successors[block]:
            predecessors[each].append(block)
    loops = {}
    for header in order:
        pending = [each for each in predecessors[header] if rank[each] >= rank[header]]
        while pending:
            inside = loops.setdefault(header, {header})
            if (block := pending.pop()) not in inside:
                inside.add(block)
                pending += predecessors[block]
    return loops


def _instrumented(body, crossing):
    entry, *rest = _LABEL.split(body)
    own_label = "" if entry else "lockstep.entry:\n"  # a block without a name would take a number
    entry = entry or f"  br label %{rest[0]}\n"
    blocks = {"": entry, **dict(zip(rest[::2], rest[1::2], strict=True))}
    successors = {name: _TARGET.findall(text) for name, text in blocks.items()}
    order = _reverse_post_order(successors)
    loops = _loops(order, successors)
    depths = Counter(block for inside in loops.values() for block in inside)
    places = iter(range(1, 2**31))

    def at(depth):
        return f"  call void @lockstep_at(i32 %lockstep, i32 {depth}, i32 {next(places)})\n"

    for block in order:
        lines, is_header = [], block in loops
        for line in blocks[block].splitlines(keepends=True):
            if is_header and " = phi " not in line:
                lines.append(at(depths[block] - 1))
                is_header = False
            if (call := _CALL.match(line)) and call[1] in crossing:
                lines.append(at(depths[block]))
            lines.append(line)
        blocks[block] = "".join(lines)
    labelled = (f"{name}:\n" * bool(name) + text for name, text in blocks.items())
    return f"{own_label}  %lockstep = call i32 @lockstep_depth()\n" + "".join(labelled)
