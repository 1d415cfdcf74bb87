"""`manifest.json`: what a model is, and which files belong to it."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
import xxhash
from msgspec import Struct

from relatedness.artefacts.origin import Origin
from relatedness.errors import ModelError
from relatedness.text.language import Words

FORMAT = 2
MANIFEST = "manifest.json"
SPARE = "manifest.spare.json"  # a copy, from which a rebuild learns the exclusions if the first is damaged


class Size(Struct):
    articles: int


class Counts(Size):
    categories: int
    redirects: int
    links: int
    terms: int
    names: int


class Skipped(Struct):
    namespace: str
    reason: str
    pages: int


class Index(Struct):
    """The Elasticsearch index of a model. Its address comes from the user alone."""

    name: str
    uuid: str
    owner: str  # the same for every build of one model, wherever it is moved; a rebuilt copy gets another
    documents: int


class Header(Struct, kw_only=True):
    """The fields that every format keeps, so that any release can tell what a rebuild would replace."""

    product: str = "wikiwalk"
    format: int = FORMAT
    source: list[str]  # "sample", a wiki's name, or file names without their folders
    wiki: str
    base: str  # the address of the source wiki's main page, or ""
    origin: Origin | None = None  # absent from the models of release 0.1.0
    settings: dict[str, Any]
    counts: Size
    index: Index | None = None
    left_behind: list[str] = []  # the indices of earlier builds that were not deleted
    files: dict[str, str] = {}  # the fingerprint of each

    @property
    def source_wiki(self) -> Origin:
        """A wiki without a name is shown under that of its file."""
        return self.origin or Origin(name="" if self.wiki in self.source else self.wiki, base=self.base)

    @property
    def exclusions(self) -> list[str]:
        return list(self.settings.get("exclude_categories") or ())

    @property
    def indices(self) -> list[str]:
        return self.left_behind + ([self.index.name] if self.index else [])


class Manifest(Header, kw_only=True):
    build: str  # unique to each build
    built: str  # ISO 8601, UTC
    recipe: str  # a digest of the source files and the settings
    language: str
    words: Words  # kept, so that queries are analysed as the articles were, whatever the release
    see_also: list[str] = []  # headings learned from the wiki, if its language has none
    first_letter_case: bool
    category_prefix: str
    counts: Counts
    skipped: list[Skipped]
    empty_exclusions: list[str] = []  # excluded categories that hold no article any more
    unchecked: dict[str, int] = {}  # templates whose categories could not be checked, and their pages
    empty_articles: int = 0
    unread_templates: dict[str, int] = {}  # the commonest that were guessed at, and their articles
    encoder: str | None = None
    digests: dict[str, str] = {}  # of every byte of each file; absent from the models of release 0.1.0


class _Version(Struct):
    product: str
    format: int


def read_header(folder: Path) -> Header | None:
    """Of a model in any format, damaged or not. None if neither copy of its manifest can be read."""
    for mend in bytes, _without_last_field:
        for name in MANIFEST, SPARE:
            with suppress(OSError, ValueError):
                return _decoded(mend((folder / name).read_bytes()), Header)
    return None


def _without_last_field(content: bytes) -> bytes:
    """What is whole of a manifest that was cut short. Each field begins a line."""
    return content.rpartition(b',\n  "')[0] + b"}"


def read_manifest(folder: Path, name: str = MANIFEST) -> Manifest:
    try:
        content = (folder / name).read_bytes()
        version = msgspec.json.decode(content, type=_Version).format
        if not 1 <= version <= FORMAT:
            raise ModelError(
                f"The model in {folder} has format {version} and this release reads formats 1 to {FORMAT}; "
                "upgrade WikiWalk or build the model again."
            )
        return _decoded(content, Manifest)
    except FileNotFoundError, NotADirectoryError:
        if is_model(folder):
            raise damaged(folder, f"{name} is missing") from None
        raise ModelError(f"There is no model in {folder}; make one with `wikiwalk build`.") from None
    except OSError as error:
        raise ModelError(f"Cannot read the model in {folder} ({error.strerror}); check its access.") from None
    except ValueError as error:
        raise damaged(folder, f"{name}: {error}") from None


def write_manifest(folder: Path, manifest: Manifest) -> None:
    fields = msgspec.to_builtins(manifest, order="deterministic")
    content = msgspec.json.format(msgspec.json.encode(fields | {"checksum": _checksum(fields)})) + b"\n"
    for name in SPARE, MANIFEST:
        (folder / name).write_bytes(content)


def is_model(folder: Path) -> bool:
    """Whether a build of any release wrote this folder, even if its manifest has since been lost."""
    with suppress(OSError, ValueError):
        if msgspec.json.decode((folder / MANIFEST).read_bytes(), type=_Version).product == "wikiwalk":
            return True
    return (folder / SPARE).is_file() or all((folder / name).is_file() for name in _TELLING_FILES)


_TELLING_FILES = ("graph.pickle", "title_hashes.npy")


def _decoded[Read: Struct](content: bytes, kind: type[Read]) -> Read:
    fields = msgspec.json.decode(content, type=dict[str, Any])
    stated = fields.pop("checksum", None)
    if (stated or "digests" in fields) and stated != _checksum(fields):
        raise ValueError("it was changed after the build")
    return msgspec.convert(fields, kind)


def _checksum(fields: dict[str, Any]) -> str:
    return xxhash.xxh3_64_hexdigest(msgspec.json.encode(fields, order="sorted"))


def damaged(folder: Path, reason: str) -> ModelError:
    return ModelError(f"The model in {folder} is damaged ({reason}); copy or build it again.")


def unchecked_remark(unchecked: dict[str, int]) -> str:
    commonest = ", ".join(sorted(unchecked, key=lambda title: -unchecked[title])[:5])
    more = f" and {len(unchecked) - 5:,} more" if len(unchecked) > 5 else ""
    return (
        f"The categories that {commonest}{more} may add could not be checked against the exclusions, "
        "as templates that are missing from the dump and Lua modules cannot be run. The pages that use "
        "them were kept."
    )
