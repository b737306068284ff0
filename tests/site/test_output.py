"""`build` never harms a file that it did not write, and never leaves half a site."""

import json
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from errno import EACCES, ENOSPC, EROFS
from itertools import count
from pathlib import Path
from shutil import copytree

import pytest

from plainodds import InputError
from plainodds.analysis.documents.saving import save
from plainodds.site.output.folder import write_site
from plainodds.site.output.packed import PackedSite
from plainodds.site.output.record import RECORD

OLD = {"index.html": b"old", "en/gone/index.html": b"old", "en/kept/index.html": b"old"}
NEW = {"index.html": b"new", "en/kept/index.html": b"new", "en/added/index.html": b"new"}


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_a_new_build_replaces_the_old_one_and_leaves_other_files(tmp_path):
    write_site(OLD, tmp_path)
    (tmp_path / "CNAME").write_bytes(b"mine")
    write_site(NEW, tmp_path)
    assert contents(tmp_path) == NEW | {"CNAME": b"mine"}
    assert not (tmp_path / "en/gone").exists()


def test_an_edited_file_is_kept_even_if_the_site_no_longer_has_it(tmp_path):
    write_site(OLD, tmp_path)
    (tmp_path / "en/gone/index.html").write_bytes(b"mine")
    write_site(NEW, tmp_path)
    assert contents(tmp_path) == NEW | {"en/gone/index.html": b"mine"}


@pytest.mark.parametrize("name", ["index.html", "en/added/index.html", "en/added"])
def test_someone_elses_file_in_the_way_stops_the_build(tmp_path, name):
    write_site(OLD, tmp_path)
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(InputError, match="Nothing was changed"):
        write_site(NEW, tmp_path)
    assert contents(tmp_path) == OLD | {name: b"mine"}


def everything(folder):
    """With folders and the record."""
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {name: path.is_file() and path.read_bytes() for name, path in found.items()}


def before_and_after_each_rename(monkeypatch, act):
    replace = Path.replace

    def watched(source, target):
        act()
        replace(source, target)
        act()

    monkeypatch.setattr(Path, "replace", watched)


