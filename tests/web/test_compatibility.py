"""Nothing in the built site is newer than the oldest browsers that are named, by MDN's tables.

esbuild rewrites newer syntax. This looks for the rest by name: properties, values, selectors and calls.
"""

import json
import re
from collections import defaultdict

import pytest

from tests.web.tab import ROOT

pytestmark = pytest.mark.xdist_group("browser")
OLDEST = json.loads((ROOT / "web" / "package.json").read_text("utf-8"))["oldestBrowsers"]
OLDEST |= {"safari_ios": OLDEST["safari"], "chrome_android": OLDEST["chrome"]}
# A browser that lacks one of these loses nothing that matters.
OPTIONAL = {
    *("scrollbar-color", "scrollbar-width", "text-size-adjust", "text-wrap", "forced-color-adjust"),
    *("cursor", "resize"),  # of no use on a phone
    *("page", "break-after"),  # niceties of printing
    "share",  # the clipboard stands in
}
PYTHONS_OWN = {"handle", "destroy"}  # methods that are called on Python's objects


@pytest.fixture(scope="module")
def tables(site):
    return json.loads((ROOT / "web/node_modules/@mdn/browser-compat-data/data.json").read_text("utf-8"))


def is_too_new(feature):
    def number(version):
        return [int(part) for part in re.findall(r"\d+", version or "")] or [999]

    def has(browser):
        ways = feature["__compat"]["support"][browser]
        ways = ways if isinstance(ways, list) else [ways]
        return any(
            number(way["version_added"]) <= number(OLDEST[browser]) for way in ways if "flags" not in way
        )

    return not all(map(has, OLDEST))


def too_new_by_name(*groups, depth):
    """The names that are too new in every place where they are found."""
    places = defaultdict(list)
    for _ in range(depth):
        members = [member for group in groups for member in group.items() if member[0] != "__compat"]
        for name, feature in members:
            if "__compat" in feature:
                places[name.removesuffix("_static")].append(is_too_new(feature))
        groups = [feature for _, feature in members]
    return {name for name, found in places.items() if all(found)}


def too_new_in_styles(text, tables):
    css, found = tables["css"], set()
    for name, value in re.findall(r"[{;]([-a-z]+):([^;{}]+)(?=[;}])", text):
        feature = css["properties"].get(name)
        if feature and name not in OPTIONAL:
            found |= {name} if is_too_new(feature) else set()
            found |= {f"{name}: {word}" for word in too_new_by_name(feature, depth=1) & {*value.split()}}
    for pattern, names in (
        (r"([-a-z]+)\(", too_new_by_name(css["types"], depth=3)),
        (r":([-a-z]+)(?=[^{};]*{)", too_new_by_name(css["selectors"], depth=1)),
        (r"@([-a-z]+)", too_new_by_name(css["at-rules"], depth=1)),
        (r"\(([-a-z]+)[:)]", too_new_by_name(css["at-rules"]["media"], depth=1)),
        (r"\d([a-z]+)", too_new_by_name(css["types"]["length"], depth=1)),
    ):
        found |= names & {*re.findall(pattern, text)}
    return {name for name in found - OPTIONAL if not name.startswith("-")}  # meant for one browser


def too_new_in_scripts(text, tables):
    too_new = too_new_by_name(tables["api"], tables["javascript"]["builtins"], depth=2)
    return (too_new & {*re.findall(r"(?:\.|new )(\w+)\(", text)}) - OPTIONAL - PYTHONS_OWN


def test_the_style_sheet_has_nothing_too_new(site, tables):
    assert too_new_in_styles(next(site.glob("*/style.css")).read_text("utf-8"), tables) == set()
    newer = "a:state(x){color:light-dark(red,red);scrollbar-gutter:0;width:1rex}@starting-style{}"
    assert too_new_in_styles(newer, tables) == {
        "state",
        "light-dark",
        "scrollbar-gutter",
        "rex",
        "starting-style",
    }


def test_the_scripts_have_nothing_too_new(tables):
    ours = "".join(path.read_text("utf-8") for path in (ROOT / "web" / "app").rglob("*.js"))
    assert too_new_in_scripts(ours, tables) == set()
    newer = "Promise.withResolvers(); a.showPopover(); new CloseWatcher(); a.toSorted()"
    assert too_new_in_scripts(newer, tables) == {"withResolvers", "showPopover", "CloseWatcher"}
