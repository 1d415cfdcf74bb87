"""Reading a question from a JSON body or from the fields of an address."""

from collections.abc import Mapping

import msgspec

from relatedness.errors import InputError
from webapp.api.schemas import MethodSettings, Question

_AS_JSON: dict[str, tuple[object, str]] = {
    "settings": (MethodSettings, 'object such as {"top": 100}'),
    "spans": (list[tuple[int, int]], "list such as [[0, 7]]"),
}


def from_json[Asked: Question](kind: type[Asked], body: bytes) -> Asked:
    try:
        return msgspec.json.decode(body, type=kind)
    except msgspec.ValidationError as error:
        raise _invalid(kind, error) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise InputError(f"The body is not JSON ({error}); send one JSON object in UTF-8.") from None


def from_fields[Asked: Question](kind: type[Asked], fields: Mapping[str, object]) -> Asked:
    """Numbers and booleans may be strings, and `settings` and `spans` may be JSON text."""
    for name in _AS_JSON:
        if isinstance(text := fields.get(name), str):
            fields = {**fields, name: _decoded(name, text)}
    try:
        return msgspec.convert(fields, kind, strict=False)
    except msgspec.ValidationError as error:
        raise _invalid(kind, error) from None


def _decoded(name: str, text: str) -> object:
    kind, example = _AS_JSON[name]
    try:
        return msgspec.json.decode(text, type=kind)
    except msgspec.DecodeError, UnicodeError:
        raise InputError(f"Cannot read {name}; give a JSON {example}.") from None


def _invalid(kind: type[Question], error: msgspec.ValidationError) -> InputError:
    problem, _, place = str(error).partition(" - at `$.")
    problem = problem[:200].replace("`", "").removeprefix("Object ").removeprefix("contains ")
    problem = problem[0].lower() + problem[1:]
    if place:
        return InputError(f"Cannot use {place.rstrip('`')}: {problem}.")
    known = ", ".join(kind.__struct_fields__) or "no fields"
    return InputError(f"Cannot use the request ({problem}); this route takes {known}.")
