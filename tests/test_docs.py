"""The manual's examples run, and its links and file names lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

import pegwise

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").rglob("*.md"))]
LIBRARY = "docs/reference/library.md"
CODE_FOLDERS = ("src", "tests", "scripts", "benchmarks", "web/app", "web/builder")


def anchors_of(page):
    """Return the names by which GitHub lets a link go to each of the page's headings."""
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def is_broken(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return not target.exists() or bool(anchor and anchor not in anchors_of(target))


def found_in(files, pattern):
    found = [(file, match) for file in files for match in re.findall(pattern, file.read_text("utf-8"))]
    assert found
    return found


def python_files():
    return [*ROOT.glob("*.py"), *(file for folder in CODE_FOLDERS for file in (ROOT / folder).rglob("*.py"))]


@pytest.mark.parametrize("page", ["README.md", LIBRARY])
def test_the_examples_run(page):
    text = (ROOT / page).read_text(encoding="utf-8").replace("```", "")
    failed, tried = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, page, page, 0))
    assert (failed, tried > 4) == (0, True)


def test_every_public_name_is_documented():
    manual = (ROOT / LIBRARY).read_text(encoding="utf-8")
    assert [name for name in pegwise.__all__ if f"`{name}" not in manual] == []


def test_every_link_leads_to_a_page_and_a_heading():
    links = found_in(PAGES, r'(?:\]\(|src=")([^)":]+)[)"]')
    assert [(page.name, link) for page, link in links if is_broken(page, link)] == []


def test_every_module_that_a_page_names_exists():
    paths = "\n".join(file.as_posix() for file in python_files()) + "\n"
    named = found_in(PAGES, r"`([\w/]+\.py)`")
    assert [(page.name, module) for page, module in named if f"/{module}\n" not in paths] == []


def test_every_page_that_the_code_names_exists():
    named = found_in(python_files(), r"docs/[\w/-]+\.md")
    assert [(file.name, page) for file, page in named if not (ROOT / page).exists()] == []
