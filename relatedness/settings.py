"""The methods, and the settings that each takes."""

from collections.abc import Mapping
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from relatedness.errors import InputError
from relatedness.limits import MAX_TOP

DEFAULT_METHOD = "blend"
MIN_CONFIDENCE = 0.3  # of a mention, unless the caller gives another
MIN_LIKENESS = 0.9  # of two pages that are listed as duplicates, likewise

Top = Annotated[int, Meta(ge=1, le=MAX_TOP, description="How many articles stand for a text")]
Choice = Annotated[
    Literal["common", "best"],
    Meta(description="Take each name's most common sense, or the pair of senses that scores highest"),
]
_LINK = r"(all|cat|inf|content)([-+=][1-9][0-9]{0,3})?"
LinkTypes = Annotated[
    str,
    Meta(
        pattern=rf"^{_LINK}(, ?{_LINK}){{0,8}}$",
        description="Link types to walk, each with an optional generality filter, as in cat+6,inf=2",
    ),
]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """A method with nothing to set."""


class SenseSettings(Settings, frozen=True):
    senses: Choice = "common"


class CascadeSettings(SenseSettings, frozen=True):
    fallback: Annotated[Literal["walk", "esa"], Meta(description="The score where no tier fires")] = "walk"


class EsaSettings(Settings, frozen=True):
    top: Top = 625
    weights: Annotated[
        Literal["plain", "boosted"], Meta(description="Boosted favours linked, bold and early terms")
    ] = "plain"


class WalkSettings(Settings, frozen=True):
    """A preset gives its own defaults to the other settings."""

    preset: Annotated[
        Literal["default", "paper", "dictionary"],
        Meta(description="Undirected and corrected for hubs, or one of Yeh et al.'s directed walks"),
    ] = "default"
    start: Annotated[Literal["esa", "dictionary"], Meta(description="Where a text enters the graph")] = "esa"
    top: Top = 625
    prune: Annotated[
        Literal["all", "1%", "10%", "noent", "1%,noent", "10%,noent"],
        Meta(description="Which senses the dictionary start keeps"),
    ] = "1%"
    links: LinkTypes = "all"
    graph: Annotated[Literal["full", "reduced"], Meta(description="Reduced drops minor pages")] = "full"
    min_words: Annotated[int, Meta(ge=0, le=10**6, description="Reduced graph: fewest non-stop words")] = 2000
    min_links: Annotated[int, Meta(ge=0, le=10**6, description="Reduced graph: fewest links in and out")] = 5
    return_probability: Annotated[
        float, Meta(ge=0.01, le=1, description="The chance, at each step, of going back to the start")
    ] = 0.5
    tolerance: Annotated[
        float, Meta(ge=1e-6, le=0.1, description="The L1 change at which a directed walk has converged")
    ] = 1e-4


_PRESETS: dict[str, dict[str, object]] = {
    "paper": {"links": "cat+6,inf=2", "return_probability": 0.15},
    "dictionary": {"start": "dictionary", "return_probability": 0.15},
}

METHODS: dict[str, type[Settings]] = {
    "blend": SenseSettings,
    "cascade": CascadeSettings,
    "esa": EsaSettings,
    "walk": WalkSettings,
    "wlm": SenseSettings,
    "path": SenseSettings,
    "lsa": Settings,
    "bow": Settings,
    "pages": Settings,
}
# Each of blend's signals is a method too. Those that share a name with another method say whose they are.
SIGNAL_METHODS = (
    *("vectors", "blend-walk", "blend-esa", "article", "remainder", "links", "rule"),
    *("concepts", "words", "alignment", "spelling", "encoder"),
)
EMBEDDINGS = ("vectors", "esa")  # the methods of `embed`


def parse_settings(method: str, given: Mapping[str, object]) -> Settings:
    """Values may be typed or, as on a command line, strings."""
    kind = Settings if method in SIGNAL_METHODS else METHODS.get(method)
    if kind is None:
        raise InputError(
            f"There is no method {method!r}; choose from {', '.join(METHODS)}, "
            f"or from blend's signals: {', '.join(SIGNAL_METHODS)}."
        )
    if not given:
        return kind()
    for name in given:
        if name not in kind.__struct_fields__:
            known = ", ".join(kind.__struct_fields__) or "none"
            raise InputError(f"Method {method} has no setting {name!r}; it takes {known}.")
    given = {
        name: value.item() if hasattr(value, "item") else value for name, value in given.items()
    }  # numpy's
    try:
        return msgspec.convert({**_PRESETS.get(str(given.get("preset")), {}), **given}, kind, strict=False)
    except msgspec.ValidationError as error:
        problem, _, place = str(error).partition(" - at `$.")
        name = place.rstrip("`")
        remedy = _remedy(kind, name, problem)
        raise InputError(
            f"Setting {name} of method {method} cannot be {given.get(name)!r}; {remedy}."
        ) from None


def parse_embedding(method: str, given: Mapping[str, object]) -> Settings:
    if method not in EMBEDDINGS:
        raise InputError(f"Method {method!r} gives no vectors; choose {' or '.join(EMBEDDINGS)}.")
    return parse_settings(method, given)


def _remedy(kind: type[Settings], name: str, problem: str) -> str:
    schema = msgspec.json.schema(kind)["$defs"][kind.__name__]["properties"].get(name, {})
    if "enum" in schema:
        return f"choose from {', '.join(map(repr, schema['enum']))}"
    if "minimum" in schema:
        return f"give {'a whole' if schema['type'] == 'integer' else 'a'} number " + (
            f"from {schema['minimum']} to {schema['maximum']}"
        )
    return "write it like cat+6,inf=2, from all, cat, inf and content" if "pattern" in schema else problem
