"""Long work in bounded steps, so that a caller can meter it, pause it or stop it.

Work is counted in visits to an array entry. The count only sizes the steps: a meter reads a real clock.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar

Meter = Callable[[float], None]  # Hears how much work lies ahead, and may wait or raise.

# Given a stage's name and its number of items, yields a function to call with each number that is done.
Stages = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]

STEP = 1 << 24

_meter: ContextVar[Meter | None] = ContextVar("meter", default=None)


@contextmanager
def metered(meter: Meter) -> Iterator[None]:
    """Call the meter before each step that this thread takes."""
    token = _meter.set(meter)
    try:
        yield
    finally:
        _meter.reset(token)


def is_metered() -> bool:
    return _meter.get() is not None


def checkpoint(ahead: float = 0) -> None:
    if meter := _meter.get():
        meter(ahead)


@contextmanager
def unwatched(_name: str, _total: int) -> Iterator[Callable[[int], None]]:
    """The `Stages` that show nothing."""
    yield lambda _done: None
