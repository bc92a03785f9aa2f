"""The keys of spec files as JSON Schema, for editors."""

from typing import Annotated, Any, Literal, get_args, get_origin

from .keys import alternatives, keys_of

_SCALARS = {str: "string", int: "integer", bool: "boolean"}


def json_schema(hint: Any) -> dict[str, Any]:
    """What a spec file may hold for `hint`."""
    choices = alternatives(hint)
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
        return {"type": _SCALARS[hint]}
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
