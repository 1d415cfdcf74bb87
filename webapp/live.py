"""The model being served, which follows rebuilds of its folder."""

import gc
import logging
import os
import threading
import time
from contextlib import suppress
from pathlib import Path
from weakref import WeakKeyDictionary

import relatedness
from relatedness.artefacts.manifest import MANIFEST, read_header
from relatedness.errors import ModelError, StoreError, WikiWalkError
from relatedness.locations import current_model
from relatedness.model import Model
from relatedness.settings import METHODS

RETRY_SECONDS = 5.0
_WATCH_SECONDS = 1.0  # between looks at whether a file has changed

log = logging.getLogger(__name__)

Stamp = tuple[int, int, int]

_examples: WeakKeyDictionary[Model, list[tuple[str, str]]] = WeakKeyDictionary()


class LiveModel:
    def __init__(self, folder: str | os.PathLike[str] | None, es: str | None) -> None:
        self._folder = (current_model() if folder is None else Path(folder).expanduser()).absolute()
        self._es = es
        self._model: Model | None = None
        self._stamp: Stamp | None = None
        self._refused: Stamp | None = None
        self._retry_at = 0.0
        self._opening = threading.Lock()
        self._watch_at = 0.0
        self._withheld: str | None = None
        self.manifest = self._newest().manifest  # No thread starts yet: the process may be about to fork.

    def current(self) -> Model:
        """Raises rather than answer from damaged files, or with pages that have since been excluded."""
        model = self._newest()
        if time.monotonic() >= self._watch_at:
            self._watch_at = time.monotonic() + _WATCH_SECONDS
            if model.verifier.is_due and model.verifier.damage:
                self._stamp = None  # It may have been mended, so the next request opens it again.
            elif model.verifier.is_due and not model.verifier.is_running:
                threading.Thread(target=_verify, args=(model,), daemon=True).start()
        if fault := self._withheld or model.verifier.damage:
            raise ModelError(str(fault))
        return model

    def _newest(self) -> Model:
        """The newest model that opens. While one thread opens it, the others answer from the old one."""
        stamp = _stamp(self._folder / MANIFEST)
        if self._model is None:
            with self._opening:
                return self._model or self._open(stamp)
        due = stamp != self._refused or time.monotonic() >= self._retry_at
        if stamp and due and stamp != self._stamp and self._opening.acquire(blocking=False):
            try:
                self._open(stamp)
                gc.collect()  # The old model's files take up disk for as long as they are mapped.
            except WikiWalkError as error:
                log.warning("Still serving build %s: %s", self.manifest.build, error)
                new = read_header(self._folder)
                if new and not set(new.exclusions) <= set(self.manifest.exclusions):
                    self._withheld = (
                        f"The new model excludes more than the one in use, and does not open. {error}"
                    )
                self._refused, self._retry_at = stamp, time.monotonic() + RETRY_SECONDS
            finally:
                self._opening.release()
        return self._model

    def release(self) -> None:
        """For a parent process, which answers nothing and would keep a replaced model's files for ever."""
        self._model = None
        gc.collect()

    def _open(self, stamp: Stamp | None) -> Model:
        model = relatedness.load(self._folder, self._es)
        _warm(model)
        self._model, self.manifest, self._stamp = model, model.manifest, stamp
        self._withheld = None
        return model


def examples(model: Model) -> list[tuple[str, str]]:
    if model not in _examples:
        _examples[model] = model.examples()
    return _examples[model]


def _verify(model: Model) -> None:
    try:
        model.verifier.verify()
    except ModelError as error:
        log.error("%s", error)


def _stamp(manifest: Path) -> Stamp | None:
    """Changes with a rebuild, and with a fork: processes must not share a store's connections."""
    try:
        status = manifest.stat()
    except OSError:
        return None
    return os.getpid(), status.st_ino, status.st_mtime_ns


def _warm(model: Model) -> None:
    """Run each compiled loop and lazy table once, so that no visitor waits for them."""
    try:
        for a, b in examples(model)[:1]:
            for method in METHODS:
                model.compare(a, b, method, explain=True)
                model.matrix([a, b], method=method)
            model.related(a)
            model.embed([a, b])
            model.related_pages(a)
            model.suggest(f"{a}q")
            model.search(f"{a}q")
            model.complete(a.ljust(4, "q"))
            model.concept(a)
            with suppress(ModelError):  # A model of format 1 cannot annotate.
                model.annotate(f"{a} {b}", [(0, len(a))])
                model.key_concepts(f"{a} {b}")
    except StoreError as error:
        log.warning("Serving without a warm-up: %s", error)
