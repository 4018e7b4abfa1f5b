"""The voyage and the draft, played by their buttons."""

import random
import shutil

import pytest

from engine.hunt import cards as c
from engine.hunt import codes
from engine.hunt import rules as r
from fake_flash import fill
from piloting import SIZES, game_of, image, is_text, labels, read_pages, restart, switched_on, words
from pocketshark.pilot import hunt, island
from proofreading import Proofreader
from test_hunt_screens import all_that_can_be_seen, grim_things, redeal
from test_layouts import assert_clean
from test_saves import replayed

each_size = pytest.mark.parametrize("board", SIZES)
each_side = pytest.mark.parametrize("side", ["As the hunters", "As the shark"])


@pytest.fixture
def folder(drive):
    return drive(SHARK_SEED=3)


def embark(pilot, side="As the hunters"):
    pilot.open("hunt")
    pilot.pick("Voyage")
    pilot.pick(side)


def go_to(pilot, *screens):
    while pilot.screen_name not in screens:
        hunt.take_step(pilot, level="hard")


def look_round(pilot):
    """Gives all the words that the screen's cursor brings up."""
    said = []
    for _ in pilot.screen.tiles:
        said.append(words(pilot))
        pilot.press("next")
    return " ".join(said)


def pull_the_cable(pilot):
    before = game_of(pilot).snapshot()
    restart(pilot, "hunt")
    assert game_of(pilot).snapshot() == before


@each_side
@pytest.mark.sweep
def test_a_gentle_voyage_survives_pulled_cables_and_fills_the_album(folder, side):
    chance, met = random.Random(1), set()

    def watch(pilot):
        met.add(pilot.screen_name)
        assert pilot.screen.busy or not grim_things(pilot)

    with switched_on(folder, image(pace=2, gentle=1), watch, step_ms=50) as pilot:
        embark(pilot, side)
        while pilot.screen_name != "Homecoming":
            if chance.random() < (
                0.3 if pilot.screen_name in ("Fork", "Prizes", "Ending") else 0.01
            ):
                pull_the_cable(pilot)
            hunt.take_step(pilot, level="hard")
        said = words(pilot)
        pilot.press("back")
        assert "You beat" in said and "Continue" not in labels(pilot)
        medal = pilot.app.preferences.get(f"medal{int('shark' in side)}")
        assert ("medal" in said) == (medal > 0) == ("HOME AT LAST" in said)
        pilot.pick("Album")
        assert 0 < len(pilot.screen.deck) <= 8
    assert met >= {"Fork", "Prizes", "Act", "Ending", "Album"}


def end_the_fight(pilot, winner):
    table, session = game_of(pilot), pilot.app.session
    table.game.phase, table.game.turn = r.OVER, winner
    session.director = None
    pilot.app.go("draft" if session.slot == 1 else "voyage")
    pilot.wait(0)


def sail_without_fighting(pilot, way=0):
    """Every fight is won at once, and each screen is looked through. Gives the ending's words."""
    while pilot.screen_name != "Homecoming":
        if pilot.app.session.duel:
            end_the_fight(pilot, game_of(pilot).human)
            continue
        look_round(pilot)
        if pilot.screen_name == "Fork":
            places = [number for number, _ in pilot.screen.row]
            pilot.move_to(places.index(1 + (way + pilot.screen.progress[0]) % 2), len(places))
        pilot.press("choose")
    said = look_round(pilot)
    pilot.press("back")
    return said


def both_voyages(pilot):
    """From the home screen, by way of the empty album and the code. Gives each ending's words."""
    pilot.open("hunt")
    pilot.pick("Voyage")
    for row in ("Album", "Use a code"):
        pilot.pick(row)
        pilot.press("back")
    for side in ("As the hunters", "As the shark"):
        pilot.pick(side)
        yield sail_without_fighting(pilot)


