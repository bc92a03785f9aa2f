"""What a peer's declarations say of the known signatures."""

from collections.abc import Iterator, Mapping, Sequence

from ..model.spec import PEERS, Peers
from .declarations import Declarations

Row = dict[str, str]

COLUMNS = ["name", "installed", "returns", "params"]
_LISTED = ("family", "name", "returns", "params", *PEERS, "cuda_from")


def differences(found: Declarations, rows: Sequence[Row]) -> Iterator[Row]:
    """A template may take the call, so its name does not count as lacking."""
    for row in rows:
        result = found.results.get((row["name"], row["params"]))
        if result and result != row["returns"]:
            yield row | {"installed": f"returns {result}"}
        elif not result and row["name"] not in found.templates:
            yield row | {"installed": "lacks it"}


def listed(peer: str, by_chip: Mapping[str, Declarations], known: Peers) -> str:
    """A known name's new overloads join the list. `by_chip` has the oldest chip first."""
    oldest, *_ = by_chip
    rows = {key: dict(row) for key, row in known.items()}
    families = {name: row["family"] for (name, _), row in known.items()}
    kinds = {kind for _, params in known for kind in params.split(", ")}
    for found in by_chip.values():
        for (name, params), result in found.results.items():
            if name in families and kinds.issuperset(params.split(", ")):
                new = {"family": families[name], "name": name, "returns": result, "params": params}
                rows.setdefault((name, params), dict.fromkeys(_LISTED, "") | new)
    for key, row in rows.items():
        first = next((chip for chip, found in by_chip.items() if key in found.results), "")
        if first or not any(row["name"] in found.templates for found in by_chip.values()):
            row[peer] = "yes" if first else "no"
        # CUDA declares a few for chips on which they do not assemble, so a known chip stays.
        if peer == "cuda" and first not in ("", oldest):
            row["cuda_from"] = first
    order = list(dict.fromkeys(row["family"] for row in rows.values()))
    lines: list[Sequence[str]] = [_LISTED]
    for row in sorted(rows.values(), key=lambda row: order.index(row["family"])):
        row |= {each: str(int(row[each] == "yes")) for each in PEERS}
        lines.append(tuple(row[column].replace(", ", ",") for column in _LISTED))
    return "".join("\t".join(line) + "\n" for line in lines)
