"""A key to the pegs, such as `X = right place, O = wrong place`."""

from collections.abc import Iterator
from typing import NamedTuple

from pegwise.formats.reader.tokens import MOST_TOKENS, Token, Tokens, senses_of
from pegwise.formats.reader.vocabulary import CUSTOM, PLACING, Meaning, Sense, meaning_of


class Definition(NamedTuple):
    """What a line says of one peg."""

    name: str
    meaning: Meaning | None
    is_clear: bool  # whether every word of it was understood


def read_key(tokens: Tokens) -> list[Definition]:
    tokens = tokens[:MOST_TOKENS]
    ends = [at for at, token in enumerate(tokens, 1) if ". " in token.stop or "!" in token.stop]
    sentences = (tokens[start:end] for start, end in zip([0, *ends], [*ends, None], strict=True))
    return [definition for sentence in sentences for definition in _definitions(sentence)]


def _definitions(sentence: Tokens) -> Iterator[Definition]:
    groups: list[list[str]] = []  # of names with nothing between them: `black or X`
    descriptions: list[list[Token]] = [[]]  # the words before, between and after the groups
    for before, token in zip([None, *sentence], sentence, strict=False):
        # In `B = cows` the second name is the description.
        describes = before is not None and _is_name(before) and "=" in token.gap and len(token.name) > 1
        if describes or not _is_name(token):
            descriptions[-1].append(token)
        elif groups and not senses_of(descriptions[-1]) - {Sense.FILLER, Sense.VAGUE}:
            groups[-1].append(token.name)
        else:
            groups.append([token.name])
            descriptions.append([])
    first, *rest = map(_senses, descriptions)
    is_backwards = bool(rest and first & PLACING and not rest[-1] & PLACING)  # `right place = X`
    for names, senses in zip(groups, [first, *rest[:-1]] if is_backwards else rest, strict=False):
        is_title = len({CUSTOM[name] for name in names if name in CUSTOM}) > 1  # `Bulls and Cows: ...`
        meaning = meaning_of(senses) if is_backwards or not first & PLACING else None
        if senses & PLACING or (meaning and not is_title):
            is_clear = not (is_title or senses & {Sense.UNKNOWN, Sense.NUMBER, Sense.COUNT, Sense.VAGUE})
            yield from (Definition(name, meaning, is_clear) for name in names)


def _is_name(token: Token) -> bool:
    is_linked = token.stop.strip() in ("=", ":") or token.gap.strip() == "="
    is_letter = len(token.name) == 1 and token.has(Sense.UNKNOWN)
    return is_letter or (token.has(Sense.PEG) and (is_linked or token.name != "out"))


def _senses(description: Tokens) -> set[Sense]:
    """A key speaks of one peg, so `one` adds nothing, and `no digit is right` is its opposite."""
    counts = [token for token in description if token.has(Sense.COUNT)]
    is_one = len(counts) == 1 and counts[0].name in ("0", "1") and counts[0].text.isalpha()
    senses = senses_of(description) - ({Sense.COUNT} if is_one else set())
    senses |= {CUSTOM[token.name] for token in description if token.name in CUSTOM and len(token.name) > 1}
    return senses | {Sense.NOT} if is_one and counts[0].name == "0" else senses
