"""The command that scores what is typed on the command line."""

from typing import Annotated

from typer import Argument, Option

from relatedness.errors import InputError
from relatedness.settings import DEFAULT_METHOD
from wikiwalk import terminal
from wikiwalk.files import typed_or_piped
from wikiwalk.opening import open_model
from wikiwalk.options import Assignments, Cluster, Json, Method, ModelFolder, settings_for
from wikiwalk.views import scores

_TEXT = "A word, name or text; - reads it from standard input."

Context = Annotated[str | None, Option(metavar="TEXT", help="Words around this side, to choose its sense.")]
Sense = Annotated[str | None, Option(metavar="TITLE", help="The article that this side means.")]


def compare(
    a: Annotated[str, Argument(metavar="A", help=_TEXT)],
    b: Annotated[str, Argument(metavar="B", help="The other one.")],
    explain: Annotated[
        bool, Option("--explain", help="Add the signals, shared concepts and link paths.")
    ] = False,
    context_a: Context = None,
    context_b: Context = None,
    sense_a: Sense = None,
    sense_b: Sense = None,
    method: Method = DEFAULT_METHOD,
    assignments: Assignments = None,
    model: ModelFolder = None,
    es: Cluster = None,
    as_json: Json = False,
) -> None:
    """Score two words, names or texts, from 0 to 1."""
    settings = settings_for(method, assignments)
    if a == b == "-":
        raise InputError("Standard input can hold only one side; type the other.")
    result = open_model(model, es).compare(
        typed_or_piped(a),
        typed_or_piped(b),
        method,
        context_a=context_a,
        context_b=context_b,
        sense_a=sense_a,
        sense_b=sense_b,
        explain=explain,
        **settings,
    )
    if as_json:
        terminal.show_json(result)
    else:
        terminal.show(scores.comparison(result))
