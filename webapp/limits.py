"""What one request may ask for. The library and the command line have none of these limits but the text's."""

from relatedness.errors import InputError
from relatedness.limits import MAX_NORMALISED, MAX_TEXT

BODY_BYTES = 8 * 2**20
FORM_BYTES = 4 * BODY_BYTES  # A form of tables also carries the files that it keeps.
TEXT_CHARACTERS = MAX_TEXT
QUERY_CHARACTERS = 1_000
PAIRS = 50_000
TERMS = 10_000
NAMES = 50_000
CELLS = 1_000_000
NEIGHBOURS = 100
SPANS = 10_000
PAGE_CHARACTERS = 50_000
TABLE_LINES = 200_000
TABLE_DELIMITERS = 1_000_000
TABLE_CELLS = 10_000_000
WORK_SECONDS = 10  # of one core
ELAPSED_SECONDS = 60  # since a cluster's work is not on this machine's cores

# A request that passes one of these is large, and takes its turn.
SMALL_BODY_BYTES = 64 * 2**10
SMALL_SECONDS = 0.25
LARGE_REQUESTS = 12  # that one worker holds, running or waiting
WAIT_SECONDS = 90

STATED = {
    "Request body": f"{BODY_BYTES >> 20} MiB",
    "A list or file in a form": f"{BODY_BYTES >> 20} MiB, and {FORM_BYTES >> 20} MiB for the whole form",
    "One text or context": f"{TEXT_CHARACTERS:,} characters, and {MAX_NORMALISED:,} after NFKC",
    "A search query, name or title": f"{QUERY_CHARACTERS:,} characters",
    "Pairs in a batch": f"{PAIRS:,}",
    "Terms on one side of a matrix": f"{TERMS:,}",
    "Terms to group or resolve": f"{NAMES:,}",
    "Cells in a matrix": f"{CELLS:,}",
    "A table in a form": f"{TABLE_LINES:,} lines, {TABLE_DELIMITERS:,} delimiters, {TABLE_CELLS:,} cells",
    "Nearest or key concepts": f"{NEIGHBOURS:,}",
    "Spans to disambiguate": f"{SPANS:,}",
    "A text on the annotate page": f"{PAGE_CHARACTERS:,} characters",
    "Work": f"{WORK_SECONDS} seconds of one core, and {ELAPSED_SECONDS} seconds in all",
}


class LimitError(InputError):
    """A request that is sound, but too large for a shared server."""


def check_count(count: int, most: int, things: str) -> None:
    if count > most:
        raise LimitError(
            f"That is {count:,} {things} and one request may have {most:,}; "
            "send it in parts, or use the command line."
        )
