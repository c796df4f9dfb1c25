"""Renders block directives: the figures, lists and examples that a chapter requests on a line of
their own.
"""

from collections.abc import Callable, Mapping, Sequence

from markupsafe import Markup

from cardgen.catalog.templates.environment import TemplateRenderer
from cardgen.faces.colours import choose_foreground
from cardgen.rulebook.content import lists
from cardgen.rulebook.content.examples import ExampleCache, build_worked_example
from cardgen.rulebook.content.facts import FactBuilder
from cardgen.rulebook.content.table_diagram import build_table_diagram
from cardgen.rulebook.text.markdown_renderer import MarkdownRenderer, TextOrigin
from cardgen.rulebook.text.references import split_ids


class DirectiveRenderer:
    def __init__(
        self,
        prose: MarkdownRenderer,
        facts: Callable[[], FactBuilder],
        templates: TemplateRenderer,
        examples: ExampleCache,
    ) -> None:
        self._prose = prose
        self._scope = scope = prose.scope
        self._templates, self._examples = templates, examples
        self._row_builders: Mapping[str, Callable[[], Sequence[object]]] = {
            "components": lambda: lists.build_component_rows(scope),
            "setup": lambda: lists.build_setup_rows(prose),
            "points": lambda: lists.build_point_rows(scope),
            "stacking": lambda: lists.build_stacking_rows(scope, facts()),
            "counters": lambda: lists.build_counter_rows(scope, facts()),
            "house-rules": lambda: lists.build_house_rule_rows(scope),
            "colours": self._build_colour_rows,
        }
        self.rendered_ids: set[str] = set()  # the lists and figures requested so far

    def render_directive(self, kind: str, id: str, origin: TextOrigin) -> Markup:
        """Empty if the deck has no content for the directive."""
        if kind == "example":
            example = build_worked_example(self._prose, id, origin, self._examples)
            return self._render_part("example", example=example) if example else Markup()
        if kind == "cards":
            return self._render_cards(split_ids(id))
        self.rendered_ids.add(id)
        if id == "table":
            table = build_table_diagram(self._scope)
            return self._render_part(id, table=table) if table.spots else Markup()
        rows = self._row_builders[id]()
        return self._render_part(id, rows=rows) if rows else Markup()

    def _render_cards(self, ids: Sequence[str]) -> Markup:
        families = [cards for id in ids if (cards := self._scope.get_deck_cards(id))]
        rows = [
            self._scope.get_card_image(cards[n % len(cards)]) for n, cards in enumerate(families)
        ]
        return self._render_part("cards", rows=rows) if rows else Markup()

    def _build_colour_rows(self) -> list[lists.Row]:
        scope = self._scope
        return [
            {
                "name": colour.name,
                "expansion": scope.get_expansion_label(
                    [c for c in scope.deck.cards if c.colour == colour]
                ),
                "hex": colour.hex,
                "ink": choose_foreground(colour.hex),
                "icon": self._prose.render_icon(colour.icon, choose_foreground(colour.hex)),
            }
            for colour in self._scope.deck.colours
        ]

    def _render_part(self, name: str, **values: object) -> Markup:
        return Markup(self._templates.render(f"rulebook/parts/{name}.html", **values))
