"""The pause menu."""

from __future__ import annotations

from engine.language import say
from ui.menu import SWITCH, Menu, option, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App
    from ui.menu import Row


def menu(app: App) -> Menu:
    session, battery = app.session, app.handheld.battery()
    (paused, _), _ = app.behind[-1]

    def resume_note() -> str:
        charge = "" if battery is None else "\n" + say("pause.battery", percent=battery)
        return say("pause.resume_note") + charge

    def print_record() -> None:
        from ui import saved

        saved.print_record(session)

    def rows() -> list[Row]:
        return (
            [row("play", "pause.resume", resume_note, app.go_back)]
            + session.pause_rows(paused)
            + [
                option(app, "sound", 1, ":loud_sound:", "menu.sound", SWITCH, "menu.sound_note"),
                row(":open_book:", "menu.help", "menu.help_note", session.show_help),
                row(":scroll:", "pause.record", "pause.record_note", print_record),
                row(":house:", "pause.leave", "pause.leave_note", session.leave),
            ]
        )

    return Menu(app, say("pause.title"), rows, app.go_back)
