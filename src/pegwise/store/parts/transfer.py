"""Export and import."""

from collections.abc import Mapping

from pegwise.core.players import Player
from pegwise.store import exports
from pegwise.store.contents import Contents, read_contents
from pegwise.store.data_file import FileUnavailable
from pegwise.store.identities import strangers_in
from pegwise.store.merge import ImportSummary, merge
from pegwise.store.parts.base import BaseStore
from pegwise.store.sql import Progress
from pegwise.wording.messages import _
from pegwise.wording.sentence import spaced


class TransferStore(BaseStore):
    def export(self) -> bytes:
        """Return an export of all that is saved or waiting. Raises `BadExport`."""
        contents = self._read(read_contents)
        if self._queue.trouble and not self.has_unsaved_changes:
            cause = spaced(_("Nothing was exported."), self._queue.trouble)
            raise exports.BadExport(cause, _("Mend that, and try again."))
        return exports.encode_export(contents)

    def read_export(self, data: bytes, on_progress: Progress | None = None) -> tuple[Contents, list[Player]]:
        """Return what an export or a data file holds, and its players to ask about. Raises `BadExport`."""
        contents = exports.decode_export(data, on_progress)
        return contents, self._read(lambda tables: strangers_in(contents, tables))

    def import_file(self, data: bytes, is_mine: bool | None = None) -> ImportSummary:
        """Read a file and import it, with one answer or none for all the players of its device."""
        contents = exports.decode_export(data)
        return self.import_contents(contents, {} if is_mine is None else contents.answer_for_all(is_mine))

    def import_contents(
        self, contents: Contents, is_mine: Mapping[str, bool], on_progress: Progress | None = None
    ) -> ImportSummary:
        """Merge in a file's contents, given answers by id. If it raises `BadExport`, nothing changed."""
        try:
            return self._queue.write_now(
                lambda tables: merge(tables, contents, self._newcomer, is_mine, on_progress)
            )
        except FileUnavailable as trouble:
            cause = spaced(_("Nothing was imported."), str(trouble))
            raise exports.BadExport(cause, _("Mend that, and try again.")) from None

    def players_of(self, contents: Contents) -> list[Player]:
        """Return the players and friends here that an imported file's own players have become."""
        known = self._read(lambda tables: tables.players.by_id)
        ids = (person.main.id for person in contents.own_people)
        return list(dict.fromkeys(known[player_id] for player_id in ids if player_id in known))

    def is_already_imported(self, export: bytes) -> bool:
        """Return whether an export could be deleted with no loss. Raises `BadExport` and `OlderFormat`."""
        return exports.is_already_imported(export, self._read(read_contents))
