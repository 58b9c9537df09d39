"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


@pytest.fixture(autouse=True)
def _beside_the_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(ROOT / "examples", tmp_path / "examples").parent)


@pytest.fixture
def shell(cli):
    """Runs a pipeline: tomtat in this process, which has its models loaded, and anything else in bash."""

    def run(line):
        words = shlex.shlex(line, posix=False, punctuation_chars="|")
        words.whitespace_split = True
        text = ""
        for part in " ".join(words).split(" | "):
            if part.startswith("tomtat "):
                status, text, err = cli(*shlex.split(part)[1:], stdin=text)
                assert status == 0, f"{line}: {err}"
            else:
                text = subprocess.check_output(["bash", "-c", part], input=text, encoding="utf-8")
        return text

    return run


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "console")], ids=lambda page: page.name)
def test_commands_run(page, shell):
    for block in blocks(page, "console"):
        for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block.replace("\\\n", ""), re.MULTILINE):
            printed = shell(command)
            if page.name == "README.md" and shown:
                assert printed == shown


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name)
def test_python_runs(page):
    names = {}
    for block in blocks(page, "python"):
        exec(block, names)
    assert "tomtat" in names


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
