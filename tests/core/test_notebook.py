from pegwise.core.facts import CountFact, HoleFact, notes_of
from pegwise.core.marking import Mark, Turn
from pegwise.core.notebook import Note, Notebook


def test_saying_the_same_again_takes_it_back_and_the_opposite_replaces_it():
    crossed = Notebook().toggled(Note("3", False))
    assert (crossed.says("3"), crossed.says("3", 1), crossed.says("4")) == (False, None, None)
    assert crossed.toggled(Note("3", False)) == Notebook()
    assert crossed.toggled(Note("3", True)).notes == {Note("3", True)}


def test_taps_go_from_out_to_in_to_nothing():
    once = Notebook().cycled("3", 2)
    twice = once.cycled("3", 2)
    assert (once.says("3", 2), twice.symbol_held_in(2), twice.cycled("3", 2)) == (False, "3", Notebook())


def test_a_hole_holds_one_symbol_but_the_code_many():
    notebook = Notebook().with_notes(
        [Note("1", True, 2), Note("5", False, 2), Note("1", True), Note("4", True)]
    )
    assert notebook.with_notes([Note("4", True, 2)]).notes ^ notebook.notes == {
        ("1", True, 2),
        ("4", True, 2),
    }


def test_only_a_guess_with_no_marks_at_all_writes_anything():
    assert Notebook().after_turn(Turn("1122", Mark(0, 0))).notes == {Note("1", False), Note("2", False)}
    assert Notebook().after_turn(Turn("1122", Mark(0, 1))) == Notebook()


def test_facts_become_notes_where_a_notebook_has_a_place_for_them():
    facts = [CountFact(key, *bounds) for key, bounds in {"1": (0, 0), "2": (2, 4), "3": (0, 1)}.items()]
    facts += [HoleFact("4", 1, True), HoleFact("5", 2, False)]
    assert notes_of(facts) == (
        *(Note("1", False), Note("2", True)),
        *(Note("4", True, 1), Note("4", True), Note("5", False, 2)),
    )


def test_crossing_a_symbol_out_lets_it_go_but_it_can_be_held_again():
    notebook = (
        Notebook().with_notes([Note("1", True, 2), Note("3", True, 4)]).after_turn(Turn("1122", Mark(0, 0)))
    )
    assert (notebook.symbol_held_in(2), notebook.symbol_held_in(4)) == ("", "3")
    held_again = [Note("1", True, 2), Note("1", False)]
    assert Notebook().with_notes(held_again).notes == set(held_again)
