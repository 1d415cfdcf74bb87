"""The bytes of a file, whatever it is compressed with. Its content decides, not its name."""

import io
import os
import re
from collections.abc import Generator
from pathlib import Path
from typing import BinaryIO

import indexed_bzip2  # type: ignore[import-not-found, unused-ignore]
from xopen import xopen

from indexer.dump import faults
from relatedness.errors import BuildError, WikiWalkError

CHUNK_BYTES = 1 << 18

# A stream's header and its first block's. By chance these 77 bits occur once in 10^23 bytes.
BZIP2_STREAM = re.compile(rb"BZh[1-9]1AY&SY")

Chunks = Generator[bytes]

_SEVEN_ZIP = b"7z\xbc\xaf\x27\x1c"
_ZIP = b"PK\x03\x04"
_IN_MEMORY_BYTES = 128 << 20


class _Stretch(io.RawIOBase):
    """A file from where it stands up to an offset. It has no name, so xopen goes by the content."""

    def __init__(self, file: BinaryIO, end: int) -> None:
        self._file, self._end = file, end

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        data = self._file.read(min(len(buffer), self._end - self._file.tell()))
        buffer[: len(data)] = data
        return len(data)


class Reading:
    """One pass over a file, or over a stretch of it that can be decompressed by itself."""

    def __init__(self, path: Path, start: int = 0, end: int | None = None, plain: bool = False) -> None:
        self.path = path
        self.position = start  # how far the pass has come, in bytes on disk
        self._start, self._end = start, end
        self._plain = plain  # An article may quote a format's magic bytes just where a stretch begins.

    def chunks(self) -> Chunks:
        try:
            with self.path.open("rb") as file:
                yield from self._decompressed(file)
        except WikiWalkError, MemoryError:
            raise
        except Exception as error:  # Each decompressor has exceptions of its own.
            if isinstance(error, OSError) and error.errno:
                raise BuildError(
                    f"{self.path} cannot be read ({error.strerror}); check the path and its permissions."
                ) from None
            if isinstance(error, EOFError) or "End of file" in str(error):
                raise faults.cut_off(self.path) from None
            raise faults.damaged(self.path, "its compressed data is corrupt") from error

    def _decompressed(self, file: BinaryIO) -> Chunks:
        size = os.fstat(file.fileno()).st_size
        end = size if self._end is None else self._end
        magic = file.read(10)
        file.seek(self._start)
        if magic.startswith(_ZIP):
            raise BuildError(f"{self.path} is a zip archive; unpack it and name the XML file.")
        if magic.startswith(_SEVEN_ZIP):
            from indexer.dump.seven_zip import unpack  # py7zr is slow to import.

            yield from self._tracked(unpack(self.path, file, CHUNK_BYTES), file)
        elif BZIP2_STREAM.match(magic) and end - self._start == size:
            yield from self._bzip2(str(self.path), must_reach=0)
        elif BZIP2_STREAM.match(magic) and self._end and end - self._start <= _IN_MEMORY_BYTES:
            streams = io.BytesIO(file.read(end - self._start))
            yield from self._bzip2(streams, must_reach=end if end < size else 0)
        else:
            stretch = io.BufferedReader(_Stretch(file, end), 1 << 16)
            with stretch if self._plain else xopen(stretch, "rb", threads=0) as stream:
                yield from self._tracked(_chunks(stream), file)

    def _bzip2(self, source: str | io.BytesIO, must_reach: int) -> Chunks:
        """Six times as fast as xopen's. It is not given a `_Stretch`, in which it would swallow Ctrl-C."""
        with indexed_bzip2.open(source, parallelization=1) as stream:
            for chunk in _chunks(stream):
                self.position = self._start + stream.tell_compressed() // 8
                yield chunk
            # Decoders take a damaged stream header for the end, which would lose pages in silence.
            if self._start + stream.tell_compressed() // 8 < must_reach:
                raise ValueError("a stream has no header")

    def _tracked(self, chunks: Chunks, file: BinaryIO) -> Chunks:
        try:
            for chunk in chunks:
                self.position = file.tell()
                yield chunk
        finally:
            chunks.close()


def _chunks(stream: BinaryIO) -> Chunks:
    while chunk := stream.read(CHUNK_BYTES):
        yield chunk
