"""The manual's examples and the notebooks run, and print what is shown."""

import doctest
import re
from pathlib import Path

import nbclient
import nbformat
import pytest

ROOT = Path(__file__).parents[3]
PAGES = [
    page
    for page in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]
    if "```pycon" in page.read_text("utf-8")
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_shows_what_python_prints(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(ROOT / "crates/python/examples")
    text = "\n".join(re.findall(r"(?s)```pycon\n(.*?)```", page.read_text("utf-8")))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, None, None)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(
        examples
    )
    assert attempted and not failed


def test_the_course_quotes_the_example_whole():
    source = (ROOT / "crates/python/examples/isolation.py").read_text("utf-8")
    assert source in (ROOT / "docs/course/10-your-game.md").read_text("utf-8")


@pytest.mark.parametrize("name", ["alpha-beta", "evaluation"])
def test_a_notebook_runs_and_draws(name):
    notebook = nbformat.read(ROOT / f"docs/notebooks/{name}.ipynb", as_version=4)
    assert "<svg" in nbformat.writes(nbclient.execute(notebook))
