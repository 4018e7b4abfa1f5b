"""A one-file game as the app sees it, and the menu that starts it."""

from __future__ import annotations

from binascii import crc32

from engine.errors import DataError
from engine.games import files_on, slot_of
from engine.language import say
from engine.own_game import Table
from ui.menu import Menu, option, row
from ui.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App
    from ui.menu import Row
    from ui.pages import Page

_VERSION = 200  # of its saves: no other game's, so that they can be told apart
_SEATS = ("own_game.person", "menu.easy", "menu.normal", "menu.hard")
_CHOICES = 4
_SLOTS = (7, 6, 5, 4)  # from the top, since a game in a folder of ui/ may have chosen a low one
_MOST_SAVED = 1000  # moves: the journal is small, and the other games need it too
_PACK_EVERY = 100  # moves, which take four bytes each until they are packed


class OwnGame(Session):
    version = _VERSION
    seen: str  # the description that the board shows

    def __init__(self, app: App) -> None:
        super().__init__(app)
        name = app.title
        self.table = Table("games/%s.py" % name)
        self.fingerprint = crc32(name.encode())  # says whose save it is
        self.slot = slot_of(app.journal, name)

    def blank(self) -> Table:
        return self.table

    def help(self) -> list[Page]:
        return [(self.table.title, (), self.table.help)]

    def key(self, seat: int) -> str:
        """Of the preference that counts a seat's wins. The computer's is seat -1."""
        return hex(self.fingerprint + seat)

    def score(self) -> str:
        wins = [str(self.app.preferences.get(self.key(at))) for at in range(-1, self.table.seats)]
        return say("own_game.score", computer=wins.pop(0), people=", ".join(wins))

    def sum_up(self) -> str:
        """Counts the wins of a game that has ended, and says who won."""
        table = self.table
        winners = table.winners
        if len(winners) == table.seats > 1:
            return say("own_game.draw")
        self.count_wins(*[self.key(-1 if table.crew[at] else at) for at in winners])
        return say(
            "own_game.won", count=len(winners), number=", ".join([str(at + 1) for at in winners])
        )

    def pause_rows(self, paused: str) -> list[Row]:
        def look() -> None:
            self.app.tell(self.table.title, "", self.seen)

        return [row(":scroll:", "hint.look", "own_game.look", look)] if self.seen else []

    def _note_for_home(self) -> None:
        self.app.preferences.set("last", self.slot)

    def _save(self, move: int | None) -> None:
        count = len(self.table.played)
        if count <= _MOST_SAVED:
            super()._save(move if count % _PACK_EVERY else None)
        elif not self.unsaved:
            self.unsaved = True
            self.app.notices.append(say("own_game.too_long"))


def setup(app: App) -> Menu:
    session, journal = app.session, app.journal
    table = session.table
    # For each seat, a preference and its default: a person first, then the normal computer.
    seats = [("own%d" % seat, seat and 2) for seat in range(table.seats)]

    def start() -> None:
        taken = [slot_of(journal, name) for name in files_on("")]
        for slot in _SLOTS:  # one that is empty, or whose game's file has gone
            place = journal.blobs.get(slot)
            if slot not in taken and (not place or journal.nvm[place[0]] == _VERSION):
                session.slot = session.slot or slot
        if not session.slot:
            app.notices.append(say("own_game.full"))
        crew = bytes([app.preferences.get(name, usual, _CHOICES) for name, usual in seats])
        try:
            table.start(app.new_seed(), crew)
            session.start(table)
        except DataError as error:
            app.notices.append(str(error))
            app.go("opening")

    def rows() -> list[Row]:
        found = [row("play", "menu.start", session.score, start)]
        for name, usual in seats:
            label = say("own_game.player", number=len(found))
            shown = option(app, name, usual, "", "", _SEATS, "own_game.seat")
            found.append((":busts_in_silhouette:", label) + shown[2:])
        return found

    return Menu(app, say("lobby.new_game"), rows, session.leave)
