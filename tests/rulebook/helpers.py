import io
import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from textwrap import dedent

import pypdfium2
from pypdf import PdfReader

from cardgen.catalog import load_deck, load_project
from cardgen.rulebook import compose_deck
from cardgen.rulebook.options import A4
from cardgen.rulebook.printing.book import BookUrlResolver
from cardgen.rulebook.printing.html import render_book_html

MM = 72 / 25.4

# A separate test game, so that rulebook tests do not depend on Soloverse's wording.
GAME_FILES = {
    "card_data/game.yaml": """
        name: Orchard
        colour_set:
          - {id: "1", name: "1", class: number, number: 1, copies: 8}
          - {id: "2", name: "2", class: number, number: 2, copies: 8}
          - {id: "3", name: "3", class: number, number: 3, copies: 8}
          - id: pick
            name: Pick
            class: action
            rule: The next player draws {amount}.
            effect: [{charge: {amount: 2}}]
        """,
    "card_data/packs/base.yaml": """
        name: Base
        colours: [red, blue]
        setup: [Wash your hands.]
        cards:
          - id: storm
            name: Storm
            class: normal
            text: Draw {amount}.
            effect: [{charge: {amount: 3, penalty: 5}}, choose_colour]
            notes:
              - Shout first. Then wait a moment.†
              - {text: "[[card:fence]] stops it.", packs: extra}
        """,
    "card_data/packs/extra.yaml": """
        name: Extra
        setup: [Wash your hands., Find the gate.]
        cards:
          - id: fence
            name: Fence
            class: counter
            text: Send it back.
            effect: [{reflect: {level: 2}}, choose_colour]
        """,
    "card_data/decks/base.yaml": "packs: [base]\nplayers: 2-3",
    "card_data/decks/both.yaml": "packs: [base, extra]\nplayers: 2-3",
}
EXAMPLE_YAML = """
    title: Passing it on
    packs: [base]
    hands: [[red-pick, red-1], [blue-pick, blue-2], [blue-3]]
    discards: [red-2]
    pile: [red-1, red-1, red-3, blue-1, blue-1]
    moves:
      - {player: 1, play: red-pick}
      - {player: 2, play: blue-pick}
    expect: {hand_sizes: [1, 1, 5]}
    """


def write_project(directory, files, base=GAME_FILES):
    for name, content in (base | files).items():
        path = directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            content = (dedent(content).lstrip("\n").rstrip(" ") + "\n").encode()
        path.write_bytes(content)
    return load_project(directory)


def make_chapter_file(body, front_matter="title: Play"):
    return {"card_data/rules/10-play.md": f"---\n{front_matter}\n---\n{dedent(body).lstrip()}"}


def compose_rulebook(project, deck="base"):
    return compose_deck(project, load_deck(project, deck), BookUrlResolver(project))


def render_rulebook_html(project, deck="base"):
    return HtmlPage(render_book_html(project, load_deck(project, deck), A4))


def make_png_bytes(colour="red"):
    from PIL import Image

    buffer = io.BytesIO()
    Image.new("RGB", (40, 40), colour).save(buffer, "png")
    return buffer.getvalue()


def normalise_text(text):
    return re.sub(r"[\W_]", "", text).casefold()


@dataclass
class HtmlElement:
    tag: str
    attrs: dict
    texts: list = field(default_factory=list)

    @property
    def text(self):
        return " ".join("".join(self.texts).split())


class HtmlPage(HTMLParser):
    """A parsed HTML document: a flat list of its elements, each with its descendant text."""

    def __init__(self, html):
        super().__init__()
        self.html = html
        self.elements = [HtmlElement("root", {})]
        self._open_elements = self.elements[:]
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append(HtmlElement(tag, dict(attrs)))
        if tag not in ("img", "meta", "link", "br", "hr"):
            self._open_elements.append(self.elements[-1])

    def handle_endtag(self, tag):
        assert self._open_elements.pop().tag == tag

    def handle_data(self, data):
        if self._open_elements[-1].tag != "style":
            for element in self._open_elements:
                element.texts.append(data)

    @property
    def text(self):
        return self.elements[0].text

    def find_by_tag(self, *tags):
        return [element for element in self.elements if element.tag in tags]

    def find_by_class(self, name):
        return [e for e in self.elements if name in e.attrs.get("class", "").split()]

    def get_attribute_values(self, attribute):
        return [e.attrs[attribute] for e in self.elements if attribute in e.attrs]


class ParsedPdf:
    def __init__(self, content):
        self.content = content
        self.reader = PdfReader(io.BytesIO(content))
        self.document = pypdfium2.PdfDocument(content)
        self.page_sizes = [
            tuple(round(side / MM) for side in page.get_size()) for page in self.document
        ]
        self.page_texts = [page.get_textpage().get_text_range() for page in self.document]

    def get_body_text(self, page_index):
        """Return a page's text without its footer."""
        page = self.document[page_index]
        return page.get_textpage().get_text_bounded(bottom=page.get_height() * 0.06)

    def get_page_index(self, anchor):
        return self.reader.get_destination_page_number(self.reader.named_destinations[anchor])

    def get_text_rows(self, page_index):
        """Return a page's lines in visual order, regardless of drawing order."""
        page = self.document[page_index]
        text = page.get_textpage()
        boxes = [text.get_rect(n) for n in range(text.count_rects())]
        rows = []
        for box in sorted(boxes, key=lambda box: -box[1] - box[3]):
            if not rows or box[3] < rows[-1][0][1] + 1:
                rows.append([])
            rows[-1].append(box)
        return ["".join(text.get_text_bounded(*box) for box in sorted(row)) for row in rows]
