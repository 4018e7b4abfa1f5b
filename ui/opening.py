"""Closes whichever game is open, and opens another or goes home."""

from __future__ import annotations

from engine.errors import DataError
from engine.language import say
from ui import restart

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App


def open_game(app: App, name: str = "") -> None:
    loader = app.loader
    app.session, app.title = None, ""
    loader.use("")
    app.lights.show([])
    app.canvas.forget()
    app.canvas.pictures.use(name)
    if not name:
        app.go("home")
        return
    if loader.must_restart_for(name):
        restart.into_game(name)
    loader.last_game = name
    loader.use(name)
    make_session = loader.enter("session")
    try:
        app.session = make_session(app)
    except DataError as error:
        app.notices.append(str(error))
    except MemoryError:
        app.notices.append(say("memory.no_room_to_open", files=", ".join(make_session.files)))
    if app.session:
        while loader.idle():  # drops the readers, and collects
            pass
        app.session.settle()
        app.title = name
    app.go("lobby" if app.session else "opening")
