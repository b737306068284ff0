"""The build record: which files of a folder plainodds wrote, and so may replace."""

import hashlib
import json
from collections.abc import Container, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from plainodds.errors import InputError

RECORD = ".plainodds.json"
VERSION = 1


@dataclass(frozen=True)
class Record:
    files: Mapping[str, str] = field(default_factory=dict)
    """The hash of each file of the last whole build."""
    pending: Mapping[str, list[str]] = field(default_factory=dict)
    """What later builds set out to write. One that was killed may have written any of it."""

    @classmethod
    def of(cls, files: Mapping[str, bytes]) -> "Record":
        return cls({name: _hash(files[name]) for name in sorted(files)})

    @classmethod
    def read(cls, out: Path) -> "Record":
        if not (out / RECORD).exists():
            return cls()
        with suppress(ValueError, TypeError, KeyError, RecursionError):
            saved = json.loads((out / RECORD).read_bytes())
            if saved["version"] == VERSION:
                pending = dict(saved.get("pending", {}))
                return cls(dict(saved["files"]), {name: list(pending[name]) for name in pending})
        raise InputError(
            f"{out / RECORD} is damaged or from a newer plainodds. Build into an empty folder."
        )

    @property
    def names(self) -> list[str]:
        return list({**self.files, **self.pending})

    def without(self, names: Container[str]) -> "Record":
        return Record({name: known for name, known in self.files.items() if name not in names})

    def expecting(self, coming: "Record") -> "Record":
        added = {name: [*self.pending.get(name, []), new] for name, new in coming.files.items()}
        return Record(self.files, {**self.pending, **added})

    def owns(self, out: Path, name: str) -> bool:
        """Whether the file is as a build wrote it. Git may have changed its line ends."""
        if not (out / name).is_file() or not is_inside(out, name):
            return False
        content = (out / name).read_bytes()
        known = [self.files.get(name), *self.pending.get(name, [])]
        return _hash(content) in known or _hash(content.replace(b"\r\n", b"\n")) in known

    def encode(self) -> bytes:
        pending = {"pending": self.pending} if self.pending else {}
        return json.dumps({"version": VERSION, "files": self.files, **pending}, indent=1).encode()


def is_inside(out: Path, name: str) -> bool:
    """False for a path that leaves the folder, or passes through a link."""
    top = out.resolve()
    path = top / name
    return path.resolve() == path and path.is_relative_to(top)


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
