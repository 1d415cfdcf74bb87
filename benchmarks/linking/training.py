"""Fits a network of one hidden layer to choices among rows, where choosing none is an option."""

from typing import NamedTuple

import numpy as np

from relatedness.lookup.networks import Network
from relatedness.numeric.rows import Array, offsets_of, spans

_BATCH = 512
_RATE = 0.01


class Examples(NamedTuple):
    """A choice of one row is a question of yes or no."""

    clues: Array
    right: Array  # for each row
    lengths: Array  # how many rows each choice has

    @classmethod
    def joined(cls, parts: list[Examples]) -> Examples:
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


def trained(examples: Examples, units: int, decay: float, steps: int, seed: int = 0) -> Network:
    """By Adam, on the cross entropy of a softmax in which choosing none scores 0."""
    chance, offsets = np.random.default_rng(seed), offsets_of(examples.lengths)
    lowest, highest = np.quantile(
        examples.clues[:: 1 + len(examples.clues) // 200_000], [1e-4, 1 - 1e-4], axis=0
    )
    mean, scale = examples.clues.mean(axis=0, dtype=float), examples.clues.std(axis=0, dtype=float) + 0.05
    hidden = chance.normal(0, len(mean) ** -0.5, (len(mean) + 1, units)).astype(np.float32)
    output = chance.normal(0, 0.1, units + 1).astype(np.float32)
    moments = [(np.zeros_like(weights), np.zeros_like(weights)) for weights in (hidden, output)]
    for step in range(1, steps + 1):
        bounds, rows = spans(offsets, chance.integers(len(examples.lengths), size=_BATCH))
        clues = ((examples.clues[rows].clip(lowest, highest) - mean) / scale).astype(np.float32)
        active = np.maximum(clues @ hidden[:-1] + hidden[-1], 0)
        odds = np.exp((active @ output[:-1] + output[-1]).clip(-30, 30))
        probabilities = odds / np.repeat(1 + np.add.reduceat(odds, bounds[:-1]), np.diff(bounds))
        errors = (probabilities - examples.right[rows]) / _BATCH
        back = np.outer(errors, output[:-1]) * (active > 0)
        slopes = (
            np.vstack([clues.T @ back + decay * hidden[:-1], back.sum(axis=0)]),
            np.append(errors @ active + decay * output[:-1], errors.sum()),
        )
        rate = _RATE * min(step / 100, 1) * (1 - step / steps)
        for weights, slope, (first, second) in zip((hidden, output), slopes, moments, strict=True):
            first += 0.1 * (slope - first)
            second += 0.01 * (slope**2 - second)
            weights -= rate * first / (np.sqrt(second) + 1e-8)
    unscaled = np.vstack([hidden[:-1] / scale[:, None], hidden[-1] - (mean / scale) @ hidden[:-1]])
    return Network(*(part.astype(float).round(4).tolist() for part in (lowest, highest, unscaled, output)))


def averaged(networks: list[Network]) -> Network:
    """One wider network that gives their mean, which is steadier on cases that have few examples."""
    outputs = np.array([network.output for network in networks]) / len(networks)
    hidden = np.hstack([network.hidden for network in networks])
    output = np.append(outputs[:, :-1], outputs[:, -1].sum()).round(5)
    return Network(networks[0].lowest, networks[0].highest, hidden.tolist(), output.tolist())
