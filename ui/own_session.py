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
_SLOTS = (7, 6, 5, 4)  # from the top, since a game in a folder of ui/ may have chosen a low one
_MOST_SAVED = 1000  # moves: the journal is small, and the other games need it too
_PACK_EVERY = 100  # moves, which take four bytes each until they are packed


class OwnGame(Session):
    version = _VERSION

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.table = table = Table("games/%s.py" % app.title)
        self.title, self.picture = table.names["TITLE"], "menu-" + str(table.names.get("PICTURE"))
        self.fingerprint = crc32(app.title.encode())  # says whose save it is
        self.slot = slot_of(app.journal, app.title)
        self.seen = ""  # the description on show

    def blank(self) -> Table:
        return self.table

    def help(self) -> list[Page]:
        return [(self.title, (), str(self.table.names.get("HELP") or say("own_game.help")))]

    def key(self, seat: int) -> str:
        """Of the preference that counts a seat's wins. The computer's is seat -1."""
        return hex((self.fingerprint >> 12) + seat)

    def score(self) -> str:
        wins = [str(self.app.preferences.get(self.key(at))) for at in range(-1, self.table.seats)]
        return say("own_game.score", people=", ".join(wins[1:]), computer=wins[0])

    def pause_rows(self, paused: str) -> list[Row]:
        return [row(":scroll:", "hint.look", "own_game.look", self.look)] if self.seen else []

    def look(self) -> None:
        self.app.tell(self.title, "", self.seen)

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
    # For each seat, a preference and its default: a person first, then the normal computer.
    seats = [("own%d" % seat, 2 if seat else 0) for seat in range(session.table.seats)]

    def start() -> None:
        taken = [slot_of(journal, name) for name in files_on("")]
        for slot in _SLOTS:  # one that is empty, or whose game's file has gone
            if not (session.slot or slot in taken):
                if slot not in journal.blobs or journal.nvm[journal.blobs[slot][0]] == _VERSION:
                    session.slot = slot
        if not session.slot:
            app.notices.append(say("own_game.full"))
        crew = bytes([app.preferences.get(name, usual, len(_SEATS)) for name, usual in seats])
        try:
            session.table.start(app.new_seed(), crew)
            session.start(session.table)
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
