"""From dumps to a model folder."""

import errno
import shutil
import sqlite3
import uuid
from collections import Counter
from datetime import UTC, datetime
from functools import partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from indexer.dump import Dump
from indexer.dump.site import Site
from indexer.markup.batches import map_batches, no_articles
from indexer.markup.exclusion import Exclusion, find_excluded
from indexer.markup.parsed import Losses
from indexer.markup.selection import selected_site
from indexer.markup.titles import Namespace, TitleRules
from indexer.options import BuildOptions
from indexer.pipeline.checkpoints import Checkpoints
from indexer.pipeline.chunks import ChunkFile
from indexer.pipeline.publishing import beside, claimed, publish
from indexer.pipeline.recipe import recipe_of, settings_of
from indexer.pipeline.replacing import Predecessor
from indexer.pipeline.workspace import STEPS, Job
from indexer.progress import Advance, Progress
from indexer.sources.files import Sources, dump_files, is_wiki_name, source_names
from indexer.stages.database import build_database
from indexer.stages.dictionary import build_dictionary
from indexer.stages.encoder import add_encoder
from indexer.stages.facts import build_facts
from indexer.stages.graph import build_graph
from indexer.stages.habits import needs_habits, sampled_articles, with_habits
from indexer.stages.phrases import build_phrases
from indexer.stages.postings import build_weights
from indexer.stages.reading import write_chunk
from indexer.stages.spellings import build_spellings
from indexer.stages.stems import build_splits
from indexer.stages.titles import Catalogue, build_catalogue
from indexer.stages.vectors.learning import build_vectors
from indexer.workers import Workers
from relatedness.artefacts.integrity import seal
from relatedness.artefacts.manifest import Counts, Manifest, Skipped
from relatedness.artefacts.titles import title_hash
from relatedness.errors import BuildError
from relatedness.text.language import Language, load_language

if TYPE_CHECKING:
    from indexer.elastic import Loader

_DISK_PER_XML_BYTE = 2


def build(
    sources: Sources,
    folder: str | PathLike[str],
    options: BuildOptions | None = None,
    progress: Progress | None = None,
) -> Manifest:
    """Build beside `folder` and swap the result in. A failure leaves the model there as it was."""
    options, progress = options or BuildOptions(), progress or Progress(visible=False)
    target = Path(folder).expanduser().resolve()
    sources = [sources] if isinstance(sources, str | Path) else sources
    try:
        with claimed(target):
            return _Build(sources, target, options, progress).run()
    except (OSError, sqlite3.OperationalError) as error:
        full = getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT) or "is full" in str(error)
        remedy = (
            "free some space and run the build again to resume it"
            if full
            else "check the folder, or choose another"
        )
        raise BuildError(f"Cannot write the model in {target} ({error}); {remedy}.") from None


class _Read(Struct):
    files: list[ChunkFile]
    skipped: list[Skipped]
    empty_articles: int
    unread_templates: dict[str, int]


