"""The opened parts of a model, which the measures share."""

import pickle
from pathlib import Path

from relatedness.artefacts.encoder import ENCODER, Encoder
from relatedness.artefacts.files import Files
from relatedness.artefacts.formats import current_files
from relatedness.artefacts.graph import Graph
from relatedness.artefacts.integrity import check_files
from relatedness.artefacts.manifest import Manifest, damaged, read_manifest
from relatedness.artefacts.phrases import Phrases
from relatedness.artefacts.spellings import Spellings
from relatedness.artefacts.titles import PageKind, Titles
from relatedness.artefacts.vectors import Vectors
from relatedness.artefacts.vocabulary import Splits, Vocabulary
from relatedness.errors import InputError, ModelError
from relatedness.lookup.known_titles import KnownTitles
from relatedness.lookup.names import Names
from relatedness.stores import Store
from relatedness.stores.embedded.store import EmbeddedStore
from relatedness.text.language import load_language


class Wiki:
    """Every file is opened here and now, so that a later rebuild cannot mix two models."""

    def __init__(self, folder: Path, manifest: Manifest, es: str | None) -> None:
        self.manifest = manifest
        self.articles = manifest.counts.articles
        self.language = load_language(manifest.language).with_see_also(manifest.see_also)
        files = current_files(folder, manifest)
        self.analyser = Splits(files).analyser(manifest.words)
        self.vocabulary = Vocabulary(files, self.analyser).load()
        self.titles = Titles(files, manifest).load()
        self.graph = Graph(files).load()
        self._check_counts(folder)
        self.spellings = Spellings(files).load()
        self.phrases = Phrases(files).load()
        self.vectors = Vectors(files).load()
        self.encoder = Encoder(folder / ENCODER) if manifest.encoder else None
        self.store = self._open_store(files, es)
        self.names = Names(self.store, self.analyser, manifest.words)
        self.known_titles = KnownTitles(self.titles, self.graph, manifest)

    @classmethod
    def open(cls, folder: Path, es: str | None) -> Wiki:
        while True:
            manifest = read_manifest(folder)
            try:
                check_files(folder, manifest)
                wiki = cls(folder, manifest, es)
            except (ModelError, OSError, EOFError, KeyError, ValueError, pickle.UnpicklingError) as error:
                if read_manifest(folder).build != manifest.build:
                    continue
                raise (
                    error if isinstance(error, ModelError | InputError) else damaged(folder, str(error))
                ) from None
            if read_manifest(folder).build == manifest.build:  # Or else a build swapped the folder meanwhile.
                return wiki

    def _check_counts(self, folder: Path) -> None:
        counts, pages = self.manifest.counts, len(self.graph)
        articles = int((self.titles.kinds != PageKind.CATEGORY).sum())
        found = articles, len(self.titles) - articles, len(self.vocabulary)
        if found != (counts.articles, counts.categories, counts.terms) or not 0 < len(self.titles) == pages:
            raise damaged(folder, "its counts do not match its files")

    def _open_store(self, files: Files, es: str | None) -> Store:
        if self.manifest.index is None:
            return EmbeddedStore(files, self.articles, self.graph)
        if not es:
            raise ModelError(
                f"The model in {files.folder} keeps its articles in Elasticsearch; "
                "give the cluster's address with --es or WIKIWALK_ES_URL."
            )
        from relatedness.stores.elastic import ElasticStore  # The client is slow to import.

        return ElasticStore(es, self.manifest.index, matches_phrases=self.manifest.format > 1)
