"""`cardgen pages`, which sets up a project for publishing to GitHub Pages."""

import os
import shlex
import subprocess
import sys

import pytest
import yaml

from cardgen.core import bundled

WORKFLOW = ".github/workflows/pages.yml"


@pytest.mark.slow
def test_workflow_installs_wheel_and_builds_the_uploaded_site(cardgen, tmp_path):
    cardgen("init", ".")
    assert cardgen("pages").status == 0
    *_, install, build, upload = yaml.safe_load((tmp_path / WORKFLOW).read_text())["jobs"]["build"][
        "steps"
    ]
    (wheel,) = tmp_path.glob(install["run"].splitlines()[-1].removeprefix("pip install "))
    install_directory = tmp_path / "host"
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--no-compile"]
    subprocess.run([*pip, "--target", install_directory, wheel], check=True)

    def run_python(*arguments):
        wheel_env = os.environ | {"PYTHONPATH": str(install_directory)}
        return subprocess.check_output([sys.executable, *arguments], env=wheel_env, text=True)

    print_paths_code = (
        "import cardgen.core.bundled as b, cardgen_engine as e; print(b.TEMPLATES, e.__file__)"
    )
    assert run_python("-c", print_paths_code).count(str(install_directory)) == 2
    run_python("-m", *shlex.split(build["run"]))
    assert (tmp_path / upload["with"]["path"] / "downloads/sample/cards.pdf").is_file()


def test_edited_workflow_is_not_overwritten(cardgen, tmp_path):
    cardgen("init", ".")
    cardgen("pages")
    assert cardgen("pages").err == ""
    (tmp_path / WORKFLOW).write_text("name: Mine")
    assert "was kept" in cardgen("pages").err
    assert (tmp_path / WORKFLOW).read_text() == "name: Mine"


def test_pages_outside_a_project_is_an_error(cardgen, tmp_path):
    run = cardgen("pages")
    assert run.status == 2 and "not a project" in run.err
    assert not list(tmp_path.iterdir())


def test_repository_workflow_matches_template_except_install_target():
    template = (bundled.TEMPLATES / "github/pages.yml").read_text()
    assert (bundled.PROJECT / WORKFLOW).read_text() == template.replace(
        ".github/cardgen/*.whl", "."
    )