class _Build:
    def __init__(self, sources: Sources, folder: Path, options: BuildOptions, progress: Progress) -> None:
        """Refuses what it can before any work is done."""
        self._sources, self._folder, self._progress = sources, folder, progress
        self._previous = Predecessor(folder, options)
        self._loader = self._connect(options)
        paths = dump_files(sources, progress)
        self._dump = Dump(paths)
        self._site, self._origin = selected_site(self._dump, options.selection), self._dump.site.origin
        self._language = load_language(self._site.language)
        self._previous.check_wiki(self._origin)
        inherited = self._previous.inherited_exclusions(self._origin)
        self._new_exclusions = [
            name for name in options.selection.exclude_categories if name not in inherited
        ]
        self._options = options.excluding(self._previous.exclusions(self._origin))
        self._recipe = recipe_of(paths, settings_of(self._options))
        self._checkpoints = Checkpoints(beside(folder, "build"), self._recipe, progress)

    def run(self) -> Manifest:
        checkpoints, loader = self._checkpoints, self._loader
        try:
            if not checkpoints.begun:
                _check_room(checkpoints.workspace.folder, self._dump)
            with Workers(self._options.jobs) as workers:
                self._fetch_encoder()
                exclusion = self._find_excluded(workers)
                self._learn_habits(exclusion, workers)
                manifest, job = self._run_stages(exclusion, workers)
                if loader:
                    manifest.index = loader.load(job, self._language, self._progress)
            model = checkpoints.close()
            if loader:
                shutil.rmtree(checkpoints.workspace.store)
            excludes_more = self._previous.is_exposed_by(manifest.exclusions, self._title_hashes(exclusion))
            manifest.left_behind = loader.left_behind(excludes_more) if loader else self._earlier_indices()
            seal(model, manifest)
            self._previous.remember_exclusions(self._origin, manifest.exclusions)
            publish(model, self._folder)
        finally:
            if not checkpoints.begun:
                checkpoints.discard()
        if loader:
            loader.clear_old(excludes_more)
        return manifest

    def _connect(self, options: BuildOptions) -> Loader | None:
        if not options.es:
            return None
        from indexer.elastic import Loader  # The client is slow to import.

        return Loader(options.es, self._folder, self._previous.header, options.shards, options.replicas)

    def _earlier_indices(self) -> list[str]:
        return self._previous.header.indices if self._previous.header else []

    def _fetch_encoder(self) -> None:
        """First, so that a wrong name fails before any work is done."""
        if encoder := self._options.encoder:
            model = self._checkpoints.workspace.model.folder
            self._checkpoints.run("Fetching the encoder", lambda _: add_encoder(encoder, model), None)

    def _find_excluded(self, workers: Workers) -> Exclusion:
        names = self._options.selection.exclude_categories
        if not names:
            return Exclusion()

        def find(advance: Advance) -> Exclusion:
            scratch = self._checkpoints.workspace.scratch.folder
            exclusion = find_excluded(self._dump, self._site, names, workers, advance, scratch)
            exclusion.require_members(self._new_exclusions)
            return exclusion

        return self._checkpoints.run("Finding excluded pages", find, Exclusion, self._dump.size)

    def _learn_habits(self, exclusion: Exclusion, workers: Workers) -> None:
        def learn(advance: Advance) -> Language:
            scratch = self._checkpoints.workspace.scratch.folder
            source = self._dump, self._site, exclusion
            blocks = map_batches(sampled_articles, *source, workers, advance, scratch, with_details=False)
            return with_habits(self._language, blocks)

        if needs_habits(self._language):
            self._language = self._checkpoints.run("Sampling pages", learn, Language, self._dump.size)
            self._site = replace(self._site, see_also=self._language.markup.see_also)

    def _title_hashes(self, exclusion: Exclusion) -> list[int]:
        titles = TitleRules(self._site)
        return [
            title_hash(title.name, category=True)
            if title.namespace == Namespace.CATEGORY
            else title_hash(titles.prefixed(*title))
            for title, _ in exclusion.pages
        ]

    def _run_stages(self, exclusion: Exclusion, workers: Workers) -> tuple[Manifest, Job]:
        run, words = self._checkpoints.run, self._language.words
        read = run("Reading pages", partial(self._read, exclusion, workers), _Read, self._dump.size)
        job = partial(Job, self._checkpoints.workspace, read.files, workers)
        catalogue = None
        if read.files:
            catalogue = run("Resolving titles", lambda step: build_catalogue(job(step), words), Catalogue)
        if not catalogue or not catalogue.articles:
            self._checkpoints.close()
            raise no_articles(
                self._dump.paths, Counter({(s.namespace, s.reason): s.pages for s in read.skipped})
            )
        articles = catalogue.articles
        self._previous.check_size(articles, len(exclusion.pages))
        run("Splitting stems", lambda step: build_splits(job(step), words), None)
        terms = run("Weighing terms", lambda step: build_weights(job(step), articles), int)
        links = run("Linking", lambda step: build_graph(job(step)), int)
        names = run("Collecting names", lambda step: build_dictionary(job(step), words), int)
        run("Counting phrases", lambda step: build_phrases(job(step), words), None)
        run("Finding facts", lambda step: build_facts(job(step)), None)
        run("Listing spellings", lambda step: build_spellings(job(step), STEPS), None)
        run("Storing pages", lambda step: build_database(job(step), words), None)
        run("Learning vectors", lambda step: build_vectors(job(step), articles, words), None)
        dropped = ("repeated", catalogue.repeated), ("redirect to no page", catalogue.broken_redirects)
        skipped = read.skipped + [Skipped("(any)", reason, pages) for reason, pages in dropped if pages]
        counts = Counts(articles, catalogue.categories, catalogue.redirects, links, terms, names)
        manifest = self._manifest(counts, skipped, exclusion)
        manifest.empty_articles, manifest.unread_templates = read.empty_articles, read.unread_templates
        return manifest, job(lambda _: None)

    def _read(self, exclusion: Exclusion, workers: Workers, advance: Advance) -> _Read:
        files, first, skipped = [], 0, Counter[tuple[str, str]]()
        write = partial(write_chunk, self._checkpoints.workspace.chunks, self._language)
        scratch, losses = self._checkpoints.workspace.scratch.folder, Losses()
        batches = map_batches(write, self._dump, self._site, exclusion, workers, advance, scratch, losses)
        for name, entries, more in batches:
            skipped += more
            if entries:
                files.append(ChunkFile(name, first, entries))
                first += entries
        counted = [Skipped(*kind, pages) for kind, pages in skipped.most_common()]
        return _Read(files, counted, losses.empty_articles, dict(losses.unread_templates.most_common(10)))

    def _manifest(self, counts: Counts, skipped: list[Skipped], exclusion: Exclusion) -> Manifest:
        site = self._site
        return Manifest(
            build=uuid.uuid4().hex,
            built=datetime.now(UTC).isoformat(timespec="seconds"),
            source=source_names(self._sources),
            recipe=self._recipe,
            wiki=site.name or site.database or self._dump.paths[0].name,
            base=site.base or _wikipedia_base(site),
            origin=self._origin,
            language=site.language,
            words=self._language.words,
            see_also=sorted(site.see_also),
            first_letter_case=site.first_letter_case,
            category_prefix=TitleRules(site).namespace_name(Namespace.CATEGORY),
            settings=settings_of(self._options),
            counts=counts,
            skipped=skipped,
            empty_exclusions=exclusion.empty,
            unchecked=exclusion.unchecked,
            encoder=self._options.encoder_name,
        )


def _wikipedia_base(site: Site) -> str:
    """A dump may name its Wikipedia without giving the address."""
    code = site.database.removesuffix("wiki").replace("_", "-")
    is_wikipedia = site.name == "Wikipedia" and site.database.endswith("wiki") and is_wiki_name(site.database)
    return f"https://{code}.wikipedia.org/wiki/" if is_wikipedia else ""


def _check_room(folder: Path, dump: Dump) -> None:
    needed, free = dump.xml_size() * _DISK_PER_XML_BYTE, shutil.disk_usage(folder).free
    if needed > free:
        raise BuildError(
            f"This build needs about {needed / 1e6:,.1f} MB in {folder.parent} and {free / 1e6:,.1f} MB "
            "is free; free some space, or choose a --model on a larger disk."
        )
