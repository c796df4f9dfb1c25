"""Changes values in a YAML text, and preserves every other character."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from cardgen.authoring.yaml_spans import YamlSpan, dump_block, dump_inline, parse_spans

KeyPath = tuple[str | int, ...]


class Patch(dict[str, Any]):
    """Keys to set in a mapping.

    None removes a key, and a nested Patch is applied to the key's value.
    """

    def apply_to(self, old: Any) -> dict[str, Any]:
        new = to_plain_data(old) if isinstance(old, Mapping) else {}
        for key, value in self.items():
            new[key] = (value.apply_to(new.get(key)) or None) if isinstance(value, Patch) else value
        return {key: value for key, value in new.items() if value is not None}


def to_plain_data(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: to_plain_data(item) for key, item in value.items()}
    return [to_plain_data(item) for item in value] if isinstance(value, list) else value


def convert_to_block_list(text: str, key: str) -> str:
    """`text` with its top-level keys, and the items under `key`, in block style."""
    text = text if text.endswith("\n") else text + "\n"
    root = parse_spans(text)
    if root.inline:
        return _apply_edits(text, [(root.start, root.end, dump_block(root.to_value(), 0))])
    name, items = (root.pairs or {}).get(key, (root, None))
    if items is None or (items.items and not items.inline):
        return text
    text = _expand_aliases(text, root, items.walk())
    name, items = (parse_spans(text).pairs or {})[key]
    values = items.to_value() or []
    mapping = {key: values if isinstance(values, list) else [values]}
    return _apply_edits(
        text, [(name.start, items.end, dump_block(mapping, name.column) if values else "")]
    )


def apply_patches(text: str, data: Any, patches: Mapping[KeyPath, Patch], before_key: str) -> str:
    """`data` is the parsed `text`. A new key is inserted before `before_key`, or last."""
    while True:
        root, editor = parse_spans(text), _YamlEditor(text, before_key)
        for path, patch in patches.items():
            span, old = root, data
            for step in path:
                span = (
                    span.items[step]
                    if span.items and isinstance(step, int)
                    else _get_value_span(span, step)
                )
                old = old[step]
                editor.touched.append(span)
            editor.apply_patch(span, old, patch, block_style=not path)
        # Aliases of a changed value must retain the old value.
        if (expanded := _expand_aliases(text, root, editor.touched)) == text:
            return _apply_edits(text, editor.edits)
        text = expanded


def reorder_list(text: str, key: str, order: Sequence[int | dict[str, Any]]) -> str:
    """Rewrite the list under the top-level `key` as `order`: existing items by index, with their
    comments, and new items.
    """
    root = parse_spans(text)
    name, sequence = (root.pairs or {}).get(key, (root, None))
    if sequence is None or not sequence.items:
        end = _find_line_end(text, root.end) + 1
        lines = dump_block({key: list(order)}, root.column)
        return f"{text[:end]}{' ' * root.column}{lines}\n{text[end:]}"

    ranks = {item: rank for rank, item in enumerate(order) if isinstance(item, int)}
    item_indices = {span: n for n, item in enumerate(sequence.items) for span in item.walk()}
    broken_anchors = [  # anchors that will be removed, or moved below one of their aliases
        span.target
        for span in root.walk()
        if span.target in item_indices
        and span.target is not None
        and ranks.get(item_indices[span.target], len(order) + 1)
        > ranks.get(item_indices.get(span, -1), len(order))
    ]
    if (expanded := _expand_aliases(text, root, broken_anchors)) != text:
        return reorder_list(expanded, key, order)

    start = _find_line_end(text, name.end) + 1
    dash = re.compile(r"^( *)-(?=\s)", re.MULTILINE).search(text, start)
    indent = len(dash[1]) if dash else 0
    trailing_comments = re.compile(rf"(?:\s*?^ {{{indent + 1},}}#.*\n)*", re.MULTILINE)
    chunks, end = [], start
    for item in sequence.items:
        after = trailing_comments.match(text, _find_line_end(text, item.end) + 1)
        chunks.append(text[end : (end := after.end() if after else len(text))])
    lines = "".join(
        chunks[item] if isinstance(item, int) else f"{' ' * indent}{dump_block([item], indent)}\n"
        for item in order
    )
    return text[:start] + lines + text[end:]


class _YamlEditor:
    def __init__(self, text: str, before_key: str) -> None:
        self.text, self.before_key = text, before_key
        self.edits: list[tuple[int, int, str]] = []
        self.touched: list[YamlSpan] = []

    def apply_patch(
        self, span: YamlSpan, old: Mapping[str, Any], patch: Patch, block_style: bool
    ) -> None:
        pairs, added = span.pairs or {}, dict[str, Any]()
        self.touched.append(span)
        for key, value in patch.items():
            name, value_span = (
                pairs.get(key) or pairs.get(key.replace("colour", "color")) or (span, None)
            )
            if isinstance(value, Patch):
                if (merged := value.apply_to(old.get(key))) and value_span and value_span.pairs:
                    self.apply_patch(value_span, old[key], value, block_style=False)
                    continue
                value = merged or None
            if value_span is None:
                if value is not None or key in old:  # the key may be inherited through <<
                    added[key] = value
            elif (
                isinstance(value, list)
                and value_span.items
                and value[: len(value_span.items)] == value_span.to_value()
            ):
                self._append_items(value_span, value[len(value_span.items) :])
            else:
                self._replace_pair(span, name, value_span, value, block_style)
        if added:
            self._add_pairs(span, added, block_style)

    def _replace_pair(
        self, parent: YamlSpan, name: YamlSpan, value_span: YamlSpan, value: Any, block_style: bool
    ) -> None:
        self.touched += value_span.walk()
        line_start, line_end = (
            self.text.rfind("\n", 0, name.start),
            _find_line_end(self.text, value_span.end),
        )
        surrounding_text = (
            self.text[line_start + 1 : name.start] + self.text[value_span.end : line_end]
        )
        if value is None and not surrounding_text.strip() and "<<" not in (parent.pairs or {}):
            self.edits.append((max(line_start, 0), line_end, ""))
        elif (
            not parent.inline
            and (block_style or not value_span.inline)
            and not value_span.items
            and value
        ):
            self.edits.append(
                (name.start, value_span.end, dump_block({name.scalar: value}, name.column))
            )
        else:
            self.edits.append((name.start, value_span.end, dump_inline({name.scalar: value})[1:-1]))

    def _add_pairs(self, parent: YamlSpan, added: dict[str, Any], block_style: bool) -> None:
        names = list(pairs := parent.pairs or {})
        name, last = pairs[
            names[names.index(self.before_key) - 1 if self.before_key in names[1:] else -1]
        ]
        if parent.inline:
            self.edits.append((last.end, last.end, f", {dump_inline(added)[1:-1]}"))
            return
        offset = _find_line_end(self.text, last.end)
        for key, value in added.items():
            line = (
                dump_block({key: value}, name.column)
                if block_style
                else dump_inline({key: value})[1:-1]
            )
            self.edits.append((offset, offset, f"\n{' ' * name.column}{line}"))

    def _append_items(self, sequence: YamlSpan, values: list[Any]) -> None:
        self.touched.append(sequence)
        last = (sequence.items or [])[-1]
        offset = last.end if sequence.inline else _find_line_end(self.text, last.end)
        dash = self.text.rfind("-", 0, last.start)
        indent = " " * (dash - self.text.rfind("\n", 0, dash) - 1)
        separator = ", " if sequence.inline else f"\n{indent}- "
        self.edits += [(offset, offset, separator + dump_inline(value)) for value in values]


def _get_value_span(span: YamlSpan, key: str | int) -> YamlSpan:
    return (span.pairs or {})[str(key)][1]


def _expand_aliases(text: str, root: YamlSpan, anchored: Iterable[YamlSpan]) -> str:
    """`text` with each alias of the `anchored` spans replaced by a copy of its value."""
    targets = {span for span in anchored if span.anchor}
    aliases = [span for span in root.walk() if span.target in targets] if targets else []
    return _apply_edits(
        text, [(span.start, span.end, dump_inline(span.to_value())) for span in aliases]
    )


def _apply_edits(text: str, edits: Iterable[tuple[int, int, str]]) -> str:
    pieces, position = list[str](), 0
    for start, end, new in sorted(edits, key=lambda edit: edit[:2]):
        pieces += text[position:start], new
        position = end
    return "".join([*pieces, text[position:]])


def _find_line_end(text: str, offset: int) -> int:
    return text.index("\n", offset)
