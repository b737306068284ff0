"""A site in memory. Its files are kept compressed, since the pages of a large one are 100 MB."""

import zlib
from collections.abc import Iterator, Mapping

_LEVEL = 1
"""The weakest, which is what nginx uses unless told otherwise."""


class PackedSite(Mapping[str, bytes]):
    """The files by their paths, in the order in which they were added."""

    def __init__(self) -> None:
        self._packed: dict[str, bytes] = {}
        self.mark = ""
        """Names the build. It depends on every page, so a page gets it only as it is read."""

    def add(self, name: str, content: bytes) -> None:
        self._packed[name] = zlib.compress(content, _LEVEL)

    def packed_size(self, name: str) -> int:
        return len(self._packed[name])

    def __getitem__(self, name: str) -> bytes:
        content = zlib.decompress(self._packed[name])
        return marked(content, self.mark) if name.endswith(".html") else content

    def __iter__(self) -> Iterator[str]:
        return iter(self._packed)

    def __len__(self) -> int:
        return len(self._packed)


def marked(page: bytes, mark: str) -> bytes:
    return page.replace(b'data-build=""', f'data-build="{mark}"'.encode(), 1)
