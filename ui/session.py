"""What every game shares: its game in progress, saved at each decision."""

from __future__ import annotations

from engine.errors import DataError, SaveError
from engine.journal.games import Saves
from engine.language import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterable, Sequence
    from typing import Any

    from ui.app import App
    from ui.menu import Row
    from ui.pages import Page

    Script = Generator[tuple, Any, Any]  # yields a scene and its arguments, and gets the reply


class Session:
    """A game subclasses this, and fills in the attributes and methods down to `record`."""

    files: tuple[str, ...] = ()  # what a class could shorten if memory runs out
    slot = 0  # in the journal; 0 for a game that is not saved
    scene = "play"  # the one that runs its director
    gives_way = False  # True if no screen needs the game, and its director can start again

    blank: Callable[[], Any]  # makes a game that a snapshot can be restored into
    help: Callable[[], Sequence[Page]]
    score: Callable[[], str]  # the win counts, in a line or two
    record: Callable[[Any, list[int]], Iterable[str]]  # a game and its moves, as lines

    def pause_rows(self, paused: str) -> list[Row]:
        """What the game adds to the pause menu in that scene."""
        return []

    def show_help(self) -> None:
        """A game may teach itself with something other than pages."""
        self.app.go_over("pages", self.app.with_room(self.help))

    def has_record(self) -> bool:
        return hasattr(self, "record")

    def tidy_up(self) -> None:
        """Lets go of what belongs to a game in progress, as it is left."""

    def close(self) -> None:
        """Lets go of what outlives the session, such as a pin."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.saves: Any = Saves()
        self.game: Any = None
        self.director: Script | None = None
        self.asked = ""  # the scene that it is waiting for
        self._ready = self.put_away = b""  # the game's snapshot, while it has given way
        self.saved = False  # the journal has the game as it stands
        self.resumed = self._warned = self._directing = False

    def start(self, game: Any, deal: bytes = b"") -> None:
        """`deal` is what `saves.dealt` made the game from, if it did."""
        self.game, self.director, self.resumed, self._warned = game, None, False, False
        self.save_afresh(deal)
        self.app.go(self.scene)

    def resume(self, menu: str = "lobby") -> None:
        """Goes to the scene `menu` if the save cannot be read."""
        try:
            self.game = self.app.with_room(
                self.saves.resumed, self.app.journal, self.slot, self.blank
            )
            self.saved = self.resumed = True
            self.app.go(self.scene)
            return
        except (SaveError, DataError) as error:
            cause = str(error)
        except MemoryError:  # no fault of the save's
            raise
        except Exception as error:
            print(repr(error))
            cause = say("save.unreadable")
        self.app.go(menu)
        self.app.tell(say("lobby.saved_game"), ":warning:", cause)

    def follow(self, direct: Callable[[Any], Script], reply: object) -> None:
        """Gives a screen's reply to the game's director, and shows the scene that it asks for."""
        self._directing, was_put_away = True, bool(self.put_away)
        if was_put_away:
            self.game = self.app.with_room(self.restored, self.put_away)
            self.director, self.put_away = direct(self), b""
            while next(self.director)[0] != self.asked:  # the scene that is replying
                pass
        self.director = self.director or direct(self)
        try:
            self.asked, *arguments = self.director.send(reply)
            self.app.go(self.asked, *arguments)
        except StopIteration:  # it has gone on to a menu, or to another game
            pass
        # It is likely to give way again, by when there may be no room even for this.
        self._ready = self.game.snapshot() if was_put_away and self.game else b""
        self._directing = False

    def give_way(self) -> None:
        """Memory is short, so the rules may be dropped until the screen replies."""
        if self.gives_way and self.director and not self._directing:
            self.put_away = self._ready or self.game.snapshot()
            self.game = self.director = None

    def restored(self, snapshot: bytes) -> Any:
        game = self.blank()
        game.restore(snapshot)
        return game

    def play(self, move: int) -> None:
        """Plays and saves. Show the result only afterwards, so that a restart gives no peek."""
        self.app.stay_awake()
        self.game.play(move)
        if self.saved and not self.saves.outdated:
            self._save(self.saves.add, self.app.journal, self.slot, self.game, move)
        else:  # after a lost move, later ones would mean nothing
            self.save_afresh()

    def save_afresh(self, deal: bytes = b"") -> None:
        """Saves the game as it stands, as the start of the moves to come."""
        self.saved = False
        if self.slot:
            self._save(lambda: self.app.journal.put(self.slot, self.saves.blob(self.game, deal)))
            self.saves.outdated = False

    def _save(self, write: Callable, *arguments: object) -> None:
        self.saved = False
        try:
            self.app.with_room(write, *arguments)
            self.saved, self._warned = True, False
        except (SaveError, MemoryError) as error:
            if not self._warned:
                self.app.notices.append(say("save.unsaved", cause=error))
            self._warned = True
        self.note_for_home()

    def note_for_home(self) -> None:
        """So that the home screen can tell whose saves are whose, and start on this game."""
        preferences, name = self.app.preferences, "slots." + self.app.title
        preferences.set(name, preferences.get(name) | 1 << self.slot)
        preferences.set("last", self.slot)

    def finish(self) -> None:
        """Leaves a game that has ended."""
        if self.slot:
            self.app.try_to_save(self.app.journal.drop, self.slot)
        self.leave()

    def leave(self) -> None:
        """Goes to the game's own menu."""
        self.game, self.director, self.put_away = None, None, b""
        self.tidy_up()
        self.app.lights.show([])
        self.app.announce("")
        self.app.go("lobby")
