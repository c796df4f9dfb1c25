from cardgen.catalog import build_deck_spec, load_deck
from cardgen_engine.shedding.compiler import compile_deck
from cardgen_engine.shedding.state.table_listener import TableListener


def load_card_set(project, deck_name):
    return compile_deck(build_deck_spec(load_deck(project, deck_name)))


class EventRecorder(TableListener):
    """Logs every event, with each card as its index in the card set."""

    def __init__(self):
        self.log = []

    def on_start(self, table):
        self.table = table

    def on_play(self, seat, card, face):
        self.log.append(("played", seat.number, card.index))

    def on_use(self, seat, card):
        self.log.append(("used", seat and seat.number, card.index))

    def on_draw(self, seat, card):
        self.log.append(("drew", seat.number, card.index))

    def on_event(self, event, seat=None, other=None, card=None, amount=0):
        seats = (seat and seat.number, other and other.number)
        self.log.append((event.name, seats, card and card.index, amount))
