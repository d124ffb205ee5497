"""Gathers the parts of conversations from all over an export, in bounded memory."""

import pickle
import struct
import tempfile
from collections.abc import Iterator
from typing import IO, Any

from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from app.core import limits
from app.core.errors import InputError
from app.core.exports.pauses import with_pauses
from app.core.text import count

_HELD_BYTES = 8_000_000
_GROUP_BYTES = 2 * limits.RECORD_CHARACTERS
# Before each block in the file: its length, and where the same group's block before it starts.
_HEADER = struct.Struct("<qq")


class Groups:
    """What does not fit goes to a nameless temporary file. It is not masked yet, so it is encrypted there, with a key
    that exists only in this object."""

    def __init__(self, name: str, most: int, noun: str) -> None:
        self._most = most
        self._too_many = f"{name} holds more than {count(most, noun)}, which is the limit. Export a shorter period."
        self._held: dict[str, list[bytes]] = {}
        self._held_bytes = self._end = 0
        # In the order of their first parts. -1 until a block is written.
        self._last_block: dict[str, int] = {}
        self._cipher = AESGCM(AESGCM.generate_key(128))
        self._file: IO[bytes] | None = None

    def add(self, key: str, part: Any) -> None:
        """Raises InputError past the `most` groups, since each one's key stays in memory."""
        self._last_block.setdefault(key, -1)
        if len(self._last_block) > self._most:
            raise InputError(self._too_many, "file")
        self._held.setdefault(key, []).append(packed := pickle.dumps(part))
        self._held_bytes += len(packed) + 100
        if self._held_bytes > _HELD_BYTES:
            self._write()

    def __iter__(self) -> Iterator[tuple[str, list[Any], bool]]:
        """Each key, its parts in the order that they came, and whether those are all: too many are not loaded."""
        for key in with_pauses(self._last_block):
            parts, size = [], 0
            for packed in self._parts(key):
                if (size := size + len(packed)) > _GROUP_BYTES:
                    break
                parts.append(pickle.loads(packed))
            yield key, parts[::-1], size <= _GROUP_BYTES

    def close(self) -> None:
        if self._file:
            self._file.close()

    def _write(self) -> None:
        self._file = self._file or tempfile.TemporaryFile()  # noqa: SIM115
        for key, parts in self._held.items():
            block = self._cipher.encrypt(self._end.to_bytes(12), pickle.dumps(parts), None)
            written = self._file.write(_HEADER.pack(len(block), self._last_block[key]) + block)
            self._last_block[key], self._end = self._end, self._end + written
        self._held, self._held_bytes = {}, 0

    def _parts(self, key: str) -> Iterator[bytes]:
        """The last first."""
        yield from reversed(self._held.get(key, ()))
        start = self._last_block[key]
        while self._file and start >= 0:
            self._file.seek(start)
            length, before = _HEADER.unpack(self._file.read(_HEADER.size))
            yield from reversed(pickle.loads(self._cipher.decrypt(start.to_bytes(12), self._file.read(length), None)))
            start = before
