"""Memory on the firmware: a Pico's heap and less, with the largest files."""

import random
import re
import shutil

import numpy as np
import pytest

from crowding import BALLAST, largest_seeds, long_bot, with_ballast
from emulated import each_version, emulated
from engine.journal import Journal
from piloting import SHORT, image, new_hunt, read_pages, switched_on, words
from pocketshark.bench.memory import measure_heap
from pocketshark.build import build_drive
from pocketshark.cli import main
from pocketshark.paths import DEVICE
from pocketshark.pilot import hunt, island
from pocketshark.pilot.pilot import follow
from saving import SLOTS
from test_voyage_screens import start_a_draft

pytestmark = pytest.mark.firmware
long = pytest.mark.long

FLOOR = 15 * 1024


@pytest.fixture
def folder(drive):
    emulated(drive(SHARK_SEED=3)).close()
    return drive(SHARK_SEED=3)


def assert_room(folder, steps, version="10.2.1", nvm=None):
    heap = measure_heap(folder, steps, version, nvm=nvm)
    print(min(heap.readings))
    assert heap.fault == "" and heap.lowest >= FLOOR


def test_a_few_turns_leave_15_kb(folder):
    with new_hunt(folder) as pilot:
        while len(pilot.steps) < 9:
            hunt.take_step(pilot)
    assert_room(folder, pilot.steps)


WATCH_IDLING = """
import gc
from ui.app import App

passes = free = 0

def idle_and_count(app, now, idle=App._idle):
    global passes, free
    idle(app, now)
    passes = 0 if app.loader.littered or app.loader.waiting else passes + 1
    if passes == 10:
        free = gc.mem_free()
    elif passes == 200:
        print("litter:", free - gc.mem_free(), "bytes")

App._idle = idle_and_count
"""


def test_waiting_for_a_press_makes_no_litter(folder, tmp_path):
    copy = shutil.copytree(folder, tmp_path / "drive")
    (copy / "code.py").write_text(WATCH_IDLING + (copy / "code.py").read_text())
    with emulated(copy) as pico:
        assert pico.until_console(" bytes", 20_000), pico.console
        assert "litter: 0 bytes" in pico.console


def use_the_pause_menu(pilot, *rows):
    """Each row brings names and code that the game alone does not."""
    for row in (*rows, "How to play", "Print record"):
        if pilot.screen_name != "Menu":
            pilot.pause()
        pilot.pick(row)
        pilot.press("back")
    pilot.press("back")


@long
@pytest.mark.parametrize(
    "version, choices",
    [
        ("10.2.1", {"Play_as": "Shark", "Computer": "hard"}),
        ("9.2.8", {"Play_as": "Hunters", "Computer": "easy"}),
        ("10.2.1", {"Play_as": "2 players"}),
    ],
)
def test_a_whole_hunt_and_the_next_deal_leave_15_kb(folder, version, choices):
    with new_hunt(folder, **choices) as pilot:
        while len(pilot.steps) < 20 or pilot.screen_name != "Hand":
            hunt.take_step(pilot)
        use_the_pause_menu(pilot, "Hint", "Discards")
        hunt.play_out(pilot, random.Random(1))
        pilot.press("choose")
        hunt.new_game(pilot)
    assert_room(folder, pilot.steps, version)


@long
@each_version
def test_the_first_game_and_some_puzzles_leave_15_kb(folder, version):
    with switched_on(folder) as pilot:
        pilot.open("hunt")
        pilot.pick("First game")
        for _ in range(2):
            hunt.play_out(pilot)
            pilot.press("choose")
        pilot.pick("Puzzles")
        pilot.pick("Puzzle 23")
        for _ in range(2):
            hunt.solve(pilot)
            pilot.press("choose")
    assert_room(folder, pilot.steps, version)


@long
def test_a_whole_voyage_leaves_15_kb(drive):
    folder = drive(SHARK_SEED=0)
    with switched_on(folder, image(pace=2)) as pilot:
        pilot.open("hunt")
        pilot.pick("Voyage")
        pilot.pick("As the hunters")
        whim = random.Random(1)
        while pilot.screen_name != "Homecoming":
            if pilot.screen_name == "Hand" and whim.random() < 0.03:
                use_the_pause_menu(pilot, "Your deck", "Hint")
            hunt.take_step(pilot, whim if pilot.screen_name == "Fork" else None, "hard")
        assert "HOME AT LAST" in words(pilot)
        pilot.press("back")
        pilot.pick("Album")
        pilot.press("back")
        pilot.pick("As the hunters")
    assert_room(folder, pilot.steps, nvm=image(pace=2))


