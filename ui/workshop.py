"""The hardware check, the lessons and the balance test."""

from __future__ import annotations

import os

from engine.language import say
from ui import restart
from ui.menu import Menu, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App
    from ui.menu import Row


def menu(app: App) -> Menu:
    def lesson(file: str) -> Row:
        name = file[:-3].replace("_", " ")

        def start() -> None:
            from ui.lesson import run_next

            run_next("lessons/" + file)
            app.handheld.restart()

        return ":mortar_board:", name, "", "workshop.lesson_note", start

    def check() -> None:
        restart.run("ui/check.py")

    files = sorted(os.listdir("lessons")) if "lessons" in os.listdir() else []
    rows = [row(":electric_plug:", "workshop.check", "workshop.check_note", check)]
    for file in files:
        if file[-3:].lower() == ".py" and file[0] != "." and file[:2] != "~$":  # not litter
            rows.append(lesson(file))
    rows.append(row(":scales:", "balance.title", "balance.note", lambda: app.go("to_balance")))
    return Menu(app, say("workshop.title"), lambda: rows, app.go_back)
