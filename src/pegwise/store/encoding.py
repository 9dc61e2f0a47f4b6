"""Matches, hints, reviews and the assistant's games as JSON. The keys are part of the file's format.

A match's marks aren't stored, since decoding replays it. A hint is stored with all that its cards show.
"""

import json
from collections.abc import Iterable
from dataclasses import astuple
from typing import Any

from pegwise.coach.values.cards import Card, MarkKind, PegGroup, Sign
from pegwise.coach.values.hints import Hint, HintKind, hints_given
from pegwise.coach.values.progress import Mistake, ReviewSummary
from pegwise.coach.values.steps import Technique
from pegwise.core.facts import CountFact, Fact, HoleFact
from pegwise.core.game import AssistedGame, Game
from pegwise.core.marking import MOST_TURNS, read_turns
from pegwise.core.match import MATCH_LENGTHS, Difficulty, Level, Match, Origin, Rival
from pegwise.core.names import read_name
from pegwise.core.notebook import Notebook
from pegwise.core.players import Player
from pegwise.core.rules import Rules, read_guess
from pegwise.core.symbols import Spelling
from pegwise.store import checks
from pegwise.store.checks import SCORES, TURNS, read_hole, read_int, read_note, read_str, read_symbol
from pegwise.wording.sentence import Face, MarkLetter, MarkPegs, Part, Pegs, Reference, Sentence, parts_of

_MOST_PEGS_IN_PICTURE = 400  # more than every symbol in every hole of the largest board


def as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def encode_match(match: Match) -> str:
    games = [{"secret": game.secret, "guesses": [turn.guess for turn in game.turns]} for game in match.games]
    data = {
        "board": match.rules.name,
        "guess_limit": match.rules.guess_limit,
        "origin": match.origin,
        "length": match.length,
        "level": match.level,
        "day": match.day and match.day.isoformat(),
        "games": games,
        "hinted": sorted(match.hinted),
        "hints": [encode_hint(hint) for hint in hints_given(match)],
        "aborted": match.aborted,
        "notebook": sorted(match.notebook.notes, key=lambda note: (note.symbol, note.hole or 0)),
        "rival": match.rival,
        "difficulty": match.difficulty,
        "lesson": match.lesson,
        "is_replay": match.is_replay,
        "challenge": match.challenge,
    }
    return as_json(data)


def decode_match(moves: str, players: tuple[Player, ...]) -> Match:
    """Rebuild a match from its JSON by replaying it. Keys that are read with `get` came in later formats."""
    data = json.loads(read_str(moves))
    match = _replay(_decode_unplayed_match(data, players), data["games"])
    hinted = {read_int(player, range(len(match.players))) for player in data["hinted"]}
    hints = tuple(_decode_hint(match.game, hint) for hint in data["hints"])
    if (notes := data.get("notebook")) is not None:
        read_int(len(notes), range(len(match.rules.symbols) * (match.rules.holes + 1) + 1))
        # The replay has made notes of its own, which the player may have taken back.
        match = match.with_notebook(Notebook().with_notes(read_note(match.rules, note) for note in notes))
    return match._replace(hinted=frozenset(hinted), hints=hints, aborted=bool(data["aborted"]))


def _decode_unplayed_match(data: dict[str, Any], players: tuple[Player, ...]) -> Match:
    """Return the match that the JSON describes, as it was before its first secret was set."""
    origin = Origin(data["origin"])
    has_opponent, is_daily = origin is Origin.PLAYERS, origin in (Origin.DAILY, Origin.DAILY_REPLAY)
    if len(players) != (2 if has_opponent else 1) or (data["level"] and not has_opponent):
        raise ValueError("only a match has two players, or the computer")
    if bool(data["day"]) != is_daily:
        raise ValueError("a daily code has a day, and nothing else has")
    return Match(
        checks.read_rules(data["board"], data["guess_limit"]),
        players,
        origin,
        read_int(data["length"], MATCH_LENGTHS),
        Level(data["level"]) if data["level"] else None,
        checks.read_day(data["day"]) if data["day"] else None,
        rival=_decode_rival(*data["rival"]) if data.get("rival") else None,
        difficulty=Difficulty(data["difficulty"]) if data.get("difficulty") else None,
        lesson=checks.read_label(data.get("lesson", "")),
        is_replay=bool(data.get("is_replay")),
        challenge=checks.read_label(data.get("challenge", "")),
    )


