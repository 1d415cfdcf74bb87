"""Which indices belong to the model in a folder, and so may be deleted by its builds.

All builds of a model label their indices with one random owner. A finished build also records in
its index the inodes of the folder and manifest, which a move keeps and a copy does not. Until then
a small claim file beside the folder remembers the owner, in case the build is killed.
Where the evidence is lacking, a build takes a new owner and deletes nothing.
"""

import os
import secrets
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, field

from relatedness.artefacts.manifest import MANIFEST, Index
from relatedness.errors import BuildError
from relatedness.stores.elastic.cluster import Cluster, NoIndexError
from relatedness.stores.elastic.retries import LOADING


class _Label(Struct):
    owner: str
    index: str  # A clone or a restored snapshot has the same label under another name.
    home: str | None = None


class _Meta(Struct):
    wikiwalk: _Label | None = None


class _Mappings(Struct):
    meta: _Meta = field(name="_meta", default_factory=_Meta)


class _Described(Struct):
    mappings: _Mappings = field(default_factory=_Mappings)


class _Claim(Struct):
    owner: str
    index: str
    inode: int  # the claim file's own, which voids a copy of it


class Ownership:
    """The caller holds the folder's lock, so no other build of this model is running."""

    def __init__(self, cluster: Cluster, folder: Path, previous: Index | None) -> None:
        self._cluster = cluster
        self._folder = folder
        self._claim_file = folder.with_name(f".{folder.name}.index-claim")
        self._previous = previous
        self.owner = self._inherited_owner() or secrets.token_hex(8)
        self.name = f"wikiwalk-{self.owner}-{secrets.token_hex(6)}"

    @property
    def foreign(self) -> Index | None:
        """The previous index, if it belongs to the model that this one was copied from."""
        return self._previous if self._previous and self._previous.owner != self.owner else None

    @property
    def owns_previous(self) -> bool:
        return self._previous is not None and not self.foreign

    @property
    def meta(self) -> dict[str, Any]:
        return {"wikiwalk": _Label(self.owner, self.name)}

    def claim(self) -> None:
        """Before the index is made."""
        if self._previous and not self.foreign:
            self._mark_home(self._previous.name)  # The claim about to be replaced may be its only proof.
        try:
            self._claim_file.unlink(missing_ok=True)
            with self._claim_file.open("xb") as file:
                file.write(msgspec.json.encode(_Claim(self.owner, self.name, os.fstat(file.fileno()).st_ino)))
        except OSError as error:
            raise BuildError(
                f"Cannot write beside {self._folder} ({error.strerror}); choose another folder."
            ) from None

    def settle(self) -> None:
        """Once the new model is in the folder."""
        self._mark_home(self.name)
        self._claim_file.unlink(missing_ok=True)

    def delete_stale(self, with_previous: bool = False) -> None:
        """All of this model's indices but the new one and, unless it is asked for, the previous one."""
        kept = {self.name, self._previous.name} if self._previous and not with_previous else {self.name}
        for name in LOADING.run(partial(self._labels, self.owner)).keys() - kept:
            LOADING.run(partial(self.delete, name))

    def delete(self, name: str) -> None:
        self._cluster.ask(dict, lambda client: client.indices.delete(index=name, ignore_unavailable=True))

    def _inherited_owner(self) -> str | None:
        claim, previous = self._read_claim(), self._previous
        if previous:
            label = self._labels(previous.owner).get(previous.name)
            if (label and label.home == self._home()) or (claim and claim.index == previous.name):
                return previous.owner
        # If a build of the claim's owner was finished, its model lives elsewhere now.
        if claim and not any(label.home for label in self._labels(claim.owner).values()):
            return claim.owner
        return None

    def _home(self) -> str:
        places = self._folder, self._folder / MANIFEST
        return ":".join(str(place.stat().st_ino) for place in places if place.exists())

    def _mark_home(self, name: str) -> None:
        meta = {"wikiwalk": _Label(self.owner, name, self._home())}
        with suppress(NoIndexError):
            LOADING.run(
                lambda: self._cluster.ask(
                    dict, lambda client: client.indices.put_mapping(index=name, meta=meta)
                )
            )

    def _read_claim(self) -> _Claim | None:
        try:
            claim = msgspec.json.decode(self._claim_file.read_bytes(), type=_Claim)
            return claim if claim.inode == self._claim_file.stat().st_ino else None
        except OSError, msgspec.DecodeError:
            return None

    def _labels(self, owner: str) -> dict[str, _Label]:
        """The indices that builds made for this owner, by name."""
        if not (owner.isascii() and owner.isalnum()):
            return {}
        described = self._cluster.ask(
            dict[str, _Described],
            lambda client: client.indices.get_mapping(
                index=f"wikiwalk-{owner}-*",
                expand_wildcards="open,closed",
                filter_path="*.mappings._meta.wikiwalk",
            ),
        )
        labels = {name: index.mappings.meta.wikiwalk for name, index in described.items()}
        return {
            name: label
            for name, label in labels.items()
            if label and (label.owner, label.index) == (owner, name)
        }
