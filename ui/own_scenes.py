"""The scenes of every game that is one file in games/."""

from ui.loader import Scene
from ui.scenes import MENU

ALWAYS = MENU + (
    "ui.session", "ui.own_session", "ui.lobby", "ui.saved", "engine.own_game", "engine.games",
    "engine.dice", "engine.text", "engine.hunt.bot_source",
)  # fmt: skip

SCENES = {
    "session": Scene("ui.own_session", "OwnGame"),
    "setup": Scene("ui.own_session", "setup"),
    "play": Scene("ui.own_board", "Board", ("engine.own_player",)),
}
