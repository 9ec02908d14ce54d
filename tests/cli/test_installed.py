"""The product away from its checkout: from a wheel, and from a git URL by the workflow that `init` writes."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
import yaml

from browser import unavailable
from gravepress.authoring import workflow
from pdfs import page_texts
from support import EXAMPLES, REPOSITORY

pytestmark = pytest.mark.slow


def run(*command, **options):
    done = subprocess.run([str(each) for each in command], capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_a_wheel_builds_the_example_with_only_what_it_declares(tmp_path):
    run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", REPOSITORY)
    venv.create(tmp_path / "fresh", with_pip=True)
    programs = tmp_path / "fresh" / Path(sysconfig.get_path("scripts")).name
    run(programs / "pip", "install", "--quiet", "--no-compile", *(tmp_path / "dist").glob("*.whl"))
    (tmp_path / "desk").mkdir()
    run(programs / "gravepress", "build", shutil.copy(EXAMPLES / "the-last-ferry.md", tmp_path), cwd=tmp_path / "desk")
    pdfs = sorted((tmp_path / "desk/build/library/the-last-ferry").glob("*.pdf"))
    assert [path.name.removeprefix("the-last-ferry-") for path in pdfs] == [
        f"{edition}-{paper}.pdf" for edition in ("handouts", "keeper", "players", "table") for paper in ("a4", "letter")
    ]
    assert "Good Karma" in page_texts(pdfs[2])[1]


def test_the_workflow_passes_actionlint(project):
    if not shutil.which("actionlint"):
        unavailable("actionlint is not on PATH: run make tools")
    project.run("init")
    assert run("actionlint", workflow.WORKFLOW) == ""


def test_the_workflows_shell_steps_install_annotate_build_and_release(project, tmp_path):
    origin, programs = tmp_path / "origin", tmp_path / "runner" / "bin"
    for name in ("compiler", "schemas", "themes"):
        shutil.copytree(REPOSITORY / name, origin / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(REPOSITORY / name, origin)
    run(
        "sh",
        "-c",
        "git init -q && git add . && git -c user.name=t -c user.email=t@example.org commit -qm t",
        cwd=origin,
    )
    venv.create(programs.parent, with_pip=True)
    # These two stand in for the runner's own, and only say how they were called.
    for name in ("sudo", "gh"):
        (programs / name).write_text(f'#!/bin/sh\necho "{name} $*"\n')
        (programs / name).chmod(0o755)
    project.run("init")
    project.write("gravepress.yaml", "paper: letter\n")
    project.ferry(("often", "TODO"))
    project.write("installments/draft.md", "---\ndraft: true\n---\n")
    jobs = yaml.safe_load(project.read(workflow.WORKFLOW))["jobs"]
    scripts = {step["name"]: step["run"] for job in jobs.values() for step in job["steps"] if "run" in step}
    environment = os.environ | {
        "PATH": f"{programs}:/usr/bin:/bin",
        "RUNNER_TEMP": str(tmp_path),
        "TAG": "v1",
        "PIP_NO_COMPILE": "0",
    }

    def step(name, folder=project.root):
        url = f"git+{origin.as_uri()}"
        return run("bash", "-e", "-c", scripts.pop(name), cwd=folder, env=environment | {"GRAVEPRESS_URL": url})

    by_name = subprocess.run(
        ["bash", "-e", "-c", scripts["Install Gravepress"]],
        env=environment | {"GRAVEPRESS_URL": "gravepress"},
        check=False,
    )
    assert by_name.returncode == 2
    assert "libpango" in step("Install Pango")
    step("Install Gravepress", tmp_path)
    assert "::warning file=installments/the-last-ferry.md,line=" in step("Check")
    step("Build")
    assert "v1 site/packs/stories-from-the-grave-letter.pdf" in step("Attach the packs", tmp_path)
    assert scripts == {}


@pytest.mark.parametrize(
    ("origin", "url"),
    [
        (
            {"url": "https://me:token@example.org/a/b.git", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            "git+https://example.org/a/b.git@abc",
        ),
        ({"url": "file:///home/me/b", "vcs_info": {"vcs": "git", "commit_id": "abc"}}, ""),
        ({"url": "https://example.org/b.whl", "archive_info": {}}, ""),
    ],
)
def test_the_workflow_installs_from_where_this_copy_came(project, monkeypatch, origin, url):
    class Installed:
        def read_text(self, name):
            return json.dumps(origin)

    monkeypatch.setattr(workflow, "distribution", lambda name: Installed())
    said = project.run("init").stdout
    assert yaml.safe_load(project.read(workflow.WORKFLOW))["env"] == {"GRAVEPRESS_URL": url, "RELEASE_OPTIONS": ""}
    assert ("Before you push" in said) == (url == "")
