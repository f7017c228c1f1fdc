"""The phones, as the game's own thread deals with them: who is let in, what each asks, and what each is shown."""

from collections.abc import Hashable, Iterable
from contextlib import AbstractContextManager
from itertools import count
from typing import Final, Protocol

from game import i18n
from game.i18n import _, speaking
from game.input.actions import FIRST_PHONE, Device
from game.remote import limits
from game.remote.addresses import Address
from game.remote.code import Code
from game.remote.keys import Keys, Known
from game.remote.listening import Listening
from game.remote.page import Page
from game.remote.phone import GONE_AFTER, LABEL, Connection, Phone
from game.remote.protocol import Hello, Message, Submit, Tap, TurnedAway
from game.remote.second_thought import ask_again
from game.remote.taps import changed_text
from game.storage.records import Player
from game.storage.settings import Settings

PAGES_A_FRAME: Final = 2
MESSAGES_A_FRAME: Final = 20


class Room(Protocol):
    """The TV as phones meet it: the scene manager. Any message can put up another scene."""

    def knows(self, device: Device) -> bool: ...
    def is_overtaken(self, device: Device) -> bool: ...
    def acting(self, device: Device) -> AbstractContextManager[None]: ...
    def update(self, dt: float) -> None: ...
    def phone_page(self, phone: Phone, page: Page) -> None: ...
    def phone_version(self) -> Hashable:
        """Changes when the pages may have."""


