"""Going through the course."""

from gettext import NullTranslations

from pegwise.app.screens import destinations
from pegwise.app.screens.learn.lessons.course import all_lessons
from pegwise.app.screens.learn.lessons.navigation import all_places
from pegwise.app.screens.learn.lessons.parts import Scenario, WorkedExample
from pegwise.app.view.events import WHY_KEY, Key, Press, TypedLine
from pegwise.coach.values.progress import LessonPart
from pegwise.core.marking import Earned
from pegwise.core.rules import code_at
from pegwise.wording import messages
from tests.support import Player


def do_the_marks_tasks(player):
    """Go from the title through the tasks of the first lesson, to the start of its first game."""
    player.choose("Learn", "Reading the marks").guess("123", "213", "154").choose("Next")
    return player.guess("444", "211").choose("Next")


def read_example(player):
    """Go through a worked example's cards, and on to the part after it."""
    while player.button_labels[-1] == "Next":
        player.choose("Next")
    return player.choose("Your turn")


def test_a_task_shows_the_code_and_what_each_peg_earned(home):
    player = Player(home).choose("Learn", "Reading the marks")
    assert (player.body.code, player.view.status) == ("145", "task 1 of 5")
    assert (
        "Not yet. The green (4) in hole 1 earned one white mark. The red (1) in hole 2 earned one white mark."
        in player.guess("413").message_text
    )
    assert player.body.earned == ((Earned.MISPLACED, Earned.MISPLACED, Earned.NOTHING),)
    assert player.view.status == "task 1 of 5"
    assert (
        "Yes! Next: Earn one white mark and nothing else. The blue (5) in hole 3 earned one black mark."
        in player.send(TypedLine("225")).message_text
    )
    assert player.view.status == "task 2 of 5"


def test_a_task_can_be_tried_for_ever_and_survives_a_bad_guess(home):
    player = Player(home).choose("Learn", "Reading the marks").guess(*["222"] * 20)
    assert len(player.body.turns) < player.body.columns
    assert "not on this board" in player.send(TypedLine("999")).message_text
    assert "Yes!" in player.guess("123").message_text


def test_the_right_marks_from_the_wrong_pegs_do_not_teach_repeats(home):
    player = Player(home).choose("Learn", "Reading the marks").guess("123", "213", "154").choose("Next")
    assert "Not yet." in player.guess("122").message_text


def test_the_first_game_hides_its_code_spells_out_the_marks_and_is_not_recorded(home):
    player = do_the_marks_tasks(Player(home, secret="312")).guess("114")
    assert (player.body.code, player.body.earned) == ("", ())
    assert player.message_text.startswith("You earned one black mark for a peg in the right hole. ")
    assert "were the code" not in player.guess("234").message_text
    assert player.guess("321").message_text.endswith(
        "If 321 were the code, guess 1 would have earned one white mark. But it earned one black mark."
    )
    assert player.guess("312").message_text.startswith("You cracked it!")
    assert player.choose("Next lesson").view.title == "Lesson: No marks"
    assert player.store.records() == player.store.unfinished_matches() == []


def test_a_double_tap_on_done_does_not_skip_the_last_tasks_explanation(home):
    player = Player(home).choose("Learn", "Reading the marks").guess("123", "213").type("154")
    seen = player.view.scene
    for _ in range(2):
        player.flow.send(Press(Key.ENTER), seen)
    assert (player.body.code, player.view.message.heading) == ("145", "Yes!")


def test_a_lost_first_game_offers_another(home):
    player = do_the_marks_tasks(Player(home, secret="312")).guess(*["111"] * 8)
    assert player.body.code == "312"
    assert LessonPart("marks", 2) not in player.store.finished_lesson_parts()
    assert player.choose("Try again").body.turns == ()


