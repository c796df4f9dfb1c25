import pytest

from cardgen.core import bundled
from tests.site.helpers import write_project, write_site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The bundled game's site, nested two directories deep and with a space in its path."""
    return write_site(bundled.PROJECT, tmp_path_factory.mktemp("host") / "my games" / "cards")


@pytest.fixture(scope="session")
def small_site(tmp_path_factory):
    directory = tmp_path_factory.mktemp("small")
    return write_site(write_project(directory), directory / "build/site")


@pytest.fixture
def visit(browser):
    """Open a URL or a path. A JavaScript error or a request to another host fails the test."""
    contexts, errors = [], []

    def record_request(request):
        if not request.url.startswith(("file:", "data:", "http://127.0.0.1:")):
            errors.append(request.url)

    def open_page(url_or_path, query="", **options):
        context = browser.new_context(**{"service_workers": "block"} | options)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("request", record_request)
        page.goto((url_or_path if isinstance(url_or_path, str) else url_or_path.as_uri()) + query)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
