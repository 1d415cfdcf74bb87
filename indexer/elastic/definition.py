"""The settings and mappings of a new index: `es-mappings/`."""

from pathlib import Path
from typing import Any

import msgspec

_FOLDER = Path(__file__).parents[2] / "es-mappings"


def _read(name: str) -> dict[str, Any]:
    return msgspec.json.decode((_FOLDER / name).read_bytes(), type=dict[str, Any])


def mappings(meta: dict[str, Any]) -> dict[str, Any]:
    return _read("mappings.json") | {"_meta": meta}


def settings(shards: int) -> dict[str, Any]:
    """For loading."""
    return _read("settings.json") | {"index.number_of_shards": shards}


def serving_settings(replicas: int | None) -> dict[str, Any]:
    """Replicas come last, since copying finished files is cheaper than indexing twice."""
    if replicas is None:
        return {"index.blocks.write": True, "index.auto_expand_replicas": "0-1"}
    return {"index.blocks.write": True, "index.number_of_replicas": replicas}
