"""What the game saves and looks up."""

import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from os import PathLike
from pathlib import Path
from random import SystemRandom

from pegwise.coach.values.progress import LessonPart, PracticePosition, ReviewedGame, ReviewSummary
from pegwise.core import ranking
from pegwise.core.challenges import ChallengeResult
from pegwise.core.errors import BadName
from pegwise.core.game import AssistedGame
from pegwise.core.match import Difficulty, Match, Origin, PlayedGame
from pegwise.core.names import given_name
from pegwise.core.players import ID_BITS, Player, player_id, with_labels
from pegwise.core.ranking import Score
from pegwise.core.record import DailyOutcome, DailyStatus, Record, Result, calendar_of
from pegwise.core.rules import Rules
from pegwise.store import exports
from pegwise.store.attempts import SavedMatch, review_of
from pegwise.store.challenges import ReceivedResult
from pegwise.store.data_file import FileUnavailable
from pegwise.store.identities import Contents, strangers_in
from pegwise.store.merge import ImportSummary, merge, merge_matches
from pegwise.store.players import PlayerRow
from pegwise.store.sql import NO_LIMIT
from pegwise.store.tables import Tables
from pegwise.store.write_queue import News, QueuedMove, WriteQueue
from pegwise.wording.messages import _

_MEND = "Mend that, and try again."


