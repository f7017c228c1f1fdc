"""The phones that have been let in. Only a hash of each key is kept, and never in a save."""

import hashlib
import json
import secrets
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import partial
from typing import Final

from game import background, paths
from game.remote.addresses import Address, parse_address
from game.storage.files import FileProblem, read_json, write_atomically

_CODE_LETTERS: Final = "ACDEFHJKLMNPRTUVWXY34679"
"""None that can be taken for another."""
CODE_LENGTH: Final = 6


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))


@dataclass
class Known:
    id: str
    key_hash: str
    address: str
    """Where the game listened when this phone was last here."""


class Keys:
    """With no file, or a damaged one, the phones simply scan the code again."""

    def __init__(self) -> None:
        self._path = paths.data_folder() / "phones.json"
        self.known: list[Known] = []
        with suppress(FileProblem, TypeError, KeyError):
            entries = read_json(self._path)["phones"]
            self.known = [Known(*(str(entry[name]) for name in ("id", "key_hash", "address"))) for entry in entries]

    def find(self, key: str) -> Known | None:
        return next(
            (known for known in self.known if secrets.compare_digest(known.key_hash.encode(), _hash(key).encode())),
            None,
        )

    def issue(self) -> tuple[Known, str]:
        key = secrets.token_urlsafe(24)
        self.known.append(Known(secrets.token_hex(4), _hash(key), ""))
        return self.known[-1], key

    def seen_at(self, known: Known, address: Address) -> None:
        known.address = f"{address[0]}:{address[1]}"
        self.known.remove(known)
        self.known.append(known)
        self._save()

    def address_of(self, id: str) -> Address | None:
        with suppress(ValueError):
            return parse_address(next((known.address for known in self.known if known.id == id), ""))
        return None

    def revoke(self, id: str) -> None:
        self.known = [known for known in self.known if known.id != id]
        self._save()

    def _save(self) -> None:
        data = json.dumps({"version": 1, "phones": [asdict(known) for known in self.known]}, indent=2)
        background.start(partial(write_atomically, self._path, data.encode()), "disk")


def _hash(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()
