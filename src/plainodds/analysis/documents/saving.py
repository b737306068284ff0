"""Writing a file so that nothing is lost."""

import os
import shutil
from collections.abc import Callable, Collection, Mapping
from pathlib import Path

from plainodds.analysis.documents.replacing import check_replaceable
from plainodds.analysis.inputs import as_path
from plainodds.core.report import Reported, as_json_text
from plainodds.errors import InputError, cause_of, cure_for


def file_format(path: Path, formats: Collection[str]) -> str:
    """The format that the name of `path` asks for."""
    wanted = path.suffix.lower().removeprefix(".")
    if wanted not in formats:
        endings = ", ".join(f".{each}" for each in formats)
        raise InputError(f"The name {str(path)!r} must end in one of {endings}.")
    return wanted


def check_out(path: Path, formats: Collection[str]) -> str:
    """The same, once it is clear that writing there would destroy nothing."""
    wanted = file_format(path, formats)
    check_replaceable(path, wanted)
    return wanted


def check_game_out(path: Path) -> None:
    """A game may be repriced in its own file, whatever that is called."""
    check_replaceable(path, "toml")
    if path.suffix and not path.exists():
        file_format(path, ["toml"])


def save_as(
    file: str | os.PathLike[str], result: Reported, writers: Mapping[str, Callable[[], bytes]]
) -> None:
    """In the format that the file's name asks for: one of `writers`, or JSON."""

    def as_json() -> bytes:
        return f"{as_json_text(result.as_json())}\n".encode(errors="backslashreplace")

    path, every = as_path(file), {**writers, "json": as_json}
    save(path, every[check_out(path, every)]())


def save(path: Path, content: bytes) -> None:
    """Write beside the file and then swap, so that a failure leaves the old one whole."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".plainodds-{os.getpid()}.tmp")
    try:
        try:
            draft.write_bytes(content)
            if target.is_file():
                target.open("ab").close()  # A read-only file is refused, not swapped out.
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(
            f"Cannot write {str(path)!r}: {cause_of(error)}. "
            + cure_for(error, "Name a file in a folder that exists and that you may write to.")
        ) from None
