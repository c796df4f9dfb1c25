"""Users' Markdown as safe HTML, with its references linked and its house rulings marked."""

import hashlib
import re
from collections.abc import Callable
from dataclasses import dataclass, field

from markdown_it.token import Token
from markupsafe import Markup, escape

from cardgen.catalog.cards import markup
from cardgen.catalog.model import HOUSE_MARK
from cardgen.core.diagnostics import Diagnostic, InputError, SourceLocation
from cardgen.core.sanitize.comments import strip_comments
from cardgen.rulebook.assets.embedding import embed_file
from cardgen.rulebook.assets.icons import render_icon
from cardgen.rulebook.model import CARD, CHAPTER, PACK, Heading, HouseRuling, Mention, Target
from cardgen.rulebook.text import syntax
from cardgen.rulebook.text.expansions import PACK_LABEL_KIND
from cardgen.rulebook.text.names import slugify
from cardgen.rulebook.text.references import ICON, ReferenceValidator, locate_text, split_ids
from cardgen.rulebook.text.scope import UNPUBLISHED, DocumentScope

_SENTENCE_END = re.compile(r"""(?<!\be\.g)(?<!\bi\.e)[.!?\u061f]["'\u2019\u201d)]*\s+(?![a-z])""")
_RULING_MARK = Markup('<span class="house" id="{}" title="{}">{}</span>')


@dataclass(frozen=True)
class TextOrigin:
    """Where a text was written, and where the document shows it."""

    location: SourceLocation
    target: Target | None = None
    condition: str = ""

    @property
    def subject(self) -> str:
        return f"{self.target.kind} '{self.target.id}'" if self.target else ""


RenderDirective = Callable[[str, str, TextOrigin], Markup]


@dataclass
class RenderContext:
    """What is collected while a document's texts are rendered."""

    diagnostics: list[Diagnostic] = field(default_factory=list)
    rulings: dict[tuple[str, Target], HouseRuling] = field(default_factory=dict)
    mentions: list[Mention] = field(default_factory=list)
    anchors: set[str] = field(default_factory=set)

    def reserve_anchor(self, base_name: str) -> str:
        anchor, number = base_name, 1
        while anchor in self.anchors:
            number += 1
            anchor = f"{base_name}-{number}"
        self.anchors.add(anchor)
        return anchor


_CONTAINERS = ("blockquote_open", "list_item_open")


