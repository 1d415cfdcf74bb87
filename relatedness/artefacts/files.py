"""Arrays in a folder. An artefact declares each of its own once, with the file's name and the type."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, Self, overload

import numpy as np
from numpy.lib import format as npy
from numpy.typing import DTypeLike

from relatedness.numeric.rows import Array


class Files(NamedTuple):
    folder: Path
    migrated: Mapping[Stored, Array] = {}  # what an older format lacks, or stores otherwise


class Artefact:
    """Each `Stored` attribute is mapped when it is first read."""

    def __init__(self, files: Files) -> None:
        self.files = files

    def load(self) -> Self:
        """Maps everything now, so that a later rebuild of the folder cannot mix two models."""
        for name in dir(type(self)):
            if isinstance(getattr(type(self), name), Stored):
                getattr(self, name)
        return self


class Stored:
    """On the class, the means to write an array. On an instance, the array, read-only."""

    def __init__(self, name: str, dtype: DTypeLike) -> None:
        self.name, self.dtype = f"{name}.npy", np.dtype(dtype)

    def __set_name__(self, _: type, attribute: str) -> None:
        self._attribute = attribute

    @overload
    def __get__(self, artefact: None, _: type) -> Self: ...

    @overload
    def __get__(self, artefact: Artefact, _: type) -> Array: ...

    def __get__(self, artefact: Artefact | None, _: type) -> Self | Array:
        if artefact is None:
            return self
        array = artefact.__dict__[self._attribute] = self.read(artefact.files)
        return array

    def read(self, files: Files) -> Array:
        array = files.migrated[self] if self in files.migrated else mapped(files.folder / self.name)
        if array.dtype != self.dtype:
            raise ValueError(f"{self.name} holds {array.dtype} instead of {self.dtype}")
        array.flags.writeable = False  # A migrated array too, so that kernels compile once.
        return array

    def writer(self, files: Files, *row_shape: int) -> ArrayWriter:
        return ArrayWriter(files.folder / self.name, self.dtype, *row_shape)

    def save(self, files: Files, array: Array) -> None:
        with self.writer(files, *array.shape[1:]) as writer:
            writer.append(array)


def mapped(path: Path) -> Array:
    # A plain view: every slice of a `memmap` runs Python code.
    return np.asarray(np.load(path, mmap_mode="r"))


class ArrayWriter:
    """A `.npy` file of unknown length. numpy pads the header so that it can be rewritten in place."""

    def __init__(self, path: Path, dtype: DTypeLike, *row_shape: int) -> None:
        path.parent.mkdir(exist_ok=True)
        self._file = path.open("wb")
        self._dtype, self._row_shape = np.dtype(dtype), row_shape
        self.length = 0
        self._write_header()

    def append(self, rows: Array) -> None:
        stored = np.ascontiguousarray(rows, self._dtype)
        if self._dtype.kind in "iu" and rows.dtype != self._dtype and not np.array_equal(stored, rows):
            raise OverflowError(f"{self._file.name} cannot hold these numbers as {self._dtype}")
        # Not `tofile`, whose errors do not say that the disk is full.
        self._file.write(stored.reshape(-1).view(np.uint8).data)
        self.length += len(rows)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._file:
            self._file.seek(0)
            self._write_header()

    def _write_header(self) -> None:
        shape = (self.length, *self._row_shape)
        npy.write_array_header_1_0(
            self._file, {"descr": self._dtype.str, "fortran_order": False, "shape": shape}
        )
