"""The files that the stages of a build hand to each other."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from indexer.pipeline.chunks import Chunk, ChunkFile
from indexer.progress import Advance
from indexer.workers import Workers
from relatedness.artefacts.files import Files
from relatedness.stores.embedded import STORE

_GROUP = 24  # chunks in one task: about 100 MB of XML


class Workspace(NamedTuple):
    folder: Path

    @property
    def model(self) -> Files:
        return Files(self.folder / "model")

    @property
    def store(self) -> Path:
        return self.model.folder / STORE

    @property
    def scratch(self) -> Files:
        return Files(self.folder / "scratch")

    @property
    def chunks(self) -> Path:
        return self.scratch.folder / "chunks"

    @property
    def runs(self) -> Path:
        return self.scratch.folder / "runs"

    @contextmanager
    def spilling(self) -> Iterator[None]:
        """Gives an empty folder for sorted runs, and takes it away."""
        shutil.rmtree(self.runs, ignore_errors=True)
        self.runs.mkdir()
        yield
        shutil.rmtree(self.runs)


class Job(NamedTuple):
    """What a stage works with."""

    workspace: Workspace
    files: list[ChunkFile]
    workers: Workers
    advance: Advance  # A stage takes `STEPS` steps.

    def chunks(self) -> Iterator[Chunk]:
        return _chunks(self.workspace, self.files)

    def sample(self, most: int) -> Job:
        """The same, with at most so many chunks, spread over the dump."""
        return self._replace(files=self.files[:: -(-len(self.files) // most)])

    def map_groups[Outcome](
        self, work: Callable[[Workspace, Iterator[Chunk]], Outcome], steps: int, size: int = _GROUP
    ) -> Iterator[Outcome]:
        """`work` on each group of consecutive chunks, in the workers."""
        size = min(size, -(-len(self.files) // (2 * self.workers.jobs)))
        groups = [self.files[start : start + size] for start in range(0, len(self.files), size)]
        for done, outcome in enumerate(self.workers.map(partial(_on_group, work, self.workspace), groups)):
            yield outcome
            self.advance((done + 1) * steps // len(groups) - done * steps // len(groups))


STEPS = 1000


def _chunks(workspace: Workspace, files: list[ChunkFile]) -> Iterator[Chunk]:
    return (Chunk(workspace.chunks, file, workspace.scratch) for file in files)


def _on_group[Outcome](
    work: Callable[[Workspace, Iterator[Chunk]], Outcome], workspace: Workspace, files: list[ChunkFile]
) -> Outcome:
    return work(workspace, _chunks(workspace, files))
