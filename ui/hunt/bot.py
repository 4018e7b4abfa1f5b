"""Loads a student's bot. It is a scene of its own, so that there is room to compile it."""

from __future__ import annotations

from engine.errors import DataError
from engine.language import say
from ui.hunt.duel import GO_ON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App
    from ui.menu import Menu


def ask(app: App, name: str) -> Menu:
    """Nothing can interrupt a bot that loops, so a resumed game must not run it unasked."""
    from ui.menu import Menu, row

    def normal() -> None:
        app.session.duel.decide(GO_ON)

    def note() -> str:
        return say("hunt.rival_bot_note", bot=name)

    rows = [
        row("play", "hunt.rival_bot", note, lambda: app.go("bot", name)),
        row(":robot_face:", "hunt.rival_normal", "hunt.rival_normal_note", normal),
    ]
    return Menu(app, say("hunt.rival"), lambda: rows, app.session.leave)


def load(app: App, name: str, surveyed: tuple = ()) -> None:
    """Entered twice, so that compiling does not start among the litter of reading the file."""
    from engine.hunt.bot_file import load_bot
    from engine.hunt.bot_source import survey

    session, path = app.session, "bots/%s.py" % name
    session.files = (path,) + type(session).files
    try:
        if not surveyed:
            app.go("bot", name, survey(path))
            return
        session.duel.bot = load_bot(path, surveyed)
    except DataError as error:
        app.notices.append(say("hunt.bot_failed", cause=error))
    session.duel.decide(GO_ON)
