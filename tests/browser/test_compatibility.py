"""All that the built site uses is fully supported from the oldest named browsers on, by MDN's tables.

esbuild rewrites newer syntax. This looks for the rest by name: properties, values, selectors and calls.
"""

import json
import re
from collections import defaultdict

import pytest

from tests.browser.tab import ROOT

pytestmark = pytest.mark.xdist_group("browser")
OLDEST = json.loads((ROOT / "web" / "package.json").read_text("utf-8"))["oldestBrowsers"]
OLDEST |= {"safari_ios": OLDEST["safari"], "chrome_android": OLDEST["chrome"]}
# A browser that lacks one of these loses nothing that matters.
OPTIONAL = {
    *("scrollbar-color", "scrollbar-width", "text-size-adjust", "text-wrap", "forced-color-adjust"),
    *("cursor", "resize"),  # of no use on a phone
    *("page", "break-after"),  # niceties of printing
    "mod",  # only tidies the rows above a hint, and is behind an @supports
    *("align-content: safe", "justify-content: safe"),  # things stand at the top, and not in the middle
    "selection",  # the browser's own colours stand in
    "share",  # the clipboard stands in
}
# Some browser supports each of these only in part, and the style sheet must have what makes up for that.
WORKAROUNDS = {
    "overscroll-behavior": "height:calc(100dvh + 1px)",  # it needs something to scroll
    "user-select": "-webkit-user-select:",
}
# MDN marks support that is not the whole, standard feature with one of these.
CAVEATS = {"partial_implementation", "flags", "prefix", "alternative_name"}
NEVER = [999]  # a version later than any browser's
NOT_THE_BROWSERS = {"adopt", "destroy", "draw", "first", "handle"}  # methods of our own and Python's objects


@pytest.fixture(scope="module")
def tables(site):
    """Return MDN's tables, which building the site has installed."""
    return json.loads((ROOT / "web/node_modules/@mdn/browser-compat-data/data.json").read_text("utf-8"))


def is_unsupported(feature):
    """Say whether any named browser lacks full support for a feature, in its oldest version or later."""

    def parse_version(version):
        return [int(part) for part in re.findall(r"\d+", version or "")] or NEVER

    def is_supported_by(browser):
        statements, oldest = feature["__compat"]["support"][browser], parse_version(OLDEST[browser])
        spans = [
            (parse_version(statement["version_added"]), parse_version(statement.get("version_removed")))
            for statement in (statements if isinstance(statements, list) else [statements])
            if CAVEATS.isdisjoint(statement)
        ]
        # Wherever one span of full support ends, another must have begun.
        versions = [oldest, *(end for _, end in spans if oldest < end < NEVER)]
        return all(any(start <= version < end for start, end in spans) for version in versions)

    return not all(map(is_supported_by, OLDEST))


def unsupported_by_name(*groups, depth):
    """Return the names, down to this depth in the tables, that lack full support wherever they are found."""
    places = defaultdict(list)
    for _ in range(depth):
        members = [member for group in groups for member in group.items() if member[0] != "__compat"]
        for name, feature in members:
            if "__compat" in feature:
                places[name.removesuffix("_static")].append(is_unsupported(feature))
        groups = [feature for _, feature in members]
    return {name for name, found in places.items() if all(found)}


def unsupported_in_styles(text, tables):
    css, found = tables["css"], set()
    for name, value in re.findall(r"[{;]([-a-z]+):([^;{}]+)(?=[;}])", text):
        feature = css["properties"].get(name)
        if feature and name not in OPTIONAL:
            found |= {name} if is_unsupported(feature) else set()
            found |= {f"{name}: {word}" for word in unsupported_by_name(feature, depth=1) & {*value.split()}}
    for pattern, names in (
        (r"([-a-z]+)\(", unsupported_by_name(css["types"], depth=3)),
        (r":([-a-z]+)(?=[^{};]*{)", unsupported_by_name(css["selectors"], depth=1)),
        (r"@([-a-z]+)", unsupported_by_name(css["at-rules"], depth=1)),
        (r"\(([-a-z]+)[:)]", unsupported_by_name(css["at-rules"]["media"], depth=1)),
        (r"\d([a-z]+)", unsupported_by_name(css["types"]["length"], depth=1)),
    ):
        found |= names & {*re.findall(pattern, text)}
    return {name for name in found - OPTIONAL if not name.startswith("-")}  # meant for one browser


def unsupported_in_scripts(text, tables):
    unsupported = unsupported_by_name(tables["api"], tables["javascript"]["builtins"], depth=2)
    return (unsupported & {*re.findall(r"(?:\.|new )(\w+)\(", text)}) - OPTIONAL - NOT_THE_BROWSERS


def test_the_style_sheet_has_nothing_unsupported(site, tables):
    styles = next(site.glob("*/style.css")).read_text("utf-8")
    assert unsupported_in_styles(styles, tables) == {
        name for name, cure in WORKAROUNDS.items() if cure in styles
    }
    newer = "a:state(x){color:light-dark(red,red);scrollbar-gutter:0;width:1rex}@starting-style{}"
    assert unsupported_in_styles(newer, tables) == {
        "state",
        "light-dark",
        "scrollbar-gutter",
        "rex",
        "starting-style",
    }


def test_the_scripts_have_nothing_unsupported(tables):
    ours = "".join(path.read_text("utf-8") for path in (ROOT / "web" / "app").rglob("*.js"))
    assert unsupported_in_scripts(ours, tables) == set()
    newer = "Promise.withResolvers(); a.showPopover(); new CloseWatcher(); a.toSorted()"
    assert unsupported_in_scripts(newer, tables) == {"withResolvers", "showPopover", "CloseWatcher"}


@pytest.mark.parametrize(
    ("statements", "is_enough"),
    [
        ([{"version_added": "1"}], True),
        ([{"version_added": "1", "partial_implementation": True}], False),
        ([{"version_added": "1", "prefix": "-webkit-"}], False),
        ([{"version_added": "1", "version_removed": "500"}], False),
        ([{"version_added": "500"}, {"version_added": "1", "version_removed": "500"}], True),
    ],
)
def test_only_full_and_lasting_support_counts(statements, is_enough):
    assert is_unsupported({"__compat": {"support": dict.fromkeys(OLDEST, statements)}}) != is_enough