@each_size
@pytest.mark.sweep
def test_every_screen_between_fights_reads_well(drive, board):
    reader = Proofreader()
    with switched_on(drive(board, SHARK_SEED=3), None, reader) as pilot:
        for ending in both_voyages(pilot):
            assert "Gold medal" in ending and "a new best!" in ending
    assert_clean(reader)


def test_each_win_opens_the_next_tide_and_deck_and_the_best_score_is_kept(folder):
    with switched_on(folder, image(pace=2), step_ms=50) as pilot:
        embark(pilot)
        said = sail_without_fighting(pilot)
        assert "New: Tide 1" in said and "New: Castaway Raft" in said and "Harpoon x2" in said
        best = pilot.app.preferences.get("best0")
        assert f"Score {best}, a new best!" in said
        restart(pilot)
        embark(pilot)
        assert [row.value for row in pilot.screen.rows] == ["", "1", "Usual"]
        pilot.pick("Deck", "Castaway Raft")
        pilot.pick("Deck", "Usual")  # and not yet the third
        pilot.pick("Tide", "0")
        pilot.pick("Start")
        said = sail_without_fighting(pilot)
        assert "New:" not in said and f"Score {best}, best {best}" in said
        pilot.pick("As the shark")
        assert pilot.screen_name == "Prizes"


def test_a_medal_from_before_there_were_tides_opens_the_first(folder):
    with switched_on(folder, image(medal1=1)) as pilot:
        embark(pilot, "As the shark")
        assert pilot.screen.rows[1].value == "1"


def enter(pilot, code):
    for letter in code:
        steps = codes.LETTERS.index(letter) - pilot.screen.digits[pilot.screen.cursor]
        for _ in range(abs(steps)):
            pilot.press("next" if steps > 0 else "previous")
        pilot.press("choose")


def test_a_friend_sails_the_same_voyage_by_the_code_on_the_screen(drive):
    with switched_on(drive(SHARK_SEED=77), image(tides1=3)) as pilot:
        embark(pilot, "As the shark")
        pilot.pick("Deck", "Sly Lurker")
        pilot.pick("Start")
        start = game_of(pilot).snapshot()
        pilot.press("previous")
        pilot.press("choose")
        code = words(pilot).partition("Code ")[2][:5]
    with switched_on(drive(SHARK_SEED=3)) as pilot:
        embark(pilot, "Use a code")
        enter(pilot, code[:4] + ("B" if code[4] != "B" else "C"))
        assert "That is no code" in words(pilot)
        enter(pilot, code[4])
        assert game_of(pilot).snapshot() == start
        assert "New:" not in sail_without_fighting(pilot)  # it skips no tides


def test_a_fight_shows_the_plan_and_its_menu_the_deck_the_charms_and_the_twist(folder):
    with switched_on(folder, image(pace=2, tides0=2)) as pilot:
        embark(pilot)
        pilot.pick("Deck", "Safe Keepers")
        pilot.pick("Start")
        go_to(pilot, "Hand")
        while not any(pilot.screen.view.danger) or pilot.screen.answering:
            hunt.take_step(pilot)
            go_to(pilot, "Hand")
        view = pilot.screen.view
        assert f"Next -{sum(view.danger)}" in words(pilot)
        assert view.cards.names[view.intent[-1] & c.CARD] in look_round(pilot)
        pilot.pause()
        pilot.pick("Your deck")
        said = look_round(pilot)
        assert "Safe Keepers On stopping a card" in said and "Binoculars x3" in said
        assert "Tide 2 Each turn: Draws a card." in said


