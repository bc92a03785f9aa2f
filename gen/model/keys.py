"""How a dataclass declares the keys of the TOML table that it is read from."""

import dataclasses
import types
import typing
from dataclasses import MISSING, dataclass
from functools import cache
from typing import Any, get_args, get_origin


@dataclass(frozen=True)
class Pattern:
    """Restricts a string, as `Annotated[str, Pattern(...)]`."""

    regex: str
    means: str


@dataclass(frozen=True)
class Key:
    """One key of a table. A `rest` key gathers all that the others do not name."""

    name: str
    field: str
    hint: Any
    doc: str
    required: bool
    rest: bool
    most: int | None


def key(
    doc: str, default: Any = MISSING, *, name: str = "", rest: bool = False, most: int | None = None
) -> Any:
    """Declares a dataclass field that is read from TOML; `most` bounds its number of items."""
    metadata = {"doc": doc, "name": name, "rest": rest, "most": most}
    if isinstance(default, list | dict):
        return dataclasses.field(default_factory=type(default), metadata=metadata)
    return dataclasses.field(default=default, metadata=metadata)


@cache
def keys_of(table: type) -> dict[str, Key]:
    """The keys of a dataclass, by their names in TOML."""
    hints = typing.get_type_hints(table, include_extras=True)
    keys = [
        Key(
            name=field.metadata["name"] or field.name,
            field=field.name,
            hint=hints[field.name],
            doc=field.metadata["doc"],
            required=field.default is MISSING and field.default_factory is MISSING,
            rest=field.metadata["rest"],
            most=field.metadata["most"],
        )
        for field in dataclasses.fields(table)
        if field.metadata
    ]
    return {key.name: key for key in keys}


def alternatives(hint: Any) -> list[Any]:
    """The members of a union, without None, which stands for an absent key."""
    if get_origin(hint) in (types.UnionType, typing.Union):
        return [choice for choice in get_args(hint) if choice is not type(None)]
    return [hint]
