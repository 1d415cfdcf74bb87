"""Every failure that a user can cause or mend. Each message is one sentence with the remedy."""

from collections.abc import Sequence


class WikiWalkError(Exception):
    """The base of all errors meant for users."""


class InputError(WikiWalkError, ValueError):
    """A text, file, option or setting cannot be used."""


class NotFoundError(InputError):
    """The wiki has no concept or category of that title."""

    def __init__(self, message: str, suggestions: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.suggestions = list(suggestions)  # titles of categories that may have been meant


class ModelError(WikiWalkError):
    """A model is missing, damaged or of a newer format."""


class StoreError(WikiWalkError):
    """The search cluster is unreachable, refused a request or answered only in part."""


class BuildError(WikiWalkError):
    """A dump cannot be read or a model cannot be written."""
