"""Send to board and Read from board, with a stand-in drive."""

import shutil

import pytest

from browsing import expect, profile
from engine.hunt.deck_file import load_cards
from flashing import flashed, read_drive
from installing import write
from piloting import image, new_hunt
from pocketshark.install.collect import edited_files
from stand_in_drive import StandInDrive
from studio_page import LESSON, Studio, zipped

pytestmark = [pytest.mark.firmware, pytest.mark.long]
DECK, GAME, LISTING = "seeds/hunters.csv", "games/mine.py", "pocketshark.lst"
FLARE = "name, line 6"  # no other row names this card, or the knife below it


@pytest.fixture
def context(browser):
    with profile(browser) as context:
        yield context


@pytest.fixture
def board(context, site, tmp_path):
    """With the same files that the page was built from."""
    return StandInDrive(context, tmp_path / "CIRCUITPY").install("--folder", site.parent / "mine")


@pytest.fixture
def studio(context, site, board):
    return Studio(context, site)


def press(studio, button):
    studio.button(button).click()
    return studio.read_message()


def edit(board, name, old, new):
    assert old in board.files[name]
    write(board.root, {name: board.files[name].replace(old, new)})


def test_only_what_has_changed_is_sent_and_the_board_plays_it(studio, board):
    press(studio, "Send to board")  # the page's stock pictures may be packed differently
    board.written.clear()
    studio.field(FLARE).fill("Mine")
    studio.field("picture, line 2").fill(":octopus:")
    studio.new_file("games")
    studio.write_code("TITLE = (\n")
    assert f"still a mistake in: {GAME}" in press(studio, "Send to board")
    assert sorted(board.written) == ["art/hunt.pak", GAME, LISTING, DECK]
    assert edited_files(board.root, []).keys() == {DECK, GAME, "settings.toml"}
    with new_hunt(board.root, image()) as pilot:
        assert pilot.app.session.cards.names[5] == "Mine"
        assert pilot.app.session.pictures[1] == pilot.app.canvas.pictures.number(":octopus:") >= 0

    board.written.clear()
    assert "already has all" in press(studio, "Send to board") and not board.written
    assert "nothing new" in press(studio, "Read from board")
    studio.button("Start again").click()
    assert f"Taken off the board: {GAME}" in press(studio, "Send to board")
    assert edited_files(board.root, []).keys() == {"settings.toml"}


def test_a_file_is_read_however_its_accent_is_stored(studio, board):
    studio.import_files({"mac.zip": zipped({"lessons/mo\u0308we.py": "print(1)\n"})})
    write(board.root, {"lessons/m\u00f6we.py": b"print(2)\n"})
    assert "in the bin: lessons/mo\u0308we.py" in press(studio, "Read from board")


def test_edits_on_both_sides_are_joined_and_a_clash_goes_to_the_bin(studio, board, tmp_path):
    studio.field(FLARE).fill("Sent")
    press(studio, "Send to board")
    edit(board, DECK, b"Knife,", b"Theirs,")
    edit(board, LESSON, b"PAUSE = 0.5", b"PAUSE = 7")
    edit(board, "settings.toml", b"SHARK_SEED", b"SHARK_GENTLE_LOCK = 1\nSHARK_SEED")
    photo = b"BM" + bytes(40_000)
    write(board.root, {"bots/Theirs.py": b"# theirs\n", "seeds/pictures/big.bmp": photo})
    studio.field(FLARE).fill("Ours")
    studio.open("Code", LESSON)
    studio.write_code("# ours\n")
    said = press(studio, "Send to board")
    assert f"now in your bin: {LESSON}" in said and "left as they are" in said
    assert load_cards(str(board.root / "seeds")).names[5:7] == ["Ours", "Theirs"]
    assert board.files[LESSON] == b"# ours\n" and board.files["seeds/pictures/big.bmp"] == photo
    assert b"SHARK_GENTLE_LOCK = 1" in board.files["settings.toml"]
    work = studio.exported(tmp_path)
    assert work[DECK] == board.files[DECK] and work["bots/Theirs.py"] == b"# theirs\n"
    studio.button("Bin").click()
    studio.button("Put back").click()
    expect(studio.code).to_contain_text("PAUSE = 7")

    edit(board, LESSON, b"ours", b"on the board")
    board.written.clear()
    assert f"Your own version is now in the bin: {LESSON}" in press(studio, "Read from board")
    expect(studio.code).to_have_text("# on the board")
    assert not board.written
    studio.write_code("# later\n")
    assert "nothing new" in press(studio, "Read from board")
    assert "bin" not in press(studio, "Send to board") and board.files[LESSON] == b"# later\n"


