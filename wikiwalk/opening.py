"""Opening the model that a command is to use."""

from pathlib import Path
from typing import TYPE_CHECKING

import relatedness
from relatedness.artefacts.manifest import Manifest
from relatedness.errors import InputError
from relatedness.locations import current_model, named_model
from wikiwalk import terminal

if TYPE_CHECKING:
    from relatedness.model import Model


def open_model(folder: Path | None, es: str | None) -> Model:
    model = relatedness.load(model_folder(folder), es)
    check_store(model.manifest, model.folder, es)
    return model


def model_folder(given: Path | None) -> Path:
    """A folder that the user did not name is named to them."""
    if folder := given or named_model():
        return folder.expanduser()
    folder = current_model()
    terminal.tell(f"Using the model last built or served, {folder}.")
    return folder


def check_store(manifest: Manifest, folder: Path, es_option: str | None) -> None:
    """WIKIWALK_ES_URL may be set for other models, but the option was meant for this one."""
    if es_option and manifest.index is None:
        raise InputError(
            f"The model in {folder} keeps its articles in its own folder; leave out --es, "
            "or build it again with --es to put them on the cluster."
        )
