"""Scores against people's ratings, as a picture."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from relatedness.errors import InputError
from relatedness.evaluation.agreement import Evaluation, filled
from relatedness.numeric.rows import Array
from relatedness.tables import Gold

_FORMATS = (".png", ".svg", ".pdf")
_ACROSS = 4


def check_plot_path(path: Path) -> None:
    """For use before the scoring, which may be long."""
    if path.suffix.lower() not in _FORMATS:
        raise InputError(f"A plot cannot be saved as {path}; end the name with {' or '.join(_FORMATS)}.")
    if not path.parent.is_dir():
        raise InputError(f"There is no folder {path.parent} for the plot; make it first.")


def save_scatter(path: Path, runs: Sequence[tuple[Gold, Array, Evaluation]]) -> None:
    """One panel for each gold file and system."""
    check_plot_path(path)
    across = min(len(runs), _ACROSS)
    down = math.ceil(len(runs) / across)
    figure = Figure(figsize=(4.5 * across, 4 * down), layout="constrained")
    for place, run in enumerate(runs, 1):
        _draw(figure.add_subplot(down, across, place), *run)
    try:
        figure.savefig(path, dpi=120)
    except OSError as error:
        raise InputError(
            f"The plot cannot be saved as {path} ({error.strerror}); name another file."
        ) from None


def _draw(axes: Axes, gold: Gold, scores: Array, result: Evaluation) -> None:
    ratings, unknown = np.array(gold.ratings), np.isnan(scores)
    axes.scatter(ratings[~unknown], scores[~unknown], s=12, alpha=0.5, linewidths=0)
    if unknown.any():
        axes.scatter(ratings[unknown], filled(scores)[unknown], s=14, marker="x", label="unknown")
        axes.legend(loc="upper left")
    agreement = "" if result.spearman is None else f", Spearman {result.spearman:.3f}"
    axes.set_title(f"{Path(gold.name).name}: {result.method}{agreement}", parse_math=False, fontsize=11)
    axes.set_ylabel(f"Score on {result.model}" if result.model else "Score", parse_math=False)
    axes.set_xlabel("People's rating")
    axes.update_datalim([(ratings[0], 0), (ratings[0], 1)])  # A user's own scores may go beyond.
    axes.autoscale_view()
