"""BMP files copied into seeds/pictures/ on the drive, with no build."""

import random
import shutil

import numpy as np
import pytest
from PIL import Image

from crowding import BALLAST, with_ballast
from emulated import each_version, emulated
from painting import BLACK, BLUE, GREEN, MAGENTA, RED, bmp, quarters
from piloting import SHORT, dealt, image, read_pages, resumed, switched_on
from pocketshark.art.pictures import render
from pocketshark.build import build_drive
from pocketshark.pilot import hunt, island
from pocketshark.pilot.pilot import follow
from unpacking import as_image

CLEAR = (0, 0, 0, 0)
KINDS = {
    "1": {"bits": 1},
    "4": {"bits": 4},
    "8 top down V5": {"bits": 8, "top_down": True, "header": 124},
    "16": {"bits": 16},
    "555": {"bits": 16, "masks": "555", "header": 56},
    "565": {"bits": 16, "masks": "565"},
    "24": {},
    "24 top down V4": {"top_down": True, "header": 108},
    "32": {"bits": 32},
    "32 masks": {"bits": 32, "masks": "xrgb"},
    "32 GIMP": {"bits": 32, "masks": "rgbx", "header": 124},
    "32 alpha": {"bits": 32, "masks": "argb", "header": 124},
}


def drop(folder, **files):
    (folder / "seeds/pictures").mkdir(exist_ok=True)
    for name, data in files.items():
        (folder / f"seeds/pictures/{name}.bmp").write_bytes(data)


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.fixture
def folder(drive, tmp_path):
    return shutil.copytree(drive(SHARK_SEED=3), tmp_path / "drive")


def drawn(pilot, name):
    pictures = pilot.app.canvas.pictures
    found = pictures.find(name)
    width, height = found.width, found.height
    data = b"".join(bytes(pictures.from_row(found, row)[:width]) for row in range(height))
    return as_image(np.frombuffer(data, ">u2")[: width * height].reshape(height, width))


