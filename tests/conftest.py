import os
import shutil
import signal

import pytest
from hypothesis import settings

from cardgen.core import bundled
from cardgen.core.interpreter import configure_gc
from tests.cli_runner import Run, run_cli

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# A shell's background job ignores SIGINT, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
configure_gc()  # same garbage collector settings as the CLI

DISABLED_CHROMIUM_FEATURES = (
    # These create hidden pages and processes for each new window, which cost more than the page
    # under test.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    # This list replaces Playwright's, so repeat its entries: they keep the browser deterministic
    # and offline.
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,"
    "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning,"
    "AvoidCorsURLLoaderRestartOnRedirect,OptimizationHints,NetworkTimeServiceQuerying,"
    "AimEnabled,PreconnectToSearch"
)

# A test that requests one of these fixtures, directly or through another, gets its marker.
FIXTURE_MARKERS = {
    "browser": "browser",
    "core_rulebook_factory": "slow",
    "pseudo_locale_output": "slow",
    "site": "slow",
}


def pytest_itemcollected(item):
    for fixture_name, marker in FIXTURE_MARKERS.items():
        if fixture_name in item.fixturenames:
            item.add_marker(marker)


def pytest_xdist_auto_num_workers(config):
    """Start no workers for a single file, which `--dist loadfile` would give to only one."""
    paths = {argument.partition("::")[0] for argument in config.args}
    return 0 if len(paths) == 1 and paths.pop().endswith(".py") else None


@pytest.fixture(scope="session", autouse=True)
def _isolated_cache(tmp_path_factory):
    os.environ["CARDGEN_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture
def cardgen(tmp_path, monkeypatch, capsys):
    """Run the CLI in this process, from an empty directory.

    An uncaught exception fails the test.
    """
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: Run(run_cli(*arguments), *capsys.readouterr())


@pytest.fixture(scope="session")
def soloverse():
    from cardgen.catalog import load_project

    return load_project(bundled.PROJECT)


@pytest.fixture
def soloverse_copy(tmp_path):
    """The directory of a copy of the Soloverse project that a test may edit."""
    directory = tmp_path / "project"
    shutil.copytree(bundled.PROJECT / "card_data", directory / "card_data")
    return directory


# Module scope: a session-scoped browser would keep its event loop running during other directories'
# tests.
@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        fail_or_skip = pytest.fail if os.environ.get("CARDGEN_REQUIRE_BROWSER") else pytest.skip
        fail_or_skip("Chromium is not on PATH; install it to run the tests that need a browser")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        flags = ["--disable-gpu", f"--disable-features={DISABLED_CHROMIUM_FEATURES}"]
        browser = playwright.chromium.launch(executable_path=chromium, args=flags)
        yield browser
        browser.close()
