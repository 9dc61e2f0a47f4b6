from pegwise.app.view.events import Choose, Clear, Paste, TypedLine


def test_events_of_different_kinds_are_never_equal():
    assert len({Choose(1), Clear(1), TypedLine("1"), Paste("1"), Choose(1)}) == 4
