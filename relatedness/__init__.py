"""How related two words, names or texts are, and why, according to a wiki."""

import os
from typing import TYPE_CHECKING

from relatedness.errors import BuildError, InputError, ModelError, NotFoundError, StoreError, WikiWalkError

if TYPE_CHECKING:
    from relatedness.model import Model

__all__ = ["BuildError", "InputError", "ModelError", "NotFoundError", "StoreError", "WikiWalkError", "load"]


def load(folder: str | os.PathLike[str] | None = None, es: str | None = None) -> Model:
    """Open a model: the folder given, else `WIKIWALK_MODEL`, else the one last built or served.

    A model built on Elasticsearch needs the cluster's address, here or in `WIKIWALK_ES_URL`.
    """
    # Imported late, so that `--help` and `extract` do not pay for numba.
    from relatedness.locations import current_model
    from relatedness.model import Model

    return Model(current_model() if folder is None else folder, es or os.environ.get("WIKIWALK_ES_URL"))
