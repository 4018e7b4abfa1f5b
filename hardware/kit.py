"""For lessons: this board's pins, its screen, and the way back to the game."""

from __future__ import annotations

import time

import displayio
import keypad
import supervisor

from engine.language import say
from hardware import opening
from hardware.letters import FONT as FONT
from hardware.settings import keys_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_mirrored: list[tuple] = []  # a strip, and the squares that copy it
_settings, _profile, _notices = opening.read_own_setup()
_roles = [[key for key in keys_of(_profile) if key[1] == role] for role in range(4)]
_back = keypad.Keys([opening.gpio(key[2]) for key in _roles[3]], value_when_pressed=False)

display = opening.open_panel(_profile, _notices).release()
BUTTON_NAMES = [keys[0][0] for keys in _roles[:3]]  # previous, next, choose
BUTTON_PINS = [opening.gpio(keys[0][2]) for keys in _roles[:3]]
STRIP_PIN = opening.gpio(_settings["strip_pin"]) if _settings["strip_count"] else None
STRIP_COUNT = _settings["strip_count"] or 15
STRIP_ORDER = _settings["strip_order"].upper()
# Safe even if every pixel is white, when each would draw 60 mA.
BRIGHTNESS = min(0.3, _settings["strip_milliamps"] / (60 * STRIP_COUNT))
WAY_BACK = say("lesson.way_back", button=_roles[3][0][0])
print(WAY_BACK)
print(say("lesson.other_way") + "\n")


def wait(seconds: float = 1e9) -> None:
    """Like time.sleep(), but the back button ends the lesson."""
    for strip, pixels in _mirrored:
        for at in range(len(pixels)):
            pixels[at] = strip[at][:3]
    while True:
        if _back.events.get():
            supervisor.set_next_code_file(None)
            supervisor.reload()
        if seconds <= 0:
            return
        time.sleep(min(seconds, 0.02))
        seconds -= 0.02


def screen_pixels(strip: Any = None) -> displayio.Palette:
    """A row of squares that stands in for a strip, or copies `strip` at every wait()."""
    count = len(strip) if strip else STRIP_COUNT
    pixels = displayio.Palette(count)
    if strip:
        _mirrored.append((strip, pixels))
    row = displayio.Bitmap(count, 1, count)
    for at in range(count):
        row[at] = at
    display.root_group = displayio.Group(scale=max(1, display.width // count))
    display.root_group.append(displayio.TileGrid(row, pixel_shader=pixels))
    return pixels