@pytest.mark.parametrize("board", ["sprig", "waveshare-1.14-2021"])
@each_side
def test_a_short_screen_shows_the_plan_and_the_stop_without_hiding_the_rival(drive, board, side):
    def over_the_rival(pilot, number):
        canvas = pilot.app.canvas
        along_the_top = sorted(
            (zone for zone in canvas.zones if not zone[0][1]), key=lambda z: z[0]
        )
        _, sea, _ = [zone[4] for zone in along_the_top]
        (badge,) = [item[:4] for item in sea if item[5] == canvas.pictures[number]]
        left, top, right, bottom = badge
        signs = [item[:4] for item in sea if is_text(item)]
        return [b for b in signs if b[0] < right and b[2] > left and b[1] < bottom and b[3] > top]

    with switched_on(drive(board, SHARK_SEED=3), image(pace=2)) as pilot:
        embark(pilot, side)
        go_to(pilot, "Fork")
        assert "1/7" in words(pilot)
        assert not over_the_rival(pilot, pilot.screen.ways[0][0].picture)
        go_to(pilot, "Hand")
        while not any(pilot.screen.view.danger) or pilot.screen.answering:
            hunt.take_step(pilot)
            go_to(pilot, "Hand")
        assert f" -{sum(pilot.screen.view.danger)} " in f" {words(pilot)} "
        assert not over_the_rival(pilot, pilot.app.session.rival.picture)


def test_redealing_changes_nothing_in_a_voyage(folder):
    chance = random.Random(1)
    with switched_on(folder, image(pace=2)) as pilot:
        embark(pilot, "As the shark")
        for _ in range(3):
            hunt.take_step(pilot)
            go_to(pilot, "Hand")
            table = game_of(pilot)
            before = all_that_can_be_seen(pilot)
            redeal(table, table.seat, chance)
            assert all_that_can_be_seen(pilot) == before


def test_a_move_that_runs_out_of_memory_half_way_is_made_over_again(folder):
    ends = []
    for fails in (0, 1):
        with switched_on(folder, image(pace=2), step_ms=50) as pilot:
            embark(pilot, "As the shark")
            go_to(pilot, "Hand")
            fight, failed = type(game_of(pilot).game), []
            start_turn = fight.start_turn

            def starved(game, side, start_turn=start_turn, failed=failed, fails=fails):
                start_turn(game, side)
                if len(failed) < fails:
                    failed.append(side)
                    raise MemoryError

            fight.start_turn = starved
            while game_of(pilot).game.turns < 3 and pilot.screen_name != "Ending":
                hunt.take_step(pilot)
            assert len(failed) == fails
            ends.append((game_of(pilot).game.snapshot(), bytes(pilot.sim.nvm)))
    assert ends[0] == ends[1]


def test_a_file_that_breaks_during_a_voyage_makes_it_wait(folder, tmp_path):
    charms = shutil.copytree(folder, tmp_path / "drive") / "seeds/voyage/charms.csv"
    text = charms.read_text()
    with switched_on(tmp_path / "drive", image(pace=2)) as pilot:
        embark(pilot)
        charms.write_text(text.replace("again", "agian"))
        go_to(pilot, "Pages")
        assert "charms.csv, line 2: unknown effect 'agian'" in read_pages(pilot)
        charms.write_text(text)
        pilot.pick("Continue")
        assert pilot.screen_name == "Fork" and len(game_of(pilot).deck) == 13


def start_a_draft(pilot, seat="2 players"):
    pilot.open("hunt")
    pilot.pick("New game")
    pilot.pick("Play as", seat)
    assert pilot.means(labels(pilot)[0], "Draft" if seat == "2 players" else "Start")
    pilot.pick("Draft")


def draft_without_playing(pilot):
    """The hunters win the first and the last game. Gives the last page's words."""
    winners = [c.HUNTERS, c.SHARK, c.HUNTERS]
    while winners:
        if pilot.app.session.duel:
            end_the_fight(pilot, winners.pop(0))
        else:
            look_round(pilot)
            pilot.press("choose")
    return read_pages(pilot)


@each_size
@pytest.mark.parametrize("seat", ["2 players", "Hunters"])
@pytest.mark.sweep
def test_a_drafts_screens_read_well_and_its_win_is_counted_once(drive, board, seat):
    reader = Proofreader()
    with switched_on(drive(board, SHARK_SEED=3), None, reader) as pilot:
        start_a_draft(pilot, seat)
        assert draft_without_playing(pilot) == "The hunters win the match! Hunters 2, shark 1"
        assert "Continue" not in labels(pilot) and pilot.app.preferences.get("hunters") == 1
    assert_clean(reader)


