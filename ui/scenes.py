"""The scenes that belong to no one game. A game's own scenes.py may replace any of them."""

from ui.loader import Scene

MENU = ("ui.menu", "ui.banner")

SCENES = {
    "home": Scene("ui.home", "Home", ("ui.banner", "engine.games"), ahead=("settings", "opening")),
    "settings": Scene("ui.settings", "menu", MENU + ("engine.languages",)),
    "workshop": Scene("ui.workshop", "menu", MENU + ("ui.restart", "engine.text")),
    "opening": Scene("ui.opening", "open_game", ("ui.restart",)),
    "lobby": Scene("ui.lobby", "menu", MENU + ("ui.saved",), ahead=("setup", "play")),
    "pause": Scene("ui.pause", "menu", MENU),
    "pages": Scene("ui.pages", "Pages", ("ui.banner",)),
}
