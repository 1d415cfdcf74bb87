"""Times WikiWalk beside its peers, prints every figure, and writes the excerpts in docs/performance.md."""

import time
from pkgutil import resolve_name

from benchmarks.corpora import argument_parser
from benchmarks.report import hardware
from benchmarks.speed.bench import Bench

# By name, so that one row does not import the peers of all.
ROWS = {
    "extract": "building:extract",
    "build": "building:build",
    "cores": "building:cores",
    "esa-pair": "scoring:esa_pair",
    "blend-pair": "scoring:blend_pair",
    "text-matrix": "scoring:text_matrix",
    "term-matrix": "scoring:term_matrix",
    "top-articles": "retrieval:top_articles",
    "default-walk": "walks:default_walk",
    "exact-walk": "walks:exact_walk",
    "related-all": "jobs:related_all",
    "related-growth": "jobs:related_growth",
    "embed": "jobs:embed",
    "pages": "waits:pages",
    "process": "waits:process",
    "first-run": "waits:first_run",
    "features": "features:embedded",
    "features-large": "features:embedded_large",
    "features-es": "features:elasticsearch",
}


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}; all by default")
    parser.add_argument("--quick", action="store_true", help="small inputs, and only print")
    parser.add_argument("--print", action="store_true", help="leave the docs as they are")
    options = parser.parse_intermixed_args()
    if unknown := [name for name in options.rows if name not in ROWS]:
        parser.error(f"there is no row {unknown[0]}; choose from {', '.join(ROWS)}")
    hardware()  # Before any row keeps to one core.
    bench = Bench(options.data, options.quick, publish=not (options.quick or options.print))
    for name in options.rows or ROWS:
        start, bench.row = time.perf_counter(), name
        resolve_name(f"{__package__}.{ROWS[name]}")(bench)
        print(f"  {name} took {time.perf_counter() - start:.0f} s", flush=True)


if __name__ == "__main__":
    main()
