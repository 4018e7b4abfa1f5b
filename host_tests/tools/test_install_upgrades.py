"""Installing over other releases and forms of the program."""

import shutil
from pathlib import Path

import pytest
from fatfs import RamDisk, create_extended_partition

from installing import BOARD, backups, mounted, new_board, quick, refusal, run, write  # noqa: F401
from pocketshark.drive import disk
from pocketshark.install import first_release, manifest, room
from pocketshark.install.plan import files_in

# The size and name of each file on a drive of Pocket Shark 0.1.0, for its largest profile.
FIRST_RELEASE = Path(__file__).parents[1] / "data/drives/first-release.txt"
OLD_SETTINGS = b'CIRCUITPY_PYSTACK_SIZE = 3072\nSHARK_BOARD = "waveshare-1.3"\n'
EDITS = {"engine/dice.py": b"my loaded dice", "ui/__init__.py": b"print('mine')"}


def entries(files):
    return {name: manifest.Entry(manifest.digest(data), False) for name, data in files.items()}


def free_on_a_pico(files):
    """What FatFs, the firmware's own library, has left of a Pico's drive."""
    volume = create_extended_partition(RamDisk(bytearray(1024 * 1024), sector_size=512))
    volume.mkfs()
    volume.mount()
    for name, data in files.items():
        volume.makedirs(f"/{name}".rpartition("/")[0] or "/", exist_ok=True)
        with volume.open(f"/{name}", "w") as file:
            assert not data or file.write(data) == len(data), f"no room for {name}"
    with volume.open("/rest", "w") as file:
        free = file.write(bytes(1 << 20))
    volume.unmount()
    return free


@pytest.fixture
def old_files(monkeypatch):
    """The first release's names and sizes, with filler inside that the installer is told of."""
    rows = (line.split(" ", 1) for line in FIRST_RELEASE.read_text().splitlines())
    files = {name: name.encode().ljust(int(size), b"#") for size, name in rows}
    del files["settings.toml"]
    assert set(files) == set(first_release.files())
    monkeypatch.setattr(first_release, "files", lambda: entries(files))
    return files | {"settings.toml": OLD_SETTINGS}


@pytest.fixture
def fresh(tmp_path):
    """`fresh(*words)` is what an install leaves on a new board."""

    def installed(*words):
        shutil.rmtree(tmp_path / "new", ignore_errors=True)
        board = new_board(tmp_path / "new/CIRCUITPY")
        assert run("install", board, *BOARD, *words) == 0
        return files_in(board)

    return installed


def program_in(files):
    return {n: data for n, data in files.items() if n not in (manifest.NAME, "settings.toml")}


@pytest.mark.parametrize("arrival", ["installed", "dragged", "list lost", "new zip on top"])
@pytest.mark.sweep
def test_an_upgrade_fits_and_leaves_nothing_stale(tmp_path, old_files, fresh, monkeypatch, arrival):
    expected = fresh()
    drive = write(new_board(tmp_path / "CIRCUITPY"), old_files | EDITS)
    if arrival != "list lost":
        write(drive, {manifest.NAME: manifest.encode(entries(old_files))})
    if arrival == "dragged":
        write(drive, {"ui/.DS_Store": b"litter", "ui/._app.py": b"litter"})
    if arrival == "new zip on top":  # it stopped when the drive was full
        write(drive, {manifest.NAME: expected[manifest.NAME]})
        copied = [name for name in expected if name.startswith(("seeds/", "lessons/"))]
        write(drive, {name: expected[name] for name in copied if name.count("/") == 1})
        for name in old_files.keys() - expected.keys():
            if name.startswith(("seeds/", "lessons/")):
                (drive / name).unlink()
    put, least_free = disk.put, []

    def measured_put(root, name, data):
        if root == drive and (len(least_free) < 2 or name == "code.py"):  # the fullest moments
            least_free.append(free_on_a_pico(files_in(drive) | {disk.SCRATCH: data}))
        put(root, name, data)

    monkeypatch.setattr(disk, "space", lambda root: (free_on_a_pico(files_in(root)), 512))
    monkeypatch.setattr(disk, "put", measured_put)
    assert run("install", drive) == 0
    assert program_in(files_in(drive)) == program_in(expected) and min(least_free) > 0
    assert set(EDITS.items()) <= backups() and not (drive / "ui/._app.py").exists()
    if arrival != "new zip on top":
        assert {name for name, _ in backups()} <= {*EDITS, "settings.toml"}


