"""The dump inside a 7z archive as a stream. py7zr only pushes its output, so a thread feeds a pipe."""

import os
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import BinaryIO

import py7zr
from py7zr.io import NullIO, Py7zIO, WriterFactory

from indexer.dump import faults
from relatedness.errors import BuildError


class _Inlet(NullIO, WriterFactory):
    def __init__(self, pipe: BinaryIO) -> None:
        self._pipe = pipe

    def create(self, filename: str) -> Py7zIO:
        return self

    def write(self, data: bytes | bytearray) -> int:
        return self._pipe.write(data)


def _dump_name(path: Path, archive: py7zr.SevenZipFile) -> str:
    files = [member.filename for member in archive.list() if not member.is_directory]
    dumps = [name for name in files if name.lower().endswith(".xml")] or files
    if len(dumps) != 1:
        raise BuildError(f"{path} does not hold exactly one XML file; unpack it and name the dump files.")
    return dumps[0]


def _open(path: Path, file: BinaryIO) -> py7zr.SevenZipFile:
    file.seek(0)
    try:
        archive = py7zr.SevenZipFile(file)
        if archive.needs_password():
            raise py7zr.PasswordRequired
    except py7zr.PasswordRequired:
        raise BuildError(f"{path} needs a password; unpack it and name the XML file.") from None
    except py7zr.Bad7zFile:  # The table of contents comes last.
        raise faults.cut_off(path) from None
    return archive


def unpack(path: Path, file: BinaryIO, chunk_bytes: int) -> Generator[bytes]:
    with _open(path, file) as archive:
        name = _dump_name(path, archive)
        outlet, inlet = os.pipe()

        def feed() -> None:
            with os.fdopen(inlet, "wb") as pipe:
                archive.extract(targets=[name], factory=_Inlet(pipe))

        # The pipe closes first, which ends the thread when the reader leaves early.
        with ThreadPoolExecutor(1) as thread, os.fdopen(outlet, "rb") as pipe:
            feeding = thread.submit(feed)
            while chunk := pipe.read(chunk_bytes):
                yield chunk
            feeding.result()
