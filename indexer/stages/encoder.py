"""Copies a sentence encoder into a model, which then needs no hub."""

import glob
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec

from indexer.stages.encoder_config import CONFIG_FILES, UnsupportedError, read_settings
from relatedness.artefacts.encoder import (
    ENCODER,
    INPUTS,
    NETWORK,
    SETTINGS,
    TOKENIZER,
    Encoder,
    require_neural,
)
from relatedness.errors import BuildError

_NETWORK_PLACES = (f"onnx/{NETWORK}", NETWORK)
_LONGEST_WAIT = 86_400  # seconds


def add_encoder(source: str, model: Path) -> None:
    require_neural("huggingface_hub", "onnx")
    target = model / ENCODER
    target.mkdir(exist_ok=True)
    try:
        _copy(source, target)
        encoder = Encoder(target)
        encoder.encode(["a trial", "a " * encoder.max_characters])  # It must reach the length that it claims.
    except BuildError, OSError:
        raise
    except UnsupportedError as error:
        raise BuildError(
            f"The encoder {source} uses {error}, which WikiWalk does not implement; choose another."
        ) from None
    except Exception as error:  # None of the libraries has a base class for its errors.
        reason = str(error).partition("\n")[0]
        raise BuildError(
            f"The encoder {source} does not run ({reason}); choose a sentence encoder."
        ) from None


def _copy(source: str, target: Path) -> None:
    import onnx

    settings = read_settings(fetch(source, CONFIG_FILES))  # First, as a refusal saves the large download.
    place, path = _find(source, *_NETWORK_PLACES)
    network = onnx.load(path, load_external_data=False)
    inputs = {given.name for given in network.graph.input} - {w.name for w in network.graph.initializer}
    outputs = [output.name for output in network.graph.output]
    if unknown := inputs - set(INPUTS):
        raise UnsupportedError(f"the input {min(unknown)}")
    if outputs[0] == "logits":
        raise UnsupportedError("a classifier or language-model head")
    settings.output = settings.output if settings.output in outputs else None
    settings.data_files = tuple(sorted(set(_data_files(network))))
    for name in settings.data_files:
        if Path(name).name != name or name in (NETWORK, TOKENIZER, SETTINGS):
            raise UnsupportedError(f"the place {name} for its weights")
        shutil.copyfile(_find(source, place.removesuffix(NETWORK) + name)[1], target / name)
    shutil.copyfile(path, target / NETWORK)
    shutil.copyfile(_find(source, TOKENIZER)[1], target / TOKENIZER)
    (target / SETTINGS).write_bytes(msgspec.json.encode(settings))


def _data_files(part: Any) -> Iterator[str]:
    """The files that hold a network's external tensors, which may stand anywhere in its graph."""
    if hasattr(part, "external_data"):
        yield from (entry.value for entry in part.external_data if entry.key == "location")
        return
    for field, value in part.ListFields():
        if field.message_type:
            for child in [value] if hasattr(value, "ListFields") else value:
                yield from _data_files(child)


def _find(source: str, *places: str) -> tuple[str, Path]:
    """The first of the places that holds a file, and that file on disk."""
    for place in places:
        if (path := fetch(source, [glob.escape(place)]) / place).is_file():
            return place, path
    raise BuildError(f"The encoder {source} has no {places[0]}; choose one with a whole ONNX export.")


def fetch(source: str, patterns: Iterable[str]) -> Path:
    """A folder with those of the encoder's files that match, if it has any."""
    from huggingface_hub import constants, snapshot_download

    if (folder := Path(source).expanduser()).is_dir():
        return folder
    # Proxies of the hub ask for a timeout of decades, which the client's connections cannot hold.
    constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, _LONGEST_WAIT)
    try:
        return Path(snapshot_download(source, allow_patterns=list(patterns)))
    except Exception as error:  # The hub's client passes on those of its HTTP library.
        reason = str(error).strip().partition("\n")[0]
        raise BuildError(
            f"{source} is no folder, and the model hub did not give it ({reason}); check the name."
        ) from None
