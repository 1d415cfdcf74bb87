"""A real search server for tests and benchmarks: OpenSearch from conda-forge, on loopback.

As a pytest plugin it gives the fixture `es_url`. `python -m tests.opensearch` runs one until Ctrl-C.
"""

import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import pytest

from tests import conda

VERSION = os.environ.get("WIKIWALK_TEST_OPENSEARCH", "3.5.0")
_START_SECONDS = 180
_LOGGING = """
appender.console.type = Console
appender.console.name = console
appender.console.layout.type = PatternLayout
appender.console.layout.pattern = [%d{ISO8601}][%p][%c{1}] %m%n
rootLogger.level = info
rootLogger.appenderRef.console.ref = console
"""


class Node(NamedTuple):
    url: str
    process: subprocess.Popen[bytes]

    def stop(self) -> None:
        """Without warning, as in a crash. The group includes the launcher's own children."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()


def install() -> Path:
    """The conda prefix that holds OpenSearch and its JDK."""
    prefix = conda.install(f"opensearch-{VERSION}", f"opensearch =={VERSION}", "openjdk 21.*")
    (prefix / "libexec/opensearch/plugins").mkdir(exist_ok=True)  # The package lacks it.
    return prefix


def _free_ports(count: int) -> list[int]:
    with ExitStack() as stack:
        sockets = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [bound.getsockname()[1] for bound in sockets]


def _launch(prefix: Path, folder: Path, settings: dict[str, Any], jvm: Sequence[str]) -> Node:
    home = prefix / "libexec/opensearch"
    config = folder / "config"
    config.mkdir(parents=True)
    shipped = (home / "config/jvm.options").read_text().splitlines()
    # The rest of the shipped options size the heap or write into the installation.
    needed = [line for line in shipped if "-javaagent" in line or "tmpdir" in line]
    (config / "jvm.options").write_text("\n".join([*needed, *jvm]))
    (config / "log4j2.properties").write_text(_LOGGING)
    paths = {"path.data": str(folder / "data"), "path.logs": str(folder / "logs")}
    (config / "opensearch.yml").write_bytes(msgspec.json.encode(settings | paths))
    user: dict[str, Any] = {}
    if os.geteuid() == 0:
        nobody = pwd.getpwnam("nobody")
        user = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        for path in [folder.parent, folder, config, *config.iterdir()]:
            os.chown(path, nobody.pw_uid, nobody.pw_gid)
    environment = {
        "PATH": os.defpath,
        "OPENSEARCH_JAVA_HOME": str(prefix / "lib/jvm"),
        "OPENSEARCH_PATH_CONF": str(config),
        "OPENSEARCH_TMPDIR": str(folder),
    }
    with (folder / "output.log").open("wb") as log:
        process = subprocess.Popen(
            [home / "bin/opensearch"],
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            process_group=0,
            **user,
        )
    return Node(f"http://127.0.0.1:{settings['http.port']}", process)


def _await(node: Node, log: Path, size: int) -> None:
    deadline = time.monotonic() + _START_SECONDS
    while node.process.poll() is None and time.monotonic() < deadline:
        connection = HTTPConnection(node.url.removeprefix("http://"), timeout=10)
        try:
            connection.request(
                "GET", f"/_cluster/health?wait_for_nodes={size}&wait_for_status=green&timeout=5s"
            )
            if connection.getresponse().status == 200:
                return
        except OSError, HTTPException:
            pass
        finally:
            connection.close()
        time.sleep(0.2)
    raise RuntimeError(f"OpenSearch did not start:\n{log.read_text()[-4000:]}")


@contextmanager
def cluster(size: int = 1, heap: str = "512m", brief: bool = False) -> Iterator[list[Node]]:
    """Nodes with empty data folders. The first is the only one that can manage the cluster.

    `brief` leaves out the optimising compiler, which a short run would pay for and not profit from.
    """
    prefix = install()
    ports = _free_ports(2 * size)
    jvm = [f"-Xms{heap}", f"-Xmx{heap}", "-XX:+UseSerialGC", *["-XX:TieredStopAtLevel=1"] * brief]
    with ExitStack() as stack:
        # Not under TMPDIR when root: that may be closed to the user that the server runs as.
        root = Path(tempfile.mkdtemp(prefix="opensearch-", dir=conda.cache() if os.geteuid() == 0 else None))
        stack.callback(shutil.rmtree, root, ignore_errors=True)
        nodes = []
        for number in range(size):
            settings = {
                "node.name": f"node-{number}",
                "node.roles": ["data"] if number else ["cluster_manager", "data"],
                "network.host": "127.0.0.1",
                "http.port": ports[number],
                "transport.port": ports[size + number],
                "discovery.seed_hosts": [f"127.0.0.1:{ports[size]}"],
                "cluster.initial_cluster_manager_nodes": ["node-0"],
                "cluster.routing.allocation.disk.threshold_enabled": False,
                "indices.breaker.total.use_real_memory": False,  # It would count uncollected garbage.
            }
            nodes.append(_launch(prefix, root / str(number), settings, jvm))
            stack.callback(nodes[-1].stop)
        for number, node in enumerate(nodes):
            _await(node, root / str(number) / "output.log", size)
        yield nodes


@contextmanager
def server(heap: str = "512m", brief: bool = False) -> Iterator[str]:
    """The address in WIKIWALK_TEST_ES_URL, or else that of a node started for the occasion."""
    if url := os.environ.get("WIKIWALK_TEST_ES_URL"):
        yield url
    else:
        with cluster(1, heap, brief) as [node]:
            yield node.url


@pytest.fixture(scope="session")
def es_url() -> Iterator[str]:
    with server(brief=True) as url:
        yield url


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with cluster(heap="2g") as [only]:
        print(only.url, flush=True)
        try:
            only.process.wait()
        except KeyboardInterrupt:
            print("Stopping.")
