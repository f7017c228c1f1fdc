"""The sound, speech and rumble that go with each beat of the show."""

from typing import TYPE_CHECKING, Final

from game.engine import events
from game.engine.board import BARE, HOTEL, MORTGAGED
from game.engine.cards import DeckName
from game.engine.events import Event
from game.engine.steps import BANK, NOBODY
from game.present.playback import Beat, SignOff

if TYPE_CHECKING:
    from game.scenes.play.game_screen import GameScreen

LONGEST_BROADCAST: Final = 12.0
_SOUNDS: Final[dict[type[Event], str]] = {
    events.Rolled: "dice", events.Jailed: "jail", events.Freed: "free", events.StayedInJail: "refuse",
    events.PardonRefused: "refuse", events.TokensChanged: "token", events.WheelSpun: "wheel", events.BidMade: "bid",
    events.Passed: "pass", events.Claimed: "hand", events.AuctionOpened: "swoosh", events.AuctionClosed: "gavel",
    events.Offered: "offer", events.WentBankrupt: "bankrupt", events.RentLapsed: "refuse",
}  # fmt: skip
_PAYMENT_SOUNDS: Final = {"deed": "buy", "auction": "buy", "sale": "sell", "mortgage": "mortgage", "lift": "lift"}
_OPENINGS: Final[dict[DeckName, str]] = {"news": "jingle", "chance": "postcard", "luck": "bottle"}


class Cues:
    def __init__(self, sitting: "GameScreen") -> None:
        self._sitting, self._app = sitting, sitting.app
        self._aired = 0.0

    def __call__(self, beat: Beat) -> None:
        event, play = beat.event, self._app.audio.play
        if sound := _SOUNDS.get(type(event)):
            play(sound)
        match event:
            case events.TurnStarted(seat):
                self._rumble(seat, 0.4)
                if seat in self._sitting.table.people:
                    play("turn")
            case events.Paid(payer, payee, _, why):
                play(_PAYMENT_SOUNDS.get(why, "coin" if payer == BANK else "pay"))
                if why == "rent":
                    self._rumble(payer, 0.9)
                    self._rumble(payee, 0.4)
            case events.BidMade(outbid=outbid):
                self._rumble(outbid, 0.6)
            case events.LevelChanged(_, before, after) if after > max(before, BARE) and before != MORTGAGED:
                play("build")
            case events.OfferAnswered(offer, _, accepted):
                play("deal" if accepted else "refuse")
                people = self._sitting.table.people
                answered_by_computer = offer.to not in people
                beat.seconds = 2.8 if answered_by_computer and (accepted or offer.seat in people) else float(accepted)
            case events.SkyChanged(today):
                old = self._sitting.show.state.sky
                if today.ship > old.ship:
                    play("horn")
                elif today.weather != old.weather and today.weather != "cloud":
                    play("thunder" if today.weather == "storm" else "sunshine")
        self._tell_story(beat)
        if not self._sitting.show.on_air:
            self._let_host_speak(event)

    def _tell_story(self, beat: Beat) -> None:
        show, host = self._sitting.show, self._app.announcer
        story = show.last_story
        match beat.event:
            case events.CardDrawn(drawn):
                host.hush()
                self._app.audio.play(_OPENINGS[drawn.deck])
                self._aired = beat.seconds
            case events.Told(line) if story:
                seconds = host.speak(line, show.state.roles[story.subject])
                # The story's own text is heard out; an outcome is spoken while its figures are up.
                beat.seconds = seconds if line == story.card.text or not show.on_air else beat.seconds
                self._aired += beat.seconds
            case SignOff():
                beat.seconds = max(min(beat.seconds, LONGEST_BROADCAST - self._aired), host.speech_left + 0.2, 1.0)

    def _let_host_speak(self, event: Event) -> None:
        state, host = self._sitting.show.state, self._app.announcer
        match event:
            case events.AuctionOpened(_, building):
                host.say("shortage" if building else "auction_open")
            case events.AuctionClosed(winner):
                self._say("no_sale" if winner == NOBODY else "sold", winner)
            case events.Jailed(seat):
                self._say("jailed", seat)
            case events.Freed(seat, "pardon"):
                self._say("pardoned", seat)
            case events.WentBankrupt(seat):
                self._say("bankrupt", seat)
            case events.OfferAnswered(accepted=True):
                host.say("trade_done")
            case events.RoundStarted(last=True):
                host.say("last_round")
            case events.LevelChanged(after=after) if after == HOTEL and HOTEL not in state.level:
                host.say("hotel")
            case events.DeedMoved(square, _, taker) if square in state.board.sites and state.bankrupt == NOBODY:
                if taker != BANK and all(state.owner[s] == taker for s in state.board.family[square] if s != square):
                    self._say("group_complete", taker)
            case events.SkyChanged(today) if not host.talking and state.round % 3 == 2:
                # Every round would be chatter.
                if today.weather != state.sky.weather and today.weather != "cloud":
                    host.say(today.weather)
                elif today.ship > state.sky.ship:
                    host.say("ship")

    def _say(self, key: str, seat: int) -> None:
        self._app.announcer.say(key, self._sitting.table.players[seat].name, self._sitting.show.state.roles[seat])

    def _rumble(self, seat: int, strength: float) -> None:
        device = self._sitting.table.devices[seat] if seat >= 0 else None
        if device is not None and self._app.settings.rumble:
            self._app.devices.rumble(device, strength, 220)
