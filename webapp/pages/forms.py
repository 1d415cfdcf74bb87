"""The fields of the scoring forms. A method's settings are fields named like `walk.preset`."""

from collections.abc import Mapping
from typing import NamedTuple

from relatedness.errors import InputError
from relatedness.settings import DEFAULT_METHOD, METHODS, SIGNAL_METHODS
from webapp.api.openapi import schema_of

Fields = dict[str, str]

COMPARE = ("a", "b", "context_a", "context_b", "sense_a", "sense_b")


class Control(NamedTuple):
    """One setting of a method. It has choices, or bounds, or else is free text."""

    field: str
    label: str
    hint: str
    choices: list[str]
    bounds: tuple[float, float] | None


def kept(sent: Mapping[str, list[str]], names: tuple[str, ...]) -> Fields:
    """The fields that matter, for a short address.

    The last value of a name wins, so that a button can override a hidden field.
    """
    fields = {name: values[-1].replace("\r\n", "\n") for name, values in sent.items() if values[-1].strip()}
    method = fields.get("method", DEFAULT_METHOD)
    if method == DEFAULT_METHOD:
        fields.pop("method", None)
    chosen = {name: value for name, value in fields.items() if name.partition(".")[0] in ("method", method)}
    return {name: fields[name] for name in names if name in fields} | chosen


def scoring(fields: Fields) -> dict[str, object]:
    """The method and its settings, as the API takes them."""
    settings = {name.partition(".")[2]: value.strip() for name, value in fields.items() if "." in name}
    method = fields.get("method", DEFAULT_METHOD)
    if method in SIGNAL_METHODS:
        raise InputError(f"Only the API runs the signal {method} alone; choose from {', '.join(METHODS)}.")
    return {"method": method, "settings": settings}


def method_fields(fields: Fields) -> Fields:
    return {name: value for name, value in fields.items() if name == "method" or "." in name}


def controls(method: str) -> list[Control]:
    return [
        Control(
            f"{method}.{name}",
            name.replace("_", " ").capitalize(),
            schema.get("description", ""),
            [choice for choice in schema.get("enum", []) if choice != "default"],
            (schema["minimum"], schema["maximum"]) if "minimum" in schema else None,
        )
        for name, schema in schema_of(METHODS[method])["properties"].items()
    ]