def test_another_students_work_is_not_mixed_in_but_is_kept(studio, board, browser, site):
    studio.field(FLARE).fill("First")
    studio.new_file("bots", "first")
    press(studio, "Send to board")
    with profile(browser) as elsewhere:
        StandInDrive(elsewhere, board.root)
        second = Studio(elsewhere, site)
        second.field("name, line 7").fill("Second")
        assert "now in your bin" in press(second, "Send to board")
        assert load_cards(str(board.root / "seeds")).names[5:7] == ["Flare Gun", "Second"]
        assert "bots/first.py" not in board.files
        second.button("Bin").click()
        expect(second.page.get_by_role("dialog")).to_contain_text(f"bots/first.py, {DECK}")
    with profile(browser) as at_home:
        StandInDrive(at_home, board.root)
        third = Studio(at_home, site)
        press(third, "Read from board")
        expect(third.field("name, line 7")).to_have_value("Second")


def test_a_board_that_was_flashed_from_a_download_is_in_step(studio, board, tmp_path):
    studio.field(FLARE).fill("Flashed")
    flash = flashed(studio.download("Download UF2", tmp_path))
    studio.read_message()
    write(board.root, read_drive(flash, [DECK, LISTING, "settings.toml"]))
    edit(board, DECK, b"Knife,", b"Theirs,")
    studio.field(FLARE).fill("Later")
    assert "bin" not in press(studio, "Send to board")
    assert load_cards(str(board.root / "seeds")).names[5:7] == ["Later", "Theirs"]


def test_a_full_drive_keeps_what_it_had(studio, board):
    press(studio, "Send to board")
    before, board.room = board.files, board.used + 100
    studio.field("picture, line 2").fill(":octopus:")
    assert "drive is full" in press(studio, "Send to board") and board.files == before
    board.room += len(before[DECK])  # enough for the deck's copy, but not for a larger pack
    for line, name in enumerate("duck pig cow rooster horse ant bee cat dog owl".split(), 3):
        studio.field(f"picture, line {line}").fill(f":{name}:")
    assert "drive is full" in press(studio, "Send to board")
    assert [name for name in board.files if board.files[name] != before.get(name)] == [DECK]
    board.room += 20_000  # which is far less than the pack
    assert "Sent: art/hunt.pak" in press(studio, "Send to board")


def test_a_drive_that_goes_away_at_any_write_is_mended_by_sending_again(studio, board, tmp_path):
    press(studio, "Send to board")
    edit(board, DECK, b"Knife,", b"Theirs,")
    before = shutil.copytree(board.root, tmp_path / "before")
    studio.field("picture, line 2").fill(":octopus:")
    studio.new_file("lessons")
    press(studio, "Send to board")
    whole = board.files
    assert b"Theirs," in whole[DECK] and b":octopus:" in whole[DECK]
    for writes in range(100):
        shutil.rmtree(board.root)
        shutil.copytree(before, board.root)
        studio.page.evaluate(
            "for (const key in localStorage) if (key.includes('/boards/')) delete localStorage[key]"
        )
        board.writes_left = writes
        if "gone away" not in press(studio, "Send to board"):
            break
        assert b"Theirs," in board.files[DECK]
        board.writes_left = None
        assert "bin" not in press(studio, "Send to board")
        assert {name: data for name, data in board.files.items() if "crswap" not in name} == whole
    assert 12 < writes < 30


@pytest.mark.parametrize(
    "name, old, new, cause",
    [
        ("boot_out.txt", None, None, "not a board"),
        (LISTING, b" ui/app.mpy", b" ui/old.mpy", "another version"),
        ("settings.toml", b'"waveshare-1.3"', b'"picopad"', "that board has picopad"),
    ],
)
def test_a_drive_that_the_page_is_not_for_is_left_alone(studio, board, name, old, new, cause):
    edit(board, name, old, new) if old else (board.root / name).unlink()
    before = board.files
    studio.field(FLARE).fill("Mine")
    assert cause in press(studio, "Send to board") and board.files == before


def test_nothing_is_written_over_while_the_bin_cannot_keep_it(studio, board):
    studio.field(FLARE).fill("Ours")
    edit(board, DECK, b"Flare Gun,1", b"Theirs,1")
    before = board.files
    studio.fill_the_store()
    assert "no room to keep" in press(studio, "Send to board") and board.files == before