@long
@pytest.mark.parametrize("version, seat", [("10.2.1", "2 players"), ("9.2.8", "Shark")])
def test_a_whole_draft_leaves_15_kb(folder, version, seat):
    nvm = image(pace=2, level=2)
    with switched_on(folder, nvm) as pilot:
        start_a_draft(pilot, seat)
        while pilot.screen_name != "Pages":
            hunt.take_step(pilot, level="hard")
        assert "the match!" in read_pages(pilot)
    assert_room(folder, pilot.steps, version, nvm)


@long
@pytest.mark.parametrize("version, search", [("10.2.1", "Buzz in"), ("9.2.8", "Take turns")])
def test_a_whole_island_game_leaves_15_kb(folder, version, search):
    with switched_on(folder, step_ms=4) as pilot:
        pilot.open("island")
        island.new_game(pilot, ("person", "owl", "person", "hard"), 3, Search=search)
        use_the_pause_menu(pilot)
        island.play_out(pilot, random.Random(1))
        pilot.press("choose")
        pilot.pick("Again!")
    assert "Shot" in {step.screen for step in pilot.steps}
    assert_room(folder, pilot.steps, version)


@long
def test_the_densest_search_and_the_whole_map_leave_15_kb(folder):
    with switched_on(folder, step_ms=4) as pilot:
        pilot.open("island")
        island.new_game(pilot, ("person", "easy"), 9)
        while pilot.screen_name != "Walk" or pilot.screen.view.finds[0] < 4:
            island.take_step(pilot)
        pilot.press("back")
        pilot.press("back")
    assert_room(folder, pilot.steps)


@long
@each_version
def test_the_catapults_own_game_leaves_15_kb(folder, version):
    with switched_on(folder, step_ms=4) as pilot:
        pilot.open("island")
        island.new_volley(pilot, ("person", "owl"))
        while pilot.screen.level < 3:
            island.take_step(pilot)
        while pilot.screen_name != "Count":
            island.shoot(pilot, 8, 8)
        pilot.press("choose")
        pilot.pick("Again!")
    assert_room(folder, pilot.steps, version)


@long
def test_going_between_the_games_ten_times_leaves_15_kb(folder):
    with switched_on(folder) as pilot:
        for game in 5 * ["hunt", "island"]:
            pilot.open(game)
            pilot.press("back")
    assert_room(folder, pilot.steps)