class Hub:
    """No socket is open, and nothing is imported for one, until it is started."""

    def __init__(self, settings: Settings, listen: Address | None = None) -> None:
        self.phones: list[Phone] = []
        """Here or away, and after each update no more than the limit."""
        self.on_for = 0.0
        self.tv_language = i18n.language()
        """A tap is dealt with in its phone's language, so what it says on the TV must ask for this one."""
        self._settings = settings
        self._listening = Listening(listen)
        self._code = Code()
        self._keys: Keys | None = None
        self._changes = 0
        self._devices = count(FIRST_PHONE, -1)
        self._queue: list[Phone] = []

    @property
    def is_on(self) -> bool:
        return self._listening.is_on

    @property
    def code(self) -> str:
        return self._code.letters

    @property
    def code_as_shown(self) -> str:
        return f"{self.code[:3]} {self.code[3:]}"

    @property
    def port(self) -> int:
        return self._listening.port

    @property
    def short_address(self) -> str:
        return f"{self._listening.host}:{self.port}"

    @property
    def url(self) -> str:
        """The code is after the #, so that it is in no request."""
        return f"http://{self.short_address}/#{self.code}"

    @property
    def has_other_addresses(self) -> bool:
        return bool(self._listening.other_hosts)

    @property
    def has_no_network(self) -> bool:
        """No phone could use the QR code."""
        return self._listening.has_no_network

    @property
    def keys(self) -> Keys:
        self._keys = self._keys or Keys()
        return self._keys

    def start(self) -> None:
        """Whatever the setting says. Raises OSError if the address that was asked for is taken."""
        if not self.is_on:
            self._listening.start()
            self.on_for = 0.0

    def start_if_expected(self) -> None:
        """For a family that has played by phone lately, so that nobody has to get up. Raises OSError."""
        lately = [known for known in self.keys.known if known.is_fresh] if self._settings.phones else []
        if lately:
            self._listening.prefer(lately[-1].address)
            self.start()

    def stop(self) -> None:
        """The phones keep their seats, but nobody is to wait for them."""
        self._listening.stop()
        for phone in self.phones:
            phone.line, phone.away = None, GONE_AFTER

    def next_address(self) -> None:
        self._listening.next_host()

    def of(self, device: Device | None) -> Phone | None:
        return next((phone for phone in self.phones if phone.device == device), None)

    def with_label(self, label: str) -> Phone | None:
        return next((phone for phone in self.phones if LABEL + phone.id == label), None)

    def first_awake(self, devices: Iterable[Device | None]) -> Phone | None:
        """The phone that speaks for the table."""
        return next((phone for phone in map(self.of, devices) if phone and phone.line), None)

    def note_owner(self, device: Device | None, player: Player) -> None:
        """So that the phone offers that person first on another day."""
        if (phone := self.of(device)) and player.person:
            phone.name = player.name
            self.keys.note_person(phone.id, player.person)

    def note_owners(self, devices: Iterable[Device | None], player: Player) -> None:
        """For each person of a seat. A phone that both use is the first one's."""
        for device, member in reversed(list(zip(devices, player.members, strict=False))):
            self.note_owner(device, member)

    def label(self, device: Device) -> str | None:
        return LABEL + phone.id if (phone := self.of(device)) else None

    def expect(self, label: str) -> Device | None:
        """For a saved seat: its phone, and unless phones are off, the port that it will look for. Raises OSError."""
        known = self.keys.with_id(label.removeprefix(LABEL)) if label.startswith(LABEL) else None
        if known is None:
            return None
        self._listening.prefer(known.address)
        if self._settings.phones:
            self.start()
        phone = self._phone(known.id)
        if not self.is_on:
            phone.away = GONE_AFTER
        return phone.device

    def invite(self, phone: Phone) -> None:
        phone.invited = True
        self._changes += 1

    def try_code(self, phone: Phone, typed: str) -> str | None:
        """For a phone that came with only its key. Returns why it is not invited, if it is not."""
        if refusal := self._code.check(typed):
            return refusal.text
        self.invite(phone)
        return None

    def remove(self, phone: Phone) -> None:
        """The code changes too, or it could walk straight back in."""
        self.keys.revoke(phone.id)
        self._code.change()
        with speaking(phone.language):
            self._drop(phone, TurnedAway("removed", _("This phone has left the game.")))

    def update(self, dt: float, room: Room) -> bool:
        """Returns whether any phone has spoken."""
        self.on_for += dt
        self.tv_language = i18n.language()
        self._listening.update(dt)
        if self._code.is_old:
            self._begin_new_day()
        heard, inbox = False, self._listening.inbox
        for _message in range(min(inbox.qsize(), MESSAGES_A_FRAME)):
            room.update(0)  # so that it meets what the last press or tap led to, as it would a frame later
            heard |= self._hear(room, *inbox.get_nowait())
            self._keep_to_limit(room)
        self._keep_to_limit(room)  # a continued game brings its own phones
        for phone in self.phones:
            phone.away = 0.0 if phone.line else phone.away + dt
        self._send_pages(room)
        return heard or any(phone.line and phone.line.thumbs.is_in_use for phone in self.phones)

    def _begin_new_day(self) -> None:
        self._code.change()
        for phone in self.phones:
            phone.invited = False
        self._changes += 1

    def _send_pages(self, room: Room) -> None:
        behind = [phone for phone in self.phones if phone.line and phone.page_for != self._version(room, phone)]
        self._queue = [phone for phone in dict.fromkeys([*self._queue, *behind]) if phone in behind]
        for _page in range(min(len(self._queue), PAGES_A_FRAME)):
            self._show(room, self._queue.pop(0))

    def _version(self, room: Room, phone: Phone) -> object:
        here = tuple((each.line is None, each.is_gone) for each in self.phones)
        return room.phone_version(), self.url, self._changes, here, phone.advice and phone.advice[1].done()

    def _show(self, room: Room, phone: Phone) -> None:
        with speaking(phone.language):
            phone.page, phone.page_for = Page(), self._version(room, phone)
            room.phone_page(phone, phone.page)
            ask_again(phone, phone.page)
        phone.tell_news()
        message = phone.page.as_json(phone.language, phone.toast)
        is_same = phone.sent == message | {"at": phone.taps.page_number}
        if phone.line and (not is_same or phone.taps.awaits_a_page):
            phone.taps.note_page(phone.page)
            phone.sent = message | {"at": phone.taps.page_number}
            phone.line.send(phone.sent)

    def _hear(self, room: Room, line: Connection, message: Message | None) -> bool:
        phone = next((phone for phone in self.phones if phone.line is line), None)
        if isinstance(message, Hello):
            return self._greet(room, line, message)
        if phone is None:
            return False
        if message is None:
            phone.line = None
            return False
        self._show(room, phone)  # a page that looks the same may still hold the buttons of a chair that has gone
        with speaking(phone.language), room.acting(phone.device):
            is_late = room.is_overtaken(phone.device)
            refusal = _("Your teammate was first.") if is_late else self._obey(phone, message)
            if refusal and isinstance(refusal, str):
                phone.tell(refusal)
        self._changes += 1
        return True

    def _obey(self, phone: Phone, message: Submit | Tap) -> object:
        page = phone.page
        if isinstance(message, Submit):
            if phone.taps.has_answered(message.decision):
                return None  # a double tap
            refusal = page.submit(message.decision, message.move) if page.submit else changed_text()
            if refusal is None:
                phone.taps.note_answer(message.decision)
            return refusal
        verdict = phone.taps.judge(message.button, message.at)
        if verdict == "changed":
            return changed_text()
        if verdict == "needless":
            return None
        phone.taps.note_press()
        act = page.actions.get(message.button)
        return act(message.value) if act else None

    def _greet(self, room: Room, line: Connection, hello: Hello) -> bool:
        language = i18n.first_spoken(hello.languages.split(","))
        address = self._listening.host, self.port
        with speaking(language):
            known, key = self.keys.find(hello.key), hello.key
            wrong_code = self._code.check(hello.code)
            if refusal := self._refusal(room, known, wrong_code):
                _turn_away(line, refusal)
                return False
            if known is None:
                known, key = self.keys.issue(address, in_use=[phone.id for phone in self.phones])
            phone = self._phone(known.id)
            if phone.line:
                text = _("This seat is now open in another tab.")
                phone.line.send(
                    {"type": "refused", "reason": "replaced", "text": text, "button": _("Use this one")}, True
                )
            line.send({"type": "welcome", "key": key, "offline": _("Looking for the TV…")})
        phone.line = line
        phone.language = language
        phone.page_for = None
        phone.sent = None
        if wrong_code is None:
            phone.invited = True
        self.keys.seen_at(known, address)
        self._listening.keep_host()
        return True

    def _refusal(self, room: Room, known: Known | None, wrong_code: TurnedAway | None) -> TurnedAway | None:
        """A seat keeps its phone's place, however old the key."""
        own = next((phone for phone in self.phones if known and phone.id == known.id), None)
        if own and room.knows(own.device):
            return None
        if wrong_code and not (known and known.is_fresh):
            return wrong_code
        others = [phone for phone in self.phones if phone is not own and (phone.line or room.knows(phone.device))]
        return _full() if len(others) >= limits.PHONES else None

    def _keep_to_limit(self, room: Room) -> None:
        """Those with no seat give up their places, the longest away first. They keep their keys."""
        while len(self.phones) > limits.PHONES:
            phone = min(self.phones, key=lambda each: (room.knows(each.device), each.line is not None, -each.away))
            with speaking(phone.language):
                self._drop(phone, _full())

    def _drop(self, phone: Phone, refusal: TurnedAway) -> None:
        self.phones = [each for each in self.phones if each is not phone]
        if phone.line:
            _turn_away(phone.line, refusal)

    def _phone(self, id: str) -> Phone:
        if (phone := next((phone for phone in self.phones if phone.id == id), None)) is None:
            self.phones.append(phone := Phone(id, next(self._devices)))
        return phone


def _full() -> TurnedAway:
    return TurnedAway("full", _("There is no room for another phone."))


def _turn_away(line: Connection, refusal: TurnedAway) -> None:
    way_on = {"language": i18n.language(), "label": _("The code on the TV"), "button": _("Join")}
    line.send({"type": "refused", "reason": refusal.reason, "text": refusal.text, **way_on}, then_close=True)
