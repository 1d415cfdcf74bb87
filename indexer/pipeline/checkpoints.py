"""Stages that an interrupted build does not have to repeat."""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from indexer.pipeline.workspace import STEPS, Workspace
from indexer.progress import Advance, Progress


class Checkpoints:
    """Keeps an earlier attempt's work only if it followed the same recipe."""

    def __init__(self, folder: Path, recipe: str, progress: Progress) -> None:
        self.workspace = Workspace(folder)
        self._finished = folder / f"finished-{recipe}"
        self._progress = progress
        if not self.begun:
            self.discard()
            for needed in (self.workspace.chunks, self.workspace.store, self._finished):
                needed.mkdir(parents=True)

    @property
    def begun(self) -> bool:
        return any(self._finished.glob("*.json"))

    def run[Outcome](
        self, name: str, work: Callable[[Advance], Outcome], kind: Any, total: int = STEPS
    ) -> Outcome:
        """`work`'s outcome, which is of type `kind`, now or from the earlier attempt."""
        record = self._finished / f"{name}.json"
        if record.exists():
            self._progress.note(f"{name}: kept from the interrupted build")
            outcome: Outcome = msgspec.json.decode(record.read_bytes(), type=kind)
            return outcome
        with self._progress.stage(name, total) as advance:
            outcome = work(advance)
        record.with_suffix(".part").write_bytes(msgspec.json.encode(outcome))
        record.with_suffix(".part").rename(record)
        return outcome

    def close(self) -> Path:
        """From here on, the model's files may be moved or removed, so nothing can be resumed."""
        self._finished.rename(self._finished.with_name("closed"))
        return self.workspace.model.folder

    def discard(self) -> None:
        shutil.rmtree(self.workspace.folder, ignore_errors=True)