def _replay(match: Match, games: Iterable[dict[str, Any]]) -> Match:
    """Return the match after each stored game's secret and guesses have been played in it."""
    for game in games:
        match = match.with_secret(read_str(game["secret"]))
        for guess in game["guesses"]:
            match = match.with_guess(guess)
    if len(match.players) == 1 and not (match.games and match.length == 1):
        raise ValueError("a one-player match is one game")
    return match


def _decode_rival(name: str, score: int, hinted: bool) -> Rival:
    return Rival(read_name(name) if name else "", read_int(score, SCORES), bool(hinted))


def encode_assisted_game(game: AssistedGame) -> str:
    rules, names = game.spelling
    data = {"board": rules.name, "guess_limit": rules.guess_limit, "names": names, "turns": game.turns}
    return as_json(data)


def decode_assisted_game(stored: str) -> AssistedGame:
    data = json.loads(read_str(stored))
    rules = checks.read_rules(data["board"], data["guess_limit"])
    names = tuple(map(checks.read_label, data["names"]))
    if names and not (all(names) and len(set(names)) == len(names) == len(rules.symbols)):
        raise ValueError("each symbol has a name of its own")
    return AssistedGame(Spelling(rules, names), read_turns(rules, data["turns"]))


def encode_hint(hint: Hint) -> dict[str, object]:
    """Return a hint as a JSON object, which is the same for equal hints."""
    return {
        "kind": hint.kind,
        "played": hint.played,
        "cards": [_encode_card(card) for card in hint.cards],
        "facts": [_encode_fact(fact) for fact in hint.facts],
        "guess": hint.guess,
        "wrong_draft": hint.wrong_draft,
        "wrong_note": hint.wrong_note,
        "background": [_encode_card(card) for card in hint.background],
    }


def _encode_card(card: Card) -> dict[str, object]:
    """Return a card as a JSON object, less any impossible sign or empty group, which would damage its row."""
    signs = (sign for sign in card.signs if sign.holes and 0 <= sign.count <= len(sign.holes))
    return {
        "heading": _encode_sentence(card.heading),
        "reason": _encode_sentence(card.reason),
        "turns": card.turns,
        "signs": [astuple(sign) for sign in signs],
        "rings": card.rings,
        "picture": [_encode_peg_group(group) for group in card.picture if group.pegs],
        "earlier": _encode_sentence(card.earlier),
        "premises": [_encode_fact(fact) for fact in card.premises],
        "facts": [_encode_fact(fact) for fact in card.facts],
        "supposed": [_encode_fact(fact) for fact in card.supposed],
        "shown": _encode_sentence(card.shown),
        "picture_words": _encode_sentence(card.picture_words),
    }


def _encode_peg_group(group: PegGroup) -> list[object]:
    pegs = ["".join(face.label for face in faces) for faces in group.pegs]
    return [pegs, _encode_sentence(group.caption), group.is_ruled_out]


def _encode_sentence(sentence: str) -> list[object]:
    return [_encode_sentence_part(part) for part in parts_of(sentence)]


def _encode_sentence_part(part: Part) -> object:
    match part:
        case Pegs(words, faces):
            return {"words": words, "pegs": "".join(face.label for face in faces)}
        case MarkPegs(words, exact, misplaced):
            return {"words": words, "exact": exact, "misplaced": misplaced}
        case MarkLetter(words, is_exact):
            return {"words": words, "is_exact": is_exact}
        case Reference(words):
            return {"words": words}
        case str():
            return part


def _encode_fact(fact: Fact) -> dict[str, object]:
    if isinstance(fact, HoleFact):
        return {"symbol": fact.symbol, "hole": fact.hole, "holds": fact.holds}
    return {"symbol": fact.symbol, "at_least": fact.at_least, "at_most": fact.at_most}


def _decode_hint(game: Game, hint: dict[str, Any]) -> Hint:
    """Rebuild a hint that was given in this game. Its cards may point only at turns played by then."""
    rules, played = game.rules, read_int(hint["played"], range(len(game.turns) + 1))
    turns = range(1, played + 1)
    first, *others = (_decode_card(rules, turns, card) for card in hint["cards"])
    return Hint(
        HintKind(hint["kind"]),
        played,
        (first, *others),
        tuple(_decode_fact(rules, fact) for fact in hint["facts"]),
        read_guess(rules, hint["guess"]) if hint["guess"] else "",
        read_guess(rules, hint["wrong_draft"]) if hint["wrong_draft"] else "",
        read_note(rules, hint["wrong_note"]) if hint["wrong_note"] else None,
        tuple(_decode_card(rules, turns, card) for card in hint["background"]),
    )


