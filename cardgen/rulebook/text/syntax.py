"""CommonMark with tables and two extensions: [[kind:id]] and the house ruling mark."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

REFERENCE = "reference"  # an inline token; its meta has kind, id and label
DIRECTIVE = "drawn"  # a block token for a figure, list or example; its meta has kind and id
DIRECTIVE_KINDS = ("example", "figure", "cards", "list")

# In a table the bar before a label must be escaped, or it would end the cell.
REFERENCE_PATTERN = re.compile(
    r"\[\[ *([A-Za-z]+) *: *([^\[\]|]*?) *(?:\\?\|\s*([^\[\]]*?)\s*)?\]\]"
)


@cache
def get_parser() -> MarkdownIt:
    """Raw HTML is disabled, so it is shown as literal text."""
    markdown = MarkdownIt("commonmark", {"html": False, "xhtmlOut": False})
    markdown.enable("table").disable("entity")
    markdown.inline.ruler.before("link", REFERENCE, _parse_reference)
    markdown.inline.ruler.before("autolink", "comment", _skip_comment)
    markdown.block.ruler.before("table", DIRECTIVE, _parse_directive, {"alt": ["paragraph"]})
    return markdown


def normalize_source(source: str) -> str:
    """Accept a no-break space after a block marker, and an unescaped bar in a reference inside a
    table.
    """
    source = re.sub("(?m)^( *(?:#+|[-*+>]|[0-9]+[.)]))\u00a0", r"\1 ", source)

    def escape_bars(row: re.Match[str]) -> str:
        if "|" not in REFERENCE_PATTERN.sub("", row[0]):
            return row[0]
        return REFERENCE_PATTERN.sub(lambda match: re.sub(r"\\?\|", r"\\|", match[0]), row[0])

    return re.sub(r"(?m)^.*\[\[.*$", escape_bars, source)


def escape_markdown(text: str) -> str:
    """Escape `text` so that Markdown shows it literally."""
    return re.sub(r"[\\`*_\[\]<>|#~]", r"\\\g<0>", " ".join(text.split()))


def _parse_reference(state: StateInline, silent: bool) -> bool:
    match = REFERENCE_PATTERN.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent:
        token = state.push(REFERENCE, "", 0)
        token.content = match[0]
        label = re.sub(r"\\([^\w\s])", r"\1", match[3] or "")
        token.meta = {"kind": match[1], "id": match[2], "label": label}
    state.pos = match.end()
    return True


def _skip_comment(state: StateInline, silent: bool) -> bool:
    """Drop a comment that `strip_comments` took for code, as it cannot see block boundaries."""
    if not state.src.startswith("<!--", state.pos):
        return False
    end = state.src.find("-->", state.pos, state.posMax)
    state.pos = state.posMax if end < 0 else end + len("-->")
    return True


def _parse_directive(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    text = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()
    match = REFERENCE_PATTERN.fullmatch(text)
    if not match or match[1] not in DIRECTIVE_KINDS:
        return False
    if not silent:
        token = state.push(DIRECTIVE, "", 0)
        token.content = text
        token.meta = {"kind": match[1], "id": match[2]}
        state.line = line + 1
    return True
