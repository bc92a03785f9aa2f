"""Each row is (devmint's name, CUDA's name, reference, result, arguments), and is in both lists."""

from ..signatures import each, function


def row(ours, theirs, reference, kind, count=2, outputs=0, result=None):
    arguments = [kind] * count + ["bool_out"] * outputs
    return (f"dvm_{ours}_{kind}", f"__{theirs}", reference, result or kind, *arguments)


def comparison(test, kind, suffix):
    return [
        row(f"cmp{test}", f"vcmp{test}{suffix}", f"ones_if_{test}", kind),
        row(f"set{test}", f"vset{test}{suffix}", test, kind),
    ]


def of_either_sign(kind, sign, lanes):
    return [
        *(row(f"{n}_sat", f"v{n}{sign}s{lanes}", f"{n}_sat", kind) for n in ("add", "sub")),
        *(row(n, f"v{n}{sign}{lanes}", n, kind) for n in ("avg", "min", "max", "absdiff")),
        row("sad", f"vsad{sign}{lanes}", "sad_of_lanes", kind, result="u32"),
        *each(lambda test: comparison(test, kind, f"{sign}{lanes}"), "gt", "lt", "ge", "le"),
    ]


def packed(unsigned, signed, lanes):
    return [
        *of_either_sign(unsigned, "u", lanes),
        *of_either_sign(signed, "s", lanes),
        *each(lambda test: comparison(test, unsigned, lanes), "eq", "ne"),
        row("add", f"vadd{lanes}", "_add", unsigned),
        row("sub", f"vsub{lanes}", "_sub", unsigned),
        row("hadd", f"vhaddu{lanes}", "hadd", unsigned),
        row("abs", f"vabs{lanes}", "abs", signed, 1),
        row("abs_sat", f"vabsss{lanes}", "abs_sat", signed, 1),
        row("neg", f"vneg{lanes}", "wrapping_neg", signed, 1),
        row("neg_sat", f"vnegss{lanes}", "neg", signed, 1),
    ]


def extrema(m, kind):
    suffix = kind.replace("i", "s")
    three_way = (f"{m}3", f"add{m}")
    rows = [
        row(f"choose_{m}", f"vib{m}_{suffix}", f"choose_{m}", kind, outputs=1 + ("x" in kind)),
        *(row(n, f"vi{n}_{suffix}", n, kind, 3) for n in three_way),
    ]
    if kind.startswith("i"):
        rows.append(row(f"{m}_relu", f"vi{m}_{suffix}_relu", f"{m}_relu", kind))
        rows += [row(f"{n}_relu", f"vi{n}_{suffix}_relu", f"{n}_relu", kind, 3) for n in three_way]
    return rows


ROWS = [
    *each(packed, ("u8x4", "i8x4", 4), ("u16x2", "i16x2", 2)),
    *each(lambda kind: extrema("min", kind) + extrema("max", kind), "i32", "u32", "i16x2", "u16x2"),
    *(row(n, n, n, kind, 3) for n in ("dp4a", "dp2a_lo", "dp2a_hi") for kind in ("i32", "u32")),
]
TYPED = [function(ours, *rest) for ours, _, *rest in ROWS]
COMPAT = [function(theirs, *rest) for _, theirs, *rest in ROWS]
