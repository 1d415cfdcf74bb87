"""The production server behind `wikiwalk serve`."""

import gc
import ipaddress
import os
import socket
import sys
from contextlib import suppress

from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.http.message import Request
from gunicorn.workers.base import Worker
from threadpoolctl import threadpool_limits

from relatedness.cores import core_count
from relatedness.errors import InputError, WikiWalkError
from webapp import limits
from webapp.app import create_app
from webapp.exchange import LIVE_MODEL

_THREADS = limits.LARGE_REQUESTS + 4  # so that small requests always have some
# A small request gives up the GIL at each kernel, and by default waits 5 ms to win it back from a large one.
_SWITCH_SECONDS = 2e-4
_MOST_DEFAULT_WORKERS = 8
_CLOSE_EVERY = 16  # requests


class _Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, app: Flask, options: dict[str, object]) -> None:
        self._app, self._options = app, options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            if name in self.cfg.settings:  # not every supported gunicorn has every option
                self.cfg.set(name, value)

    def load(self) -> Flask:
        return self._app


def serve(
    folder: str | os.PathLike[str] | None,
    es: str | None = None,
    host: str = "127.0.0.1",
    port: int = 8000,
    workers: int | None = None,
) -> None:
    """Serve until interrupted. There is one worker a core unless `workers` says otherwise."""
    address = free_address(host, port)
    loopback = ipaddress.ip_address(address).is_loopback
    with threadpool_limits(1):
        app = create_app(folder, es, loopback=loopback)
    app.extensions[LIVE_MODEL].release()  # Imports and compiled code stay; each worker maps the files.
    gc.freeze()  # the collector would otherwise copy the shared heap into each worker

    def prepare(_worker: object) -> None:
        threadpool_limits(1)
        sys.setswitchinterval(_SWITCH_SECONDS)
        with suppress(WikiWalkError):  # Requests will say why, and try again.
            app.extensions[LIVE_MODEL].current()

    def announce(arbiter: Arbiter) -> None:
        print(f"Serving on {arbiter.LISTENERS[0]} until Ctrl-C.", file=sys.stderr, flush=True)
        if not loopback:
            print("There is no login: whoever can reach it can read all indexed text.", file=sys.stderr)

    options = {
        "bind": f"[{address}]:{port}" if ":" in address else f"{address}:{port}",
        "workers": workers or min(core_count(), _MOST_DEFAULT_WORKERS),
        "worker_class": "gthread",
        "threads": _THREADS,
        "preload_app": True,
        "when_ready": announce,
        "post_worker_init": prepare,
        "pre_request": _spread_connections,
        "timeout": 120,
        "graceful_timeout": 15,
        "limit_request_line": 8190,
        "loglevel": "warning",
        "proc_name": "wikiwalk",
        "control_socket_disable": True,
    }
    _Server(app, options).run()


def _spread_connections(worker: Worker, request: Request) -> None:
    """One worker may win every kept-alive connection. Closing some lets the others take them."""
    if worker.nr % _CLOSE_EVERY == _CLOSE_EVERY - 1:
        request.force_close()


def free_address(host: str, port: int) -> str:
    """Try the port now: gunicorn would find it taken only after the warm-up, and retry for seconds."""
    try:
        family, _, _, _, place = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        with socket.socket(family) as trial:
            trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            trial.bind(place)
    except (OSError, UnicodeError, OverflowError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(
            f"Cannot listen on {host}, port {port} ({reason}); choose another --host or --port."
        ) from None
    return str(place[0])