def test_the_course_does_not_depend_on_its_labels_being_different(home, monkeypatch):
    class Twins(NullTranslations):
        def gettext(self, message):
            return {"Try again": "Next lesson", "Counting": "First steps"}.get(message, message)

    monkeypatch.setattr(messages, "_translations", Twins())
    player = do_the_marks_tasks(Player(home, secret="312")).guess(*["111"] * 8)
    assert LessonPart("marks", 2) not in player.store.finished_lesson_parts()


def test_the_whole_course_leads_on_from_part_to_part_and_is_remembered(home):
    player = do_the_marks_tasks(Player(home, secret="312")).guess("312").choose("Next lesson")
    for place in all_places()[3:]:
        assert place.lesson.title in player.view.title
        if isinstance(place.part, WorkedExample):
            read_example(player)
        else:
            # The stand-in coach thinks well of just one guess.
            answer = (
                place.part.code if isinstance(place.part, Scenario) else code_at(place.part.scenario.rules, 1)
            )
            player.guess(answer).wait().choose_main_button()
    assert player.message_text.startswith("You have finished the course!")
    again = Player(home).choose("Learn")
    assert again.view.status == "13 of 13 lessons done"
    assert [entry.is_ticked for entry in again.body.entries] == [True] * len(all_lessons())
    assert again.body.progress == 1
    assert not any(again.store.solved_puzzle_counts().values())


def test_any_lesson_can_be_taken_first_and_goes_on_where_it_was_left(home):
    first = read_example(Player(home).choose("Learn", "Compare")).guess("233")
    first.choose("Next puzzle", "Notes").type("5")
    player = Player(home).choose("Learn")
    assert (player.body.selected, player.body.entries[8].end) == (0, "2 of 4 done")
    assert player.choose("Compare").view.title == "Compare: puzzle 2 of 3"
    assert player.body.notes.code == {"5": False}
    assert len(player.store.unfinished_matches()) == 1


def test_leaving_a_lessons_puzzle_leads_back_to_the_lessons(home):
    player = read_example(Player(home).choose("Learn", "No marks"))
    assert player.choose("Leave", "Save for later").view.title == "Learn"


def test_a_puzzle_that_is_missed_offers_the_example_and_is_not_done(home):
    player = read_example(Player(home).choose("Learn", "No marks"))
    assert player.body.notes.code == {}
    assert player.guess("111").choose("Example").view.title == "Lesson: No marks"
    assert player.choose("Back", "Next puzzle").view.title == "No marks: puzzle 2 of 3"
    assert player.store.finished_lesson_parts() == {LessonPart("no-marks", 0)}


def test_an_example_keeps_what_is_proved_in_view_and_shows_why_an_earlier_fact_holds(home):
    player = Player(home).choose("Learn", "Full house", "Next", "Next")
    assert (player.body.known.holes, player.body.known.absent) == ({0: "3"}, "24")
    assert player.view.message.earlier == "Found earlier: There is no orange (2) or green (4) in the code."
    assert player.type(WHY_KEY).view.message.heading == "There is no orange (2) or green (4) in the code"
    assert player.choose("Finish").view.message.heading == "Hole 1 is yellow (3)"


def test_another_screen_can_open_a_techniques_lesson(home):
    player = Player(home)
    player.flow.do(lambda flow: flow.show(destinations.ToLesson("add-up")))
    assert player.view.title == "Lesson: Add up"
    assert player.choose("Back").is_at_title


def test_the_menu_offers_practice(home):
    assert Player(home).choose("Learn").type("r").view.title == "Practice"


def test_the_path_has_chapters_a_picture_for_each_lesson_and_one_lesson_to_take_next(home):
    do_the_marks_tasks(Player(home, secret="312")).guess("312")
    menu = Player(home).choose("Learn").body
    headings = filter(None, map(menu.heading_over, range(len(menu.entries))))
    assert [*headings] == ["First steps", "Counting", "Two guesses together", "Thinking ahead"]
    assert all(entry.mark or entry.picture for entry in menu.entries)
    assert [(entry.label, entry.action) for entry in menu.entries if entry.action] == [("No marks", "Start")]
