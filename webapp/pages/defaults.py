"""What a method's settings are when their fields are left empty."""

from functools import cache

import msgspec

from relatedness.settings import METHODS, parse_settings
from webapp.api.openapi import schema_of


@cache
def defaults(method: str) -> dict[str, dict[str, str]]:
    """For each field, its value under each of the method's presets. No preset is the empty one."""
    presets = schema_of(METHODS[method])["properties"].get("preset", {}).get("enum", [])
    found: dict[str, dict[str, str]] = {}
    for preset in "", *presets:
        settings = parse_settings(method, {"preset": preset} if preset else {})
        for name, value in msgspec.structs.asdict(settings).items():
            shown = "Default" if name == "preset" else f"{value} (default)"
            found.setdefault(f"{method}.{name}", {})[preset] = shown
    return found
