"""What a row of the speed tables is given, and where it puts its figures."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.corpora import ENGLISH, SIMPLE, model_for, work_folder
from benchmarks.report import Excerpt, Table, duration, figure, verdict
from benchmarks.timing import Timing

PAGE = "performance.md"


@dataclass
class Bench:
    data: Path
    quick: bool  # small inputs, to show that a row works
    publish: bool
    row: str = ""  # the name of the row that is running

    @property
    def corpora(self) -> list[str]:
        return [SIMPLE] if self.quick else [SIMPLE, ENGLISH]

    def folder(self, corpus: str) -> Path:
        """Of the corpus's model. A row opens it anew whenever it wants empty caches."""
        return model_for(self.data, corpus).folder

    def beside(
        self,
        work: str,
        own: Timing,
        peer: str,
        theirs: Timing,
        target: float | None,
        clock: str = "wall",
        shown: bool = True,
    ) -> None:
        mine, other = getattr(own, clock), getattr(theirs, clock)
        ratio = other / mine
        cells = peer, duration(mine), duration(other), f"**{figure(ratio)}x**"
        judged = (f"{target:g}x", verdict(ratio >= target)) if target else ("", "")
        self._peers.put(f"`{self.row}`", work, *cells, *judged, shown=shown)
        print(
            f"  by CPU time: {duration(own.cpu)} and {duration(theirs.cpu)}, {figure(theirs.cpu / own.cpu)}x"
        )

    def bounded(
        self, work: str, measured: str, target: str = "", met: bool = True, shown: bool = True
    ) -> None:
        self._bounds.put(f"`{self.row}`", work, measured, target, verdict(met) if target else "", shown=shown)

    def under(self, work: str, seconds: float, limit: float, remark: str = "", shown: bool = True) -> None:
        self.bounded(work, duration(seconds) + remark, f"under {duration(limit)}", seconds < limit, shown)

    @cached_property
    def _peers(self) -> Table:
        headings = ["Row", "Work", "Peer", "WikiWalk", "The peer", "Ratio", "Target", "Met"]
        return Table("Beside the peers", headings, Excerpt(PAGE, "peers", headings, self.publish, keys=3))

    @cached_property
    def _bounds(self) -> Table:
        excerpt = Excerpt(PAGE, "bounds", ["Row", "Work", "Measured"], self.publish, keys=2)
        return Table("Waits", [*excerpt.headings, "Target", "Met"], excerpt)


@contextmanager
def scratch() -> Iterator[Path]:
    """On the work folder's disk, since the system's temporary folder may be in memory."""
    with TemporaryDirectory(dir=work_folder("scratch")) as folder:
        yield Path(folder)