def _decode_card(rules: Rules, turns: range, card: dict[str, Any]) -> Card:
    return Card(
        _decode_sentence(rules, card["heading"]),
        _decode_sentence(rules, card["reason"]),
        tuple(read_int(turn, turns) for turn in card["turns"]),
        tuple(_decode_sign(rules, turns, sign) for sign in card["signs"]),
        tuple((read_int(turn, turns), read_hole(rules, hole)) for turn, hole in card["rings"]),
        _decode_picture(rules, card["picture"]),
        _decode_sentence(rules, card["earlier"]),
        tuple(_decode_fact(rules, fact) for fact in card["premises"]),
        tuple(_decode_fact(rules, fact) for fact in card["facts"]),
        tuple(_decode_fact(rules, fact) for fact in card["supposed"]),
        _decode_sentence(rules, card["shown"]),
        _decode_sentence(rules, card["picture_words"]),
    )


def _decode_sign(rules: Rules, turns: range, sign: list[Any]) -> Sign:
    turn, stored_holes, mark, count, supposed = sign
    holes = tuple(read_hole(rules, hole) for hole in stored_holes)
    if not 0 < len(holes) == len(set(holes)):
        raise ValueError("a sign is on one or more different pegs")
    count = read_int(count, range(len(holes) + 1))
    return Sign(read_int(turn, turns), holes, MarkKind(mark), count, bool(supposed))


def _decode_picture(rules: Rules, groups: list[Any]) -> tuple[PegGroup, ...]:
    picture = tuple(_decode_peg_group(rules, *group) for group in groups)
    if sum(len(group.pegs) for group in picture) > _MOST_PEGS_IN_PICTURE:
        raise ValueError("a picture fits on a card")
    return picture


def _decode_peg_group(rules: Rules, pegs: list[str], caption: list[Any], is_ruled_out: bool) -> PegGroup:
    first, *others = (_decode_faces(rules, keys) for keys in pegs)
    return PegGroup((first, *others), _decode_sentence(rules, caption), bool(is_ruled_out))


def _decode_faces(rules: Rules, keys: str) -> tuple[Face, ...]:
    """Return the faces of some symbols or of a code. Raises `ValueError` if there are none, or too many."""
    read_int(len(keys), range(1, max(rules.holes, len(rules.symbols)) + 1))
    return tuple(Spelling(rules).faces[key] for key in keys)


def _decode_sentence(rules: Rules, parts: list[Any]) -> Sentence:
    return Sentence(*(_decode_sentence_part(rules, part) for part in parts))


def _decode_sentence_part(rules: Rules, part: str | dict[str, Any]) -> Part:
    if isinstance(part, str):
        return checks.read_text(part)
    words = checks.read_text(part["words"])
    if "pegs" in part:
        return Pegs(words, _decode_faces(rules, part["pegs"]))
    if "exact" in part:
        return MarkPegs(words, _read_count(rules, part["exact"]), _read_count(rules, part["misplaced"]))
    if "is_exact" in part:
        return MarkLetter(words, bool(part["is_exact"]))
    return Reference(words)


def _decode_fact(rules: Rules, fact: dict[str, Any]) -> Fact:
    symbol = read_symbol(rules, fact["symbol"])
    if "hole" in fact:
        return HoleFact(symbol, read_hole(rules, fact["hole"]), bool(fact["holds"]))
    return CountFact(symbol, _read_count(rules, fact["at_least"]), _read_count(rules, fact["at_most"]))


def _read_count(rules: Rules, number: object) -> int:
    """Return a stored number of pegs. Raises `ValueError` unless it is from 0 to the number of holes."""
    return read_int(number, range(rules.holes + 1))


def decode_review(lost: float, mistakes: Iterable[Any]) -> ReviewSummary:
    """Rebuild a review's summary from the two items of its JSON list."""
    by_turn = {}
    for turn, loss, missed, practised in mistakes:
        technique = Technique(missed) if missed else None
        by_turn[turn] = Mistake(read_int(turn, TURNS), _read_loss(loss), technique, bool(practised))
    return ReviewSummary(_read_loss(lost), tuple(by_turn.values()))


def _read_loss(guesses: float) -> float:
    """Return a stored number of wasted guesses. Raises `ValueError` for a huge one, infinity or NaN."""
    if not abs(guesses) < MOST_TURNS**2:
        raise ValueError(guesses)
    return float(guesses)