def corners(picture):
    """The middle of each quarter, to the nearest of the test's colours."""
    places = [(x * picture.width // 4, y * picture.height // 4) for y in (1, 3) for x in (1, 3)]
    pixels = [picture.getpixel(place) for place in places]
    return [tuple(248 * (level > 200) for level in p[:3]) if p[3] else CLEAR for p in pixels]


def count(pilot, colour):
    packed = colour[0] >> 3 << 11 | colour[1] >> 2 << 5 | colour[2] >> 3
    return int((pilot.sim.pixels() == packed).sum())


def of_each_kind(folder):
    """Gives each kind of file to a card, and says how its quarters should look."""
    stock = "harpoon spear-gun pistol rifle flare-gun propeller pike dart-gun crane mast"
    wanted = {}
    for name, options in zip([*stock.split(), "sonar", "binoculars"], KINDS.values(), strict=True):
        clear = CLEAR if options.get("masks") == "argb" else MAGENTA
        colours = (RED, clear, RED, RED) if options.get("bits") == 1 else (RED, clear, BLUE, GREEN)
        drop(folder, **{name: bmp(quarters(21, 21, colours), **options)})
        wanted[name] = [colours[0], CLEAR, *colours[2:]]
    return wanted


def test_each_kind_of_bmp_shows_on_the_board_as_it_does_in_a_build(folder):
    wanted = of_each_kind(folder)
    with switched_on(folder) as pilot:
        pilot.open("hunt")
        for name, colours in wanted.items():
            assert corners(drawn(pilot, f"{name}.svg")) == colours, name
            assert corners(render(folder / f"seeds/pictures/{name}.bmp", 32)) == colours, name


@pytest.mark.parametrize("board, side", [("waveshare-1.3", 32), ("sprig", 20)])
def test_a_card_shows_the_file_that_its_cell_names(drive, tmp_path, board, side):
    folder = shutil.copytree(drive(board), tmp_path / "drive")
    edit(folder / "seeds/hunters.csv", "sonar.svg", "Jelly Fish.bmp")
    drop(folder, **{"JELLY FISH": bmp(quarters(128, 64)), "._litter": b"\0\5\26\7"})
    with resumed(folder, dealt("Sonar", "Dive", 0)) as pilot:
        assert count(pilot, RED) == count(pilot, BLUE) == side * side // 8
        assert drawn(pilot, "Jelly Fish.bmp").getbbox() == (0, side // 4, side, 3 * side // 4)
        assert "ui.drawing.bmp_files" not in pilot.sim.modules


@pytest.mark.parametrize(
    "cell, file, encoding",
    [
        ("jelly.bmp", "jelly.bmp", "utf-8"),
        ("jelly.bmp.bmp", "jelly.bmp", "utf-8"),
        ("jelly.png", "jelly.png", "utf-8"),
        ("möwe.bmp", "möwe", "cp1252"),
        ("möwe.bmp", "möwe", "utf-16"),
        ("sonar.svg", "sonar", "utf-8"),
    ],
)
def test_a_file_shows_in_the_first_hand_however_it_was_named(folder, cell, file, encoding):
    deck = folder / "seeds/hunters.csv"
    deck.write_text(deck.read_text().replace("sonar.svg", cell), encoding)
    drop(folder, **{file: bmp(quarters())})
    with resumed(folder, dealt("Sonar", "Dive", 0)) as pilot:
        assert count(pilot, RED) == count(pilot, BLUE) == 32 * 32 // 4


def test_items_show_their_files_on_the_island(folder):
    names = "anchor apple soccer balloon banana bee bike books boot bucket".split()
    for name in names:
        edit(folder / "seeds/items.csv", f":{name}:", f"my {name}.bmp")
        drop(folder, **{f"my {name}": bmp(quarters())})
    with switched_on(folder, step_ms=4) as pilot:
        pilot.open("island")
        assert drawn(pilot, "my bee.bmp").size == drawn(pilot, ":crab:").size
        island.new_game(pilot, ("person", "hard"), 2)
        while pilot.screen_name != "Search":
            island.take_step(pilot)
        seen = []
        for _ in range(9):
            pilot.press("next")
            seen.append(count(pilot, GREEN))
    assert max(seen) >= 15 * 15


def test_the_title_the_tile_and_the_scene_are_replaced(folder):
    drop(folder, title=bmp(quarters(320, 240), 4), sea=bmp(Image.new("RGB", (5, 9), GREEN)))
    drop(folder, boat=bmp(quarters(124, 52)), shark=bmp(quarters(46, 25)))
    drop(folder, **{"menu-hunt": bmp(quarters())})
    with switched_on(folder) as pilot:
        assert corners(drawn(pilot, "title")) == [RED, GREEN, BLUE, BLACK]
        assert count(pilot, BLUE) == 34 * 34
    with resumed(folder, dealt("Sonar", "Dive", 0)) as pilot:
        assert count(pilot, GREEN) > 3000
        assert corners(drawn(pilot, "cabin")) == [RED, RED, BLUE, BLUE]
        assert set(corners(drawn(pilot, "stern")) + corners(drawn(pilot, "bow"))) == {BLUE, BLACK}
        assert corners(drawn(pilot, "shark-hurt")) == [RED, RED, BLUE, BLUE]
        assert corners(drawn(pilot, "tail")) == [GREEN, GREEN, BLACK, BLACK]
        assert len(drawn(pilot, "shadow").getcolors()) == 1


def test_a_cards_file_with_a_scene_pictures_name_is_only_the_cards(folder):
    edit(folder / "seeds/hunters.csv", "sonar.svg", "shark.bmp")
    drop(folder, shark=bmp(quarters()))
    with switched_on(folder) as pilot:
        pilot.open("hunt")
        assert corners(drawn(pilot, "shark.bmp")) == [RED, GREEN, BLUE, BLACK]
        assert RED not in corners(drawn(pilot, "shark"))


def test_a_file_that_cannot_be_shown_is_named_with_the_cause(folder):
    good = bmp(quarters())
    faults = {
        "bait": (b"\x89PNG\r\n\x1a\n" + bytes(99), "not a BMP"),
        "buoy": (b"", "not a BMP"),
        "cage": (bmp(quarters(), 8, compression=1), "no compression"),
        "crane": (bmp(quarters(), 16, 124, "4444"), "24-bit"),
        "dive": (bmp(quarters(129, 20)), "129 by 20, and the most is 128 by 128"),
        "fin": (good[:-1], "end of the file is missing"),
        "jaws": (good[:12], "end of the file is missing"),
        "jelly": (good, "no card or scene"),
        "knife": (good, "no card or scene"),  # a card's name, whose picture is an emoji
        "title": (bmp(quarters(320, 241), 1), "the most is 320 by 240"),
    }
    drop(folder, **{name: data for name, (data, _) in faults.items()})
    with switched_on(folder) as pilot:
        notices = read_pages(pilot).split("seeds/pictures/")[1:]
        for notice, (name, (_, cause)) in zip(notices, faults.items(), strict=True):
            assert notice.startswith(f"{name}.bmp: ") and cause in notice
        assert pilot.screen_name == "Home"


def test_the_file_after_the_12th_is_named(folder):
    names = [f"{kind}-{look}" for kind in ("gem", "pawn", "pirate") for look in range(4)]
    drop(folder, **dict.fromkeys([*names, "wreck"], bmp(quarters(4, 4))))
    with switched_on(folder) as pilot:
        assert "wreck.bmp: only 12 pictures" in read_pages(pilot)


def test_a_damaged_header_never_stops_the_program(folder):
    chance = random.Random(1)
    with switched_on(folder) as pilot:
        pictures, pictures_shown = pilot.app.canvas.pictures, 0
        add_file = pilot.sim._interpreter._load("ui.drawing.bmp_files").add_file
        for options in 6 * list(KINDS.values()):
            data = bytearray(bmp(quarters(9, 9, (RED, BLUE)), **options))
            data[chance.randrange(2, 70)] = chance.choice((0, 1, 3, 8, 16, 32, 128, 255))
            drop(folder, title=data)
            notices = []
            add_file(pictures, "title.bmp", notices)
            if not notices:
                found = pictures.find("title")
                pictures_shown += all(pictures.from_row(found, row) for row in (0, 120, 239))
        assert pictures_shown > 30


@pytest.mark.long
def test_a_packed_file_comes_from_the_pack_until_it_changes(tmp_path):
    (tmp_path / "seeds").mkdir()
    drop(tmp_path, wreck=bmp(quarters(200, 20), 4))  # too wide for the board to draw
    build_drive(folder := tmp_path / "drive", "sprig", tmp_path / "seeds")
    with switched_on(folder) as pilot:
        pilot.open("hunt")
        assert "ui.drawing.bmp" not in pilot.sim.modules
        assert (248, 0, 0) in [(p[0] & 248, *p[1:3]) for _, p in drawn(pilot, "wreck").getcolors()]
    drop(folder, wreck=bmp(quarters(colours=(BLUE,))))
    with switched_on(folder) as pilot:
        pilot.open("hunt")
        assert set(corners(drawn(pilot, "wreck"))) == {BLUE}


@pytest.mark.firmware
@pytest.mark.long
@each_version
@pytest.mark.parametrize("height, bits", [(4, 32), (48, 4)])  # the drive has no room for both
def test_a_whole_hunt_plays_with_12_deep_or_tall_files(folder, tmp_path, version, height, bits):
    scene = "boat shark sky won-shark won-hunters crew-0 circle jaws waves harpoon sonar".split()
    drop(folder, **dict.fromkeys(scene, bmp(quarters(128, height), bits)))
    drop(folder, title=bmp(quarters(320, 240), 4), nobodys=bmp(quarters()))
    with switched_on(folder, image(**SHORT)) as pilot:
        assert "nobodys.bmp" in read_pages(pilot)
        pilot.open("hunt")
        hunt.new_game(pilot)
        hunt.play_out(pilot)
    with emulated(with_ballast(folder, tmp_path, BALLAST), version, nvm=image(**SHORT)) as pico:
        assert pico.until_console("nobodys.bmp")
        follow(pico, pilot.steps)
        assert "Error" not in pico.console


@pytest.mark.firmware
@pytest.mark.long
@each_version
def test_the_firmware_reads_each_kind_as_the_simulator_does(folder, version):
    of_each_kind(folder)
    hands = ["Harpoon, Spear Gun, Pistol, Rifle", "Flare Gun, Propeller, Pike, Dart Gun"]
    for hand in [*hands, "Crane, Impale with Mast, Sonar, Binoculars"]:
        table = dealt(hand, "Dive", 0)
        with resumed(folder, table) as pilot:
            assert len(pilot.app.canvas.pictures.replaced) == len(KINDS)
        with emulated(folder, version, nvm=image(table)) as pico:
            follow(pico, pilot.steps)
