"""Checks that every flag named in a refusal really gets past that refusal."""

import re

from pegwise import Rules
from pegwise.core.errors import BadWrittenGame

_FLAG = re.compile(r"--(board|marks|key-pegs)(?:='(\S+)'| (\S+)) if ")


def check_refusals(read_game):
    """Wrap `read_game`, so that each refusal's cure is followed as a player would follow it."""

    def read(text, board=None, **flags):
        try:
            return read_game(text, board, **flags)
        except BadWrittenGame as refusal:
            follow_cure(refusal, text, {"board": board, **flags})
            raise

    def follow_cure(refusal, text, given, steps=3):
        """Assert that each flag in a refusal's cure leads to a game, within `steps` further doubts."""
        for name, in_quotes, bare in _FLAG.findall(refusal.cure):
            value = Rules.named(bare) if name == "board" else in_quotes or bare
            flags = given | {name.replace("-", "_"): value}
            assert steps, (text, given, refusal)
            # The next refusal may only be another doubt, which can be settled too.
            if next_refusal := refusal_of(text, flags):
                assert next_refusal.cause != refusal.cause, (text, refusal)
                assert _FLAG.search(next_refusal.cure), (text, refusal, next_refusal)
                follow_cure(next_refusal, text, flags, steps - 1)
        rest = _FLAG.sub("", refusal.cure)
        if "Leave --marks out" in rest:
            assert "--marks calls" not in str(refusal_of(text, given | {"marks": None})), (text, refusal)
        if "--symbols" in rest:
            assert any(
                is_cured_by_names(refusal, text, given, names)
                for names in possible_palettes(refusal, text, given)
            ), text
        assert "--" not in re.sub("Leave --marks|--symbols", "", rest), refusal

    def refusal_of(text, flags):
        """Return the error that reading the text with these flags raises, or None."""
        try:
            read_game(text, **flags)
        except BadWrittenGame as refusal:
            return refusal
        return None

    def is_cured_by_names(refusal, text, given, names):
        """Return whether the refused line is read in these colours. Other lines may have still others."""
        next_refusal = refusal_of(refused_line(refusal, text), given | {"symbols": ",".join(names)})
        return not next_refusal or not re.search("--symbols|no guess|not on|No line", str(next_refusal))

    return read


def refused_line(refusal, text):
    return text.splitlines()[int(re.search("ine ([0-9]+)", refusal.cause)[1]) - 1]


def possible_palettes(refusal, text, given):
    """Yield each palette that starts with some neighbouring words or characters of the refused line."""
    rules, line = given["board"] or Rules.named("amiga"), refused_line(refusal, text).lower()
    for symbols in (re.findall(r"[^\s,;:|()\[\]\"]+", line), re.findall(r"\S", line)):
        for start in range(len(symbols)):
            names = [*dict.fromkeys(symbols[start : start + rules.holes])]
            yield [*names, *"αβγδεζηθικ"][: len(rules.symbols)]
