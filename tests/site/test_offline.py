"""The offline cache, over a connection that drops requests."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.site import helpers

TIMEOUT = {"timeout": 60_000}
READY_MESSAGE = "the site now works offline"
DROPPED_PATH = "/cards/zubr.html"


@pytest.fixture
def drop_counts(monkeypatch):
    """The number of further requests that the server drops, by URL path."""
    remaining, original_do_get = Counter(), helpers._QuietHandler.do_GET

    def respond_or_drop(handler):
        if remaining[handler.path] > 0:
            remaining[handler.path] -= 1
        else:
            original_do_get(handler)

    monkeypatch.setattr(helpers._QuietHandler, "do_GET", respond_or_drop)
    return remaining


def test_dropped_request_is_retried(visit, small_site, drop_counts):
    drop_counts[DROPPED_PATH] = 1
    with helpers.serve_directory(small_site) as host:
        page = visit(host, service_workers="allow")
        expect(page.get_by_role("contentinfo")).to_contain_text(READY_MESSAGE, **TIMEOUT)
    page.goto(host + DROPPED_PATH[1:])
    expect(page.get_by_role("main")).to_contain_text("Trample")


def test_failed_fetch_is_reported_and_retried_on_next_visit(visit, small_site, drop_counts):
    drop_counts[DROPPED_PATH] = 1000
    with helpers.serve_directory(small_site) as host:
        page = visit(host, service_workers="allow")
        expect(page.get_by_role("contentinfo")).to_contain_text("it lacks 1 file,", **TIMEOUT)
        drop_counts.clear()
        page.reload()
        expect(page.get_by_role("contentinfo")).to_contain_text(READY_MESSAGE, **TIMEOUT)
    page.goto(host + DROPPED_PATH[1:])
    expect(page.get_by_role("main")).to_contain_text("Trample")
