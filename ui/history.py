"""What is kept of a session's games: their moves and their wins. Play itself needs neither."""

from __future__ import annotations

from engine.journal.cells import FIRST_SHARED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.session import Session


def saved_game(session: Session) -> tuple[Any, list[int]]:
    """A copy of the game as it stood when it was saved, and the moves made since."""
    saved = session.saved and session.app.journal.load(session.slot)
    if not saved:
        return session.restored(session.put_away or session.game.snapshot()), []
    game = session.saves.start_of(saved[0], session.blank)
    return game, [session.saves.move(game, number) for number in saved[1]]


def count_wins(session: Session, *names: str) -> None:
    """Adds one to each named preference, only once for a game even if it is resumed."""
    app, slot = session.app, session.slot
    journal, preferences = app.journal, app.preferences
    # The checksum covers a cut between counting the game and marking it as over.
    checksum = session.saves.checksum(session.game) & 0xFFFF
    key = "end%d" % min(slot, FIRST_SHARED)
    if not (session.saved and slot in journal.over) and preferences.get(key, -1) != checksum:
        preferences.set(key, checksum)
        for name in names:
            preferences.set(name, preferences.get(name) + 1)
    if app.save_preferences() and session.saved:
        app.try_to_save(journal.mark_over, slot)
