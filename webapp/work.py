"""The meter on each request, which makes it take its turn once it proves large, and stops it at the limit."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from time import monotonic, thread_time

from flask import Flask, g, request

from relatedness import cost
from relatedness.cores import core_count
from relatedness.errors import WikiWalkError
from webapp import limits
from webapp.exchange import model
from webapp.turns import BusyError, Turns

_SMALL_WORK = 8 * cost.STEP
_TRIAL = 32  # texts
_HOPELESS = 3  # times the limit; a trial is too rough to refuse anything nearer


class Meter:
    def __init__(self, turns: Turns, held: ExitStack) -> None:
        self._turns, self._held, self._has_turn = turns, held, False
        self._began = thread_time()
        self._deadline = monotonic() + limits.ELAPSED_SECONDS

    def check(self, ahead: float, timeout: float = limits.WAIT_SECONDS) -> None:
        spent = thread_time() - self._began
        if spent > limits.WORK_SECONDS or monotonic() > self._deadline:
            raise _too_much_work()
        if spent > limits.SMALL_SECONDS or ahead > _SMALL_WORK:
            self.take_turn(timeout)

    def take_turn(self, timeout: float = limits.WAIT_SECONDS) -> None:
        if not self._has_turn:
            asked = monotonic()
            self._held.enter_context(self._turns.take(timeout))
            self._has_turn = True
            self._deadline += monotonic() - asked


def install(app: Flask) -> None:
    turns = Turns(core_count(), limits.LARGE_REQUESTS)

    @app.before_request
    def start() -> None:
        size = _read_body()  # Now, so that a slow client cannot hold a turn.
        with suppress(WikiWalkError):  # A route that needs it will say why.
            model()  # Opening a rebuilt model is not this request's work.
        g.held = ExitStack()
        g.meter = Meter(turns, g.held)
        g.held.enter_context(cost.metered(g.meter.check))
        if size > limits.SMALL_BODY_BYTES:
            g.meter.take_turn()

    @app.teardown_request
    def finish(_error: BaseException | None) -> None:
        if "held" in g:
            g.held.close()


@contextmanager
def optional(seconds: float) -> Iterator[None]:
    """For what a page can do without: it is cut short after so long, and never waits for a turn."""
    end = thread_time() + seconds

    def check(ahead: float) -> None:
        if thread_time() > end:
            raise limits.LimitError
        g.meter.check(ahead, timeout=0)

    with suppress(limits.LimitError, BusyError), cost.metered(check):
        yield


def refuse_hopeless(texts: Sequence[str], score: Callable[[list[tuple[str, str]]], object]) -> None:
    """Times a few texts of a long batch, so that one far over the limit need not run until it is stopped."""
    if len(texts) < 16 * _TRIAL:
        return
    trial = texts[:: len(texts) // _TRIAL]
    score([(trial[0], trial[0])])  # The first may also have to filter the graph.
    began = thread_time()
    score([(text, text) for text in trial])
    spent = thread_time() - began
    share = max(len(trial) / len(texts), sum(map(len, trial)) / (1 + sum(map(len, texts))))
    if spent / share > _HOPELESS * limits.WORK_SECONDS:
        raise _too_much_work()


def _too_much_work() -> limits.LimitError:
    return limits.LimitError(
        f"That needs more work than one request may have ({limits.STATED['Work']}); "
        "send it in parts, choose lighter settings, or use the command line."
    )


def _read_body() -> int:
    size = len(request.get_data()) if request.method == "POST" else 0
    if size == request.max_content_length:
        request.stream.read(1)  # a chunked body is cut at the limit in silence; reading on raises 413
    return size
