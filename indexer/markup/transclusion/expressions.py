"""The everyday arithmetic of {{#expr:}} and {{#ifexpr:}}."""

import math
import operator
import re
from collections.abc import Callable

_TOKEN = re.compile(r"[0-9.]++|[a-z]++|[<>!]=|<>|\S")
_LONGEST = 200
_UNARY: dict[str, Callable[[float], float]] = {
    "-": operator.neg,
    "+": operator.pos,
    "not": operator.not_,
    "abs": abs,
    "floor": math.floor,
    "ceil": math.ceil,
    "trunc": math.trunc,
}
# From the loosest to the tightest.
_BINARY: list[dict[str, Callable[[float, float], float]]] = [
    {"or": lambda a, b: bool(a or b)},
    {"and": lambda a, b: bool(a and b)},
    {"=": operator.eq, "!=": operator.ne, "<>": operator.ne}
    | {"<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge},
    {"+": operator.add, "-": operator.sub},
    {"*": operator.mul, "/": operator.truediv, "div": operator.truediv}
    | {"mod": lambda a, b: math.fmod(int(a), int(b))},
]


def evaluate(expression: str) -> float | None:
    """None if it is faulty, or uses an operator that is not known here."""
    if len(expression) > _LONGEST:
        return None
    tokens = ["", *reversed(_TOKEN.findall(expression.lower()))]
    try:
        value = _binary(tokens, 0)
    except ArithmeticError, ValueError, IndexError, RecursionError:
        return None
    return float(value) if tokens == [""] else None


def _binary(tokens: list[str], level: int) -> float:
    if level == len(_BINARY):
        return _operand(tokens)
    value = _binary(tokens, level + 1)
    while tokens[-1] in _BINARY[level]:
        value = _BINARY[level][tokens.pop()](value, _binary(tokens, level + 1))
    return value


def _operand(tokens: list[str]) -> float:
    token = tokens.pop()
    if token in _UNARY:
        return _UNARY[token](_operand(tokens))
    value = _binary(tokens, 0) if token == "(" else float(token)
    if token.isalpha() or (token == "(" and tokens.pop() != ")"):
        raise ValueError(token)
    return value
