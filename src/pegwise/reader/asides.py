"""Remarks whose numbers are neither a guess nor marks: dates, guesses left, the secret, a win."""

import re

from pegwise.reader.vocabulary import HEADING_WORDS, TURN_WORDS, any_of

ASIDE = "…"  # stands where one was. No player's line has it, since `tidy` makes it three dots

_TURNS = rf"(?:{any_of(TURN_WORDS)}(?:e?s)?|tries|lives)"
_CODES = r"(?:(?:possible )?(?:code|combination|solution|candidate|option)s?|possibilit(?:y|ies))"
_LEFT = r"(?:left|remain(?:ing|s)?)"
_NUMBER = r"[0-9]{1,9}(?:,[0-9]{3}){0,5}"
YEAR = "(?:19|20)[0-9]{2}"

_COUNTER = re.compile(
    rf"""(?<![\w.])(?:
      (?:you\ have\ )?{_NUMBER}\ (?:more\ )?(?:{_TURNS}|{_CODES})\ {_LEFT}
    | (?:in|after|have|took|took\ you|needed|used|of)\ [0-9]{{1,2}}\ (?:more\ )?{_TURNS}
    | (?:(?:{_TURNS}|{_CODES})\ {_LEFT}|{_LEFT}(?:\ {_TURNS}|\ {_CODES})?|(?:total|of)\ {_TURNS})
        \ ?[:=]\ ?{_NUMBER}
    | (?:(?<=[(\[])|(?<=[>|]\ )){_NUMBER}\ {_LEFT}
    | exit\ (?:code|status)\ [0-9]{{1,3}}
    | try\ again(?!\ ?[:>])
    )(?!\w)""",
    re.IGNORECASE | re.VERBOSE,
)
_HEADING = re.compile(
    rf"""(?<![0-9])(?: {YEAR}([-/.])[0-9]{{1,2}}\1[0-9]{{2}}T?
    | [0-9]{{1,2}}([-/.])[0-9]{{1,2}}\2(?:{YEAR}|[0-9]{{2}})
    | (?<![0-9]:)[0-9]{{1,2}}:[0-9]{{2}}(?::[0-9]{{2}}(?:[.,][0-9]{{3}}(?=[\ \]]))?)?(?!:[0-9])
    | \b{any_of(HEADING_WORDS)}\ [0-9]{{1,2}}(?:/|\ of\ )[0-9]{{1,2}}
    | [0-9]{{1,2}}[-\ ](?:digit|letter|colou?r|peg|hole)(?=\ (?:number|code|guess|combination|secret))
    | (?:between|from)\ [0-9]{{1,12}}\ (?:and|to)\ [0-9]{{1,12}}
    )(?![0-9])""",
    re.IGNORECASE | re.VERBOSE,
)
_SECRET = re.compile(
    r"""(?<!guess\ the\ )(?<!guess\ my\ )\b(?:
      (?:secret|hidden|solution|answer|target)
      (?:\ (?:code|number|combination|sequence|word))?(?:\ (?:is|was))?
    | (?:code|combination|sequence)\ (?:is|was) | (?:number|it)\ was | (?:the|my)\ number\ is
    | (?:code|number)\ i\ (?:\w+\ ){1,3}was
    )\b[\ :=>-]*""",
    re.IGNORECASE | re.VERBOSE,
)
_WIN = re.compile(
    r"""\b(?:congrat\w+|you(?:ve|\ have)?\ (?:win|won)  # "I win" is as often said by the code's maker
    | (?:you(?:ve|\ have)?|i)\ (?:cracked|broke|solved|(?:got|guessed|found|did)\ it)
    | (?:you(?:ve|\ have)?\ (?:guessed|found)|thats|that\ is)
      \ (?:(?:the|my)\ (?:(?:secret|right|correct)\ )?(?:code|number|combination)|correct(?:ly)?|right)
      (?!\ (?:of|in\ the)\b)
    | solved|cracked)\b
    | ^\W*correct!""",
    re.IGNORECASE | re.VERBOSE,
)
_ANOTHER_GAME = re.compile(
    rf"\b(?:(?:{any_of(HEADING_WORDS - {'page'})}|player) [0-9]"
    "|(?:new|next) game|game over|play again|welcome)",
    re.IGNORECASE,
)
_WHOSE_TURN = re.compile(r"\W*(?:its |it is |now )*(my|your|[\w ]+s) (?:turn|go)\W*", re.IGNORECASE)
_WHOSE_GUESS = re.compile(r"\b(?:(my|your|\w+s) (?:next )?guess|i(?:ll)? (?:guess|try))\b", re.IGNORECASE)
_TAKING_BACK = re.compile(r"\b(?:undo|ignore|oops|mistake|typo|correction|invalid)", re.IGNORECASE)


def without_counters(text: str) -> str:
    """`9 guesses left` and the like."""
    return _COUNTER.sub(ASIDE, text)


def without_headings(text: str) -> str:
    """Dates, times, `Game 1 of 2` and `a 4-digit number`."""
    return _HEADING.sub(ASIDE, text)


def secret_start(text: str) -> re.Match[str] | None:
    """The words that would give the secret away, if a code followed them."""
    return _SECRET.search(text)


def ends_game(text: str) -> bool:
    """Whether turns after these words may be at another code."""
    return _ANOTHER_GAME.search(text) is not None


def whose(notes: list[str], line: str) -> tuple[str, str]:
    """The player named by a note such as `Ann's turn`, and the one named by a prompt such as `My guess`."""
    named = [found[1] for note in notes if (found := _WHOSE_TURN.fullmatch(note))]
    asked = _WHOSE_GUESS.search(line)
    return named[-1].lower() if named else "", (asked[1] or "my").lower() if asked else ""


def takes_back(text: str) -> bool:
    """Whether the words may withdraw the turn above them."""
    return _TAKING_BACK.search(text) is not None


def win_start(text: str) -> re.Match[str] | None:
    return _WIN.search(text)
