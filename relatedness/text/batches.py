"""The terms of many texts at once. Only their distinct pieces become Python objects."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from relatedness.numeric.kernels import kernel
from relatedness.numeric.rows import Array, offsets_of
from relatedness.text.terms import Analyser
from relatedness.text.tokens import blanked

_END = 0xFF  # of a text; UTF-8 has no such byte
_SPACE = ord(" ")
_IS_BREAK = np.array([byte == _END or bytes([byte]).isspace() for byte in range(256)])
_FEW_CHARACTERS = 16_000  # Below this, the analyser's memory of earlier texts is quicker.
_FNV_START, _FNV_PRIME = np.uint64(0xCBF29CE484222325), np.uint64(0x100000001B3)


def batch_terms(analyser: Analyser, texts: Sequence[str]) -> tuple[Array, Array]:
    """What `Analyser.terms` gives for each text, end to end, and where each text's terms end."""
    if sum(map(len, texts)) < _FEW_CHARACTERS:
        return _flattened(list(map(analyser.terms, texts)))
    joined = blanked(bytes([_END]).join([*map(analyser.encoded, texts), b""]))
    # Seeded anew in each process, so that no text can be made to fill one run of the table.
    seed = _FNV_START ^ np.int64(hash("pieces")).view(np.uint64)
    distinct, numbers, ends = _numbered_pieces(np.frombuffer(joined, np.uint8), len(texts), seed)
    return _spelt_out(*_piece_terms(analyser, distinct.tobytes().split()), numbers, ends)


def _piece_terms(analyser: Analyser, pieces: list[bytes]) -> tuple[Array, Array]:
    """The terms of each, end to end, and their offsets."""
    flags, plain = analyser.plain_terms(pieces)
    is_plain, lengths = np.frombuffer(bytes(flags), bool), np.ones(len(pieces), np.int64)
    others, ends = _flattened([analyser.piece_terms(pieces[at]) for at in np.flatnonzero(~is_plain).tolist()])
    lengths[~is_plain] = np.diff(ends, prepend=0)
    from_plain = np.repeat(is_plain, lengths)
    terms = np.empty(len(from_plain), np.uint64)
    terms[from_plain], terms[~from_plain] = np.fromiter(plain, np.uint64), others
    return terms, offsets_of(lengths)


def _flattened(groups: Sequence[Sequence[int]]) -> tuple[Array, Array]:
    ends = offsets_of(list(map(len, groups)))
    return np.fromiter(chain.from_iterable(groups), np.uint64, ends[-1]), ends[1:]


@kernel
def _numbered_pieces(text: Array, count: int, seed: np.uint64) -> tuple[Array, Array, Array]:
    """The distinct pieces with a space after each, the number of each piece, and where each text ends."""
    most = len(text) // 2 + 1
    distinct, starts = np.empty(len(text), np.uint8), np.zeros(most + 1, np.int64)
    digests, table = np.empty(most, np.uint64), np.full(1 << 12, -1, np.int32)
    numbers, ends = np.empty(most, np.int32), np.empty(count, np.int64)
    known = found = ended = start = 0
    digest = seed
    for at in range(len(text)):
        if not _IS_BREAK[text[at]]:
            digest = (digest ^ np.uint64(text[at])) * _FNV_PRIME
            continue
        if at > start:
            slot = _first_slot(table, digest)
            while table[slot] >= 0:
                other = table[slot]
                if digests[other] == digest and _are_equal(
                    text[start:at], distinct[starts[other] : starts[other + 1] - 1]
                ):
                    break
                slot = (slot + 1) & (len(table) - 1)
            numbers[found] = table[slot]
            if table[slot] < 0:
                numbers[found] = table[slot] = known
                digests[known], end = digest, starts[known] + at - start
                for place in range(at - start):
                    distinct[starts[known] + place] = text[start + place]
                distinct[end], starts[known + 1] = _SPACE, end + 1
                known += 1
                if 2 * known > len(table):
                    table = _table_of(digests[:known], 4 * len(table))
            found += 1
        if text[at] == _END:
            ends[ended] = found
            ended += 1
        start, digest = at + 1, seed
    return distinct[: starts[known]], numbers[:found], ends


@kernel
def _first_slot(table: Array, digest: np.uint64) -> int:
    return int(np.int64(digest ^ digest >> np.uint64(32)) & (len(table) - 1))


@kernel
def _are_equal(a: Array, b: Array) -> bool:
    at = 0
    while at < min(len(a), len(b)) and a[at] == b[at]:
        at += 1
    return at == len(a) == len(b)


@kernel
def _table_of(digests: Array, size: int) -> Array:
    table = np.full(size, -1, np.int32)
    for number in range(len(digests)):
        slot = _first_slot(table, digests[number])
        while table[slot] >= 0:
            slot = (slot + 1) & (size - 1)
        table[slot] = number
    return table


@kernel
def _spelt_out(terms: Array, offsets: Array, numbers: Array, ends: Array) -> tuple[Array, Array]:
    """From each text's pieces to its terms, given the terms of each distinct piece."""
    reached = np.zeros(len(numbers) + 1, np.int64)
    for at in range(len(numbers)):
        reached[at + 1] = reached[at] + offsets[numbers[at] + 1] - offsets[numbers[at]]
    spelt = np.empty(reached[-1], np.uint64)
    for at in range(len(numbers)):
        for place in range(reached[at + 1] - reached[at]):
            spelt[reached[at] + place] = terms[offsets[numbers[at]] + place]
    return spelt, reached[ends]
