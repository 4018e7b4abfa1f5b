"""The studio's undo, tabs and bin, and what earlier releases of it stored.

studio_7cf3b3c/ holds the storage and the zip of that commit's studio. When its test fails, mend
the code: never record those files again.
"""

import base64
import json
import re
import time
import zipfile
from pathlib import Path

import pytest

from browsing import PHONE, assert_accessible, expect, profile, screen
from studio_page import FIRST_NAME, GREEN, HAND, LESSON, Studio, zipped

pytestmark = pytest.mark.firmware
KEPT = Path(__file__).parents[1] / "data/studio_7cf3b3c"
GAME, PICTURE = "games/mine.py", "seeds/pictures/mine.png"
SPARED = "another tab has changed the same place"


@pytest.fixture
def context(browser):
    with profile(browser) as context:
        yield context


@pytest.fixture
def studio(context, site):
    return Studio(context, site)


@pytest.fixture
def other(context, site, studio):
    return Studio(context, site)


def make_a_game(studio, text="# mine"):
    studio.new_file("games")
    studio.write_code(text)


def expect_cells(studio, cells):
    for label, value in cells.items():
        expect(studio.field(label)).to_have_value(value)


def type_in(typist, onlooker, label, value):
    typist.field(label).fill(value)
    expect_cells(onlooker, {label: value})


def put_back(studio, name):
    studio.button("Bin").click()
    entry = studio.page.get_by_role("dialog").get_by_role("listitem").filter(has_text=name)
    entry.get_by_role("button", name="Put back").first.click(position={"x": 5, "y": 5})


@pytest.mark.long
def test_undo_leaves_another_tabs_game(studio, other):
    studio.field(FIRST_NAME).fill("Mine")
    make_a_game(other)
    expect(studio.page.get_by_text("changed in another tab")).to_be_visible()
    studio.button("Undo").click()
    expect_cells(studio, {FIRST_NAME: "Harpoon"})
    expect(studio.button("Undo")).to_be_disabled()
    studio.field(FIRST_NAME).fill("Again")
    studio.page.reload()
    studio.open("Code", GAME)
    expect(studio.code).to_have_text("# mine")


@pytest.mark.long
def test_undo_and_redo_leave_another_tabs_changes_to_the_same_sheet(studio, other):
    third = studio.field("name, line 4").input_value()
    type_in(studio, other, "name, line 3", "Mine")
    type_in(other, studio, "count, line 3", "77")
    other.button("Delete line 2").click()
    expect_cells(studio, {FIRST_NAME: "Mine"})
    studio.button("Undo").click()
    expect(studio.page.get_by_text(SPARED)).to_have_count(0)
    expect(other.field(FIRST_NAME)).not_to_have_value("Mine")
    expect_cells(other, {"count, line 2": "77", "name, line 3": third})
    type_in(other, studio, "name, line 3", "Theirs")
    studio.button("Redo").click()
    expect_cells(other, {FIRST_NAME: "Mine", "count, line 2": "77", "name, line 3": "Theirs"})

    type_in(other, studio, FIRST_NAME, "Ours")
    studio.button("Undo").click()
    expect(studio.page.get_by_text(SPARED)).to_be_visible()
    expect_cells(studio, {FIRST_NAME: "Ours"})


@pytest.mark.long
def test_undo_keeps_a_row_and_a_file_that_another_tab_has_filled(studio, other):
    studio.button("Add a row").click()
    line = studio.page.locator("tbody tr:focus-within").get_attribute("data-line")
    type_in(other, studio, f"name, line {line}", "Theirs")
    make_a_game(studio, "a\nb")
    other.open("Code", GAME)
    expect(other.code).to_have_text("ab")
    studio.page.wait_for_timeout(1600)  # a pause starts a new step
    studio.write_code("mine\nb")
    expect(other.code).to_have_text("mineb")
    other.write_code("mine\ntheirs")
    expect(studio.code).to_have_text("minetheirs")
    studio.code.press("Control+z")
    expect(other.code).to_have_text("atheirs")
    for _ in ("the first text", "the file", "the row"):
        studio.button("Undo").click()
        expect(studio.page.get_by_text(SPARED)).to_be_visible()
    expect(studio.code).to_have_text("atheirs")
    studio.button("Cards").click()
    expect_cells(studio, {f"name, line {line}": "Theirs"})


