"""Drives the play page and compares it with the same game in Python."""

from urllib.parse import parse_qs, urlsplit

from cardgen.catalog import load_deck
from cardgen.playtest.options import PlaytestOptions
from cardgen.playtest.play_session import start_play_session
from cardgen_engine.kernel.random_source import RandomSource

TIMEOUT = {"timeout": 180_000}  # reached only on a hang


def wait_until_ready(page):
    ready = "[data-state=asking], [data-state=over], [data-play=failure]"
    page.locator(ready).locator("visible=true").wait_for(**TIMEOUT)


def resume_game(page):
    page.get_by_role("button", name="Resume the game").click()
    wait_until_ready(page)
    return page


def wait_for_move_count(page, count):
    """Wait until the page URL contains `count` moves."""
    predicate = (
        "n => (new URL(location).searchParams.get('moves').match(/\\d+/g) ?? []).length == n"
    )
    page.wait_for_function(predicate, arg=count, **TIMEOUT)
    wait_until_ready(page)


def read_page_state(page):
    """Return the log, the prompt, the options in index order, and the hand."""
    return page.evaluate(
        """() => {
          const all = (selector) => [...document.querySelectorAll(selector)];
          const options = all("button[data-option]").map((b) => [b.dataset.option, b.ariaLabel ?? b.textContent]);
          return {
            lines: all("[data-play=log] li").map((line) => line.textContent),
            prompt: all("[data-state=asking] [data-play=prompt]")[0]?.textContent ?? "",
            options: Object.values(Object.fromEntries(options)),
            hand: all("[data-play=hand] [data-card]").map((card) => card.dataset.card),
          };
        }"""  # noqa: E501
    )


def to_page_state(observation):
    me = observation.scene.players[-1].player
    hands = [h.cards for h in observation.scene.heaps if (h.owner, h.layout) == (me, "hand")]
    return {
        "lines": [line.text for line in observation.lines],
        "prompt": observation.prompt,
        "options": [option.text for option in observation.options],
        "hand": list(hands[0]) if hands else [],
    }


def create_python_session(page, project):
    """Return the `cardgen play` session for the game in the page URL."""
    query = {name: value for name, (value,) in parse_qs(urlsplit(page.url).query).items()}
    options = PlaytestOptions(players=int(query["players"]), seed=int(query["seed"]))
    return start_play_session(project, load_deck(project, query["deck"]), options, 1)


def play_to_end(page, project):
    """Play to the end, asserting that the page and Python agree at every decision."""
    session, rng = create_python_session(page, project), RandomSource(1)
    while not session.observation.ending:
        assert read_page_state(page) == to_page_state(session.observation)
        active_indexes = [
            index for index, option in enumerate(session.observation.options) if not option.declines
        ]
        session.choose_option(index := rng.pick_item(active_indexes))
        page.evaluate(f"document.querySelector('button[data-option=\"{index}\"]').click()")
        wait_for_move_count(page, len(session.choices))
    assert read_page_state(page) == to_page_state(session.observation)
    assert session.observation.winners
    assert len(session.choices) > 2
    return session
