"""The source span of each value in a YAML text, and the formatting of new values in its style."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(eq=False)
class YamlSpan:
    """A value, from its anchor if it has one to its last character."""

    start: int
    end: int
    column: int
    anchor: str = ""
    scalar: str | None = None
    inline: bool = True  # False for block style
    pairs: dict[str, tuple[YamlSpan, YamlSpan]] | None = None  # of a map: each key, and its value
    items: list[YamlSpan] | None = None
    target: YamlSpan | None = field(default=None, repr=False)  # of an alias

    def walk(self) -> Iterator[YamlSpan]:
        yield self
        for child in self.items or [value for _, value in (self.pairs or {}).values()]:
            yield from child.walk()

    def to_value(self) -> Any:
        if self.pairs is not None:
            return {key: value.to_value() for key, (_, value) in self.pairs.items()}
        if self.items is not None:
            return [item.to_value() for item in self.items]
        return self.target.to_value() if self.target else self.scalar


def parse_spans(text: str) -> YamlSpan:
    """`text` must already have been validated by the catalog, which bounds its
    depth and aliases.
    """
    events: Iterator[Any] = yaml.parse(text, _Parser)
    anchors: dict[str, YamlSpan] = {}

    def parse_node(event: Any) -> YamlSpan:
        span = YamlSpan(event.start_mark.index, event.end_mark.index, event.start_mark.column)
        if isinstance(event, yaml.AliasEvent):
            span.target = anchors[str(event.anchor)]
            return span
        if isinstance(event, yaml.ScalarEvent):
            is_null = not event.style and not event.tag and event.value in ("", "~", "null")
            span.scalar, span.inline = (
                None if is_null else event.value,
                event.style not in ("|", ">"),
            )
            span.end = span.start + len(text[span.start : span.end].rstrip())
        else:
            children = []
            while not isinstance(inner := next(events), yaml.CollectionEndEvent):
                children.append(parse_node(inner))
            closing: Any = inner
            span.inline = bool(event.flow_style)
            span.end = closing.end_mark.index if span.inline else children[-1].end
            if isinstance(event, yaml.SequenceStartEvent):
                span.items = children
            else:
                pairs = zip(children[::2], children[1::2], strict=True)
                span.pairs = {str(key.scalar): (key, value) for key, value in pairs}
        if event.anchor:
            span.anchor, anchors[event.anchor] = event.anchor, span
        return span

    return parse_node(next(event for event in events if isinstance(event, yaml.NodeEvent)))


class _InlineDumper(yaml.SafeDumper):
    multiline = '"'

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


class _BlockDumper(_InlineDumper):
    multiline = "|"


def _represent_string(dumper: Any, text: str) -> yaml.ScalarNode:
    style = dumper.multiline if "\n" in text else None
    node: yaml.ScalarNode = dumper.represent_scalar("tag:yaml.org,2002:str", text, style)
    return node


_InlineDumper.add_representer(str, _represent_string)
_BlockDumper.add_representer(str, _represent_string)


def dump_inline(value: Any) -> str:
    """On one line, and safe inside brackets."""
    return _dump_yaml([value], _InlineDumper, flow=True)[1:-1]


def dump_block(value: Any, column: int) -> str:
    """Block-style lines that continue from `column`.

    The first is not indented, and the last has no newline.
    """
    first, *rest = _dump_yaml(value, _BlockDumper, flow=False).split("\n")
    return "\n".join([first, *(line and " " * column + line for line in rest)])


def _dump_yaml(value: Any, dumper: type[_InlineDumper], flow: bool) -> str:
    options: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "width": 10**9}
    return str(yaml.dump(value, Dumper=dumper, default_flow_style=flow, **options)).rstrip("\n")