@pytest.mark.long
def test_undoing_an_import_or_a_fresh_start_keeps_later_work_of_another_tab(studio, other):
    studio.field(FIRST_NAME).fill("Mine")
    studio.import_files({"a.zip": zipped({LESSON: "# imported"})}, "Replace my work")
    expect_cells(other, {FIRST_NAME: "Harpoon"})
    type_in(other, studio, "name, line 9", "Theirs")
    studio.button("Undo").click()
    expect_cells(other, {FIRST_NAME: "Mine", "name, line 9": "Theirs"})
    studio.button("Start again").click()
    expect_cells(other, {FIRST_NAME: "Harpoon"})
    type_in(other, studio, "name, line 5", "Later")
    studio.button("Undo").click()
    expect_cells(other, {FIRST_NAME: "Mine", "name, line 9": "Theirs", "name, line 5": "Later"})


@pytest.mark.long
def test_undo_shows_what_it_undid(studio):
    marked = studio.page.locator("[data-reversed] input")
    studio.field("gentle name, line 30").fill("Far away")
    studio.button("Words").click()
    studio.field("Section").select_option("names")
    studio.field("names.Harpoon").fill("Stick")
    studio.open("Code", LESSON)
    studio.code.press("Control+End")
    studio.page.keyboard.insert_text("# mine")
    studio.button("Pictures").click()

    studio.button("Undo").click()
    expect(studio.field("File")).to_have_value(LESSON)
    expect(studio.page.get_by_text(f"Undone: {LESSON}")).to_be_visible()
    expect(studio.code).not_to_contain_text("# mine")
    for label in ("names.Harpoon", "gentle name, line 30"):
        studio.button("Undo").click()
        expect(marked).to_have_attribute("aria-label", label)
        expect(marked).to_be_in_viewport()
    studio.button("Pictures").click()
    studio.button("Redo").click()
    expect(marked).to_have_value("Far away")


@pytest.mark.long
def test_a_double_click_or_a_held_key_destroys_one_thing(studio):
    rows = studio.page.locator("tbody tr")
    expect(rows.first).to_be_visible()
    count = rows.count()
    studio.button("Delete line 2").dblclick()
    expect(rows).to_have_count(count - 1)
    studio.button("Delete line 5").focus()
    for _ in range(3):
        studio.page.keyboard.down("Enter")
        studio.page.wait_for_timeout(600)
    studio.page.keyboard.up("Enter")
    expect(rows).to_have_count(count - 2)

    studio.button("Code").click()
    studio.write_code("# the first file")
    make_a_game(studio)
    studio.button("Delete").dblclick()
    expect(studio.code).to_have_text("# the first file")


@pytest.mark.long
def test_a_double_tap_deletes_one_card_and_the_bin_fits_a_phone(browser, site):
    with profile(browser, **PHONE) as context:
        studio = Studio(context, site)
        second = studio.field("name, line 3").input_value()
        studio.button("Delete line 2").scroll_into_view_if_needed()
        box = studio.button("Delete line 2").bounding_box()
        touch, now = context.new_cdp_session(studio.page), time.time()
        # Each has its own time, so that they are a double tap however busy the computer is.
        for step in range(4):
            finger = [] if step % 2 else [{"x": box["x"] + 10, "y": box["y"] + 10}]
            event = {"type": "touchEnd" if step % 2 else "touchStart", "touchPoints": finger}
            touch.send("Input.dispatchTouchEvent", event | {"timestamp": now + step * 0.06})
        expect_cells(studio, {FIRST_NAME: second})
        studio.button("Original").tap()
        studio.button("Bin").tap()
        expect(studio.button("Put back")).to_be_in_viewport()
        assert_accessible(studio.page)


@pytest.mark.parametrize(
    "button, path",
    [
        ("Delete", GAME),
        ("Original", LESSON),
        ("Start again", GAME),
        ("Import", GAME),
    ],
)
@pytest.mark.long
def test_a_file_that_was_thrown_away_comes_back_after_a_reload(studio, button, path):
    make_a_game(studio)
    studio.open("Code", path)
    studio.write_code("# an hour's work")
    if button == "Import":
        studio.import_files({"a.zip": zipped({LESSON: "# imported"})}, "Replace my work")
    else:
        studio.button(button).click()
    expect(studio.code).not_to_contain_text("an hour's work")
    studio.page.reload()
    put_back(studio, path)
    expect(studio.field("File")).to_have_value(path)
    expect(studio.code).to_have_text("# an hour's work")


