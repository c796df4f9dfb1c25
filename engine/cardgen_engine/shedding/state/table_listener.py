"""The base class of statistics and transcripts: an `EventListener` that also receives the table."""

from cardgen_engine.kernel.native_class import mypyc_attr
from cardgen_engine.shedding.state.event_listener import EventListener
from cardgen_engine.shedding.state.table import Table


@mypyc_attr(allow_interpreted_subclasses=True)
class TableListener(EventListener):
    __slots__ = ()

    def on_start(self, table: Table) -> None:
        """The cards are dealt, and nobody has moved."""