def test_the_first_release_is_known_by_its_real_contents():
    real = b'"""Screens, and the canvas they draw on."""\n'
    assert first_release.wrote("ui/__init__.py", real)
    assert first_release.wrote("ui/__init__.py", real.replace(b"\n", b"\r\n"))
    assert not first_release.wrote("ui/__init__.py", real + b"mine = 1\n")


def test_with_no_list_old_modules_go_and_edits_stay(tmp_path, monkeypatch):
    old = dict.fromkeys(("ui/gone.py", "ui/edited.py", "art/gone.pak", "seeds/shark.csv"), b"old")
    monkeypatch.setattr(first_release, "files", lambda: entries(old))
    changed = {"ui/edited.py": b"mine", "art/gone.pak": b"for another screen"}
    drive = write(new_board(tmp_path / "CIRCUITPY"), old | changed)
    assert run("install", drive, *BOARD) == 0
    files = files_in(drive)
    assert files["ui/edited.py"] == b"mine" and b"old" not in files.values()
    assert backups() == {("art/gone.pak", b"for another screen")} and "art/gone.pak" not in files


def test_a_package_that_became_a_module_does_not_hide_it(tmp_path, fresh):
    expected = fresh()
    old = {"engine/dice/roll.py": b"old", "engine/dice/edited.py": b"old"}
    mine = {"engine/dice/edited.py": b"edited", "engine/dice/deep/added.py": b"added"}
    litter = {"engine/dice/.DS_Store": b"litter", manifest.NAME: manifest.encode(entries(old))}
    drive = write(new_board(tmp_path / "CIRCUITPY"), old | mine | litter)
    assert run("install", drive, *BOARD) == 0
    assert not (drive / "engine/dice").exists() and backups() == set(mine.items())
    assert program_in(files_in(drive)) == program_in(expected)


@pytest.mark.parametrize("command", ["install", "build"])
@pytest.mark.sweep
def test_going_between_compiled_and_source_leaves_nothing_stale(tmp_path, command):
    drive = new_board(tmp_path / "CIRCUITPY") if command == "install" else tmp_path / "built"
    seen = []
    for words in ((), ("--source",), (), ("--source",)):
        assert run(command, drive, *BOARD, *words) == 0
        seen.append(files_in(drive))
    compiled, source = seen[:2]
    assert seen[2:] == [compiled, source] and not backups()
    assert "engine/dice.mpy" in compiled and "engine/dice.py" not in compiled
    assert "engine/dice.py" in source and not [name for name in source if name.endswith(".mpy")]
    write(drive, EDITS)
    assert run(command, drive) == 0
    assert files_in(drive) == compiled and backups() == set(EDITS.items())


def test_firmware_11_gets_compiled_modules_and_a_later_one_source(tmp_path, fresh, capsys):
    drive = new_board(tmp_path / "CIRCUITPY")
    assert run("install", drive, *BOARD) == 0
    compiled, boot_out = files_in(drive).keys(), (drive / "boot_out.txt").read_bytes()
    assert run("install", write(drive, {"boot_out.txt": boot_out.replace(b"10.2", b"11.0")})) == 0
    assert "with --source" in capsys.readouterr().err and files_in(drive).keys() == compiled
    write(drive, {"boot_out.txt": boot_out.replace(b"10.2", b"12.0")})
    assert run("install", drive) == 0
    assert "so this board gets source" in capsys.readouterr().err
    assert files_in(drive).keys() == fresh("--source").keys()


def test_source_that_cannot_fit_is_refused_with_the_way_out(tmp_path, monkeypatch, capsys):
    drive = new_board(tmp_path / "CIRCUITPY")
    with monkeypatch.context() as small:
        small.setattr(disk, "space", lambda root: (100 * 1024, 512))
        assert "leave out --source" in refusal(capsys, drive, "install", drive, *BOARD, "--source")
    monkeypatch.setattr(room, "FORMATTING", 900 * 1024)
    for words in ((), ("--zip",)):
        line = refusal(capsys, tmp_path, "build", tmp_path / "a", *BOARD, "--source", *words)
        assert "too large for the 1,024 KiB drive" in line and "leave out --source" in line


def test_the_size_of_a_build_is_reckoned_a_little_high(fresh):
    files = fresh()
    taken = 1024 - free_on_a_pico(files) / 1024
    for_long_names = len(files) * room.FAT_ENTRY / 1024  # which only some computers write
    # These take a long entry each, as Linux gives a name in small letters.
    on_linux = 1024 - free_on_a_pico({name.title(): data for name, data in files.items()}) / 1024
    assert taken <= on_linux <= room.kib_too_many(files, 0) <= taken + for_long_names + 4