@pytest.mark.long
def test_the_bin_keeps_a_replaced_picture_until_it_is_deleted_for_good(studio):
    studio.button("Pictures").click()
    studio.button("New picture").click()
    studio.page.locator(".easel").click()
    drawn = studio.stored(PICTURE)
    studio.page.get_by_title(":fish:", exact=True).click()
    studio.page.wait_for_function("Object.keys(localStorage).some(key => key.includes('/bin/'))")
    assert studio.stored(PICTURE) != drawn
    studio.page.reload()
    put_back(studio, PICTURE)
    assert studio.stored(PICTURE) == drawn
    studio.button("Bin").click()
    expect(studio.button("Put back")).to_have_count(2)  # the fish is there now too
    studio.button("Delete for good").last.click()
    studio.page.reload()
    studio.button("Bin").click()
    expect(studio.button("Put back")).to_have_count(1)


@pytest.mark.long
def test_a_full_store_loses_neither_tabs_changes(studio, other):
    long = "A name for which there is no room"
    type_in(studio, other, FIRST_NAME, "Mine")
    studio.fill_the_store()
    studio.field(FIRST_NAME).fill(long)
    expect(studio.page.get_by_text("storage is full")).to_be_visible()
    type_in(other, studio, "name, line 5", "B")
    expect_cells(studio, {FIRST_NAME: long})

    other.field(FIRST_NAME).fill("A")
    expect(studio.page.get_by_text("The other version is in the bin")).to_be_visible()
    other.page.evaluate("for (const key in localStorage) if (+key) localStorage.removeItem(key)")
    studio.field("name, line 6").fill("Room again")
    expect(studio.page.get_by_text("storage is full")).to_have_count(0)
    expect_cells(other, {FIRST_NAME: "A", "name, line 5": "B", "name, line 6": "Room again"})
    studio.page.reload()
    put_back(studio, "hunters.csv")
    expect_cells(studio, {FIRST_NAME: long, "name, line 5": "B"})


@pytest.mark.long
def test_a_change_that_this_tab_has_not_heard_of_is_kept(studio):
    type_in(studio, studio, FIRST_NAME, "Mine")
    key = "pocketshark/files/seeds/hunters.csv"
    unheard = "key => { localStorage[key] = btoa(atob(localStorage[key]) + 'Theirs,1,find\\n') }"
    studio.page.evaluate(unheard, key)
    studio.field("name, line 3").fill("Mine too")
    expect_cells(
        studio, {FIRST_NAME: "Mine", "name, line 3": "Mine too", "name, line 32": "Theirs"}
    )


def files_of(archive):
    with zipfile.ZipFile(archive) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def expect_only_warnings(studio):
    """Their words are copies of that release's, with lines that no longer fit or are not read."""
    studio.wait_for_the_check()
    outdated = r"words/\w+\.txt, line \d+: ('\w+' may be cut short|no game reads)"
    others = studio.problems.filter(has_not_text=re.compile(outdated))
    expect(others).to_have_count(0)
    expect(studio.page.locator("#problems button:not(.warning)")).to_have_count(0)


@pytest.mark.long
def test_the_storage_of_7cf3b3c_opens_whole(studio, tmp_path):
    storage = json.loads((KEPT / "storage.json").read_text())
    studio.wait_for_the_board()
    studio.page.evaluate("storage => void Object.assign(localStorage, storage)", storage)
    studio.page.reload()
    expect_cells(studio, {"gentle name, line 2": "Röhre", "name, line 32": "Jelly Cannon"})
    folder = "pocketshark/files/"
    files = {
        key.removeprefix(folder): base64.b64decode(value)
        for key, value in storage.items()
        if key.startswith(folder)
    }
    assert len(files) == 7
    assert files.items() <= studio.exported(tmp_path).items()
    studio.wait_for_the_board()
    for _ in ("Shark Hunt", "Continue"):
        studio.press("Enter")
    assert (screen(studio.page)[HAND] == GREEN).all(axis=2).sum() > 500  # the drawn card
    expect_only_warnings(studio)


@pytest.mark.long
def test_the_zip_of_7cf3b3c_opens_whole(studio, tmp_path):
    assert "changed files" in studio.import_files(
        {"my-shark.zip": (KEPT / "my-shark.zip").read_bytes()}
    )
    exported = studio.exported(tmp_path)
    assert files_of(KEPT / "my-shark.zip").items() <= exported.items()
    studio.run()
    expect_only_warnings(studio)
