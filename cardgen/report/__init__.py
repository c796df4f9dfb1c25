"""Self-contained HTML reports of a deck's playtest and its composition."""

from cardgen.report.makeup import MAKEUP_HTML_NAME, build_makeup_report
from cardgen.report.playtest_page import PLAYTEST_HTML_NAME, build_playtest_report

__all__ = ["MAKEUP_HTML_NAME", "PLAYTEST_HTML_NAME", "build_makeup_report", "build_playtest_report"]
