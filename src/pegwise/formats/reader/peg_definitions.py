"""Reads lines that say what the pegs mean, such as `X = right place, O = wrong place`."""

from collections.abc import Iterator
from typing import NamedTuple

from pegwise.formats.reader.tokens import MOST_TOKENS, Token, Tokens, senses_of
from pegwise.formats.reader.vocabulary import PLACING, USUAL_PEGS, Meaning, Sense, meaning_of


class PegDefinition(NamedTuple):
    """What a line says that one peg means."""

    name: str
    meaning: Meaning | None
    is_clear: bool  # whether every word of it was understood


def read_peg_definitions(tokens: Tokens) -> list[PegDefinition]:
    """Return what a line says that each peg means, taking one sentence at a time."""
    tokens = tokens[:MOST_TOKENS]
    ends = [end for end, token in enumerate(tokens, 1) if ". " in token.gap_after or "!" in token.gap_after]
    sentences = (tokens[start:end] for start, end in zip([0, *ends], [*ends, None], strict=True))
    return [definition for sentence in sentences for definition in _definitions_in(sentence)]


def _definitions_in(sentence: Tokens) -> Iterator[PegDefinition]:
    """Yield a definition for each peg that a sentence describes, as in `X = exact` or `exact = X`."""
    groups: list[list[str]] = []  # of names with nothing between them: `black or X`
    descriptions: list[list[Token]] = [[]]  # the words before, between and after the groups
    for before, token in zip([None, *sentence], sentence, strict=False):
        # In `B = cows` the second name is the description.
        describes = before and _is_peg_name(before) and "=" in token.gap_before and len(token.name) > 1
        if describes or not _is_peg_name(token):
            descriptions[-1].append(token)
        elif groups and not senses_of(descriptions[-1]) - {Sense.FILLER, Sense.VAGUE}:
            groups[-1].append(token.name)
        else:
            groups.append([token.name])
            descriptions.append([])
    first, *rest = map(_senses_of_description, descriptions)
    is_backwards = bool(rest and first & PLACING and not rest[-1] & PLACING)  # `right place = X`
    for names, senses in zip(groups, [first, *rest[:-1]] if is_backwards else rest, strict=False):
        is_title = len({USUAL_PEGS[name] for name in names if name in USUAL_PEGS}) > 1  # `Bulls and Cows:`
        meaning = meaning_of(senses) if is_backwards or not first & PLACING else None
        if senses & PLACING or (meaning and not is_title):
            is_clear = not (is_title or senses & {Sense.UNKNOWN, Sense.NUMBER, Sense.COUNT, Sense.VAGUE})
            yield from (PegDefinition(name, meaning, is_clear) for name in names)


def _is_peg_name(token: Token) -> bool:
    """Return whether a token could name a peg: a known peg, or any one unknown character."""
    is_linked = token.gap_after.strip() in ("=", ":") or token.gap_before.strip() == "="
    is_letter = len(token.name) == 1 and token.has(Sense.UNKNOWN)
    return is_letter or (token.has(Sense.PEG) and (is_linked or token.name != "out"))


def _senses_of_description(words: Tokens) -> set[Sense]:
    """Return the senses of the words that describe a peg. `One` adds nothing there, and `no` negates."""
    counts = [word for word in words if word.has(Sense.COUNT)]
    is_one_or_no = len(counts) == 1 and counts[0].name in ("0", "1") and counts[0].text.isalpha()
    senses = senses_of(words) - ({Sense.COUNT} if is_one_or_no else set())
    senses |= {USUAL_PEGS[word.name] for word in words if word.name in USUAL_PEGS and len(word.name) > 1}
    return senses | {Sense.NOT} if is_one_or_no and counts[0].name == "0" else senses
