"""What Pegwise prints in any language is read back, whichever language is in use."""

import pytest

from pegwise.app.screens.common.share_text import with_label
from pegwise.core.marking import Mark, Turn
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling, colour_names, colours_as_keys, colours_by_word
from pegwise.formats.challenges.messages import find_links
from pegwise.formats.challenges.results import group_results, read_chat
from pegwise.formats.reader import read_game, read_turn
from pegwise.ui.plain.lines import with_colours_named
from pegwise.wording.languages import ENGLISH, language_names, simplified, use_language
from pegwise.wording.messages import all_of, pgettext
from tests.formats.challenges.test_messages import CLASSIC, DAY, PINNED

TURNS = Turn("12345", Mark(1, 0)), Turn("67800", Mark(0, 2)), Turn("81234", Mark(2, 3))
AMIGA = Spelling(Rules.named("amiga"))


@pytest.fixture(autouse=True, params=[*language_names()])
def _language(request):
    use_language(request.param)
    yield
    use_language(ENGLISH)


@pytest.mark.parametrize("change", [str, str.upper, simplified, with_colours_named])
def test_a_printed_game_reads_back(change):
    lines = [change(AMIGA.write_turn(*numbered)) for numbered in enumerate(TURNS, 1)]
    use_language(ENGLISH)
    assert read_game("\n".join(lines)).turns == TURNS


@pytest.mark.parametrize("change", [str, str.upper, simplified])
@pytest.mark.parametrize("join", [" ".join, all_of])
def test_colours_read_back(change, join):
    guesses = [change(join(map(AMIGA.name, turn.guess))) for turn in TURNS]
    use_language(ENGLISH)
    for typed, turn in zip(guesses, TURNS, strict=True):
        assert colours_as_keys(AMIGA.rules, typed) == turn.guess
        assert read_turn(AMIGA, f"{typed}: {turn.mark}") == turn


def test_no_colour_has_the_name_of_another_in_any_language():
    for colour, name in colour_names().items():
        assert name.isalpha()
        assert colours_by_word()[name.lower()] == colours_by_word()[simplified(name)] == colour


def test_an_initial_among_english_names_is_no_conjunction():
    assert read_turn(Spelling(CLASSIC), "red red y green 1 0").guess == "1134"
    assert len(colours_as_keys(CLASSIC, "red y green blue red")) == 5


def test_shared_results_read_back():
    daily = "Pegwise classic 1/10, " + pgettext("headline", "daily {date}", date=str(DAY))
    challenge = with_label(next(iter(PINNED)))
    messages = [
        f"[10:15] Ann: {daily}\n⚫⚫⚫⚫",
        f"[10:16] Bob: {daily}, {pgettext('headline', 'with hints')}\n⚫⚫⚫⚫",
        f"[10:17] Cy: {daily}, {pgettext('headline', 'replayed')}\n⚫⚫⚫⚫",
        f"[10:18] Di: Pegwise classic 3/10\n⚫➖➖➖\n⚫⚪➖➖\n⚫⚫⚫⚫\n{challenge}",
        f"[10:19] Ed: {challenge}",
        challenge,
        with_label("PWB3N4N2"),
    ]
    use_language(ENGLISH)
    sightings, damaged = read_chat("\n".join(messages))
    found = [
        [(each.player.name, each.score, each.hinted) for each in group.results]
        for group in group_results(sightings)
    ]
    assert found == [[("Ann", 1, False), ("Bob", 1, True)], [("Kim", 3, False)]]
    assert [(each.speaker, len(each.marks)) for each in sightings[-3:]] == [("Di", 12), ("Ed", 0), ("", 0)]
    assert len(damaged) == 1
    assert find_links(messages[0])[0].day == DAY
