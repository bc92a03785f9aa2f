"""The API table as one self-contained page."""

import base64
import hashlib
import json
import re
from collections.abc import Iterable, Mapping

from ..base import paths, templates
from ..model.functions import Api
from ..model.spec import PEERS
from .claims import Status
from .rows import BOUND, HOW, LIBRARY, PORTABLE, Table, identity

# One module in the page, so each may use what those before it define.
_SCRIPTS = ("data", "state", "search", "dom", "table", "matrix", "keys", "main")


def as_html(table: Table) -> str:
    style = _asset("style.css")
    script = "\n".join(_asset(f"{name}.js") for name in _SCRIPTS)
    return (
        templates.environment(paths.PAGE)
        .get_template("api.html.jinja")
        .render(
            style=style,
            style_digest=_digest(style),
            script=script,
            script_digest=_digest(script),
            data=_inert_json(_data(table)),
        )
    )


def _asset(name: str) -> str:
    return (paths.PAGE / name).read_text(encoding="utf-8")


def _digest(text: str) -> str:
    """How a Content-Security-Policy names the inline text that it allows."""
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


def _inert_json(value: object) -> str:
    """ASCII without `<`, so that nothing in it can end or prolong its script element."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def _data(table: Table) -> dict[str, object]:
    apis = {row["api"] for row in table.rows}
    chips, keys = table.chips, [*map(identity, table.rows)]
    return {
        "count": len(table.rows),
        "columns": [_interned(c, (row[c] for row in table.rows)) for c in table.columns],
        "chips": {name: {"target": t, "countedOn": on} for name, (t, on) in chips.known.items()},
        "otherStatuses": _interned("", (_packed(chips.other_statuses.get(k, {})) for k in keys)),
        "costs": _interned("", (_packed(chips.costs.get(key, {})) for key in keys)),
        "targets": [
            {"name": t, "reason": t + HOW, "bound": t + BOUND, "library": t + LIBRARY}
            for t in table.targets
        ],
        "portable": PORTABLE,
        "peers": [peer for peer in PEERS if peer in table.columns],
        "families": sorted({row["family"] for row in table.rows}),
        "types": sorted({row["type"] for row in table.rows}, key=_numbers_by_value),
        "apis": [api for api in Api if api in apis],
        "matrixApi": Api.C,
        "statuses": list(Status),
    }


def _packed(by_chip: Mapping[str, object]) -> str:
    return json.dumps(by_chip, separators=(",", ":")) if by_chip else "{}"


def _interned(name: str, texts: Iterable[str]) -> dict[str, object]:
    """Each distinct text of a column once, and for each row the position of its text."""
    positions: dict[str, int] = {}
    cells = [positions.setdefault(text, len(positions)) for text in texts]
    return {"name": name, "texts": list(positions), "cells": cells}


def _numbers_by_value(name: str) -> tuple[str, str]:
    """A sort key that puts a width of 8 before one of 16."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), name), name
