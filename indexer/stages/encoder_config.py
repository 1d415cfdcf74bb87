"""How an encoder is to be run, read from the files that sentence-transformers saves with it."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from relatedness.artefacts.encoder import DEFAULT_TOKENS, MAX_TOKENS, SETTINGS, EncoderSettings, Pooling

CONFIG_FILES = ("*config*.json", "modules.json", SETTINGS)

_MODULES = ("Transformer", "Pooling", "Normalize")  # The last does not change a cosine.
# Older releases save a flag for each mode, and join the modes in this order.
_POOLING_FLAGS = {
    "pooling_mode_cls_token": Pooling.CLS,
    "pooling_mode_max_tokens": Pooling.MAX,
    "pooling_mode_mean_tokens": Pooling.MEAN,
    "pooling_mode_mean_sqrt_len_tokens": Pooling.MEAN_SQRT_LENGTH,
    "pooling_mode_weightedmean_tokens": Pooling.WEIGHTED_MEAN,
    "pooling_mode_lasttoken": Pooling.LAST_TOKEN,
}


class UnsupportedError(Exception):
    """Its message names what an encoder needs and WikiWalk does not implement."""


class _Module(Struct):
    type: str
    path: str


class _Model(Struct):
    prompts: dict[str, str | None] = {}
    default_prompt_name: str | None = None
    truncate_dim: int | None = None


class _Transformer(Struct):
    max_seq_length: int | None = None
    do_lower_case: bool = False
    modality_config: dict[str, Any] = {}
    processing_kwargs: dict[str, Any] | None = None


class _Tokenizer(Struct):
    model_max_length: float | None = None  # about 1e30 for no limit
    truncation_side: str = "right"


class _Network(Struct):
    max_position_embeddings: int | None = None


def read_settings(folder: Path) -> EncoderSettings:
    stored = _read(folder / SETTINGS, dict[str, Any])
    if "pooling" in stored:  # The folder is another model's copy of an encoder.
        return msgspec.convert(stored, EncoderSettings)
    pooling = _pooling_config(folder) or stored
    model = _read(folder / "config_sentence_transformers.json", _Model)
    saved = min(folder.glob("sentence_*_config.json"), default=None)  # Old ones name their architecture.
    transformer = _read(saved, _Transformer) if saved else _Transformer()
    tokenizer = _read(folder / "tokenizer_config.json", _Tokenizer)
    if "message" in transformer.modality_config:
        raise UnsupportedError("a chat template")
    if transformer.processing_kwargs:
        raise UnsupportedError("processing_kwargs")
    if tokenizer.truncation_side != "right":
        raise UnsupportedError("truncation from the left")
    # A bare export states only what its network can hold, which may be more than it was trained on.
    ceiling = MAX_TOKENS if pooling else DEFAULT_TOKENS
    limits = tokenizer.model_max_length, _read(folder / "config.json", _Network).max_position_embeddings
    length = transformer.max_seq_length or min([ceiling, *(int(n) for n in limits if n and n > 0)])
    return EncoderSettings(
        pooling=_modes(pooling),
        prompt=_default_prompt(model),
        pool_prompt=bool(pooling.get("include_prompt", True)),
        lowercase=transformer.do_lower_case,
        max_tokens=min(length, MAX_TOKENS),
        dimensions=model.truncate_dim,
        output=None if pooling else "sentence_embedding",  # A bare export may pool by itself.
    )


def _pooling_config(folder: Path) -> dict[str, Any]:
    """Empty for a bare export. Refuses any module that would change the vectors."""
    if not (folder / "modules.json").is_file():
        return _read(folder / "1_Pooling" / "config.json", dict[str, Any])
    modules = _read(folder / "modules.json", list[_Module])
    for place, module in enumerate(modules):
        kind = module.type.rpartition(".")[2]
        if not module.type.startswith("sentence_transformers.") or (kind,) != _MODULES[place : place + 1]:
            raise UnsupportedError(f"the module {module.type}")
    if len(modules) < 2:
        return {}
    if config := _read(folder / modules[1].path / "config.json", dict[str, Any]):
        return config
    raise UnsupportedError(f"pooling without its {modules[1].path}/config.json")


def _modes(config: dict[str, Any]) -> tuple[Pooling, ...]:
    named = config.get("pooling_mode") or [mode for flag, mode in _POOLING_FLAGS.items() if config.get(flag)]
    modes = [named] if isinstance(named, str) else named
    for mode in modes:
        if mode not in tuple(Pooling):
            raise UnsupportedError(f"the pooling mode {mode}")
    return tuple(map(Pooling, modes))


def _default_prompt(model: _Model) -> str:
    """The others are for queries or for passages, while relatedness treats both its texts alike."""
    if model.default_prompt_name is None:
        return ""
    if model.default_prompt_name not in model.prompts:
        raise UnsupportedError(f"a default prompt, {model.default_prompt_name}, without its text")
    return model.prompts[model.default_prompt_name] or ""


def _read[Config](path: Path, kind: type[Config]) -> Config:
    """A missing file reads as all the defaults."""
    try:
        return msgspec.json.decode(path.read_bytes() if path.is_file() else b"{}", type=kind)
    except msgspec.DecodeError as error:
        raise ValueError(f"{path.name}: {error}") from None
