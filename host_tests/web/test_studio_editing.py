"""Changing something in the studio, and seeing it: pasting, mistakes, Run and the console."""

import base64
import io
import re
import unicodedata
import zipfile

import numpy as np
import pytest
from PIL import Image

from browsing import expect, profile, screen, wait_until
from engine.hunt.saves import DUEL_SLOT
from engine.journal import Journal
from installing import run, write
from own_gaming import COOKIES
from pocketshark.paths import SEEDS
from pocketshark.project.student_folder import Work
from pocketshark.sim.nvm import Nvm
from pocketshark.studio.page import make_page
from studio_page import FIRST_NAME, GREEN, HAND, LESSON, Studio, zipped

pytestmark = [pytest.mark.firmware, pytest.mark.long]
DECK, BOT = "seeds/hunters.csv", "bots/my_bot.py"
STOCK_DECK = (SEEDS / "hunters.csv").read_bytes()
REPL = "Type Python here, then Enter"


@pytest.fixture
def studio(browser, site):
    with profile(browser) as context:
        yield Studio(context, site)


def png(colour):
    file = io.BytesIO()
    Image.new("RGB", (32, 32), colour).save(file, "PNG")
    return file.getvalue()


def cells(studio, line, *columns):
    return [studio.field(f"{column}, line {line}").input_value() for column in columns]


def test_rows_from_a_spreadsheet_land_in_their_cells(studio):
    studio.button("Add a row").click()
    studio.paste("name, line 32", 'Ray\t4\r\n"Zap\nGun"\t2\tweapon\r\n')
    assert cells(studio, 32, "name", "count") == ["Ray", "4"]
    assert cells(studio, 33, "name", "count", "type") == ["Zap Gun", "2", "weapon"]
    studio.paste("count, line 32", 'Type\tName\nfind\t"Big" Eye')
    assert cells(studio, 32, "name", "count", "type") == ['"Big" Eye', "4", "find"]
    studio.paste("gentle fate, line 2", "a\tb")
    expect(studio.page.get_by_text("no column for “b”")).to_be_visible()
    studio.expect_problems()
    for _ in range(2):
        studio.button("Undo").click()
    assert cells(studio, 32, "name") == [""]
    expect(studio.field("name, line 33")).to_have_count(0)


def saved_duel(studio):
    flash = base64.b64decode(studio.page.evaluate("localStorage['pocketshark/saves']"))
    return Journal(Nvm(flash)).load(DUEL_SLOT)


def test_each_run_deals_anew_and_shows_the_changed_card(site, browser, tmp_path):
    unfixed = write(tmp_path, {"index.html": make_page("waveshare-1.3", Work())}) / "index.html"
    with profile(browser) as context:
        studio = Studio(context, unfixed)
        studio.import_files({"rare.png": png("#3fa34d")})
        studio.open("Cards", "seeds/shark.csv")
        studio.field("picture, line 22").fill("rare.png")
        studio.wait_for_the_board()
        for _ in ("Shark Hunt", "New game", "Start"):
            studio.press("Enter")
        saved, hands = saved_duel(studio), set()
        for _ in range(3):
            studio.run()
            assert (screen(studio.page)[HAND] == GREEN).all(axis=2).sum() > 500
            hands.add(screen(studio.page)[HAND].tobytes())
        assert len(hands) > 1
        studio.press("ArrowRight")
        assert saved and saved_duel(studio) == saved


def test_run_makes_the_open_bot_the_opponent_and_gives_the_keys_to_the_handheld(studio):
    studio.new_file("bots", "Loud")
    source = 'print("I am here")\ndef choose(view, moves, dice):\n    return moves[0]'
    studio.write_code(source)
    studio.code.press("Control+Enter")
    expect(studio.console).to_contain_text("I am here")
    studio.page.keyboard.press("x")
    expect(studio.page.locator(".case")).to_be_focused()
    expect(studio.code).to_have_text(source.replace("\n", ""))


def test_a_drawing_is_shown_in_the_colours_that_the_board_gives_it(studio):
    ramp, file = Image.linear_gradient("L").resize((32, 32)), io.BytesIO()
    Image.merge("RGB", (ramp, ramp.rotate(90), ramp.point(lambda _: 90))).save(file, "PNG")
    studio.import_files({"ramp.png": file.getvalue()})
    studio.field("picture, line 2").fill("ramp.png")
    studio.run()
    on_the_board = {tuple(pixel) for pixel in screen(studio.page)[HAND].reshape(-1, 3)}
    studio.open("Pictures", "seeds/pictures/ramp.png")
    levels = "canvas => [...canvas.getContext('2d').getImageData(0, 0, 32, 32).data]"
    wait_until(studio.page, lambda: any(studio.page.locator(".on-board").evaluate(levels)))
    shown = np.reshape(studio.page.locator(".on-board").evaluate(levels), (-1, 4))[:, :3]
    colours = set(map(tuple, shown))
    assert len(colours) == 15 and len(colours & on_the_board) >= 14  # its number hides a corner