@long
@pytest.mark.parametrize("kilobytes", range(BALLAST // 1024 + 1))
def test_both_games_open_and_answer_at_every_heap_size(folder, tmp_path, kilobytes):
    nvm = image(pace=2)
    with switched_on(folder, nvm) as pilot:
        for game in ("hunt", "island")[:: 1 if kilobytes // 2 % 2 else -1]:
            pilot.open(game)
            if game == "hunt":
                hunt.new_game(pilot)
                pilot.press("next")
                pilot.press("previous")
            else:
                island.new_game(pilot, ("person", "easy"))
            pilot.press("choose")
            if not pilot.app.journal.has(SLOTS["island" if game == "hunt" else "hunt"]):
                pilot.pause()
                pilot.pick("Leave")
                pilot.press("back")
    copy = with_ballast(folder, tmp_path, 1024 * kilobytes + 100)
    with emulated(copy, ("9.2.8", "10.2.1")[kilobytes % 2], nvm=nvm) as pico:
        follow(pico, pilot.steps)
        assert "Error" not in pico.console


@pytest.fixture(scope="module")
def crowded(tmp_path_factory):
    """A drive with the largest seeds."""
    seeds = largest_seeds(tmp_path_factory.mktemp("mine") / "seeds")
    assert main(["check", str(seeds)]) == 0
    folder = tmp_path_factory.mktemp("drive")
    build_drive(folder, source=seeds.parent, settings={"SHARK_SEED": 3})
    return folder


def assert_a_hunt_plays_whole(folder, tmp_path, version, aids=(), **choices):
    """It is left and resumed on the way, and followed by a rematch."""
    nvm = image(**SHORT)
    with new_hunt(folder, nvm, **choices) as pilot:
        while len(pilot.steps) < 8 or pilot.screen_name != "Hand":
            hunt.take_step(pilot)
        if aids:
            use_the_pause_menu(pilot, *aids)
        pilot.pause()
        pilot.pick("Leave")
        pilot.pick("Continue")
        hunt.play_out(pilot)
        hunt.rematch(pilot)
        hunt.take_step(pilot)
    with emulated(with_ballast(folder, tmp_path, BALLAST), version, nvm=nvm) as pico:
        follow(pico, pilot.steps)
        assert "Error" not in pico.console


@long
@pytest.mark.parametrize(
    "version, choices",
    [
        ("10.2.1", {"Computer": "hard"}),
        ("9.2.8", {"Play_as": "Shark"}),
        ("10.2.1", {"Play_as": "2 players"}),
    ],
)
def test_the_largest_decks_play_whole(crowded, tmp_path, version, choices):
    assert_a_hunt_plays_whole(crowded, tmp_path, version, ("Hint", "Discards"), **choices)


@long
@each_version
def test_a_bot_of_200_lines_plays_whole(folder, tmp_path, version):
    folder = shutil.copytree(folder, tmp_path / "drive")
    (folder / "bots").mkdir()
    (folder / "bots/long.py").write_text(long_bot())
    assert main(["check", str(folder / "bots/long.py")]) == 0 and long_bot().count("\n") == 200
    assert_a_hunt_plays_whole(folder, tmp_path, version, Computer="long")


@long
def test_the_longest_list_of_items_plays_whole(crowded, tmp_path):
    with switched_on(crowded, step_ms=4) as pilot:
        pilot.open("island")
        island.new_game(pilot, ("person", "hard"), 2)
        island.play_out(pilot)
    with emulated(with_ballast(crowded, tmp_path, BALLAST)) as pico:
        follow(pico, pilot.steps)
        assert "Error" not in pico.console


def with_longer_hand(folder, tmp_path, lines):
    copy = with_ballast(folder, tmp_path, BALLAST)
    more = "".join(
        f"def mine_{at}(view, card):\n    if view.hull > {at}:\n"
        f"        return view.cards.names[card]\n    return card + {at}\n"
        for at in range(lines // 4)
    )
    (copy / "ui/hunt/hand.py").write_text((DEVICE / "ui/hunt/hand.py").read_text() + more)
    return copy


@long
def test_a_student_can_add_100_lines_to_the_hand(folder, tmp_path):
    nvm = image(**SHORT)
    with new_hunt(folder, nvm) as pilot:
        hunt.play_out(pilot)
    with emulated(with_longer_hand(folder, tmp_path, 100), nvm=nvm) as pico:
        follow(pico, pilot.steps)
        assert "Error" not in pico.console


def start_a_hunt(pico):
    for _ in range(3):
        assert pico.settle()
        pico.press("choose")


def assert_crash_screen_works(pico, advice):
    assert pico.until_console(advice), pico.console
    assert pico.settle()
    assert len(np.unique(pico.pixels())) == 5  # black, and the four colours of its rows
    pico.press("next")
    assert pico.until_console("soft reboot")


@long
def test_too_many_lines_are_named_as_what_to_make_smaller(folder, tmp_path):
    with emulated(with_longer_hand(folder, tmp_path, 1200), nvm=image(taught=1)) as pico:
        start_a_hunt(pico)
        assert_crash_screen_works(pico, "Make smaller: ui/hunt/hand.py")


HOARD = """
import __main__
def Hand(app):
    __main__.hoard = None
    while True:
        __main__.hoard = (__main__.hoard,)
"""


@long
@each_version
def test_the_crash_screen_works_with_the_last_byte_gone(folder, tmp_path, version):
    copy = with_ballast(folder, tmp_path, BALLAST)
    (copy / "ui/hunt/hand.py").write_text(HOARD)
    with emulated(copy, version, nvm=image(taught=1)) as pico:
        start_a_hunt(pico)
        assert_crash_screen_works(pico, "Make smaller: ui/hunt/hand.py")


@long
@pytest.mark.parametrize(
    "source",
    [
        long_bot(2000),
        "kept = []\ndef choose(view, moves, dice):\n while True:\n  kept.append([0])\n",
    ],
    ids=["long", "greedy"],
)
def test_a_bot_that_runs_out_of_memory_is_named_and_replaced(folder, tmp_path, source):
    copy = with_ballast(folder, tmp_path, BALLAST)
    (copy / "bots").mkdir()
    (copy / "bots/big.py").write_text(source[:60_000].rpartition("\n    #")[0] or source)
    with emulated(copy, nvm=image(level=3, seat=1, pace=2, taught=1)) as pico:
        start_a_hunt(pico)
        assert pico.until_console("takes over"), pico.console
        assert re.search("bots/big.py.*not enough memory", pico.console)
        assert pico.settle()
        pico.press("choose")
        pico.run(4000)
        assert Journal(pico.nvm).load(SLOTS["hunt"])[1] and "Traceback" not in pico.console


NAME_TABLE = """
import gc, sys, ui.app, ui.boot
def count_room(app):
    for name in %r.split():
        gc.collect()  # as the loader does
        __import__(name)
        for other in list(sys.modules):
            if other not in app.loader.resident:
                ui.loader.drop(other)
    for count in range(0, 2000, 20):
        gc.collect()
        used = gc.mem_alloc()
        for name in range(count, count + 20):
            hasattr(sys, "q%%d" %% name)
        if gc.mem_alloc() - used > 7000:
            print("room for", count, "more; grew by", gc.mem_alloc() - used, "bytes")
            sys.exit()
ui.app.App.run = count_room
ui.boot.main()
"""


@long
@each_version
@pytest.mark.parametrize("loaded", ["nothing", "everything"])
def test_the_name_table_has_grown_at_the_start_and_holds_both_games(
    folder, tmp_path, version, loaded
):
    copy = shutil.copytree(folder, tmp_path / "drive")
    paths = [path for top in ("engine", "ui") for path in copy.glob(f"{top}/**/*.mpy")]
    names = [path.relative_to(copy).with_suffix("").as_posix().replace("/", ".") for path in paths]
    wanted = [
        name for name in names if loaded == "everything" and name != "ui.standalone.hardware_check"
    ]
    (copy / "code.py").write_text(NAME_TABLE % " ".join(wanted))
    with emulated(copy, version) as pico:
        assert pico.until_console(" bytes", 90_000), pico.console
        room, growth = map(int, re.search(r"for (\d+) more; grew by (\d+)", pico.console).groups())
        print(room, "more names")
        assert growth > 15_000 and room >= 300


@long
@pytest.mark.parametrize(
    "version, game", [("9.2.8", "hunt"), ("10.2.1", "hunt"), ("10.2.1", "island")]
)
def test_careless_presses_play_real_games_and_never_stop_it(drive, tmp_path, version, game):
    """Every decision unloads and loads code, which is what breaks free memory into crumbs."""
    folder = with_ballast(drive(SHARK_SEED=9, SHARK_START=game), tmp_path, BALLAST)
    whim, moves = random.Random(version), set()
    with emulated(folder, version, nvm=image(**SHORT, **{"i.rounds": 3})) as pico:
        assert pico.settle()
        for presses in range(1200):
            if presses > 250 and len(moves) > 25:
                break
            button = whim.choices(("choose", "next", "previous", "back"), (70, 15, 11, 4))[0]
            pico.press(button, 50)
            pico.run(whim.choice((150, 320, 500)))
            for slot in SLOTS.values():
                blob, made = Journal(pico.nvm).load(slot) or (b"", [])
                moves.add((blob, *made))
        assert "Error" not in pico.console and "not being saved" not in pico.console
        assert len(moves) > 25  # so many positions were reached, and saved
        assert answers(pico)


def answers(pico):
    pico.settle()
    for button, held_ms in (("next", 60), ("back", 800), ("choose", 60)):
        before = pico.pixels()
        pico.press(button, held_ms)
        pico.run(1500)
        if not np.array_equal(pico.pixels(), before):
            return True
    return False
