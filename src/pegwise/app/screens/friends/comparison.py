"""The screen for a result that has come back: who won, both boards, and everyone who played the code."""

from collections.abc import Iterator

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.screen import CLOSE_KEYS, Screen, back_button
from pegwise.app.screens import new_games
from pegwise.app.screens.common.sharing import outgoing_game, share_button
from pegwise.app.screens.destinations import ToReview
from pegwise.app.screens.friends import words
from pegwise.app.screens.friends.class_results import paste_form
from pegwise.app.screens.referee import Phase, Referee, ToPhase
from pegwise.app.screens.standings import Contest, Standings, is_replay
from pegwise.app.view.controls import Button, Message, Tone, Weight
from pegwise.app.view.page import Block, CaptionedGame, Outcome, Page, Section, SideBySide
from pegwise.app.view.pictures import picture_of
from pegwise.app.view.views import View, WaitsFor
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.core.titles import title_of
from pegwise.formats.challenges.results import rank
from pegwise.formats.challenges.tails import game_of
from pegwise.wording.messages import _

ANOTHER_KEY, PASTE_KEY, _OWN_GAME_KEY = "A", "P", "G"


def send_another(flow: Flow, rules: Rules) -> None:
    """Start a game at a new code, whose result card has the button that sends it."""
    new_games.start_solo(flow, rules)
    text = _("Crack this code, then press {button} to send it to your friend.", button=share_button().label)
    flow.top_screen.message = Message(text)


class ComparisonScreen(Screen):
    """Open it only for a challenge that the player has finished or set, and for which a score has come."""

    takes_links = True

    def __init__(self, flow: Flow, challenge: str, friend_id: str = "") -> None:
        """Compare the player with this friend, or else with whoever sent the latest result."""
        self.flow, self._challenge, self._friend_id = flow, challenge, friend_id
        self.address = "comparison", challenge, friend_id

    def on_show(self) -> None:
        """Look the results up, since more may have been pasted."""
        self._standings = standings = Standings(self.flow.store)
        self._others = standings.others_at(self._challenge)
        theirs = next((each for each in self._others if each.player.id == self._friend_id), self._others[-1])
        self._contest = Contest(theirs, standings.mine(self._challenge))
        self._played = self.flow.store.game_at_challenge(self._challenge)
        self._page = Page(tuple(self._blocks()))
        self.rules = theirs.rules

    def on_shared(self) -> None:
        self.on_show()

    def view(self) -> View:
        theirs, page, message = self._contest.theirs, self._page, self.message
        # A note on the link that led here comes first, where it covers nothing.
        if message and message.tone is Tone.PLAIN:
            page, message = Page((message.text, *page.blocks)), Message()
        return View(
            _("You and {name}", name=theirs.player.name) if theirs.player.name else _("You and your friend"),
            page,
            (back_button(), *self._buttons()),
            title_of(theirs.rules),
            message,
            WaitsFor.OPTIONAL_CHOICE,
        )

    def _blocks(self) -> Iterator[Block]:
        (theirs, mine), lead = self._contest, self._contest.lead
        spelling, friend = Spelling(theirs.rules), theirs.player
        if lead is not None:
            remark = words.running_score(friend.label, *self._standings.running_score(friend))
        elif self._played and is_replay(self.flow.store, self._played):
            remark = _("Your game was a replay, so nobody wins.")
        else:
            remark = _("You set this code.")
        yield Outcome(spelling.write(theirs.code), words.verdict(self._contest), remark, (lead or 0) > 0)
        scored = [mine] if mine and mine.score else []
        everyone = sorted([*scored, *self._others], key=rank)
        names = {each: _("You") if each is mine else each.player.label for each in everyone}
        games = (
            CaptionedGame(words.board_caption(names[each], each), picture_of(spelling, game_of(each).turns))
            for each in (*scored, theirs)
        )
        yield SideBySide(tuple(games), _("This result came without its guesses."))
        paste = Button(_("Paste more results"), PASTE_KEY, Weight.IN_BODY)
        yield Section(_("Everyone who played"), (paste,))
        table = words.results_table([*names.values()], everyone)
        yield table._replace(highlighted=tuple(map(everyone.index, scored)))

    def _buttons(self) -> Iterator[Button]:
        """Yield the buttons. Until the player's own result has gone back, sending it is the main one."""
        is_owed = bool(self._played) and self._challenge not in self._standings.sent
        if self._played:
            yield Button(_("Your game"), _OWN_GAME_KEY, Weight.LINK)
        yield from self._page.links
        label = words.send_another_label(self._contest.theirs.player)
        another = Button(label, ANOTHER_KEY, Weight.PLAIN if is_owed else Weight.MAIN)
        if not self._played:
            yield another
            return
        share = Button(_("Send your result"), share_button().key, Weight.MAIN) if is_owed else share_button()
        share = outgoing_game(self.flow, self._played).button(share)
        yield from (another, share) if is_owed else (share, another)

    def press(self, key: str) -> None:
        self.message = Message()
        flow, played, theirs = self.flow, self._played, self._contest.theirs
        if key in CLOSE_KEYS:
            flow.back()
        elif key == ANOTHER_KEY:
            send_another(flow, theirs.rules)
        elif key == PASTE_KEY:
            flow.show(paste_form(flow))
        elif key == share_button().key and played:
            outgoing_game(flow, played).press()
        elif key == _OWN_GAME_KEY and played and len(played.match.players) > 1:
            flow.show(ToReview(played))
        elif key == _OWN_GAME_KEY and played:
            referee = Referee(flow, played.match, played.match_id)
            referee.phase = Phase.RESULT
            flow.show(ToPhase(referee, Phase.RESULT))
