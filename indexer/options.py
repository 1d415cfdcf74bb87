"""How to build."""

from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct, structs


class Selection(Struct, frozen=True):
    """Which pages to read, and in what language."""

    namespaces: tuple[str, ...] = ()  # names or numbers; the main namespace if empty
    exclude_categories: tuple[str, ...] = ()  # besides those that the model already excludes
    language: str | None = None  # the dump's own if absent


class BuildOptions(Struct, frozen=True, kw_only=True):
    selection: Selection = Selection()
    jobs: int | None = None  # all cores if absent
    encoder: str | None = None  # a model hub's name for a sentence encoder, or a folder
    es: str | None = None  # a cluster's address; the embedded store if absent
    shards: int = 1
    replicas: int | None = None  # one if the cluster has room, if absent
    replace: bool = False  # even a model of another wiki, or of over twice as many articles
    reset_exclusions: bool = False

    @property
    def encoder_name(self) -> str | None:
        """A hub's name in full, but of a folder only the last part: the rest is the builder's own affair."""
        folder = Path(self.encoder or "").expanduser()
        return folder.resolve().name if self.encoder and folder.is_dir() else self.encoder

    def excluding(self, categories: Iterable[str]) -> BuildOptions:
        selection = structs.replace(self.selection, exclude_categories=tuple(categories))
        return structs.replace(self, selection=selection)
