"""What a build owes to the model that it replaces: no exclusion is forgotten, and no wiki is lost."""

from contextlib import suppress
from pathlib import Path

import msgspec
import numpy as np
from filelock import FileLock
from msgspec import Struct

from indexer.options import BuildOptions
from relatedness.artefacts.files import Files
from relatedness.artefacts.manifest import is_model, read_header
from relatedness.artefacts.origin import Origin
from relatedness.artefacts.titles import PageKind, TitleTable
from relatedness.errors import BuildError, InputError
from relatedness.locations import default_folders, home


class _WikiExclusions(Struct):
    origin: Origin
    categories: list[str]


class Predecessor:
    """The model that is in a folder now, if any."""

    def __init__(self, folder: Path, options: BuildOptions) -> None:
        self.header = read_header(folder)
        self._folder = folder
        self._options = options
        # One of them may be a link to another disk.
        places = {path.resolve() for path in default_folders().glob("*")}
        self._is_default = (
            folder.resolve() in places or folder.resolve().parent == default_folders().resolve()
        )

    def check_wiki(self, origin: Origin) -> None:
        if self.header and not self._options.replace and not self.header.source_wiki.is_same_wiki(origin):
            marks = self.header.source_wiki.conflict(origin)
            raise InputError(
                f"{self._folder} holds a model of {self.header.wiki}, and the source is another wiki"
                f"{f' ({marks[1]}, not {marks[0]})' if marks else ''}; choose another --model, "
                "or give --replace."
            )

    def check_size(self, articles: int, excluded: int) -> None:
        if not self.header or self._options.replace:
            return
        held = self.header.counts.articles
        # A damaged count must not stop the build that mends it.
        with suppress(OSError, ValueError, EOFError):
            held = int(np.count_nonzero(TitleTable(Files(self._folder)).kinds != PageKind.CATEGORY))
        if 2 * articles < held:
            check = (
                f"check that {excluded:,} pages are to be excluded" if excluded else "name all of the dump"
            )
            raise InputError(
                f"The new model would hold {articles:,} articles, under half of the {held:,} in "
                f"{self._folder}; {check}, or give --replace if that is meant."
            )

    def inherited_exclusions(self, origin: Origin) -> list[str]:
        """The model's own and, in a default folder, those of every other build of the wiki."""
        if self._options.reset_exclusions:
            return []
        if not self.header and is_model(self._folder):
            raise InputError(
                f"The manifest in {self._folder} no longer says which categories were excluded; "
                "give --reset-exclusions, with --exclude-category for each that is to stay out."
            )
        own = self.header.exclusions if self.header else []
        return list(dict.fromkeys(own + (_wiki_exclusions(origin) if self._is_default else [])))

    def exclusions(self, origin: Origin) -> list[str]:
        given = self._options.selection.exclude_categories
        return list(dict.fromkeys([*self.inherited_exclusions(origin), *given]))

    def remember_exclusions(self, origin: Origin, categories: list[str]) -> None:
        if not self._is_default or not (
            categories or _record_file().exists() or self._options.reset_exclusions
        ):
            return
        with FileLock(f"{_record_file()}.lock"):
            others = [record for record in _records() if not record.origin.is_same_wiki(origin)]
            draft = _record_file().with_suffix(".part")
            draft.write_bytes(msgspec.json.encode([*others, _WikiExclusions(origin, categories)]))
            draft.replace(_record_file())

    def is_exposed_by(self, exclusions: list[str], title_hashes: list[int]) -> bool:
        """Whether it may hold text that a new model leaves out, by these categories and their pages."""
        if self.header and not set(exclusions) <= set(self.header.exclusions):
            return True
        try:
            return bool(TitleTable(Files(self._folder)).lookup(np.array(title_hashes, np.uint64))[0].any())
        except OSError, ValueError, EOFError, IndexError:
            return bool(title_hashes)


def _record_file() -> Path:
    return home() / "exclusions.json"


def _records() -> list[_WikiExclusions]:
    try:
        return msgspec.json.decode(_record_file().read_bytes(), type=list[_WikiExclusions])
    except FileNotFoundError:
        return []
    except ValueError:
        raise BuildError(
            f"{_record_file()} is damaged; delete it, and the exclusions are taken from the models again."
        ) from None


def _wiki_exclusions(origin: Origin) -> list[str]:
    """As last recorded. Without a record, all that the wiki has had at any address, in any default folder."""
    records = _records()
    known = [record for record in records if record.origin.is_same_wiki(origin)]
    if not known:
        headers = filter(None, map(read_header, sorted(default_folders().glob("*"))))
        records += [_WikiExclusions(header.source_wiki, header.exclusions) for header in headers]
        known = [record for record in records if _may_be_same(record.origin, origin)]
    return [category for record in known for category in record.categories]


def _may_be_same(one: Origin, other: Origin) -> bool:
    return one.is_same_wiki(other) or one.database == other.database != ""
