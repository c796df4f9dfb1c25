"""The formula language of frames: arithmetic, conditions, and text with {placeholders}.

Python's parser reads a formula, but only the node types below are compiled, and nothing is ever
executed as Python.
"""

import ast
import math
import operator
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Protocol

Value = float | str  # a condition is a number: True is 1

MAX_FORMULA_LENGTH = 400  # characters
MAX_TEXT_LENGTH = 20_000

_SHORTHAND_PATTERN = re.compile(
    r"""(?P<quoted>"[^"]*"|'[^']*')|(?P<colour>#\w+)|\bfields\.(?P<field>\w+)"""
    r"|(?<![\w.])(?P<units>\d+\.?\d*|\.\d+)u\b"
)
_PLACEHOLDER_PATTERN = re.compile(r"(?<!\\)\{([^{}]*)\}")
_ARITHMETIC: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_COMPARISONS: dict[type, Callable[[str, str], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.In: lambda part, whole: part in whole,
    ast.NotIn: lambda part, whole: part not in whole,
}
_NAMED_CONSTANTS = {"true": True, "false": False, "yes": True, "no": False, "none": ""}


class FormulaError(Exception):
    """A formula cannot be parsed or evaluated. The message gives the reason."""


class FormulaContext(Protocol):
    def get_value(self, name: str) -> Value: ...
    def get_edge(self, part: str, edge: str) -> float: ...
    def call_function(self, function: str, arguments: list[Value]) -> Value: ...


Evaluator = Callable[[FormulaContext], Value]


@dataclass
class FormulaReferences:
    """The names that a formula references, so that a frame can be validated before any card uses
    it.
    """

    values: set[str] = field(default_factory=set)
    edges: set[tuple[str, str]] = field(default_factory=set)
    calls: set[tuple[str, int]] = field(default_factory=set)
    fields: set[str] = field(default_factory=set)


def as_number(value: Value) -> float:
    try:
        number = float(value)
    except ValueError:
        if value == "":
            return 0.0
        number = math.nan
    if not math.isfinite(number):
        raise FormulaError(f"expected a number, not '{value}'")
    if abs(number) >= 1e6:
        raise FormulaError(f"{number:,.0f} is too large; a frame's numbers are under a million")
    return number


def as_text(value: Value) -> str:
    if isinstance(value, str):
        return value
    return "" if value is False else f"{value:g}"


@lru_cache(maxsize=4096)
def compile_formula(source: str) -> tuple[Evaluator, FormulaReferences]:
    references = FormulaReferences()
    return _parse_formula(source, references), references


@lru_cache(maxsize=4096)
def compile_text(source: str) -> tuple[Evaluator, FormulaReferences]:
    """Compile literal text with {formula} placeholders."""
    references = FormulaReferences()
    segments = _PLACEHOLDER_PATTERN.split(source)
    literals = [segment.replace("\\{", "{") for segment in segments[::2]]
    placeholders = [_parse_formula(segment, references) for segment in segments[1::2]]

    def evaluate(context: FormulaContext) -> str:
        text = literals[0]
        for placeholder, literal in zip(placeholders, literals[1:], strict=True):
            text += as_text(placeholder(context)) + literal
            if len(text) > MAX_TEXT_LENGTH:
                raise FormulaError(f"the text is over {MAX_TEXT_LENGTH:,} characters long")
        return text

    return evaluate, references


def _parse_formula(source: str, references: FormulaReferences) -> Evaluator:
    if len(source) > MAX_FORMULA_LENGTH:
        raise FormulaError(
            f"a formula may have {MAX_FORMULA_LENGTH} characters; name a piece of it"
        )
    expression = " ".join(source.splitlines()).strip()
    try:
        return _compile_node(
            ast.parse(_SHORTHAND_PATTERN.sub(_expand_shorthand, expression), mode="eval").body,
            references,
        )
    except SyntaxError, ValueError, OverflowError, RecursionError:
        raise FormulaError(
            f"cannot read the formula '{expression}'; write one such as 12, 4u, "
            "title.bottom + 2 or 'accent if index else ground', and quote one that has a #"
        ) from None


def _expand_shorthand(match: re.Match[str]) -> str:
    if match["colour"]:
        return repr(match["colour"])
    if match["field"]:
        return f"field({match['field']!r})"
    return match["quoted"] or f"({match['units']}*u)"


def _compile_node(node: ast.expr, references: FormulaReferences) -> Evaluator:
    match node:
        case ast.Constant(value=str() | int() | float() as literal):
            constant = literal if isinstance(literal, str | bool) else float(literal)
            return lambda _: constant
        case ast.Name(id=name) if name in _NAMED_CONSTANTS:
            return _compile_node(ast.Constant(_NAMED_CONSTANTS[name]), references)  # type: ignore[arg-type]
        case ast.Name(id=name):
            references.values.add(name)
            return lambda context: context.get_value(name)
        case ast.Attribute(value=ast.Name(id=part), attr=edge):
            references.edges.add((part, edge))
            return lambda context: context.get_edge(part, edge)
        case ast.Call(func=ast.Name(id=function), args=argument_nodes, keywords=[]):
            references.calls.add((function, len(argument_nodes)))
            if function == "field":
                references.fields |= {
                    str(a.value) for a in argument_nodes if isinstance(a, ast.Constant)
                }
            arguments = [_compile_node(argument, references) for argument in argument_nodes]
            return lambda context: context.call_function(
                function, [argument(context) for argument in arguments]
            )
        case ast.IfExp():
            test, if_true, if_false = (
                _compile_node(n, references) for n in (node.test, node.body, node.orelse)
            )
            return lambda context: if_true(context) if test(context) else if_false(context)
        case ast.BoolOp():
            return _compile_short_circuit(
                [_compile_node(n, references) for n in node.values], isinstance(node.op, ast.Or)
            )
        case ast.UnaryOp(op=ast.Not()):
            operand = _compile_node(node.operand, references)
            return lambda context: not operand(context)
        case ast.UnaryOp(op=ast.USub()):
            return _compile_binary(ast.Sub, ast.Constant(0), node.operand, references)
        case ast.BinOp():
            return _compile_binary(type(node.op), node.left, node.right, references)
        case ast.Compare(ops=[comparison], comparators=[right]):
            return _compile_binary(type(comparison), node.left, right, references)
    raise SyntaxError


def _compile_short_circuit(operands: list[Evaluator], stop_on: bool) -> Evaluator:
    def evaluate(context: FormulaContext) -> Value:
        for operand in operands:
            if bool(value := operand(context)) is stop_on:
                break
        return value

    return evaluate


def _compile_binary(
    operator_type: type, left_node: ast.expr, right_node: ast.expr, references: FormulaReferences
) -> Evaluator:
    left, right = _compile_node(left_node, references), _compile_node(right_node, references)
    if compare := _COMPARISONS.get(operator_type):
        return lambda context: compare(as_text(left(context)), as_text(right(context)))
    if operator_type not in _ARITHMETIC:
        raise SyntaxError
    apply = _ARITHMETIC[operator_type]

    def evaluate(context: FormulaContext) -> Value:
        a, b = left(context), right(context)
        try:
            return apply(
                a if type(a) is float else as_number(a), b if type(b) is float else as_number(b)
            )
        except ZeroDivisionError:
            raise FormulaError("it divides by zero") from None

    return evaluate
