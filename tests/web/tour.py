"""A tour of every kind of screen, in parts. Each starts from the title, and names the screens as it goes."""

from tests.web.tab import challenge

WRITTEN_GAME = "1122 1 0\n3344 0 2"


def _stops(tab, *stops):
    """Each is a name, the keys that lead there, and words on the screen that show that they did."""
    for name, keys, words in stops:
        tab.type(keys).wait_for_coach()
        assert words in tab.page.inner_text(".live"), name
        yield name


def _starting(tab):
    return _stops(
        tab,
        ("title", "", "Today's code"),
        ("boards", "b", "Classic"),
        ("own-board", "o", "Holes"),
        ("together", "{Ctrl-E}o", "Send a code"),
        ("settings", "{Esc}e", "On the pegs"),
        ("export", "x", "Home Screen"),
        ("rules", "{Ctrl-E}i", "How to play"),
        ("psion-form", "{Esc}l", "Psion"),
        ("first-game", "{Ctrl-E}g", "Done"),
    )


def _playing(tab):
    tab.follow(challenge("amiga", "66025")).guess("11223", "44556", "77884")
    return _stops(
        tab,
        ("play", "56", "Done"),
        ("hint", "?", "Done"),
        ("notebook", "*#5{Down}23366", "Pegs"),
        ("leaving", "*#{Esc}", "Leave"),
        ("card", "{Esc}{Up}{Up}{Up}{Up}57700{Enter}66025{Enter}", "Cracked in 5"),
        ("won", "b", "The code was"),
        ("review", "{Esc}v", "Review"),
        ("review-later", "{Right}{Right}{Right}", "Review"),
        ("figures", "{Left}f", "codes before"),
    )


def _matches(tab):
    return _stops(
        tab,
        ("form", "2", "Two players"),
        ("setting", "Ann{Enter}Bartholomew the Bold{Enter}1{Enter}123", "Ann"),
        ("hand-over", "4{Enter}", "Over to"),
        ("result", "{Enter}1234{Enter}{Enter}6565{Enter}{Enter}1111{Enter}6565{Enter}{Enter}", "Rematch"),
        ("scores", "{Ctrl-E}s", "Score table"),
    )


def _large_boards(tab):
    tab.follow(challenge("12x26", "HIJGGFKGZZAB")).guess("AABBCCDDEEFF", "GGHHIIJJKKLL", "MMNNOOPPQQRR")
    return _stops(tab, ("12x26", "HIJ", "Done"), ("12x26-notebook", "*#A{Down}BCC", "Pegs"))


def _learning(tab):
    return _stops(
        tab,
        ("lessons", "n", "Learn"),
        ("lesson", "c{Enter}", "Lesson"),
        ("levels", "{Ctrl-E}p", "Fiendish"),
        ("puzzle", "1", "Done"),
    )


def _assisting(tab):
    yield from _stops(tab, ("assistant-form", "a", "The assistant"))
    tab.spot("key:").click()
    tab.settle().wait_for_coach().spot("key:&").click()
    yield from _stops(tab.settle(), ("pasting", "", "Paste"))
    tab.find("textarea").fill(WRITTEN_GAME)
    tab.settle().spot("key:").click()
    yield from _stops(tab.settle(), ("assistant", "{Enter}", "Erase"))


def _looking_back(tab):
    for secret in ("1112", "1113", "1114"):  # one finished game, and two that aren't
        tab.follow(challenge("classic", secret)).guess("1112").type("{Ctrl-E}")
    return _stops(
        tab,
        ("progress", "h", "Calendar"),
        ("calendar", "y", "Choose a day"),
        ("record", "{Ctrl-E}t", "progress"),
        ("resume", "{Ctrl-E}r", "Continue which"),
    )


PARTS = (_starting, _playing, _matches, _large_boards, _learning, _assisting, _looking_back)
