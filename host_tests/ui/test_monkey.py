"""Seeded random presses, with holds, chords, restarts and the tick counter wrapping."""

import random
import re
from collections import Counter

import pytest

from piloting import SHORT, image, labels, read_pages, restart, switched_on
from pocketshark.sim import Simulator
from pocketshark.sim.machine import TICKS_PERIOD

BOARDS = ("waveshare-1.3", "waveshare-1.14-2021", "sprig", "pimoroni-display-2", "picosystem")
LIKING = {"choose": 10, "next": 3, "previous": 3, "back": 1, "up": 1, "down": 1}
PLAYED_ON = {"Hand", "Recap", "Cover", "Ending", "Reveal", "Search", "Walk"}
# The stock drive lists no parts, so a lesson that needs one ends by saying so.
UNWIRED_LESSON = re.compile(
    r'lessons/\w+\.py", line \d+.*\n(?: .*\n)*LookupError: no working part is called .+\s*$'
)


def screen_of(sim):
    """None while the board starts, and in a lesson."""
    app = getattr(getattr(sim.modules.get("ui.app"), "App", None), "running", None)
    return app and app.screen


def answers_a_button(sim):
    """Whether some press, or failing that a wait, changes the picture."""
    before = sim.pixels().tobytes()
    for button, held_ms in 2 * (("next", 60), ("choose", 60), ("back", 60), ("back", 1500)):
        sim.press(button, held_ms)
        for wait_ms in (100, 400):
            sim.run(wait_ms)
            if sim.pixels().tobytes() != before:
                return True
    return False


def fidget(sim, chance):
    """Does one thing, and says how many presses that was."""
    keys = range(len(sim.profile.buttons))
    liking = [LIKING[button.role] for button in sim.profile.buttons]
    (key,), roll = chance.choices(keys, liking), chance.random()
    if roll < 0.003:
        if roll < 0.0003:
            sim.hold(key)  # asks for the hardware check
        sim.restart()
        sim.run(chance.choice((300, 2500, 2500)))
        sim.hold(key, False)
    elif roll < 0.004:
        sim.nvm.cut_power_after(chance.randrange(12))
    elif roll < 0.0045:
        sim.run(chance.choice((61_000, 181_000)))
    elif roll < 0.03:
        sim.press(key, chance.randrange(550, 1300))
        return 1
    elif roll < 0.08:
        chord = chance.sample(keys, chance.randint(2, 4))
        for down in (True, False):
            for key in chord:
                sim.hold(key, down)
                sim.run(chance.choice((0, 0, 30, 200)))
            chance.shuffle(chord)
        return len(chord)
    else:
        sim.press(key, chance.choice((3, 30, 60, 60, 120)))
        sim.run(chance.choice((0, 20, 20, 60, 100, 300)))
        return 1
    return 0


def monkey(drive, seed, presses):
    """Counts the screens that it met."""
    chance, seen = random.Random(seed), Counter()
    start = ("hunt", "island", "hunt", "island", "menu")[seed // 5 % 5 if seed > 4 else seed % 5]
    folder = drive(BOARDS[seed % 5], SHARK_START=start)
    settings = {"seat": 2 - seed % 3, "i.rounds": 1, "i.buzz": seed // 2 % 2, "i.timers": seed % 2}
    with Simulator(
        folder,
        nvm=image(**SHORT, **settings),
        seed=seed,
        ticks_start=TICKS_PERIOD - chance.randrange(3000, 20_000),  # so it wraps after each restart
        step_ms=25,
    ) as sim:
        sim.run(2500)
        while presses > 0:
            presses -= fidget(sim, chance)
            if sim.console.count("Traceback") == 1 and UNWIRED_LESSON.search(sim.console):
                sim.outside.printed.clear()
                sim.restart()
                sim.run(2500)
            assert not sim.crashed, sim.console[-2000:]
            if not sim.running:
                assert not sim.nvm.powered or "ui.app" not in sim.modules  # a lesson may end
                sim.restart()
                sim.run(2500)
            name = type(screen_of(sim)).__name__
            seen[name] += 1
            if chance.random() < 0.01 and screen_of(sim):
                assert answers_a_button(sim) or not sim.running, f"stuck on {name}"
    return seen


def test_a_few_thousand_presses_raise_nothing_and_never_stick(drive):
    seen = sum((monkey(drive, seed, 800) for seed in range(4)), Counter())
    assert PLAYED_ON <= set(seen)


@pytest.mark.parametrize("rows", [("Voyage", "As the shark"), ("New game", "Draft")])
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.sweep
def test_random_presses_and_cuts_never_break_a_voyage_or_a_draft(drive, rows, seed):
    chance, seen = random.Random(seed), Counter()
    folder, nvm = drive(BOARDS[seed], SHARK_SEED=3), image(pace=2, seat=2 * (seed % 2))
    with switched_on(folder, nvm, step_ms=25) as pilot:
        sim = pilot.sim
        pilot.open("hunt")
        for row in rows:
            pilot.pick(row)
        for _ in range(900):
            fidget(sim, chance)
            assert not sim.crashed, sim.console[-2000:]
            name = type(screen_of(sim)).__name__
            seen[name] += 1
            if not sim.running or name in ("Home", "NoneType"):
                restart(pilot)
                read_pages(pilot)
                pilot.open("hunt")
                if "Continue" not in labels(pilot):
                    break
                pilot.pick("Continue")
                assert pilot.screen_name != "Pages", read_pages(pilot)
    assert seen["Hand"] > 20 and (seen["Fork"] or seen["Picks"])


@pytest.mark.long
@pytest.mark.parametrize("first", range(5, 55, 10))
def test_200_000_presses_raise_nothing_and_never_stick(drive, first):
    seen = sum((monkey(drive, seed, 4000) for seed in range(first, first + 10)), Counter())
    assert PLAYED_ON | {"Gear", "Tour", "Shot", "Count", "Pages"} <= set(seen)