class Store:
    """The saved data in one folder. A fault in the file isn't raised: see `trouble` and `take_news`."""

    def __init__(
        self,
        folder: str | PathLike[str],
        today: Callable[[], date] = date.today,
        seconds: Callable[[], float] = time.time,
        random_bits: Callable[[int], int] = SystemRandom().getrandbits,
    ) -> None:
        """Keep the saved data in `folder`. `today` and `seconds` are the clocks that date each move.

        Unless a method says otherwise, it is about the player who is playing now.
        """
        self.storage_trouble = ""  # why a browser can't store the file itself, if it can't
        self._queue = WriteQueue(Path(folder))
        self._read, self._change = self._queue.read, self._queue.add_change
        self._today, self._seconds = today, seconds
        self._random_bits = random_bits
        self._newcomer = self._new_player("")  # plays until something is saved
        self._assisted_game: AssistedGame | None = None  # the game that the assistant was last given

    # How saving is going

    @property
    def trouble(self) -> str:
        """The reason that nothing is being saved just now, in a few words. It is empty if all is well."""
        return self._queue.trouble or self.storage_trouble

    @property
    def write_count(self) -> int:
        """How often this store has changed the file. When it rises, a browser has something new to keep."""
        return self._queue.file.write_count

    @property
    def has_unsaved_changes(self) -> bool:
        return self._queue.has_changes

    def retry_writes(self) -> None:
        """Try again to write any changes that couldn't be saved."""
        self._queue.flush()

    def close(self) -> None:
        """Make a last and more patient try at writing any unsaved changes."""
        self._queue.flush_patiently()

    def take_news(self) -> list[News]:
        """Return and clear the warnings for the player: damaged data, or moves another process overrode."""
        news, self._queue.news = self._queue.news, []
        return news

    # Players

    @property
    def player(self) -> Player:
        """The player who is playing now."""
        return self._read(self._playing)

    def _playing(self, tables: Tables) -> Player:
        return tables.players.playing() or next(with_labels([self._newcomer]))

    def _new_player(self, name: str) -> Player:
        return Player(player_id(self._random_bits(ID_BITS)), name)

    def _now(self) -> int:
        return round(1000 * self._seconds())

    def players(self) -> list[Player]:
        """Return this device's own players, and then their friends."""
        return list(
            dict.fromkeys(
                self._read(
                    lambda tables: [*(tables.players.own() or [self._playing(tables)]), *tables.players.all()]
                )
            )
        )

    def player_named(self, name: str) -> Player:
        """Return this device's player of that name, making one if need be. "" is the player without a name."""
        new, now = self._new_player(name := given_name(name)), self._now()
        if not self._read(lambda tables: tables.players.named(name)):
            self._change(lambda tables: tables.players.add_own(new, now))
        return self._read(lambda tables: tables.players.named(name)) or new

    def switch_to(self, player: Player) -> None:
        """Make one of this device's players the one who is playing now."""
        if player != self.player:
            self._change(lambda tables: tables.players.switch_to(tables.players.add_own(player)))

    def rename(self, player: Player, name: str) -> None:
        """Change what one of this device's players is called. Raises `BadName` if another has that name."""
        name, now = given_name(name), self._now()
        if self._read(lambda tables: tables.players.named(name)) not in (None, player):
            raise BadName(
                _("Somebody else here has that name."), _("Choose another, or join the two players.")
            )
        self._change(lambda tables: tables.players.rename(tables.players.add_own(player), name, now))

    def join(self, player: Player, into: Player) -> None:
        """Make all that belongs to a player or a friend belong to another."""

        def join_and_merge(tables: Tables) -> None:
            tables.players.join(player, tables.players.add_own(into))
            merge_matches(tables, [], [into])

        self._change(join_and_merge)

    def joined_players(self, player: Player) -> list[Player]:
        """Return those who were joined to a player, by an import too, under the names that they had."""
        rows = self._read(lambda tables: tables.players.rows.values())
        return [Player(row.id, row.name) for row in rows if row.id != row.person == player.id]

    def set_apart(self, player: Player, *, is_friend: bool) -> None:
        """Make a player, a friend or one of `joined_players` a friend, or else a player of this device."""

        def set_apart_and_merge(tables: Tables) -> None:
            row, before = tables.players.rows[player.id], tables.players.by_id[player.id]
            tables.players.put(row._replace(person=row.id, is_own=not is_friend, is_playing=False))
            host = tables.players.rows[before.id]
            if host.id != row.id and (host.name, host.named_at) == (row.name, row.named_at):
                tables.players.put(host._replace(name="", named_at=0))  # the name came with the join
            merge_matches(tables, [], [player, before])

        self._change(set_apart_and_merge)

    # Matches

    def save(self, match_id: str, before: Match, after: Match) -> None:
        """Save a match as it is `after` a move. Raises `MatchOutOfDate` unless the file holds `before`."""
        move = QueuedMove(before, after, self._today(), self._now())
        self._queue.add_move(match_id, move)

    def match(self, match_id: str) -> Match | None:
        saved = self._read(lambda tables: tables.matches.get(match_id))
        return saved.match if saved else None

    def match_count(self, player: Player) -> int:
        """Return how many matches a player, a friend or one of `joined_players` has played in."""
        return self._read(lambda tables: tables.matches.count_with(player))

    def unfinished_matches(self, most: int = NO_LIMIT, player: Player | None = None) -> list[SavedMatch]:
        """Return the matches that this player, or whoever is playing, can resume, the latest first."""
        return self._read(
            lambda tables: tables.matches.latest_unfinished(player or self._playing(tables), most)
        )

    def ended_matches(self, most: int) -> list[Match]:
        """Return the matches that were finished or given up, the latest first."""
        return [
            saved.match
            for saved in self._read(lambda tables: tables.matches.latest_ended(self._playing(tables), most))
        ]

    def last_finished_game(self, rules: Rules | None = None) -> PlayedGame | None:
        """Return the latest game that was played to the end here, on this board or on any."""

        def find_latest_readable_game(tables: Tables) -> PlayedGame | None:
            # Nearly always the very latest will do. The rest are read only if it is damaged.
            for most in (1, NO_LIMIT):
                for result in tables.results.latest_finished(rules.name if rules else None, most):
                    if played := _find_finished_game(tables, result):
                        return played
            return None

        return self._read(find_latest_readable_game)

    def has_finished_game(self) -> bool:
        """Return whether any game has been played to the end."""
        return self.last_finished_game() is not None

    def finished_game(self, result: Result) -> PlayedGame | None:
        """Return the game that a result came from, if it was played to the end and can still be read."""
        return self._read(lambda tables: _find_finished_game(tables, result))

    # Challenges

    def challenge_attempt(self, challenge: str) -> SavedMatch | None:
        """Return the match on a challenge that was received: the first to be finished, or else the latest."""
        games = self._read(lambda tables: tables.matches.at_challenge(challenge, self._playing(tables)))
        return next(iter([saved for saved in reversed(games) if saved.match.finished] or games), None)

    def game_at_challenge(self, challenge: str) -> PlayedGame | None:
        """Return the first finished game at a challenge's code, whether it was received or shared."""
        results = self._read(lambda tables: tables.results.at_challenge(challenge, self._playing(tables)))
        return self.finished_game(results[-1]) if results else None

    def challenge_results(self) -> list[ChallengeResult]:
        """Return the results that have come in links, and the codes set for friends, the earliest first."""

        def find_results(tables: Tables) -> list[ChallengeResult]:
            ids = tables.players.ids_of(self._playing(tables))
            return [each.result for each in tables.challenges.all() if each.receiver in ids]

        return self._read(find_results)

    def add_challenge_results(self, results: list[ChallengeResult]) -> None:
        """Save results, but for a second from the same sender. A sender who isn't known becomes a friend."""
        now = self._now()

        def add_results(tables: Tables) -> None:
            receiver = tables.players.add_own(self._playing(tables))
            for result in results:
                sender = result.player
                if sender.id not in tables.players.rows:
                    tables.players.put(PlayerRow(sender.id, sender.id))
                is_new = tables.challenges.add(ReceivedResult(receiver.id, sender.id, result))
                known = tables.players.by_id[sender.id]
                if is_new and known.is_friend and sender.name not in ("", known.name):
                    tables.players.rename(sender, sender.name, now)

        self._change(add_results)

    # Daily codes

    def todays_daily(self, rules: Rules) -> DailyStatus:
        """Return today's ranked daily match on a board, or the id for a new one."""
        today = self._today()
        for saved in self.daily_attempts(today, today, rules):
            if saved.match.origin is Origin.DAILY:
                return DailyStatus(saved.id, saved.match)
        return DailyStatus(
            self._read(lambda tables: tables.matches.unused_daily_id(rules, today, self._playing(tables))),
            None,
        )

    def streaks(self) -> tuple[int, int]:
        """Return the days running with a daily cracked unhelped, on any board, and the most there have been."""
        return self._read(lambda tables: tables.results.streaks(None, self._playing(tables), self._today()))

    def daily_attempts(self, first: date, last: date, rules: Rules | None = None) -> list[SavedMatch]:
        """Return the games at those days' codes, replays too, on this board or on any, the latest first."""
        board = rules.name if rules else None
        return self._read(lambda tables: tables.matches.on_days(first, last, board, self._playing(tables)))

    def calendar(self, first: date, last: date, rules: Rules | None = None) -> dict[date, DailyOutcome]:
        """Return how the daily went on each day from `first` to `last` on which it was played."""
        return calendar_of(saved.match for saved in self.daily_attempts(first, last, rules))

    # Score tables and records

    def score_table(self, rules: Rules) -> list[Score]:
        """Return a board's ten best scores, the best first."""
        return self._read(lambda tables: tables.scores.best(rules.name, ranking.TABLE_SIZE))

    def boards_with_scores(self) -> set[Rules]:
        return self._read(lambda tables: tables.scores.boards())

    def remove_score(self, score: Score) -> None:
        """Take a score off its table for good. The next best score, if any, takes the tenth place."""
        self._change(lambda tables: tables.remove_score(score))

    def records(self, rules: Rules | None = None) -> list[Record]:
        """Return each player's record on this board, or on each board. Whoever played last comes first."""
        board = rules.name if rules else None
        return self._read(lambda tables: tables.results.add_up_records(board, None, self._today()))

    def record(self, rules: Rules, player: Player) -> Record | None:
        """Return one player's record on a board, or None if no game of theirs has ended there."""
        found = self._read(lambda tables: tables.results.add_up_records(rules.name, player, self._today()))
        return found[0] if found else None

    def past_games(self, most: int, skip: int = 0) -> list[Result]:
        """Return a page of the finished games of all this device's players, the latest first."""
        return self._read(lambda tables: tables.results.latest_finished(None, most, skip))

    def past_game_count(self) -> int:
        return self._read(lambda tables: tables.results.count_finished())

    # Learning

    def save_review(self, played: PlayedGame, summary: ReviewSummary) -> None:
        """Save what a review found, if the game is a person's own: not a puzzle, nor the computer's."""
        self._change(lambda tables: tables.save_review(played, summary))

    def reviews(self, record: Record, most: int = 30) -> list[ReviewedGame]:
        """Return the reviews of the latest reviewed games in a player's record, in order of play."""
        return self._read(lambda tables: tables.results.latest_reviews(record.board, record.player, most))

    def unreviewed_games(self, record: Record, among: int) -> list[PlayedGame]:
        """Return those of a record's latest `among` finished games that have no review, the latest first."""

        def find_unreviewed_games(tables: Tables) -> list[PlayedGame]:
            return [
                PlayedGame(saved.match, result.game, saved.id)
                for result in tables.results.latest_finished_by(record.board, record.player, among)
                if (saved := tables.matches.get(result.match_id)) and not review_of(saved, result.game)
            ]

        return self._read(find_unreviewed_games)

    def positions_to_practise(self, most: int = 20) -> list[PracticePosition]:
        """Return the positions before mistakes that haven't been practised, from the latest game back."""

        def find_unpractised_mistakes(tables: Tables) -> list[PracticePosition]:
            positions = []
            for result in tables.results.latest_to_practise(self._playing(tables), most):
                saved = tables.matches.get(result.match_id)
                if saved and (review := review_of(saved, result.game)):
                    played = PlayedGame(saved.match, result.game, saved.id)
                    unpractised = (mistake for mistake in review.mistakes if not mistake.practised)
                    positions += [PracticePosition(played, mistake) for mistake in unpractised]
            return positions

        return self._read(find_unpractised_mistakes)[:most]

    def mark_practised(self, played: PlayedGame, turn: int) -> None:
        """Record that the position before this turn, counted from 1, has now been played well."""
        self._change(lambda tables: tables.mark_practised(played, turn))

    def practised_turns(self, played: PlayedGame) -> set[int]:
        """Return the turns of this game's mistakes whose positions have since been played well."""
        saved = self._read(lambda tables: tables.matches.get(played.match_id))
        return review.practised_turns if saved and (review := review_of(saved, played.number)) else set()

    def solved_puzzle_counts(self) -> dict[Difficulty, int]:
        """Return how many puzzles have been solved unaided at each level."""
        return dict.fromkeys(Difficulty, 0) | self._read(
            lambda tables: tables.matches.count_solved_puzzles(self._playing(tables))
        )

    def finished_lesson_parts(self) -> set[LessonPart]:
        return self._read(lambda tables: tables.finished_parts_of(self._playing(tables)))

    def finish_lesson_part(self, part: LessonPart) -> None:
        player = self.player
        self._change(lambda tables: tables.put_lesson_part(tables.players.add_own(player).id, part))

    # Export and import

    def export(self) -> bytes:
        """Return an export of all that is saved or waiting, and note its checksum. Raises `BadExport`."""
        contents = self._read(exports.read_contents)
        if self._queue.trouble and not self.has_unsaved_changes:
            raise exports.BadExport(f"Nothing was exported: {self._queue.trouble}.", _MEND)
        export = exports.encode_export(contents)
        if not self._queue.trouble:
            checksum = exports.short_checksum(export)
            # A folder that can't be written must not stop the export that rescues its games.
            with suppress(FileUnavailable):
                self._queue.write_now(lambda tables: tables.settings.add_export_checksum(checksum))
        return export

    def read_export(self, data: bytes) -> tuple[Contents, list[Player]]:
        """Return what an export or a data file holds, and the players in it to ask about. Raises `BadExport`."""
        contents = exports.decode_export(data)
        return contents, self._read(lambda tables: strangers_in(tables, contents))

    def import_file(self, data: bytes, is_mine: bool | None = None) -> ImportSummary:
        """Read a file and import it, with one answer or none for all the players of its device."""
        contents = exports.decode_export(data)
        return self.import_contents(
            contents, {} if is_mine is None else {row.id: is_mine for row in contents.players}
        )

    def import_contents(self, contents: Contents, is_mine: Mapping[str, bool]) -> ImportSummary:
        """Merge in a file's contents, given answers by player's id. If it raises `BadExport`, nothing changed."""
        try:
            return self._queue.write_now(lambda tables: merge(tables, contents, self._newcomer, is_mine))
        except FileUnavailable as cause:
            raise exports.BadExport(f"Nothing was imported: {cause}.", _MEND) from None

    def is_already_imported(self, export: bytes) -> bool:
        """Return whether an export could be deleted with no loss. Raises `BadExport` and `OlderFormat`."""
        own_checksums = self._read(lambda tables: tables.settings.export_checksums())
        is_own = exports.short_checksum(export) in own_checksums
        return exports.is_already_imported(export, self._read(exports.read_contents), was_made_here=is_own)

    # The assistant, and settings

    def assisted_game(self) -> AssistedGame | None:
        """Return the assistant's current game, if it has one."""
        self._assisted_game = next(iter(self._read(lambda tables: tables.assistant.all())), None)
        return self._assisted_game

    def save_assisted_game(self, game: AssistedGame | None) -> None:
        """Save a game in place of the assistant's current one. None only clears that."""
        old, self._assisted_game = self._assisted_game, game
        self._change(lambda tables: tables.players.add_own(self._playing(tables)))
        self._change(lambda tables: tables.assistant.replace(old, game))

    def settings(self, *, own_only: bool = False) -> dict[str, str]:
        """Return the remembered choices, but for empty ones and, with `own_only`, imported ones."""
        return self._read(lambda tables: tables.settings.all(own_only=own_only))

    def save_settings(self, **settings: str) -> None:
        """Save these choices as this device's own. Nothing is written if none of them has changed."""
        if not settings.items() <= self.settings(own_only=True).items():
            self._change(lambda tables: tables.settings.put(settings))


def _find_finished_game(tables: Tables, result: Result) -> PlayedGame | None:
    saved = tables.matches.get(result.match_id)
    if saved and result.game < len(saved.match.games) and saved.match.games[result.game].over:
        return PlayedGame(saved.match, result.game, saved.id)
    return None
