"""Joining the attempts that two devices have of one lineage.

Everything here is a union, a least or a greatest, so the order in which files arrive can't matter.
"""

from collections import Counter
from collections.abc import Iterable
from functools import reduce

from pegwise.coach.values.hints import Hint, hints_given
from pegwise.coach.values.progress import ReviewSummary
from pegwise.core.notebook import Note, Notebook
from pegwise.store.attempts import Saved, games_ended
from pegwise.store.encoding import as_json
from pegwise.store.hint_encoding import encode_hint

_Play = tuple[str, ...]


def joined(ours: list[Saved], theirs: list[Saved], ids: set[str]) -> list[Saved]:
    """One attempt for each way of playing, each with the notes and hints of those that it continues.

    An attempt that is continued stays on file unseen, since one that arrives later may continue it too.
    Our attempts' ids pass to what continues them. New ids are added to `ids`, which are those in use.
    """
    attempts = _by_play([*ours, *theirs])
    if attempts == _by_play(ours):
        return ours
    ends = [play for play in attempts if not any(_continues(other, play) for other in attempts)]
    our_ids = {saved.play: saved.id for saved in ours}
    for play in [saved.play for saved in ours if not (saved.is_continued or saved.play in ends)]:
        if heirs := [end for end in ends if _continues(end, play) and end not in our_ids]:
            our_ids[heirs[0]] = our_ids.pop(play)
    found = []
    for play, saved in sorted(attempts.items(), key=lambda each: each[0] not in ends):
        whole = reduce(_taking_in, (attempts[other] for other in attempts if _continues(play, other)), saved)
        match_id = our_ids.get(play) or _free_id(saved.id, ids)
        found.append(whole._replace(id=match_id, is_continued=play not in ends))
    return found


def _continues(play: _Play, earlier: _Play) -> bool:
    return len(play) > len(earlier) and play[: len(earlier)] == earlier


def _free_id(wanted: str, ids: set[str]) -> str:
    stem, number = wanted.partition("~")[0], 1
    while wanted in ids:
        number += 1
        wanted = f"{stem}~{number}"
    ids.add(wanted)
    return wanted


def _by_play(attempts: Iterable[Saved]) -> dict[_Play, Saved]:
    found: dict[_Play, Saved] = {}
    for saved in attempts:
        first = found.setdefault(saved.play, saved)
        if not first.match.over:
            moment, day, players = max((each.moment, each.day, each.match.players) for each in (first, saved))
            first = first._replace(moment=moment, day=day, match=first.match._replace(players=players))
        found[saved.play] = _taking_in(first, saved)
    return found


def _taking_in(saved: Saved, other: Saved) -> Saved:
    """An attempt, with what was done in another that has the same play or the start of it."""
    ours, theirs = saved.history, other.history
    history = ours._replace(
        helped=ours.helped | theirs.helped,
        off_table=ours.off_table | theirs.off_table,
        # Two reviews of a game can differ, as estimates do. Either will do, if every device picks the same.
        reviews=dict(sorted([*ours.reviews.items(), *theirs.reviews.items()], key=_review_order)),
        practised=ours.practised | theirs.practised,
    )
    if games_ended(saved.match) == games_ended(other.match):
        history = history._replace(ended=min(ours.ended, theirs.ended))
    if other.match.over:
        as_replay, moment, day = min(
            (each.history.ended_as_replay, each.moment, each.day) for each in (saved, other)
        )
        saved, history = saved._replace(moment=moment, day=day), history._replace(ended_as_replay=as_replay)
    saved = saved._replace(history=history)
    # Notes and hints are about the latest code.
    is_same_code = len(saved.match.games) == len(other.match.games)
    return _with_hints_of(_with_notes_of(saved, other), other) if is_same_code else saved


def _review_order(review: tuple[int, ReviewSummary]) -> str:
    return as_json(review)


def _with_notes_of(saved: Saved, other: Saved) -> Saved:
    """Where two notes contradict each other, the notebook shows the later."""
    both = [*saved.history.note_moments.items(), *other.history.note_moments.items()]
    moments = dict(sorted(both, key=lambda each: each[1]))
    if moments == saved.history.note_moments:
        return saved
    kept: list[Note] = []
    for note in sorted(moments, key=lambda note: (moments[note], note.hole or 0, note.symbol, note.is_in))[
        ::-1
    ]:
        if all(note in Notebook(frozenset({note})).with_notes([later]).notes for later in kept):
            kept.append(note)
    notebook = Notebook(frozenset(kept))
    return saved._replace(
        match=saved.match.with_notebook(notebook), history=saved.history._replace(note_moments=moments)
    )


def _with_hints_of(saved: Saved, other: Saved) -> Saved:
    firsts: dict[tuple[str, int], tuple[int, Hint]] = {}
    for each in (saved, other):
        times: Counter[str] = Counter()  # the same hint can be given twice
        for moment, hint in zip(each.history.hint_moments, hints_given(each.match), strict=True):
            times[text := as_json(encode_hint(hint))] += 1
            if (key := (text, times[text])) not in firsts or moment < firsts[key][0]:
                firsts[key] = moment, hint
    order = sorted(firsts, key=lambda key: (firsts[key][1].played, firsts[key][0], key))
    return saved._replace(
        match=saved.match._replace(hints=tuple(firsts[key][1] for key in order)),
        history=saved.history._replace(hint_moments=tuple(firsts[key][0] for key in order)),
    )
