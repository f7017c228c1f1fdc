"""The phones, as the game's own thread deals with them: who is let in, what each asks, and what each is shown."""

import secrets
from collections.abc import Hashable
from itertools import count
from queue import SimpleQueue
from typing import Any, Final, Protocol

from game import i18n
from game.i18n import _, speaking
from game.input.actions import FIRST_PHONE, Device
from game.remote import limits
from game.remote.addresses import USUAL, Address, own_addresses
from game.remote.keys import Keys, Known, new_code
from game.remote.page import Page
from game.remote.phone import LABEL, Connection, Phone
from game.remote.protocol import Hello, Message, Press, Submit

PAGES_A_FRAME: Final = 2
MESSAGES_A_FRAME: Final = 20


class Room(Protocol):
    """Whatever is on the TV, as phones meet it."""

    def phone_page(self, phone: Phone, page: Page) -> None: ...
    def phone_version(self) -> Hashable:
        """Changes when the pages may have."""


class Listener(Protocol):
    """The server, which is not imported until it is needed."""

    address: Address

    @property
    def inbox(self) -> SimpleQueue[Any]: ...
    def stop(self) -> None: ...


class Hub:
    """No socket is open, and nothing is imported for one, until `start`."""

    def __init__(self, listen: Address | None = None) -> None:
        self._listen = listen
        self.phones: list[Phone] = []
        self.code = new_code()
        self.addresses: list[str] = []
        """This computer's, with the one on the TV first."""
        self.port, self._bound = 0, USUAL
        self.on_for = 0.0
        self._server: Listener | None = None
        self._keys: Keys | None = None
        self._guesses = limits.Allowance(limits.FREE_GUESSES, 1 / limits.SECONDS_A_GUESS)
        self._changes = 0
        self._devices = count(FIRST_PHONE, -1)
        self._queue: list[Phone] = []

    @property
    def is_on(self) -> bool:
        return self._server is not None

    @property
    def short_address(self) -> str:
        return f"{self.addresses[0]}:{self.port}"

    @property
    def url(self) -> str:
        """The code is after the #, so that it is in no request."""
        return f"http://{self.short_address}/#{self.code}"

    @property
    def keys(self) -> Keys:
        self._keys = self._keys or Keys()
        return self._keys

    def start(self, address: Address | None = None) -> None:
        """Raises OSError if the address that was asked for is taken. The usual port gives way to any free one."""
        from game.remote.server import Server

        if self.is_on:
            return
        address = self._listen or address
        try:
            self._server = Server(address or USUAL)
        except OSError:
            if address:
                raise
            self._server = Server((USUAL[0], 0))
        self._bound = host, self.port = self._server.address
        self.addresses, self.on_for = own_addresses(host), 0.0

    def stop(self) -> None:
        server, self._server = self._server, None
        if server:
            server.stop()
        for phone in self.phones:
            phone.line = None

    def next_address(self) -> None:
        self.addresses.append(self.addresses.pop(0))

    def of(self, device: Device | None) -> Phone | None:
        return next((phone for phone in self.phones if phone.device == device), None)

    def label(self, device: Device) -> str | None:
        return LABEL + phone.id if (phone := self.of(device)) else None

    def expect(self, label: str) -> Device | None:
        """For a saved seat: its phone, with the port open again that it will look for. Raises OSError."""
        id = label.removeprefix(LABEL)
        if not label.startswith(LABEL) or (address := self.keys.address_of(id)) is None:
            return None
        if self._listen and not self._listen[1] and not self.is_on:
            self._listen = self._listen[0], address[1]
        self.start(address)
        return self._phone(id).device

    def remove(self, phone: Phone) -> None:
        """The code changes too, or it could walk straight back in."""
        self._forget(phone.id)
        self.code = new_code()

    def update(self, dt: float, room: Room) -> bool:
        """Returns whether any phone has spoken."""
        if self._server is None:
            return False
        self.on_for += dt
        heard = False
        for _message in range(min(self._server.inbox.qsize(), MESSAGES_A_FRAME)):
            heard |= self._hear(room, *self._server.inbox.get_nowait())
        for phone in self.phones:
            phone.away = 0.0 if phone.line else phone.away + dt
        behind = [phone for phone in self.phones if phone.line and phone.page_for != self._version(room, phone)]
        self._queue = [phone for phone in dict.fromkeys([*self._queue, *behind]) if phone in behind]
        for _page in range(min(len(self._queue), PAGES_A_FRAME)):
            self._show(room, self._queue.pop(0))
        return heard

    def _version(self, room: Room, phone: Phone) -> Hashable:
        here = tuple((each.line is None, each.is_gone) for each in self.phones)
        return id(room), type(room), room.phone_version(), self._changes, here, phone.advice and phone.advice[1].done()

    def _show(self, room: Room, phone: Phone) -> None:
        with speaking(phone.language):
            phone.page, phone.page_for = Page(), self._version(room, phone)
            room.phone_page(phone, phone.page)
        message = phone.page.as_json(phone.presses, phone.language, phone.toast)
        if phone.line and message != phone.sent:
            phone.sent = message
            phone.line.send(message)

    def _hear(self, room: Room, line: Connection, message: Message | None) -> bool:
        phone = next((phone for phone in self.phones if phone.line is line), None)
        if isinstance(message, Hello):
            return self._greet(line, message)
        if phone is None:
            return False
        if message is None:
            phone.line = None
            return False
        if phone.page_for != self._version(room, phone):
            self._show(room, phone)
        with speaking(phone.language):
            if isinstance(refusal := self._obey(phone, message), str) and refusal:
                phone.tell(refusal)
        self._changes += 1
        return True

    def _obey(self, phone: Phone, message: Submit | Press) -> object:
        page = phone.page
        if isinstance(message, Submit):
            return page.submit(message.decision, message.move) if page.submit else _("That cannot be done right now.")
        if message.at != phone.presses or message.button not in page.actions:
            return None
        phone.presses += 1
        return page.actions[message.button](message.value)

    def _greet(self, line: Connection, hello: Hello) -> bool:
        language = i18n.first_spoken(hello.languages.split(","))
        with speaking(language):
            known, key = self.keys.find(hello.key), hello.key
            if known is None and (refusal := self._refusal(hello.code)):
                words = {"label": _("The code on the TV"), "button": _("Join")}
                line.send(
                    {"type": "refused", "reason": refusal[0], "text": refusal[1], "language": language, **words}, True
                )
                return False
            if known is None:
                known, key = self._let_in()
            phone = self._phone(known.id)
            if phone.line:
                text = _("This seat is now open in another tab.")
                phone.line.send(
                    {"type": "refused", "reason": "replaced", "text": text, "button": _("Use this one")}, True
                )
            line.send({"type": "welcome", "key": key, "offline": _("Looking for the TV…")})
        phone.line, phone.language, phone.page_for, phone.sent = line, language, None, None
        self.keys.seen_at(known, self._bound)
        return True

    def _refusal(self, code: str) -> tuple[str, str] | None:
        if not code:
            return "code", ""
        if self._guesses.is_spent:
            return "wait", _("Too many wrong codes. Wait a little, and try again.")
        if not secrets.compare_digest(code.strip().upper().encode(), self.code.encode()):
            self._guesses.take()
            return "code", _("That is not the code on the TV.")
        if sum(phone.line is not None for phone in self.phones) >= limits.PHONES:
            return "full", _("There is no room for another phone.")
        return None

    def _let_in(self) -> tuple[Known, str]:
        """Those that have been away longest make room."""
        here = {phone.id for phone in self.phones if phone.line}
        away = [known.id for known in self.keys.known if known.id not in here]
        for id in away[: max(len(self.keys.known) + 1 - 3 * limits.PHONES, 0)]:
            self._forget(id)
        return self.keys.issue()

    def _forget(self, id: str) -> None:
        self.keys.revoke(id)
        for phone in [phone for phone in self.phones if phone.id == id]:
            self.phones.remove(phone)
            if phone.line:
                with speaking(phone.language):
                    words = {
                        "text": _("This phone has left the game."),
                        "label": _("The code on the TV"),
                        "button": _("Join"),
                    }
                phone.line.send({"type": "refused", "reason": "removed", **words}, True)

    def _phone(self, id: str) -> Phone:
        if (phone := next((phone for phone in self.phones if phone.id == id), None)) is None:
            self.phones.append(phone := Phone(id, next(self._devices)))
        return phone
