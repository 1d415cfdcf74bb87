"""A mirror of Wikimedia's dumps on the loopback interface."""

import hashlib
import json
import random
from datetime import date, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

DUMP = random.Random(1).randbytes(400_000)
TODAY = f"{date.today():%Y%m%d}"
EARLIER = f"{date.today() - timedelta(days=19):%Y%m%d}"
EXPORTS = "/other/mediawiki_content_current/simplewiki/"


class LocalMirror(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.files: dict[str, bytes] = {}
        self.statuses: list[int] = []  # to answer with before anything else
        self.retry_after: str | None = None  # to send with those
        self.break_at: int | None = None  # the bytes of a dump sent on one connection
        self.resumes = True
        self.agents: list[str] = []
        self.fetches: list[int] = []  # the offset that each request for a dump asked for

    def publish(self, day: str = TODAY, data: bytes = DUMP, kind: str = "pages-articles-multistream") -> None:
        name = f"simplewiki-{day}-{kind}.xml.bz2"
        self.files[f"/simplewiki/{day}/{name}"] = data
        self.files["/simplewiki/latest/simplewiki-latest-sha1sums.txt"] = (
            f"{'0' * 40}  simplewiki-{day}-pages-articles-multistream-index.txt.bz2\n"
            f"{hashlib.sha1(data).hexdigest()}  {name}\n"
        ).encode()

    def run(self, day: str, status: str | None, data: bytes = DUMP) -> None:
        """A dated folder whose job for the articles has this status, and the checksums of a new run."""
        name = f"simplewiki-{day}-pages-articles-multistream.xml.bz2"
        table = f"simplewiki-{day}-site_stats.sql.gz"
        jobs = {
            "sitestatstable": {"status": "done", "files": {table: {"sha1": "0" * 40}}},
            "articlesdump": {"status": "waiting", "files": {name.replace("-multistream", ""): {}}},
            "metahistorybz2dump": {"status": "skipped"},
            "articlesmultistreamdump": {
                "status": status,
                "files": {name: {"sha1": hashlib.sha1(data).hexdigest()}},
            },
        }
        self.files["/simplewiki/"] = self.files.get("/simplewiki/", b"") + f'<a href="{day}/">'.encode()
        self.files["/simplewiki/latest/simplewiki-latest-sha1sums.txt"] = f"{'0' * 40}  {table}\n".encode()
        self.files[f"/simplewiki/{day}/{name}"] = data
        if status:
            self.files[f"/simplewiki/{day}/dumpstatus.json"] = json.dumps({"jobs": jobs}).encode()

    def export(self, day: str, parts: dict[str, bytes]) -> None:
        self.files[EXPORTS] = self.files.get(EXPORTS, b"") + f'<a href="{day}/">{day}/</a>\n'.encode()
        folder, sums = f"{EXPORTS}{day}/xml/bzip2", ""
        for pages, data in parts.items():
            self.files[f"{folder}/simplewiki-{day}-{pages}.xml.bz2"] = data
            sums += f"{hashlib.sha256(data).hexdigest()}  simplewiki-{day}-{pages}.xml.bz2\n"
            self.files[f"{folder}/SHA256SUMS"] = sums.encode()


class Handler(BaseHTTPRequestHandler):
    server: LocalMirror

    def do_GET(self) -> None:
        mirror = self.server
        mirror.agents.append(self.headers["User-Agent"])
        if mirror.statuses or self.path not in mirror.files:
            self.send_error(mirror.statuses.pop(0) if mirror.statuses else 404)
            return
        offset = int(self.headers.get("Range", "0").removeprefix("bytes=").rstrip("-"))
        is_dump = self.path.endswith(".bz2")
        if is_dump:
            mirror.fetches.append(offset)
        offset *= mirror.resumes
        body = mirror.files[self.path][offset:]
        self.send_response(200 if not offset else 206 if body else 416)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: mirror.break_at if is_dump else None])

    def end_headers(self) -> None:
        if self.server.retry_after:
            self.send_header("Retry-After", self.server.retry_after)
        super().end_headers()

    def log_message(self, *_: object) -> None:
        """Keeps the tests' output clean."""
