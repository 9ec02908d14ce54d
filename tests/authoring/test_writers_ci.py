"""What a writer's own repository runs: the workflow that `init` writes, its annotations, and the pre-commit hook."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig

import pytest
import yaml

from gravepress.authoring.workflow import WORKFLOW
from gravepress.core import limits
from support import DRAWING, FERRY, FERRY_PATH, REPOSITORY, STORY_LINE, edited

pytestmark = pytest.mark.slow

BROKEN = edited(FERRY, ("hapless", "hapeless"))
BROKEN_DRAFT = edited(BROKEN, ("minutes: 60", "draft: true"))
ILLUSTRATED = edited(FERRY, (STORY_LINE, "![A map](../art/map.svg)"))


def step(workflow, name):
    return next(each for job in workflow["jobs"].values() for each in job["steps"] if each.get("name") == name)


def run_step(project, name, program, stand_in, **variables):
    """The `stand_in` is a script that takes the place of the `program`. It may write to the file `calls`."""
    project.run("init")
    project.write("calls", "")
    project.write(f"bin/{program}", f"#!/bin/sh\n{stand_in}\n").chmod(0o755)
    script = step(yaml.safe_load(project.read(WORKFLOW)), name)["run"]
    environment = {"PATH": f"{project.root / 'bin'}:{os.defpath}", **variables}
    return subprocess.run(["bash", "-e", "-c", script], env=environment, capture_output=True, text=True, check=False)


def test_init_says_that_pages_is_public(project):
    assert "GitHub Pages is public, even if your repository is private" in project.run("init").stdout


@pytest.mark.parametrize(("folder", "is_below"), [("shelf/tales", True), (".", False), ("own", False)])
def test_init_says_when_github_would_not_read_the_workflow(project, folder, is_below):
    project.write(".git/HEAD", "")
    project.write("own/.git", "gitdir: elsewhere")
    said = project.run("init", folder).stdout
    assert (f"move {folder}/{WORKFLOW} to {WORKFLOW}." in said, f'build "{folder}"' in said) == (is_below, is_below)


def test_the_workflow_needs_nothing_that_a_forks_pull_request_lacks(project):
    project.run("init")
    workflow = yaml.safe_load(project.read(WORKFLOW))
    assert not re.search(r"\b(vars|secrets)\.\w", project.read(WORKFLOW))
    assert (workflow["permissions"], "permissions" in workflow["jobs"]["build"]) == ({"contents": "read"}, False)


@pytest.mark.parametrize(
    ("packs", "view", "upload", "calls", "code"),
    [
        (["a.pdf"], "exit 1", "", ["create v1 site/packs/a.pdf --draft --target abc --title v1 --notes "], 0),
        (["a.pdf"], "echo draft", "true", ["upload v1 site/packs/a.pdf --clobber", "edit v1 --tag v1 --target abc"], 0),
        (["a.pdf"], "echo empty", "true", ["upload v1 site/packs/a.pdf --clobber"], 0),
        (["a.pdf"], "echo empty", "exit 1", ["upload v1 site/packs/a.pdf --clobber"], 1),
        (["a.pdf"], "echo finished", "", [], 0),
        ([], "exit 1", "", [], 0),
    ],
    ids=["no release yet", "a draft", "published bare", "immutable", "finished", "no packs"],
)
def test_packs_are_attached_before_a_release_is_published(project, packs, view, upload, calls, code):
    for name in packs:
        project.write(f"site/packs/{name}", "")
    stand_in = f'shift; case $1 in view) {view};; upload) echo "$*" >> calls; {upload};; *) echo "$*" >> calls;; esac'
    done = run_step(project, "Attach the packs", "gh", stand_in, TAG="v1", GITHUB_SHA="abc")
    assert (project.read("calls").splitlines(), done.returncode) == (calls, code)
    assert ("::error::" in done.stdout) == bool(code)


def test_a_release_gets_every_paper_the_printers_files_and_the_e_books(project):
    packs = ["a-6x9-lulu-cover.pdf", "a-6x9-lulu-interior.pdf", "a-6x9.pdf", "a-letter.pdf", "a.epub"]
    wanted = [*(f"site/packs/{name}" for name in packs), "site/library/b/b-keeper.epub"]
    for path in (*wanted, "site/library/b/b-keeper-letter.pdf", "site/packs/images/c.png", "site/index.html"):
        project.write(path, "")
    run_step(project, "Attach the packs", "gh", '[ "$2" = create ] && echo "$*" > calls', TAG="v1", GITHUB_SHA="abc")
    assert [word for word in project.read("calls").split() if word.startswith("site/")] == wanted


@pytest.mark.parametrize(
    ("options", "words"),
    [("", []), ("--epub  --stamp 'Playtest $3'\n", ["--epub", "--stamp", "Playtest $3"])],
    ids=["none", "some"],
)
def test_the_release_options_reach_the_build_as_they_were_typed(project, options, words):
    done = run_step(project, "Build", "gravepress", 'printf "%s\\n" "$@" > calls', OPTIONS=options, RUNNER_TEMP="temp")
    assert (project.read("calls").splitlines(), done.returncode) == (["build", "--out", "temp/site", *words], 0)


def test_a_build_that_fails_stops_the_workflow(project):
    assert run_step(project, "Build", "gravepress", "exit 1").returncode != 0


def test_the_release_options_hold_just_when_there_is_a_release_and_no_site(project):
    project.run("init")
    workflow = yaml.safe_load(project.read(WORKFLOW))
    is_release = workflow["jobs"]["release"]["if"]
    assert step(workflow, "Build")["env"] == {"OPTIONS": "${{ (" + is_release + ") && env.RELEASE_OPTIONS || '' }}"}
    assert workflow["env"]["RELEASE_OPTIONS"] == ""


def test_errors_that_stop_the_build_are_annotated_first_and_the_summary_has_all(project, monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(project.write("summary.md", "Earlier\n")))
    for number in range(12):
        project.write(f"installments/a{number}.md", BROKEN_DRAFT)
    project.write("installments/b.md", edited(FERRY, (STORY_LINE, "TODO")))
    project.write("installments/z.md", edited(FERRY, ("hapless", '"</pre><img>"')))
    lines = project.run("check", "--format", "github").stdout.splitlines()
    assert [line.partition(",")[0] for line in lines[:2]] == [
        "::error file=installments/z.md",
        "::warning file=installments/b.md",
    ]
    summary = project.read("summary.md")
    assert summary.startswith("Earlier\n### Errors that stop the build (1)\n")
    assert (len(lines), summary.count("help:"), "<img>" in summary) == (14, 14, False)


def test_one_error_of_each_rule_is_annotated_before_the_rest(project):
    for number in range(12):
        project.write(f"installments/a{number}.md", edited(FERRY, ("hapless", "nothing")))
    project.write("installments/z.md", "No keys.")
    lines = project.run("check", "--format", "github").stdout.splitlines()
    rules = [line.partition("title=")[2].partition(":")[0] for line in lines if line.startswith("::error")]
    assert rules == ["unknown-frame", "front-matter", *["unknown-frame"] * 11]


@pytest.mark.parametrize("key", ["draft: true", "Draft: yes", "darft: true"])
def test_a_drafts_errors_do_not_look_like_those_that_stop_the_build(project, key):
    project.write("installments/a.md", edited(BROKEN, ("minutes: 60", key)))
    project.write("installments/b.md", BROKEN)
    blocking, *others = project.run("check", "--format", "github").stdout.splitlines()
    assert blocking.startswith("::error file=installments/b.md")
    assert {(line.split()[0], "::In a draft" in line) for line in others} == {("::warning", True)}
    for command in ("check", "build"):
        assert f"Of these, drafts have {len(others)} error" in project.run(command).stdout


@pytest.mark.parametrize(
    ("line", "style", "marks"),
    [("Many words.\n\n" * 1500, "", [("error", "limit")]), ("Dark.", "p { background: url(gone.png) }", [])],
    ids=["too much to print", "a theme's fault"],
)
def test_on_github_a_build_marks_only_what_check_cannot_find(project, monkeypatch, tmp_path, line, style, marks):
    monkeypatch.setattr(limits, "PRINTED_CELLS", 1_000)
    monkeypatch.setenv("GRAVEPRESS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(project.write("summary.md", "")))
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)
    project.write("gravepress.yaml", "theme: theme\n")
    project.write("theme/theme.css", style)
    project.ferry((STORY_LINE, f"TODO\n\n{line}"))
    assert "::error" not in project.run("build", "--jobs", 1).stdout
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    said = project.run("build", "--jobs", 1).stdout
    assert (re.findall(r"^::(\w+) .*title=([\w-]+)", said, re.M), "[placeholder]" in said) == (marks, True)
    assert re.findall(r"\[([\w-]+)\]$", project.read("summary.md"), re.M) == [rule for _, rule in marks]


def test_the_summary_stays_within_what_github_takes(project, monkeypatch):
    summary = project.write("summary.md", "")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary))
    project.write(f"installments/{'é' * 90}.md", edited(FERRY, (STORY_LINE, "[[Nobody]]\n\n" * 4000)))
    assert len(project.run("check", "--format", "github").stdout.splitlines()) == 4000
    assert summary.stat().st_size < 2**20
    assert "others, which the step's log lists" in project.read("summary.md")


def git(*arguments, folder=None):
    identity = ["-c", "user.name=t", "-c", "user.email=t@example.org"]
    done = subprocess.run(["git", *identity, *arguments], cwd=folder, capture_output=True, text=True, check=False)
    return done.returncode, done.stdout + done.stderr


@pytest.fixture
def hooked(project, tmp_path, monkeypatch):
    """A repository with the hook installed, and a sound project in its folder `tales`."""
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path / "pre-commit"))
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"])
    hooks = tmp_path / "hooks"
    hooks.mkdir()
    shutil.copy(REPOSITORY / ".pre-commit-hooks.yaml", hooks)
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Hooks"], ["tag", "v1.0"]):
        git(*arguments, folder=hooks)
    # As a system hook it uses this installation, where pre-commit would download another.
    repository = {"repo": str(hooks), "rev": "v1.0", "hooks": [{"id": "gravepress-check", "language": "system"}]}
    project.write(".pre-commit-config.yaml", yaml.safe_dump({"repos": [repository]}))
    project.write(f"tales/{FERRY_PATH}", ILLUSTRATED)
    project.write("tales/art/map.svg", DRAWING)
    git("init")
    subprocess.run([sys.executable, "-m", "pre_commit", "install"], capture_output=True, check=True)
    code, said = commit(".")
    assert (code, "Passed" in said) == (0, True), said
    return project


def commit(*paths):
    git("add", *paths)
    return git("commit", "-m", "A change")


@pytest.mark.parametrize("how", [[], ["--cached"]], ids=["from the disk", "only from git"])
def test_the_hook_notices_a_deleted_picture(hooked, how):
    git("rm", *how, "tales/art/map.svg")
    code, said = commit()
    assert (code, f"tales/{FERRY_PATH}:" in said, "[missing-file]" in said) == (1, True, True), said


@pytest.mark.parametrize(
    ("settings", "added", "forgotten"),
    [
        ("theme: theme", [], "theme"),
        ("theme: theme", ["tales/theme/theme.css"], "theme/paper.svg"),
        ("theme: look", ["tales/look/handouts.html"], "look/part.html"),
        ("packs: [{title: Wet, installments: [other]}]", [], "installments/other.md"),
    ],
    ids=["a theme", "a theme's picture", "an included template", "a pack's story"],
)
def test_the_hook_says_to_add_what_a_fresh_clone_would_lack(hooked, settings, added, forgotten):
    hooked.write("tales/gravepress.yaml", settings)
    hooked.write("tales/theme/theme.css", "p { background: url(paper.svg) }")
    hooked.write("tales/theme/paper.svg", DRAWING)
    hooked.write("tales/look/handouts.html", "{% include 'part.html' %}")
    hooked.write("tales/look/part.html", "<p>A part.</p>")
    hooked.write("tales/installments/other.md", edited(FERRY, ("The Last Ferry", "Another")))
    code, said = commit("tales/gravepress.yaml", *added)
    assert (code, "with git add" in said, "--fix" in said) == (1, True, False), said
    code, said = commit(f"tales/{forgotten}")
    assert code == 0, said


def test_the_hook_does_not_blame_git_for_a_name_that_leads_nowhere(hooked):
    hooked.write("tales/gravepress.yaml", "packs: [{title: Wet, installments: [other]}]")
    code, said = commit(".")
    assert (code, "git add" in said, "args: [" in said) == (1, False, True), said


def test_the_hook_takes_installments_for_a_project_only_if_they_hold_a_story(project):
    project.write("docs/installments/plan.md", "# Paying monthly\n")
    project.write("docs/installments/post.md", "---\ntitle: Fees\ndate: 2020-01-01\ntags: [money]\n---\n")
    assert project.run("check", "--pre-commit").exit_code == 0
    assert project.run("check", "--pre-commit", "docs").exit_code == 1
    project.write("docs/installments/story.md", "---\ntitle: [\nframe: hapless\n---\n")
    assert project.run("check", "--pre-commit").exit_code == 1


def test_the_hook_checks_every_project_of_the_repository(hooked):
    hooked.write("more/deeper/installments/other.md", BROKEN)
    code, said = commit(".")
    assert (code, "more/deeper/installments/other.md:3:8: error" in said) == (1, True), said


def test_the_hook_passes_drafts_and_files_that_are_no_part_of_the_commit(hooked):
    hooked.write("tales/installments/draft.md", BROKEN_DRAFT)
    hooked.write("tales/installments/unparsed.md", "---\ndraft: true\ntitle: [\n---\n")
    hooked.write("tales/installments/scrap.md", BROKEN)
    code, said = commit("tales/installments/draft.md", "tales/installments/unparsed.md")
    assert code == 0, said


def test_the_hooks_check_works_without_git_and_without_a_project(project):
    assert project.run("check", "--pre-commit").exit_code == 0
    project.write(f"tales/{FERRY_PATH}", BROKEN)
    assert project.run("check", "--pre-commit").exit_code == 1
