"""The property that every refusal in these tests is held to: a flag that it names gets past it."""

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
            follow(refusal, text, {"board": board, **flags})
            raise

    def follow(refusal, text, given, steps=3):
        for name, in_quotes, bare in _FLAG.findall(refusal.cure):
            value = Rules.named(bare) if name == "board" else in_quotes or bare
            flags = given | {name.replace("-", "_"): value}
            assert steps, (text, given, refusal)
            if then := refusal_of(text, flags):  # it may only be another doubt, which can be settled too
                assert then.cause != refusal.cause, (text, refusal)
                assert _FLAG.search(then.cure), (text, refusal, then)
                follow(then, text, flags, steps - 1)
        rest = _FLAG.sub("", refusal.cure)
        if "Leave --marks out" in rest:
            assert "--marks calls" not in str(refusal_of(text, given | {"marks": None})), (text, refusal)
        if "--symbols" in rest:
            assert any(is_past(refusal, text, given, names) for names in names_in(refusal, text, given)), text
        assert "--" not in re.sub("Leave --marks|--symbols", "", rest), refusal

    def refusal_of(text, flags):
        try:
            read_game(text, **flags)
        except BadWrittenGame as refusal:
            return refusal
        return None

    def is_past(refusal, text, given, names):
        """Whether the refused line is read in these colours. Other lines may have still others."""
        then = refusal_of(line_of(refusal, text), given | {"symbols": ",".join(names)})
        return not then or not re.search("--symbols|no guess|not on|not a colour|No line", str(then))

    return read


def line_of(refusal, text):
    return text.splitlines()[int(re.search("ine ([0-9]+)", refusal.cause)[1]) - 1]


def names_in(refusal, text, given):
    """Each palette that starts with some neighbouring words or characters of the refused line."""
    rules, line = given["board"] or Rules.named("amiga"), line_of(refusal, text).lower()
    for symbols in (re.findall(r"[^\s,;:|()\[\]\"]+", line), re.findall(r"\S", line)):
        for start in range(len(symbols)):
            names = [*dict.fromkeys(symbols[start : start + rules.holes])]
            yield [*names, *"αβγδεζηθικ"][: len(rules.symbols)]
