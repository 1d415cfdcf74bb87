"""Telling one wiki from another."""

from urllib.parse import urlsplit

from msgspec import Struct


class Origin(Struct, frozen=True):
    """What a dump says of the wiki that it comes from. It may leave out any of this."""

    name: str = ""
    database: str = ""
    base: str = ""  # the address of the main page
    language: str = ""

    @property
    def is_named(self) -> bool:
        return bool(self.name or self.database or self.base)

    def conflict(self, other: Origin) -> tuple[str, str] | None:
        """The most telling mark that both have, if it differs."""
        if (
            all((self.name, self.base, other.name, other.base))
            and self.name != other.name
            and self.base != other.base
        ):
            return self.name, other.name  # Wikis may share a host and a database.
        shared = (marks for marks in zip(self._marks(), other._marks(), strict=True) if all(marks))
        own, others = next(shared, ("", ""))
        return (own, others) if own != others else None

    def is_same_wiki(self, other: Origin) -> bool:
        return self.is_named == other.is_named and not self.conflict(other)

    def _marks(self) -> tuple[str, ...]:
        host = urlsplit(self.base).netloc if "[" not in self.base else self.base
        named = f"{self.name} in {self.language}" if self.name and self.language else ""
        at_host = f"{self.database} at {host}" if self.database and host else ""
        return at_host, self.database, host, named, self.name, self.language