MISTAKES = [
    ("seeds/hunters.csv", "count", "many"),
    ("seeds/hunters.csv", "name", "Pistol"),
    ("seeds/hunters.csv", "effect", "draw 99"),
    ("seeds/hunters.csv", "effect", "fly"),
    ("seeds/hunters.csv", "picture", "nothing.png"),
    ("seeds/shark.csv", "stops", "nothing"),
    ("seeds/items.csv", "name", ""),
    ("seeds/voyage/rivals.csv", "cards", "2 Nothing"),
    ("seeds/voyage/rivals.csv", "twist", "life 99"),
    ("seeds/voyage/rivals.csv", "sky", "blue"),
]


def test_a_mistake_leads_to_its_cell_in_any_language(studio):
    studio.page.locator("header select").select_option("de")
    for path, column, text in MISTAKES:
        studio.field("Datei").select_option(path)
        cell = studio.field(f"{column}, Zeile 5")
        cell.fill(text)
        studio.button("Bilder").click()
        studio.expect_problems(f"{path}, Zeile 5")
        studio.problems.click()
        expect(cell).to_be_focused()
        studio.button("Rückgängig").click()
        studio.expect_problems()


def test_a_mistake_follows_its_row_outlasts_a_restart_and_goes_when_mended(studio, tmp_path):
    studio.field("count, line 9").fill("x")
    studio.expect_problems("line 9: count must be")
    studio.button("Delete line 3").click()
    studio.expect_problems("line 8: count must be")
    studio.new_file("games", "Cookies")
    studio.write_code(COOKIES.replace("self.left - move", "self.left - mvoe"))
    studio.run()
    for _ in ("New game", "Start", "a move"):
        studio.press("Enter", 1000)
    studio.expect_problems("games/Cookies.py, line 16: NameError", "line 8")
    studio.code.press("Control+Home")
    studio.code.press("Enter")
    studio.page.reload()
    studio.download("Download UF2", tmp_path)
    assert f"still a mistake in: games/Cookies.py, {DECK}" in studio.read_message()
    studio.expect_problems("games/Cookies.py, line 17", "line 8")
    studio.write_code(COOKIES)
    studio.expect_problems("line 8")


def test_a_program_that_would_never_run_is_named_and_can_be_renamed(studio):
    studio.import_files({"a.zip": zipped({"games/island.py": COOKIES, "bots/easy.py": ""})})
    studio.expect_problems("games/island.py: Something built in", "bots/easy.py: Something")
    for folder, name in (("games", "isle"), ("bots", "hard")):
        studio.problems.first.click()
        studio.answer = name
        studio.button("Rename").click()
        expect(studio.field("File")).to_have_value(re.compile(f"{folder}/{name}(_2)?.py"))
    studio.expect_problems()


def test_a_renamed_picture_stays_on_its_card(studio, tmp_path):
    studio.import_files({"old.png": png("red")})
    studio.field("picture, line 2").fill("old.png")
    studio.open("Pictures", "seeds/pictures/old.png")
    studio.answer = "new"
    studio.button("Rename").click()
    work = studio.exported(tmp_path)
    assert b",new.png" in work[DECK] and "seeds/pictures/old.png" not in work
    studio.expect_problems()


def test_the_board_speaks_the_pages_language_and_an_export_carries_it(studio, tmp_path):
    studio.wait_for_the_board()
    english = screen(studio.page)
    studio.button("Words").click()
    studio.field("Section").select_option("home")
    studio.field("home.title").fill("")
    studio.expect_problems("so the original is shown")
    studio.run()
    assert np.array_equal(screen(studio.page), english)
    studio.page.locator("header select").select_option("de")
    expect(studio.field("Datei")).to_have_value("seeds/words/de.txt")
    expect(studio.page.get_by_role("status")).to_contain_text("Echtes CircuitPython")
    assert not np.array_equal(screen(studio.page), english)
    studio.answer = "Jörg"
    exported = studio.download("Exportieren", tmp_path)
    assert (
        exported.name == "Jörg.zip" and zipfile.Path(exported, "name.txt").read_text() == "Jörg\n"
    )
    assert run("build", tmp_path / "drive", "--folder", exported) == 0
    assert 'SHARK_LANGUAGE = "de"' in (tmp_path / "drive/settings.toml").read_text()
    assert "title = Pocket Shark" in (tmp_path / "drive/seeds/words/en.txt").read_text()


def test_a_partners_files_are_added_beside_ones_own(studio, tmp_path):
    mine = {DECK: STOCK_DECK + b"Mine,1,find,,,,,,,art.png\n", "seeds/pictures/art.png": png("red")}
    studio.import_files({"me.zip": zipped(mine | {BOT: "# mine\n", "project.py": "# mine\n"})})
    theirs = {
        DECK: STOCK_DECK.replace(b"Harpoon,3", b"Harpoon,5") + b"Theirs,1,find,,,,,,,art.png\n",
        "seeds/pictures/art.png": png("blue"),
        BOT: "# theirs\n",
        "project.py": "# theirs\n",
        "settings.toml": "SHARK_SEED = 9\n",
        "name.txt": "Ana\n",
    }
    said = studio.import_files({"1.zip": zipped(theirs)}, "Add to my work")
    assert "theirs is in the bin: project.py" in said
    work = studio.exported(tmp_path)
    assert b"Harpoon,5" in work[DECK] and b"SEED = 9" not in work["settings.toml"]
    assert work[DECK].endswith(
        b"Mine,1,find,,,,,,,art.png,,\n"[:25] + b"\nTheirs,1,find,,,,,,,Ana_art.png,,\n"
    )
    assert (work[BOT], work["bots/Ana.py"]) == (b"# mine\n", b"# theirs\n")
    assert [work[f"seeds/pictures/{name}.png"] for name in ("art", "Ana_art")] == [
        png("red"),
        png("blue"),
    ]
    assert "changed files: 0" in studio.import_files({"1.zip": zipped(theirs)}, "Add to my work")


