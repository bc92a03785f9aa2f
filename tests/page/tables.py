"""Tables for the page to show, with names that the built-in spec does not have."""

from itertools import islice, product

from gen.audit.rows import Table

PEERS = ["cuda", "hip", "chipstar"]
TARGETS = ["left", "right"]


def row(name, params, kind, statuses, targets=TARGETS, **cells):
    made = {
        "family": "glue",
        "api": "c",
        "name": name,
        "returns": "void",
        "params": params,
        "c_name": name,
        "operation": "join_T",
        "type": kind,
        "meaning": "Sticks together.",
        "accuracy": "exact",
    }
    for target, status in zip(targets, statuses.split(), strict=True):
        made |= {target: status, f"{target}_how": f"Because {target} says so."}
    return made | dict.fromkeys(PEERS, "") | cells


def table(rows, targets=TARGETS):
    return Table(list(rows[0]), rows, targets)


def small():
    knife = {"family": "knife", "operation": "cut_T", "meaning": "Undoes a join."}
    compat = {"api": "compat", "cuda": "no", "hip": "no", "chipstar": "no"}
    return table(
        [
            row("x_cut_w8", "w8", "w8", "unsupported library", **knife, right_how="Calls libsaw."),
            row("x_join_w8", "w8*, w8", "w8", "native emulated"),
            row("x_join_w16", "w16*, w16", "w16", "emulated native"),
            row("x_join", "w8*, w8", "w8", "native emulated", api="generic"),
            row(
                *("join", "long word*, long word", "w16", "emulated native"),
                **compat | {"cuda": "yes", "chipstar": "yes"},
                c_name="x_join_w16",
                accuracy="2 ulp",
            ),
            row(
                *("snip", "byte", "w8", "unsupported library"),
                **knife | compat | {"family": "alias", "hip": "yes"},
            ),
        ]
    )


def large(count):
    """The real table's shape: 4 targets, 14 types, 3 APIs, and prose that often repeats."""
    targets = ["north", "east", "south", "west"]
    statuses = ["native", "emulated", "library", "unsupported"]
    rows = []
    for op, width, api in islice(
        product(range(count), range(14), ["c", "generic", "compat"]), count
    ):
        kind = f"w{width}"
        cells = {
            "family": f"family{op // 10}",
            "api": api,
            "returns": kind,
            "operation": f"op{op}_T",
            "meaning": f"Combines *address and value in manner {op}. Relaxed, at device scope.",
        }
        for target in targets:
            cells[f"{target}_how"] = f"Method {op % 50} of {target}: a loop on the aligned word."
        support = " ".join(statuses[(op + width * n) % 4] for n in range(4))
        rows.append(
            row(f"{api}_op{op}_{kind}", f"{kind}*, {kind}", kind, support, targets, **cells)
        )
    return table(rows, targets)