def test_a_gentle_draft_for_two_hides_each_hand_and_survives_pulled_cables(
    folder, capsys, tmp_path
):
    chance, holder, checked = random.Random(2), [], 0

    def watch(pilot):
        assert pilot.screen.busy or not grim_things(pilot)
        if pilot.screen_name in ("Cover", "Picks"):
            holder[:] = [pilot.screen.seat] if pilot.screen_name == "Cover" else []
        elif pilot.screen_name in ("Hand", "Gear", "Recap", "Seen"):
            assert holder == [pilot.screen.view.seat]

    with switched_on(folder, image(pace=2, gentle=1), watch, step_ms=50) as pilot:
        start_a_draft(pilot)
        while pilot.screen_name != "Pages":
            if chance.random() < (0.3 if pilot.screen_name in ("Picks", "Ending") else 0.01):
                pull_the_cable(pilot)
                (tmp_path / "nvm.bin").write_bytes(bytes(pilot.sim.nvm))
            if pilot.screen_name == "Hand" and checked < 3 and not game_of(pilot).queue:
                table, checked = game_of(pilot), checked + 1
                true, before = table.snapshot(), all_that_can_be_seen(pilot)
                redeal(table, table.seat, chance)
                assert all_that_can_be_seen(pilot) == before
                table.restore(true)
            hunt.take_step(pilot, chance, "hard")
        assert "the match!" in read_pages(pilot)
    status, (line,) = replayed(capsys, tmp_path / "nvm.bin")
    assert (status, line["game"]) == (0, "draft") and line["picks"] >= 8


def test_a_voyage_a_duel_and_an_island_game_are_kept_together(folder):
    def resume(pilot, title, *rows):
        restart(pilot)
        pilot.open(title)
        for row in rows:
            pilot.pick(row)

    with switched_on(folder, image(pace=2), step_ms=50) as pilot:
        pilot.open("island")
        island.new_game(pilot, ("person",) * 4)
        for _ in range(20):
            island.take_step(pilot)
        kept = [game_of(pilot).snapshot()]
        resume(pilot, "hunt")
        hunt.new_game(pilot, Play_as="2 players", Rules="Printed")
        for _ in range(60):
            hunt.take_step(pilot)
        kept.append(game_of(pilot).snapshot())
        resume(pilot, "hunt", "Voyage", "As the shark")
        for erases in (1, 2):
            fill(pilot.app.journal)
            while pilot.sim.nvm.erases < erases:
                hunt.take_step(pilot, level="hard")
                assert pilot.screen_name != "Pages"
        restart(pilot)
        assert pilot.screen.saved == ("hunt", "island") and pilot.screen.cursor == 0
        resume(pilot, "island", "Continue")
        assert game_of(pilot).snapshot() == kept[0]
        for _ in range(3):
            island.take_step(pilot)
        pilot.wait(1500)
        restart(pilot)
        assert pilot.screen.cursor == 1
        resume(pilot, "hunt", "Saved duel")
        assert game_of(pilot).snapshot() == kept[1]


def test_a_broken_voyage_file_is_named_and_the_duel_still_plays(folder, tmp_path):
    copy = shutil.copytree(folder, tmp_path / "drive")
    for name in ("rivals.csv", "puzzles.txt"):
        (copy / "seeds/voyage" / name).write_text("name,side,fight,cards\nA,shark,1,Laser")
    with switched_on(copy) as pilot:
        pilot.open("hunt")
        pilot.pick("Voyage")
        pilot.pick("As the hunters")
        assert "rivals.csv, line 2: the shark deck has no card 'Laser'" in read_pages(pilot)
        pilot.pick("Puzzles")
        assert "puzzles.txt: no record starts" in read_pages(pilot)
        hunt.new_game(pilot)
        assert pilot.screen_name == "Hand"