def test_a_single_file_finds_its_place(studio):
    sheet = STOCK_DECK.replace(b"Harpoon,3", b"Harpoon,5").replace(b",", b";")
    for name, data, answer in (
        ("My deck - Hunters (1).csv", sheet, DECK),
        ("Sheet1.csv", b"name,kind,pin\nLamp,led,GP5\n", "seeds/parts.csv"),
        ("Zoë's game.py", COOKIES.encode(), "games/Zoe_s_game.py"),
        ("sam.py", b"def choose(view, moves, dice):\n    return moves[0]\n", "bots/sam.py"),
        ("blink.py", b"print(1)\n", "lessons/blink.py"),
        ("My Cat.PNG", png("red"), "seeds/pictures/my cat.png"),
        ("marks.csv", b"pupil,mark\nAna,3\n", "Which table"),
        ("essay.docx", b"words", "is not a zip, a CSV table"),
    ):
        assert answer in studio.import_files({name: data})
    assert cells(studio, 2, "name", "count") == ["Harpoon", "5"]


@pytest.mark.parametrize("as_a_zip", [False, True])
def test_a_deck_finds_the_pictures_that_come_with_it(studio, as_a_zip):
    names = ["jelly-fish.png", "Sea Turtle.png", "möwe.png", "鲨.png", "龙.png"]
    rows = [f"Card {at},1,find,,,,,,,{name}\n" for at, name in enumerate([*names, "absent.png"])]
    deck = STOCK_DECK + "".join(rows).encode()
    on_a_mac = [unicodedata.normalize("NFD", name) for name in names]
    files = {DECK: deck} | {f"seeds/pictures/{name}": png("red") for name in on_a_mac}
    loose = {path.rpartition("/")[2]: data for path, data in files.items()}
    said = studio.import_files({"work.zip": zipped(files)} if as_a_zip else loose)
    assert "changed files: 6" in said
    problems = studio.page.locator("#problems button")
    expect(problems).to_have_text([re.compile("absent.png")])


def test_two_files_for_one_place_are_refused(studio):
    said = studio.import_files({"hunters.csv": STOCK_DECK * 2, "hunters (1).csv": STOCK_DECK * 3})
    assert f"Two of these files would become {DECK}" in said
    assert studio.stored(DECK) is None


def test_the_console_keeps_every_letter_its_history_and_its_place(studio):
    studio.open("Code", LESSON)
    studio.write_code("print('done')\n")
    studio.run()
    expect(studio.console).to_contain_text("done")
    studio.let_time_pass(500)
    studio.field(REPL).fill("print(6 * 7)")
    studio.field(REPL).press("Enter")
    expect(studio.console).to_contain_text(">>> print(6 * 7)\n42")
    studio.field(REPL).press("ArrowUp")
    expect(studio.field(REPL)).to_have_value("print(6 * 7)")

    studio.write_code(
        "import time\nfor n in range(9999):\n    print('line', n)\n    time.sleep(0.05)\n"
    )
    studio.run()
    expect(studio.console).to_contain_text("line 20")
    studio.console.evaluate("log => log.scrollTo(0, 0)")
    studio.let_time_pass(300)
    held = studio.console.inner_text()
    studio.let_time_pass(1000)
    assert (
        studio.console.evaluate("log => log.scrollTop") == 0 and studio.console.inner_text() == held
    )
    studio.console.evaluate("log => log.scrollTo(0, log.scrollHeight)")
    wait_until(studio.page, lambda: studio.console.inner_text() != held)


def test_a_measurement_names_a_mistake_and_survives_a_loop(studio):
    studio.open("Code", BOT)
    results = studio.field("Results")
    studio.write_code("import js\n\ndef choose(view, moves, dice):\n    js.postMessage\n")
    studio.button("Test my bot").click()
    expect(results).to_contain_text(f"Mend the mistake in {BOT}")
    studio.expect_problems(f"{BOT}, line 4: AttributeError")
    studio.write_code("def choose(view, moves, dice):\n    while True:\n        pass\n")
    studio.button("Test my bot").click()
    expect(results).to_contain_text("a loop that never ends")
    studio.open("Cards", DECK)
    studio.button("Is it fair?").click()
    results.get_by_label("life").fill("0")
    studio.button("Is it fair?").click()
    expect(results).to_contain_text("life must be a whole number from 1 to 255")
    studio.field(FIRST_NAME).fill("Still here")
    studio.run()
