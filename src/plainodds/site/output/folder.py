"""Writing a site into a folder that may hold an earlier build, and other people's files."""

import hashlib
import os
import re
import secrets
import shutil
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout

from plainodds.errors import InputError, cause_of, cure_for
from plainodds.site.output.record import RECORD, Record, is_inside

WAIT_SECONDS = 60
_WORK = ".plainodds-"
_WORK_FILE = re.compile(r"(new|old|stale)-\d+|earlier")

Step = tuple[str, Callable[[], bytes] | None]
"""A file and what gives its new content, or None to remove it."""


def write_site(files: Mapping[str, bytes], out: Path, sources: Iterable[Path] = ()) -> None:
    """Replace the earlier build with `files`, in their order, or else change nothing.

    `sources` are the files that the site was made from.
    """
    try:
        with FileLock(_lock_path(out), timeout=WAIT_SECONDS):
            _check_sources(sources, [*files, *Record.read(out).names], out)
            steps = _plan(files, out)
            out.mkdir(parents=True, exist_ok=True)
            _carry_out(steps, out)
            _clear_work(out)
    except Timeout:
        raise InputError(
            f"Another build is writing to {shown_folder(out)}. Try again when it ends."
        ) from None
    except OSError as error:
        raise InputError(
            f"Cannot write the site to {shown_folder(out)}: {cause_of(error)}. "
            "Nothing was changed. "
            + cure_for(error, "Name a folder that you may write to, with all that is inside it.")
        ) from None


def shown_folder(out: Path) -> Path:
    """In full if it is only dots, which would be lost in a sentence."""
    return out if str(out).strip(".") else out.resolve()


def _lock_path(out: Path) -> Path:
    """Outside the site, where it would be uploaded. Each user has their own."""
    names = os.fsencode(f"{os.path.normcase(os.path.realpath(out))} {Path.home()}")
    return Path(tempfile.gettempdir(), f"plainodds-{hashlib.sha256(names).hexdigest()[:16]}.lock")


def _check_sources(sources: Iterable[Path], names: Iterable[str], out: Path) -> None:
    """A source among the site's own files would be replaced or removed by a later build."""
    top = out.resolve()
    ours = {os.path.normcase(top / name) for name in names}
    for source in sources:
        if source.is_file() and os.path.normcase(source.resolve()) in ours:
            raise InputError(
                f"{source} is a source of this site, and also one of the files that a build "
                f"writes into {shown_folder(out)}. Nothing was changed. "
                "Move it, or build into another folder."
            )


def _plan(files: Mapping[str, bytes], out: Path) -> list[Step]:
    """The record names each file before it is written, so the next build always knows it."""
    # An empty file, such as .nojekyll, only has to be there.
    filled = {name for name in files if _is_filled(out / name) and not files[name]}
    earlier, coming = Record.read(out), Record.of(files).without(filled)
    # Someone else's file that happens to be just right is used, but it stays theirs.
    theirs = {name for name in files if coming.owns(out, name) and not earlier.owns(out, name)}
    finished = coming.without(theirs)
    begun = earlier.expecting(finished)
    names = [name for name in files if name in finished.files]
    for name in names:
        if ((out / name).exists() or not is_inside(out, name)) and not earlier.owns(out, name):
            raise InputError(
                f"{out / name} is in the way: plainodds did not write it, or it was edited since. "
                "Nothing was changed. Move it, or build into another folder."
            )
    gone = [name for name in begun.names if name not in coming.files and is_inside(out, name)]
    # One that a killed build removed still counts, so that its empty folder goes too.
    stale = [name for name in gone if begun.owns(out, name) or not (out / name).exists()]
    # Where case is ignored, a stale file may be the same file as a new one, and must go first.
    folded = {name.casefold() for name in names}
    return [
        (RECORD, begun.encode),
        *((name, None) for name in stale if name.casefold() in folded),
        *((name, partial(files.__getitem__, name)) for name in names),
        *((name, None) for name in stale if name.casefold() not in folded),
        (RECORD, finished.encode),
    ]


def _is_filled(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def _carry_out(steps: Sequence[Step], out: Path) -> None:
    """Write everything aside first. What follows is renames alone, which can be undone."""
    # Not from mkdtemp: on Windows its folder is private, and so is any file moved out of it.
    work = out / f"{_WORK}{secrets.token_hex(4)}"
    earlier = work / "earlier"
    existed = {name for name, _ in steps if (out / name).exists()}
    begun: list[str] = []
    work.mkdir()
    try:
        for number, (name, content) in enumerate(steps):
            if content is not None:
                (work / f"new-{number}").write_bytes(content())
            # A copy, so that a folder that is being served never lacks the file.
            if name in existed:
                (earlier / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(out / name, earlier / name)
        for number, (name, content) in enumerate(steps):
            begun.append(name)
            _put(None if content is None else work / f"new-{number}", out, name)
    except BaseException:
        _undo(begun, existed, earlier, out)
        shutil.rmtree(work, ignore_errors=True)
        raise


def _undo(names: Sequence[str], existed: set[str], earlier: Path, out: Path) -> None:
    """Put back all that can be. The record comes last, and stays if any new file does."""
    failures: list[OSError] = []
    for name in reversed(dict.fromkeys(names)):
        if name == RECORD and failures:
            break
        try:
            if name not in existed:
                _put(None, out, name)
            # The step that failed changed nothing, and undoing it would only fail the same way.
            elif _differs(earlier / name, out / name):
                _put(earlier / name, out, name)
        except OSError as error:
            failures.append(error)
    if failures:
        raise InputError(
            f"The build stopped halfway, and {out} could not be put back: {cause_of(failures[0])}. "
            "It now holds parts of two builds, so do not upload it. The files that were replaced "
            f"are in {earlier}. Mend the cause and build again, which puts the folder right."
        ) from None


def _differs(backup: Path, target: Path) -> bool:
    """Where case is ignored, two names may share a backup, which the first has put back."""
    return backup.exists() and not (target.exists() and target.read_bytes() == backup.read_bytes())


def _put(source: Path | None, out: Path, name: str) -> None:
    """Move `source` into place. With none, remove the file and the folders that it leaves empty."""
    target = out / name
    if source:
        target.parent.mkdir(parents=True, exist_ok=True)
        source.replace(target)
        return
    if target.exists():
        target.unlink()
    for folder in Path(name).parents[:-1]:
        with suppress(OSError):
            (out / folder).rmdir()


def _clear_work(out: Path) -> None:
    """Remove the work folders of this build, and of any that was killed or could not be undone."""
    for work in out.glob(f"{_WORK}*"):
        with suppress(OSError):
            if all(_WORK_FILE.fullmatch(path.name) for path in work.iterdir()):
                shutil.rmtree(work, ignore_errors=True)