# Before and after the three files and the two records.
MOMENTS = range(10)


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize(
    ("fault", "seen"),
    [(OSError(28, "Disk full"), InputError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_failure_or_ctrl_c_at_any_moment_changes_nothing(
    tmp_path, monkeypatch, moment, fault, seen
):
    write_site(OLD, tmp_path)
    before, clock = everything(tmp_path), count()

    def fail_once():
        if next(clock) == moment:
            raise fault

    before_and_after_each_rename(monkeypatch, fail_once)
    with pytest.raises(seen):
        write_site(NEW, tmp_path)
    assert everything(tmp_path) == before


def refuse_renames(monkeypatch, is_refused, error):
    replace = Path.replace

    def refusing(source, target):
        if is_refused(target):
            raise error
        replace(source, target)

    monkeypatch.setattr(Path, "replace", refusing)


@pytest.mark.parametrize("folder", ["kept", "added"])
def test_a_folder_that_stays_unwritable_changes_nothing(tmp_path, monkeypatch, folder):
    write_site(OLD, tmp_path)
    before = everything(tmp_path)
    refuse_renames(monkeypatch, lambda target: folder in target.parts, OSError(EACCES, "Denied"))
    with pytest.raises(InputError, match=r"denied\. Nothing was changed\. Name a folder"):
        write_site(NEW, tmp_path)
    assert everything(tmp_path) == before


def test_an_undo_that_fails_says_so_and_keeps_the_earlier_files(tmp_path, monkeypatch):
    out, clock = tmp_path / "out", count()
    write_site(OLD, out)
    refuse_renames(monkeypatch, lambda _: next(clock) >= 2, OSError(EROFS, "Read-only"))
    with pytest.raises(InputError, match="could not be put back: read-only") as refusal:
        write_site(NEW, out)
    (backups,) = out.glob(".plainodds-*/earlier")
    assert str(backups) in str(refusal.value)
    assert ((out / "index.html").read_bytes(), contents(backups)) == (b"new", OLD)
    monkeypatch.undo()
    write_site(NEW, out)
    assert contents(out) == NEW


def test_a_full_disk_is_not_blamed_on_the_folder(tmp_path, monkeypatch):
    refuse_renames(monkeypatch, lambda _: True, OSError(ENOSPC, "No space left on device"))
    for write in (lambda: write_site(NEW, tmp_path), lambda: save(tmp_path / "a.po", b"")):
        with pytest.raises(InputError, match=r"Free some space on that disk, and try again\.$"):
            write()


def test_files_are_made_in_a_folder_that_is_no_more_private_than_the_site(tmp_path, monkeypatch):
    modes = set()
    before_and_after_each_rename(
        monkeypatch, lambda: modes.update(p.stat().st_mode for p in tmp_path.glob("*/.plainodds-*"))
    )
    write_site(NEW, tmp_path / "out")
    assert modes == {(tmp_path / "out").stat().st_mode}


@pytest.mark.parametrize("earlier", [OLD, {}], ids=["over a site", "first"])
def test_after_a_kill_at_any_moment_the_next_build_is_whole(tmp_path, monkeypatch, earlier):
    out, clock = tmp_path / "out", count()
    third = {"index.html": b"third", "en/kept/index.html": b"third"}
    write_site(third, tmp_path / "clean")
    write_site(earlier, out)
    # A kill leaves the folder as it is at that moment.
    before_and_after_each_rename(monkeypatch, lambda: copytree(out, tmp_path / f"{next(clock)}"))
    write_site(NEW, out)
    monkeypatch.undo()
    for left in (tmp_path / f"{moment}" for moment in MOMENTS):
        assert all((left / name).exists() for name in earlier.keys() & NEW.keys())
        write_site(third, left)
        assert everything(left) == everything(tmp_path / "clean")


def test_a_build_waits_for_another_and_gives_up_in_the_end(tmp_path, monkeypatch):
    def try_a_second_build():
        monkeypatch.undo()
        monkeypatch.setattr("plainodds.site.output.folder.WAIT_SECONDS", 0)
        with pytest.raises(InputError, match="Another build is writing"):
            pool.submit(write_site, NEW, tmp_path).result()

    with ThreadPoolExecutor() as pool:
        before_and_after_each_rename(monkeypatch, try_a_second_build)
        write_site(OLD, tmp_path)
        assert contents(tmp_path) == OLD
        monkeypatch.undo()
        list(pool.map(write_site, [OLD, NEW] * 3, [tmp_path] * 6))
    assert contents(tmp_path) in (OLD, NEW)


def test_a_site_that_git_gave_windows_line_ends_is_rebuilt(tmp_path):
    write_site({"index.html": b"a\nb\n", "gone.js": b"c\n"}, tmp_path)
    for path in tmp_path.iterdir():
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    write_site(NEW, tmp_path)
    assert contents(tmp_path) == NEW


def test_a_publishers_own_nojekyll_stays(tmp_path):
    (tmp_path / ".nojekyll").write_bytes(b"\n")
    write_site(NEW | {".nojekyll": b""}, tmp_path)
    assert contents(tmp_path) == NEW | {".nojekyll": b"\n"}


def test_a_folder_with_the_record_of_release_0_1_is_replaced(tmp_path):
    digest = "cba06b5736faf67e54b07b561eae94395e774c517a7d910a54369e1263ccfbd4"
    (tmp_path / RECORD).write_text(f'{{"version": 1, "files": {{"old.js": "{digest}"}}}}')
    (tmp_path / "old.js").write_bytes(b"old")
    write_site(NEW, tmp_path)
    assert contents(tmp_path) == NEW


@pytest.mark.parametrize("text", ["{", "[]", '{"version": 2, "files": {}}'])
def test_a_damaged_or_newer_record_stops_the_build(tmp_path, text):
    (tmp_path / RECORD).write_text(text)
    with pytest.raises(InputError, match="damaged or from a newer"):
        write_site(NEW, tmp_path)
    assert contents(tmp_path) == {}


def test_a_record_or_link_cannot_lead_a_build_out_of_its_folder(tmp_path):
    out, elsewhere = tmp_path / "site", tmp_path / "elsewhere"
    write_site(OLD, elsewhere)
    digest = json.loads((elsewhere / RECORD).read_text())["files"]["index.html"]
    out.mkdir()
    (out / RECORD).write_text(
        json.dumps({"version": 1, "files": {"../elsewhere/index.html": digest}})
    )
    write_site({"a": b""}, out)
    (out / "en").symlink_to(elsewhere / "en")
    with pytest.raises(InputError, match="in the way"):
        write_site(NEW, out)
    assert contents(elsewhere) == OLD


def test_a_packed_site_is_written_without_ever_being_whole_in_memory(tmp_path):
    page, site = b'<html data-build="">' + b"<p>words</p>" * 50_000, PackedSite()
    tracemalloc.start()
    try:
        for number in range(40):
            site.add(f"{number}/index.html", page + b"%d" % number)
        site.mark = "abc"
        write_site(site, tmp_path)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (tmp_path / "7/index.html").read_bytes() == page.replace(b'""', b'"abc"') + b"7"
    assert peak < 10 * len(page)


def test_a_refusal_names_the_current_folder_in_full(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (source := Path("index.html")).write_bytes(b"mine")
    with pytest.raises(InputError) as refusal:
        write_site(NEW, Path(), [source])
    assert f"writes into {tmp_path.resolve()}. Nothing" in str(refusal.value)
