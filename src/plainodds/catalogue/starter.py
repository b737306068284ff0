"""Writing a new game file to edit."""

from pathlib import Path

from plainodds.errors import FileError
from plainodds.kinds.mines.file import check_name
from plainodds.reading.text import MAX_TOML_BYTES, read_text

STARTER = Path(__file__).with_name("starter.toml")


def write_copy(model: Path, path: Path) -> None:
    """Copy a game file, comments and all, to a file that does not exist yet."""
    check_name(path)
    text = read_text(model, MAX_TOML_BYTES)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise FileError(str(path), "", "this exists already. Choose another name.") from None
    except OSError as error:
        problem = f"cannot write this file: {str(error.strerror).lower()}."
        raise FileError(str(path), "", f"{problem} Name one in a folder that exists.") from None
