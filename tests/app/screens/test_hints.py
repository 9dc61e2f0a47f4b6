"""Hints, as screens. What they say is tested with the coach."""

import pytest

from pegwise.app.view.controls import Tone, Weight
from pegwise.app.view.events import Press, TypedLine
from pegwise.app.view.proofs import Badge, BadgeKind, KnownCode
from pegwise.ui.plain.commands import event_for
from pegwise.wording.sentence import Pegs
from tests.app.real_coach import RealCoach
from tests.support import Player

A_STEP = "A step. In guess 1: Hole 1 earns no marks."


@pytest.fixture
def player(home):
    return Player.playing(home, "amiga", "12344").guess("55555")


def test_the_first_press_only_warns(player):
    assert player.choose("Hint").message_text == "A game with a hint doesn't enter the score table."
    assert "enter the score table" in player.choose("Not now", "Hint").message_text
    assert player.coach.asked == []
    assert player.guess("12344").score_table() == [("Ann", 2)]


def test_each_press_gives_a_little_more_and_only_asking_for_a_guess_fills_the_column(player):
    assert (player.choose("Hint", "Hint").wait().message_text, player.body.lit_columns) == ("A nudge.", (0,))
    later_hints = [player.choose("Hint").wait().message_text for _ in range(4)]
    assert later_hints == [A_STEP, "Its end.", *["An offer."] * 2]
    assert player.draft_text == "....."
    assert (player.choose("Suggest a guess").wait().draft_text, len(player.body.turns)) == ("21111", 1)
    assert player.choose("Done").message_text == ""
    assert player.choose("Hint").wait().message_text == "A nudge."
    assert "hint isn't ranked" in player.guess("12344").choose("Continue").page_text


def test_a_hint_is_read_a_card_at_a_time_and_noted_at_its_end(player):
    def follow_up_labels():
        return [button.label for button in player.view.buttons if button.weight is Weight.FOLLOW_UP]

    player.guess("66666").choose("Hint", "Hint").wait().choose("Hint").wait()
    assert (player.body.badges, follow_up_labels()) == ({(0, 0): Badge(BadgeKind.NOTHING)}, ["Next (1 more)"])
    player.choose("Next (1 more)")
    assert (player.message_text, follow_up_labels()) == (
        "Its end.",
        ["Suggest a guess", "Back", "Cross it out"],
    )
    assert (player.choose("Back").message_text, player.body.dimmed_columns) == (A_STEP, (1,))
    assert (player.type("2").body.dimmed_columns, player.body.lit_columns) == ((), (0,))
    assert len(player.coach.asked) == 2


def test_the_buttons_alone_lead_from_the_warning_to_the_offer_of_a_guess(player):
    assert player.choose("Hint", "Give me a hint").wait().message_text == "A nudge."
    assert player.choose("Show me why").wait().message_text == A_STEP
    assert player.choose("Next (1 more)", "Cross it out").body.notes.code["1"] is False
    assert player.choose("Next step").wait().message_text == "An offer."


def test_agreeing_to_the_cost_of_a_guess_gives_a_guess(player):
    assert player.type("!").choose("Give me a hint").wait().draft_text == "21111"


def test_a_suggested_guess_is_erased_from_its_end_and_typed_over_from_its_start(player):
    player.type("!").choose("Give me a hint").wait()
    assert player.choose("Erase", "Erase").draft_text == "211.."
    assert player.type("!").wait().type("34").draft_text == "34111"


def test_what_is_proved_comes_into_the_codes_row_with_its_card_and_stays(player):
    player.choose("Hint", "Hint").wait().choose("Show me why").wait()
    assert player.body.known.absent == "5"
    assert player.choose("Next (1 more)").body.known.absent == "15"
    assert player.guess("66666").body.known.absent == "156"


def test_the_proof_of_a_players_own_note_gives_nothing_away_in_the_codes_row(home):
    player = Player.playing(home, "classic", "3626", coach=RealCoach()).guess("1122", "3345", "2456", "6155")
    player.send(TypedLine(":out 3")).choose("Hint", "Give me a hint").wait()
    player.choose("Correct my note", "Next step").wait()
    assert player.body.known == KnownCode(unplaced="3")


def test_one_press_shows_why_an_earlier_fact_holds(home):
    player = Player.playing(home, "classic", "2356", coach=RealCoach()).guess("1111", "1123")
    player.choose("Hint", "Hint").wait()
    while not player.view.message.earlier:
        player.choose("Hint").wait()
    card = player.message_text
    assert "Found earlier: There is no red (1) in the code." in card
    assert "Guess 1 earned no marks. So none" in player.choose("Why no red (1)?").message_text
    assert player.choose("Finish").message_text == card


def test_a_puzzle_warns_before_a_hint_costs_the_tally(home):
    player = Player(home, "classic").choose("Puzzles", "Easy").wait()
    assert "doesn't count as solved" in player.choose("Hint").message_text
    assert player.guess("2111").store.solved_puzzle_counts()["easy"] == 1


def test_a_hint_is_asked_with_the_visible_turns_and_the_column_only(player):
    player.type("11223").choose("Hint", "Hint")
    [question] = player.coach.asked
    assert (question.turns, question.draft) == (player.body.turns, "11223")
    assert "12344" not in repr(question)


def test_input_goes_on_while_it_thinks_and_esc_cancels_at_no_cost(player):
    player.choose("Hint", "Hint").type("12")
    assert (player.view.busy, player.message_text, player.draft_text) == (True, "Thinking...", "12...")
    assert player.type("{Esc}").wait().guess("344").score_table() == [("Ann", 2)]


def test_the_codes_left_are_still_counted_after_a_hint_is_cancelled(home):
    player = Player(home, "classic", secret="3632").choose("Settings", "Show how many codes are left", "Back")
    player.choose("Play").guess("1122").choose("Hint", "Cancel")
    assert player.wait().view.status.endswith("codes left")


def test_plain_mode_takes_the_keys_that_turn_cards_on_every_card(player):
    player.choose("Hint", "Hint").wait().choose("Hint").wait()
    for _card in range(2):
        assert [event_for(player.view, key) for key in "[]"] == [Press("["), Press("]")]
        player.type("]")


def test_a_hint_that_the_game_has_moved_on_from_is_dropped(player):
    assert player.choose("Hint", "Hint").guess("66666").wait().message_text == ""
    assert player.guess("12344").score_table() == [("Ann", 3)]


def test_a_failed_hint_costs_nothing(player):
    player.coach.failing = True
    assert "couldn't answer" in player.choose("Hint", "Hint").wait().message_text
    assert player.guess("12344").score_table() == [("Ann", 2)]


def test_a_hints_cards_survive_a_resume_with_their_pegs(home):
    player = Player.playing(home, "classic", "1145", coach=RealCoach()).guess("1111", "1123")
    player.choose("Hint", "Hint").wait().choose("Hint").wait()
    resumed = Player(home).choose("Continue")
    assert (resumed.body.brackets, resumed.body.known) == (player.body.brackets, player.body.known)
    heading = resumed.view.message.heading
    assert heading.parts == player.view.message.heading.parts
    assert resumed.body.brackets
    assert any(isinstance(part, Pegs) for part in heading.parts)
    assert resumed.guess("1145").score_table("classic") == []


def test_a_hint_that_is_asked_for_while_making_notes_is_shown(player):
    assert player.choose("Notes", "Hint", "Hint").wait().view.message.tone is Tone.HINT
