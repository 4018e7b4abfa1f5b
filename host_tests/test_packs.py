"""Smoothing makes the packs smaller, and must leave the pictures as they look."""

import itertools
import zlib

import numpy as np
import pytest
from PIL import Image

from pocketshark.art.island_items import difference, in_lab, item_sprites
from pocketshark.art.pack import Sprite, make_pack, to_pixels
from pocketshark.art.screens import Screen
from pocketshark.paths import SEEDS
from unpacking import as_image, picture_in, unpacked


def test_the_largest_packs_stay_under_78_kib(drive):
    packs = (drive("pimoroni-display-2") / "art").glob("*.pak")
    assert sum(pack.stat().st_size for pack in packs) < 78 * 1024


@pytest.mark.parametrize("screen", [Screen(320, 240), Screen(160, 128)])
def test_a_packed_item_is_far_more_like_itself_than_like_any_other(screen):
    sprites = list(item_sprites(screen, SEEDS))
    packed = unpacked(make_pack(sprites))
    after = [in_lab(as_image(packed[zlib.crc32(each.name.encode())])) for each in sprites]
    before = [in_lab(as_image(to_pixels(each))) for each in sprites]

    def closest(looks):
        return min(difference(*pair) for pair in itertools.combinations(looks, 2))

    assert closest(after) > 0.95 * closest(before)
    assert max(map(difference, before, after)) < closest(after) / 4


def test_pixel_art_keeps_every_pixel():
    shades = np.array([(200, 40, 40, 255), (170, 60, 40, 255), (0, 0, 0, 0), (0, 0, 90, 255)], "u1")
    image = Image.fromarray(
        shades[np.random.default_rng(1).choice(4, (32, 32), p=(0.7, *[0.1] * 3))]
    )
    for matte in (None, 0xFFF6E0):
        sprite = Sprite("dots", image, matte=matte, colours=7)
        assert np.array_equal(picture_in(make_pack([sprite]), "dots"), to_pixels(sprite))


def test_flat_areas_keep_their_colours_however_alike():
    image = Image.new("RGBA", (32, 32), "#e0353f")
    image.paste("#e0454f", (8, 8, 24, 24))
    sprite = Sprite("squares", image)
    after, before = picture_in(make_pack([sprite]), "squares"), to_pixels(sprite)
    assert np.array_equal(after[10:22, 10:22], before[10:22, 10:22])
    assert np.array_equal(after[:6], before[:6]) and after[0, 0] != after[16, 16]


def test_a_picture_packs_the_same_alone_and_among_others(monkeypatch):
    sprites = list(item_sprites(Screen(240, 135), SEEDS))[:3]
    results = []
    for company in (sprites[:1], [*sprites, Sprite("clear", Image.new("RGBA", (40, 40)))]):
        monkeypatch.setattr("pocketshark.art.pack._stored", {})
        results.append(picture_in(make_pack(company), sprites[0].name))
    assert np.array_equal(*results)
