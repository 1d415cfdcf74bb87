"""The entry point: the list of commands, and how a run ends."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperOption

from relatedness.errors import InputError, WikiWalkError
from wikiwalk import terminal
from wikiwalk.commands import (
    annotating,
    browsing,
    building,
    bulk,
    comparing,
    embedding,
    evaluating,
    grouping,
    relating,
)

FAILED, MISUSED, INTERRUPTED = 1, 2, 130


class _Command(TyperCommand):
    """Refuses an option of one value that is given twice, where typer would take the last."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _, _, given = self.make_parser(ctx).parse_args(list(args))
        for option in given:
            if not isinstance(option, TyperOption) or option.multiple or given.count(option) == 1:
                continue
            if not option.is_flag or option.secondary_opts:  # A plain flag says the same each time.
                ctx.fail(f"{' or '.join(option.opts + option.secondary_opts)} is given twice; give it once")
        return super().parse_args(ctx, args)


# Plain help, because drawing it with rich would triple the start-up time.
app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)

for _command in (
    building.build,
    building.serve,
    comparing.compare,
    bulk.score,
    bulk.matrix,
    relating.related,
    annotating.annotate,
    browsing.search,
    browsing.concept,
    grouping.group,
    grouping.resolve,
    embedding.embed,
    evaluating.evaluate,
    building.extract,
    browsing.info,
):
    app.command(cls=_Command)(_command)


@app.callback(invoke_without_command=True)
def wikiwalk(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version and stop.")] = False,
) -> None:
    """How related two words, names or texts are, and why, according to a wiki.

    To begin: `wikiwalk build sample`, then `wikiwalk compare tiger lion`.
    """
    if version:
        from importlib import metadata

        terminal.show([f"wikiwalk {metadata.version('wikiwalk')}"])
        raise typer.Exit
    if context.invoked_subcommand is None:
        terminal.write([context.get_help() + "\n"])


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns the exit status."""
    # Searching numba's many objects for garbage, on import and again on exit, is a third of a short run.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    terminal.use_utf8()
    try:
        return int(app(arguments, prog_name="wikiwalk", standalone_mode=False) or 0)
    except KeyboardInterrupt, typer.Abort:
        return INTERRUPTED
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        command = context.command_path if context else "wikiwalk"
        problem = error.format_message().rstrip(".")
        return _fail(problem if problem.endswith("?") else f"{problem}; see `{command} --help`.", MISUSED)
    except WikiWalkError as error:
        return _fail(str(error), MISUSED if isinstance(error, InputError) else FAILED)
    except UnicodeEncodeError:  # Python keeps undecodable arguments as surrogates, which JSON cannot hold.
        return _fail("An argument is not valid text; set your terminal and locale to UTF-8.", MISUSED)
    except MemoryError:
        return _fail("There is not enough memory; give less input at a time, or build with fewer --jobs.")
    except OSError as error:
        _drop_output()
        place = error.filename or "The output"
        return _fail(f"{place} failed ({error.strerror or error}); check the free space and your access.")


def _fail(message: str, status: int = FAILED) -> int:
    terminal.tell(f"Error: {message}")
    return status


def _drop_output() -> None:
    """Python would try a full disk again on exit, and print a traceback."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
