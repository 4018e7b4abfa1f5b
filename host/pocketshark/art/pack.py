"""Writes a picture pack, the file that ui/pictures.py reads."""

import hashlib
import struct
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import numpy as np
import zopfli.zlib
from PIL import Image

from pocketshark.art import smoothing

STRIP = 512  # as in ui/pictures.py
ENTRY = struct.Struct("<3HI")
NEARLY_BLACK = 0x0020  # 0 is the transparent colour
PIXEL_ART = 16  # colours; with so few it has no soft edges, and each pixel was put there on purpose
FULL_SIDE = 30  # in a smaller picture each pixel says more, so it is smoothed less


@dataclass(frozen=True)
class Sprite:
    name: str
    image: Image.Image
    raw: bool = False  # larger on the drive, but drawn with no unpacking
    matte: int | None = None  # the 0xRRGGBB that soft edges blend into, where that is known
    colours: int = 24  # fewer pack smaller
    strip: int = STRIP  # larger ones pack smaller, but take more memory to draw
    looseness: int = 100  # the harm to it that is worth two bytes: see smoothing.py

    @property
    def rows(self) -> int:
        return 0 if self.raw else self.strip // self.image.width

    @property
    def look(self) -> tuple:
        """All that decides its bytes."""
        pixels = hashlib.sha256(self.image.convert("RGBA").tobytes()).digest()
        return pixels, self.image.size, self.rows, self.matte, self.colours, self.looseness


def _flattened(sprite: Sprite) -> np.ndarray:
    image = sprite.image.convert("RGBA")
    if sprite.matte is not None:
        image = Image.alpha_composite(Image.new("RGBA", image.size, f"#{sprite.matte:06x}"), image)
    return np.asarray(image.convert("RGB")).astype(np.uint16)


def _alpha(sprite: Sprite) -> np.ndarray:
    return np.asarray(sprite.image.convert("RGBA"))[..., 3]


def to_pixels(sprite: Sprite) -> np.ndarray:
    """RGB565, high byte first, with 0 where the picture is transparent."""
    rgb, shown = _flattened(sprite), _alpha(sprite) >= (128 if sprite.matte is None else 40)
    if not sprite.raw and shown.any():
        rgb[shown] = _fewer_colours(rgb[shown], sprite.colours)
    packed = rgb[..., 0] >> 3 << 11 | rgb[..., 1] >> 2 << 5 | rgb[..., 2] >> 3
    return np.where(shown, np.where(packed, packed, NEARLY_BLACK), 0).astype(">u2")


def _fewer_colours(pixels: np.ndarray, most: int) -> np.ndarray:
    """Keeps a flat drawing's main colours exact, and moves each blend to the nearest of them."""
    found, where, counts = np.unique(pixels, axis=0, return_inverse=True, return_counts=True)
    found = found.astype(np.int64)
    nearest = np.full(len(found), counts.argmax())
    distance = ((found - found[nearest]) ** 2).sum(axis=1)
    for _ in range(most - 1):
        worst = (distance * counts).argmax()
        to_worst = ((found - found[worst]) ** 2).sum(axis=1)
        nearest = np.where(to_worst < distance, worst, nearest)
        distance = np.minimum(distance, to_worst)
    return found[nearest][where.ravel()]


def _strips(sprite: Sprite) -> tuple[np.ndarray, list[smoothing.Strip]]:
    """Its colours, and what it would cost to change each pixel to each of them."""
    pixels = to_pixels(sprite)
    palette, nearest = np.unique(pixels, return_inverse=True)
    levels = (palette[:, None] >> np.array([11, 5, 0]) & (31, 63, 31)) * 255 // (31, 63, 31)
    clear, cover = palette == 0, _alpha(sprite)[..., None] / 255
    if sprite.matte is None:
        squares = smoothing.distances(_flattened(sprite), levels)
        squares = np.where(clear, (128 * cover) ** 2, cover * squares + (128 * (1 - cover)) ** 2)
    else:  # what lies behind is usually the matte's colour, but not always
        levels[clear] = list(sprite.matte.to_bytes(3))
        squares = smoothing.distances(_flattened(sprite), levels)
        squares += np.where(clear, 60 * cover, 200 * (cover < 0.1)) ** 2
    harm = smoothing.harm_of_changes(nearest.reshape(pixels.shape), squares)
    price = round(sprite.looseness * min(max(pixels.shape) / FULL_SIDE, 1) ** 2)
    if sprite.image.getcolors(PIXEL_ART):
        price = 0
    parts = [harm[top : top + sprite.rows] for top in range(0, len(harm), sprite.rows)]
    width = sprite.image.width
    return palette, [
        smoothing.Strip(part.reshape(-1, len(palette)), width, price) for part in parts
    ]


@cache
def _deflate(raw: bytes) -> bytes:
    """Zopfli packs a few percent tighter than zlib. The wrapper around the stream is left off."""
    packed = zopfli.zlib.compress(raw, numiterations=3, blocksplitting=False)[2:-4]
    # The board reads a strip into room for its pixels and a block's header.
    return min(packed, zlib.compress(raw, 0, wbits=-zlib.MAX_WBITS), key=len)


def _packed(pixels: np.ndarray, rows: int) -> bytes:
    strips = [_deflate(pixels[top : top + rows].tobytes()) for top in range(0, len(pixels), rows)]
    starts = np.cumsum([2 * len(strips)] + [len(strip) for strip in strips[:-1]])
    return starts.astype("<u2").tobytes() + b"".join(strips)


_stored: dict[tuple, bytes] = {}  # by look, since most of a second build is the same


def _store(sprites: list[Sprite]) -> None:
    """Smooths and packs pictures whose strips are of one length."""
    parts = [_strips(sprite) for sprite in sprites]
    results = iter(smoothing.smoothed([strip for _, strips in parts for strip in strips]))
    for sprite, (palette, strips) in zip(sprites, parts, strict=True):
        numbers = np.concatenate([next(results)[: len(strip.harm)] for strip in strips])
        pixels = palette[numbers].astype(">u2").reshape(-1, sprite.image.width)
        _stored[sprite.look] = _packed(pixels, sprite.rows)


def make_pack(sprites: Iterable[Sprite]) -> bytes:
    """Pictures keep their order, so a set of them has numbers in a row."""
    named = {sprite.name: sprite for sprite in sprites}
    new = [sprite for sprite in named.values() if not (sprite.raw or sprite.look in _stored)]
    for length in {sprite.strip for sprite in new}:
        _store([sprite for sprite in new if sprite.strip == length])
    keys = b"".join(struct.pack("<I", zlib.crc32(name.encode())) for name in named)
    start = 2 + len(keys) + ENTRY.size * len(named)
    entries = data = b""
    for sprite in named.values():
        entries += ENTRY.pack(*sprite.image.size, sprite.rows, start + len(data))
        data += to_pixels(sprite).tobytes() if sprite.raw else _stored[sprite.look]
    return struct.pack("<H", len(named)) + keys + entries + data
