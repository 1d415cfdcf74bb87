"""all-MiniLM-L6-v2 on ONNX Runtime, batched and pooled as sentence-transformers does it."""

from collections.abc import Sequence

import numpy as np
import onnxruntime
from tokenizers import Padding, Tokenizer, Truncation

from benchmarks.corpora import MINILM
from indexer.stages.encoder import fetch
from relatedness.numeric.rows import Array

BATCH = 32
MAX_TOKENS = 256


class MiniLM:
    def __init__(self, threads: int = 0) -> None:
        """No number of threads means all cores."""
        folder = fetch(MINILM, ["tokenizer.json", "onnx/model.onnx"])
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.padding = Padding()  # The file pads every text to 128 tokens, which would slow the peer.
        tokenizer.truncation = Truncation(max_length=MAX_TOKENS)
        self._tokenizer = tokenizer.compile()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        self._session = onnxruntime.InferenceSession(folder / "onnx/model.onnx", options)

    def encode(self, texts: Sequence[str]) -> Array:
        """One unit vector a text. Texts of like length share a batch, so that little is padding."""
        order = np.argsort([len(text) for text in texts])
        batches = (order[start : start + BATCH] for start in range(0, len(order), BATCH))
        vectors = np.concatenate([self._pooled([texts[index] for index in batch]) for batch in batches])
        return vectors[np.argsort(order)]

    def _pooled(self, texts: list[str]) -> Array:
        encodings = self._tokenizer.encode_batch(texts)
        ids = np.array([encoding.ids for encoding in encodings])
        mask = np.array([encoding.attention_mask for encoding in encodings])
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        sums = np.einsum("btd,bt->bd", self._session.run(None, inputs)[0], mask.astype(np.float32))
        return sums / np.linalg.norm(sums, axis=1, keepdims=True)