class MarkdownRenderer:
    def __init__(self, scope: DocumentScope, context: RenderContext) -> None:
        self.scope = scope
        self.context = context
        self._references = ReferenceValidator(scope.project)

    def render_icon(self, name: str, colour: str = "currentColor") -> Markup:
        return render_icon(self._references.icons, name, colour)

    def render_card_text(self, text: str) -> Markup:
        html = Markup(markup.to_html(text, self.render_icon))
        return Markup("<p>{}</p>").format(html) if text else Markup()

    def render_html(self, source: str, origin: TextOrigin) -> Markup:
        return self.render_with_headings(source, origin)[0]

    def render_with_headings(
        self, source: str, origin: TextOrigin, render_directive: RenderDirective | None = None
    ) -> tuple[Markup, tuple[Heading, ...]]:
        """`render_directive` renders the figure, list or example that a line of a
        chapter requests.
        """
        parser = syntax.get_parser()
        markdown = strip_comments(source, markdown=True)
        tokens = parser.parse(syntax.normalize_source(markdown))
        headings = []
        for previous, token in zip([None, *tokens], tokens, strict=False):
            if token.type == "inline":
                text = self._render_inline(token, origin)
                if (
                    previous
                    and previous.type == "heading_open"
                    and render_directive
                    and origin.target
                ):
                    anchor = self.context.reserve_anchor(
                        f"{origin.target.id}-{slugify(text) or 'part'}"
                    )
                    previous.attrs["id"] = anchor
                    headings.append(Heading(int(previous.tag[1]), anchor, text))
            elif token.type in _CONTAINERS and token.level + 1 >= parser.options["maxNesting"]:
                # The parser drops the content of a block at this depth.
                token.content = markdown.split("\n")[token.map[0] if token.map else 0]
                self._report_error(
                    "lists and quotes are nested too deeply; flatten them", token, origin
                )
            elif token.type in ("heading_open", "heading_close"):
                # Ranks below the enclosing title.
                token.tag = max(token.tag, "h2" if render_directive else "h4")
            elif token.type == syntax.DIRECTIVE:
                _set_html(token, self._render_directive(token, origin, render_directive))
            elif token.type == "table_open":
                _set_html(token, '<div class="scroll" tabindex="0"><table>')
            elif token.type == "table_close":
                _set_html(token, "</table></div>\n")
        return Markup(parser.renderer.render(tokens, parser.options, {})), tuple(headings)

    def _render_directive(
        self, token: Token, origin: TextOrigin, render_directive: RenderDirective | None
    ) -> Markup:
        kind, id = token.meta["kind"], token.meta["id"]
        message = self._references.get_error(kind, id)
        if message or not render_directive:
            self._report_error(message or f"{token.content} works only in a chapter", token, origin)
            return Markup()
        try:
            return render_directive(kind, id, origin)
        except InputError as error:
            self.context.diagnostics += error.diagnostics
            return Markup()

    def _render_inline(self, line: Token, origin: TextOrigin) -> str:
        """Convert the child tokens of `line` in place, and return its plain text."""
        text = ""
        for token in line.children or ():
            if token.type == syntax.REFERENCE:
                display_text, html = self._render_reference(token, origin)
                text += display_text
                _set_html(token, html)
            elif token.type == "link_open":
                self._check_link(str(token.attrs["href"]), origin)
            elif token.type == "image":
                self._embed_image(token, origin)
            elif token.type == "text" and HOUSE_MARK in token.content:
                *marked, rest = token.content.split(HOUSE_MARK)
                html = Markup()
                for part in marked:
                    text += part
                    html += escape(part.rstrip()) + self._render_ruling_mark(text, origin)
                    text += HOUSE_MARK
                text += rest
                _set_html(token, html + rest)
            else:
                text += " " if token.type.endswith("break") else token.content
        return text.replace(HOUSE_MARK, "").strip()

    def _render_reference(self, token: Token, origin: TextOrigin) -> tuple[str, Markup]:
        kind, id, label = (token.meta[key] for key in ("kind", "id", "label"))
        message = self._references.get_error(kind, id)
        if not message and kind in syntax.DIRECTIVE_KINDS:
            message = f"{token.content} must stand on a line of its own"
        if message:
            self._report_error(message, token, origin)
            return "", Markup()
        if kind == ICON:
            return "", self.render_icon(id)
        if kind == PACK_LABEL_KIND:
            return "", self._render_pack_label(
                [self.scope.names[PACK][pack] for pack in split_ids(id) if pack]
            )
        link = self.scope.get_link(kind, id)
        is_secret = kind in (CARD, PACK) and link.name == self.scope.translate(UNPUBLISHED)
        display_text = link.name if is_secret else label or link.name  # a label may repeat the name
        if not link.href or origin.target == Target(kind, id):
            return display_text, escape(display_text)
        anchor = Markup()
        if origin.target and origin.target.kind == CHAPTER:
            mention = Mention(link.href, origin.target, f"mention-{len(self.context.mentions)}")
            self.context.mentions.append(mention)
            anchor = Markup(' id="{}"').format(mention.anchor)
        html = Markup('<a class="ref ref-{}" href="{}"{}>{}</a>')
        return display_text, html.format(kind, link.href, anchor, display_text)

    def _render_pack_label(self, packs: list[str]) -> Markup:
        text = self.scope.language.format_list(packs, "or")
        text = text if 0 < len(packs) <= 3 else self.scope.translate("Expansions")
        return Markup('<small class="expansion">{}</small>').format(text) * self.scope.all_packs

    def _render_ruling_mark(self, text: str, origin: TextOrigin) -> Markup:
        since_last = text.rstrip().rpartition(HOUSE_MARK)[2]
        sentence = _SENTENCE_END.split(since_last)[-1].lstrip(" .,;:")
        if not origin.target or not sentence:
            return escape(HOUSE_MARK)
        anchor = self.context.reserve_anchor(
            f"ruling-{hashlib.sha256(sentence.encode()).hexdigest()[:8]}"
        )
        target = origin.target
        target_link = self.scope.get_link(target.kind, target.id)
        ruling = HouseRuling(
            text=sentence,
            anchor=anchor,
            target=target,
            where=target_link,
            condition=origin.condition,
        )
        self.context.rulings.setdefault((sentence, target), ruling)
        return _RULING_MARK.format(anchor, self.scope.translate("House ruling"), HOUSE_MARK)

    def _check_link(self, url: str, origin: TextOrigin) -> None:
        if not url.lower().startswith(("https://", "http://", "mailto:")):
            message = (
                f"the link to '{url}' would lead nowhere; start a web address with https://, "
                "or refer to a chapter as [[chapter:ID]]"
            )
            location = locate_text(f"]({url}", origin.location)
            self.context.diagnostics.append(Diagnostic(message, location, origin.subject))

    def _embed_image(self, image: Token, origin: TextOrigin) -> None:
        url, file = str(image.attrs["src"]), origin.location.file
        try:
            location = locate_text(url, origin.location)
            image.attrs["src"] = embed_file(
                url, file.parent, self.scope.project.directory, location
            )
        except InputError as error:
            self.context.diagnostics += error.diagnostics

    def _report_error(self, message: str, token: Token, origin: TextOrigin) -> None:
        location = locate_text(token.content, origin.location)
        self.context.diagnostics.append(Diagnostic(message, location, origin.subject))


def _set_html(token: Token, html: str) -> None:
    token.type, token.content = "html_inline", str(html)
