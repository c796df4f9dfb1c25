"""Abort a template that would exhaust time or memory. Steps are counted, never timed."""

from collections.abc import Iterable, Iterator, Sized
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from jinja2 import Template, nodes, pass_context
from jinja2.filters import FILTERS
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from cardgen.core import limits

_REPEATED_CHARACTERS_PER_STEP = 20  # a macro buffers all its output until it returns
_MAX_DIGITS = 4000  # approximately Python's limit for converting an int to a string


class TemplateLimitError(Exception):
    pass


@dataclass
class _StepCounter:
    steps: int = 0


_STEP_COUNTER: ContextVar[_StepCounter] = ContextVar("work")


@contextmanager
def count_steps() -> Iterator[None]:
    """A nested template counts towards the outer template's limit."""
    token = _STEP_COUNTER.set(_STEP_COUNTER.get(_StepCounter()))
    try:
        yield
    finally:
        _STEP_COUNTER.reset(token)


def _add_steps(steps: int) -> None:
    counter = _STEP_COUNTER.get(None) or _StepCounter()
    counter.steps += steps
    if counter.steps > limits.MAX_TEMPLATE_STEPS:
        raise TemplateLimitError(
            f"the template exceeds the limit of {limits.MAX_TEMPLATE_STEPS:,} steps; shorten its "
            "loops"
        )


class LimitedEnvironment(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"+", "*", "**"})

    def __init__(self, max_length: int, **options: Any) -> None:
        super().__init__(**options)
        self.max_length = max_length
        self.filters.update(
            _looped=_count_iterations, _joined=_check_concatenation, _late=_defer_evaluation
        )

    def parse_limited(self, source: str, name: str | None, file: str) -> nodes.Template:
        tree = self.parse(source, name, file)
        _LimitTransformer().visit(tree).set_environment(self)
        return tree

    def check_length(self, length: int) -> None:
        if length > self.max_length:
            raise TemplateLimitError(
                f"the output exceeds the limit of {self.max_length:,} characters; repeat less"
            )

    def concat(self, pieces: Iterable[str]) -> str:
        """Jinja joins all output with this method, including a macro's."""
        collected, length = [], 0
        for piece in pieces:
            collected.append(piece)
            if (length := length + len(piece)) > self.max_length:
                break
        self.check_length(length)
        return "".join(collected)

    def call(self, context: Context, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
        _add_steps(1)
        return super().call(context, function, *arguments, **keywords)

    def get_template(self, *arguments: Any, **keywords: Any) -> Template:
        _add_steps(1)
        return super().get_template(*arguments, **keywords)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "+" and isinstance(left, Sized) and isinstance(right, Sized):
            self.check_length(len(left) + len(right))
        elif operator != "+" and isinstance(left, int) and isinstance(right, int):
            bits = (left.bit_length() - 1) * right if operator == "**" else left.bit_length()
            if bits * 0.3 > _MAX_DIGITS:
                raise TemplateLimitError(
                    f"the template computes a number of over {_MAX_DIGITS:,} digits; use smaller "
                    "numbers"
                )
        elif operator == "*":
            for repeated, times in ((left, right), (right, left)):
                if isinstance(repeated, Sized) and isinstance(times, int):
                    self.check_length(length := len(repeated) * max(times, 0))
                    _add_steps(length // _REPEATED_CHARACTERS_PER_STEP)
        return super().call_binop(context, operator, left, right)


# `pass_context` stops Jinja from evaluating these filters at compile time.
@pass_context
def _count_iterations(_: Context, items: Iterable[object]) -> Sized:
    sized = items if isinstance(items, Sized) else list(items)
    _add_steps(len(sized))
    return sized


@pass_context
def _check_concatenation(context: Context, text: str) -> str:
    assert isinstance(context.environment, LimitedEnvironment)
    context.environment.check_length(len(text))
    return text


@pass_context
def _defer_evaluation(_: Context, value: object) -> object:
    return value


class _LimitTransformer(NodeTransformer):
    """Jinja's sandbox has no hook for loops or for ~, so each is wrapped in a filter."""

    def visit_For(self, node: nodes.For) -> nodes.Node:
        self.generic_visit(node)
        node.iter = _wrap_in_filter("_looped", node.iter)
        return node

    def visit_Filter(self, node: nodes.Filter) -> nodes.Node:
        """Defer custom filters: they depend on the project and the language, while compiled code is
        shared.
        """
        self.generic_visit(node)
        if node.node is not None and node.name not in FILTERS:
            node.node = _wrap_in_filter("_late", node.node)
        return node

    def visit_Concat(self, node: nodes.Concat) -> nodes.Node:
        return _wrap_in_filter("_joined", self.generic_visit(node))


def _wrap_in_filter(name: str, value: nodes.Node) -> nodes.Filter:
    return nodes.Filter(value, name, [], [], None, None, lineno=value.lineno)
