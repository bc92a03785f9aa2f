"""Reads TOML values into dataclasses by their annotations, and says the same as JSON Schema."""

import dataclasses
import re
import types
import typing
from dataclasses import MISSING, dataclass
from functools import cache
from typing import Annotated, Any, Literal, get_args, get_origin

from . import limits
from .problems import EntryError, UnknownNameError

_SCALARS = {
    str: ("string", "a string"),
    int: ("integer", "an integer"),
    bool: ("boolean", "true or false"),
}
_INTEGER_RANGE = range(-(2**31), 2**31)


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


def _choices(hint: Any) -> list[Any]:
    """The members of a union, without None, which stands for an absent key."""
    if get_origin(hint) in (types.UnionType, typing.Union):
        return [choice for choice in get_args(hint) if choice is not type(None)]
    return [hint]


def _container(hint: Any) -> type:
    """The type of the TOML value that `hint` describes."""
    origin = get_origin(hint)
    if origin is Literal:
        return type(get_args(hint)[0])
    if origin is Annotated:
        return str
    return dict if dataclasses.is_dataclass(hint) else origin or hint


def check_size(value: object, key: Key) -> None:
    if key.most is not None and isinstance(value, list | dict) and len(value) > key.most:
        raise EntryError(f"{key.name!r} has {len(value)} items; the limit is {key.most}", key.name)


def read(value: object, hint: Any, name: str, faults: list[EntryError]) -> Any:
    """`value` as `hint` describes it. Harmless faults go to `faults`; others are raised."""
    choices = _choices(hint)
    matching = [choice for choice in choices if _container(choice) is type(value)]
    if not matching:
        words = {list: "a list", dict: "a table"} | {
            kind: word for kind, (_, word) in _SCALARS.items()
        }
        expected = " or ".join(words[_container(choice)] for choice in choices)
        raise EntryError(f"{name!r} must be {expected}, not {repr(value)[:60]}", name)
    hint = matching[0]
    if isinstance(value, list):
        return [read(item, get_args(hint)[0], name, faults) for item in value]
    if isinstance(value, dict):
        if isinstance(hint, type) and dataclasses.is_dataclass(hint):
            return _read_table(value, hint, faults)
        names, items = get_args(hint)
        return {read(k, names, name, faults): read(v, items, k, faults) for k, v in value.items()}
    _check_scalar(value, hint, name)
    return value


def _check_scalar(value: object, hint: Any, name: str) -> None:
    if isinstance(value, str) and len(value) > limits.TEXT_CHARACTERS:
        raise EntryError(f"{name!r} is over the limit of {limits.TEXT_CHARACTERS} characters", name)
    if isinstance(value, int) and value not in _INTEGER_RANGE:
        raise EntryError(f"{name!r} does not fit in 32 bits", name)
    if get_origin(hint) is Literal and value not in get_args(hint):
        raise UnknownNameError(name, str(value), map(str, get_args(hint)))
    if get_origin(hint) is Annotated:
        pattern = get_args(hint)[1]
        if not re.fullmatch(pattern.regex, str(value)):
            raise EntryError(f"{value!r} in {name!r} must be {pattern.means}", str(value))


def _read_table(table: dict[str, object], result: type, faults: list[EntryError]) -> Any:
    named = {name: key for name, key in keys_of(result).items() if not key.rest}
    rest = next((key for key in keys_of(result).values() if key.rest), None)
    others = {name: value for name, value in table.items() if name not in named}
    if not rest:
        faults.extend(UnknownNameError("key", name, named) for name in others)
    fields = {rest.field: read(others, rest.hint, "key", faults)} if rest else {}
    for name, key in named.items():
        if name in table:
            check_size(table[name], key)
            fields[key.field] = read(table[name], key.hint, name, faults)
        elif key.required:
            raise EntryError(f"missing key {name!r}: {key.doc}")
    return result(**fields)


def json_schema(hint: Any) -> dict[str, Any]:
    """What `read` accepts for `hint`."""
    choices = _choices(hint)
    if len(choices) > 1:
        return {"anyOf": [json_schema(choice) for choice in choices]}
    hint = choices[0]
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return {"enum": list(arguments)}
    if origin is Annotated:
        return {"type": "string", "pattern": f"^(?:{arguments[1].regex})$"}
    if origin is list:
        return {"type": "array", "items": json_schema(arguments[0])}
    if origin is dict:
        names, items = map(json_schema, arguments)
        return {"type": "object", "propertyNames": names, "additionalProperties": items}
    if hint in _SCALARS:
        return {"type": _SCALARS[hint][0]}
    return _table_schema(hint)


def _table_schema(table: type) -> dict[str, Any]:
    keys = keys_of(table).values()
    rest = next((key for key in keys if key.rest), None)
    return {
        "type": "object",
        "description": table.__doc__,
        "properties": {
            key.name: {"description": key.doc, **json_schema(key.hint)}
            for key in keys
            if not key.rest
        },
        "required": [key.name for key in keys if key.required],
        "additionalProperties": json_schema(get_args(rest.hint)[1]) if rest else False,
    }
