"""Turns, rounds, the skies and the end of the game."""

from dataclasses import replace

from game.engine import events
from game.present.presenters.presenter import Presenter


class TurnStarted(Presenter[events.TurnStarted]):
    def cue(self) -> None:
        if self.stage.is_person(self.event.seat):
            self.stage.rumble(self.event.seat, 0.4)
            self.stage.audio.play("turn")

    def arrive(self) -> None:
        self.stage.state.turn = self.event.seat


class RoundStarted(Presenter[events.RoundStarted]):
    seconds, hold = 0.5, 0.0

    def cue(self) -> None:
        if self.event.last:
            self.stage.say("last_round")

    def arrive(self) -> None:
        self.stage.state.round = self.event.round


class LastRoundCalled(Presenter[events.LastRoundCalled]):
    seconds, sound = 0.8, "tick"

    def cue(self) -> None:
        super().cue()
        if self.event.round == self.stage.state.round:
            self.stage.say("last_round")

    def arrive(self) -> None:
        self.stage.state.rules = replace(self.stage.state.rules, round_limit=self.event.round)


class SkyChanged(Presenter[events.SkyChanged]):
    def cue(self) -> None:
        stage, today, old = self.stage, self.event.today, self.stage.state.sky
        turned = today.weather != old.weather and today.weather != "cloud"
        if today.ship > old.ship:
            stage.audio.play("horn")
        elif turned:
            stage.audio.play("thunder" if today.weather == "storm" else "sunshine")
        # Every round would be chatter.
        if not stage.announcer.talking and stage.state.round % 3 == 2 and (turned or today.ship > old.ship):
            stage.say(today.weather if turned else "ship")

    def arrive(self) -> None:
        self.stage.state.sky, self.stage.state.forecast = self.event.today, self.event.forecast


class WentBankrupt(Presenter[events.WentBankrupt]):
    seconds, sound = 2.5, "bankrupt"

    def cue(self) -> None:
        super().cue()
        self.stage.say("bankrupt", self.event.seat)

    def arrive(self) -> None:
        self.stage.state.bankrupt = self.event.seat
