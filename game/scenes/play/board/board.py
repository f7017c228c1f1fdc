"""The board scene: the island, the players, and whatever is happening on it."""

from collections.abc import Hashable
from typing import Final

from pygame import FRect

from game.engine import events
from game.i18n import _, money
from game.input.actions import KEYBOARD_MOUSE, Device, Pointer, Press, Signal, Unplugged
from game.present.island.buildings.signs import touched_by
from game.present.island.direction import Marks, Shot
from game.present.island.geometry.track import PORTHOLE, STAGE
from game.present.island.props.reach import within_reach
from game.present.panels import deed_card, player_sheet, porthole
from game.present.panels.opening import draw_opening
from game.present.studio.speakers import draw_headline, draw_subtitle
from game.questions.question import Deed, MortgagedDeeds
from game.scenes.play.board.look_around import LookAround, Subject, subject_at
from game.scenes.play.board.prompt import Prompt, current_prompt
from game.scenes.play.board.prompt_bar import BAR, TICKER, draw_prompt
from game.scenes.play.game_screen import GameScreen
from game.scenes.play.play_scene import PlayScene
from game.ui.layout import around
from game.ui.theme import BRICK, INK, JUNGLE, SAFE, WHITE
from game.ui.widgets import Ui
from game.wording.omens import note_on

_POINTING: Final = 0.3, 8.0
"""The mouse points at something once it has rested there this long, and until it has rested this long."""
_CARD_ASIDE: Final = 600
_COACH: Final = 760, 150


class BoardScene(PlayScene):
    name = "board"
    music = "board"
    subtitle_box = TICKER

    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        self.setting = screen.island
        self.look: LookAround | None = None
        self._pointed: Subject | None = None
        self._pointed_for = 0.0
        self._mouse_left_at = screen.app.ui.mouse
        """Where the last scene's button was. The mouse points at nothing until it has moved from there."""
        self._shown: Subject | None = None
        """What a card is up for."""
        self._shown_for = 0.0
        self._idle_for = 0.0

    def moment(self) -> Hashable:
        return super().moment(), self.match.floor, self.look, self.screen.followed

    def hint(self) -> str | None:
        return None if self.screen.coach or self.look else current_prompt(self).hint

    def shot(self) -> Shot | None:
        """After a move it stays where it is for as long as a person thinks about the deed."""
        if self.look:
            return self.look.shot()
        island, square = self.screen.island, self._deed_in_question()
        return island.shot_of(square) if square is not None and island.camera.aims_close else None

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.look:
            self.look.update(dt)
        mouse = self.app.ui.mouse
        pointed = subject_at(self.screen, mouse) if mouse and self.points_at_things() else None
        self._pointed_for = self._pointed_for + dt if pointed == self._pointed else 0
        self._pointed = pointed
        self._shown_for = self._shown_for + dt if self._shown else 0  # a card rises once, and then only changes
        self._shown = self._subject()
        self._idle_for = self._idle_for + dt if self.screen.idle else 0
        self.help_topic = current_prompt(self).topic

    def intercept(self, signal: Signal) -> bool:
        if isinstance(signal, Unplugged) and self.look and signal.device == self.look.device:
            self.look = None
        elif isinstance(signal, Pointer) and signal.wheel > 0 and not self.look:
            self.look_around(KEYBOARD_MOUSE)
        return (self.look is not None and self.look.handle(signal, self.app.ui)) or super().intercept(signal)

    def unhandled(self, press: Press) -> None:
        if press.action in ("previous", "next") and not self.look:
            self.look_around(press.device)
        else:
            super().unhandled(press)

    def prompt(self) -> Prompt:
        return current_prompt(self)

    def marks(self) -> Marks:
        kind, number = self._shown or ("", 0)
        marks = Marks(lit=number if kind == "square" else None, seat=number if kind == "seat" else None)
        if self.look and self.look.odds:
            marks.notes = self._odds()
        elif not self.look:
            marks.notes = self._lots_of_swap()
        return marks

    def points_at_things(self) -> bool:
        """Whether the mouse brings up a card for what it rests on."""
        return self.app.ui.mouse != self._mouse_left_at and self.screen.island.camera.steady

    def draw_over_island(self, ui: Ui) -> None:
        """For a scene that adds something of its own, under the cards and the bar."""

    def draw(self, ui: Ui) -> None:
        canvas, view, screen = ui.canvas, self.playback.view, self.screen
        self.draw_island(ui, self.marks())
        porthole.draw_porthole(canvas, view)
        screen.draw_goal(ui)
        self.playback.draw(ui)
        self.draw_over_island(ui)
        if self._shown:
            self._explain(ui, self._shown, ui.rise(self._shown_for))
        if screen.coach and not self.app.announcer.on_screen:
            draw_subtitle(canvas, screen.coach, self._coach_box(), ui.time, self.app.announcer.talking)
        elif not self._shown and not self.look:
            self._draw_tip(ui)
            self._draw_opening(ui)
        prompt, look = self.prompt(), self.look
        # The tools take the prompt's place, unless someone else has to use it.
        shared = look is not None and bool(prompt.options) and screen.owner_of(prompt.seat) != look.device
        if look is None or shared:
            draw_prompt(ui, self, prompt)
        if look:
            look.draw(ui, TICKER.clip(BAR.move_to(y=TICKER.y)) if shared else BAR)
            self._draw_odds_key(ui)
        left = FRect(SAFE.x, BAR.y + 4, 72, BAR.h - 4)
        ui.button("menu", _("Menu"), left, self.pause, hotkey="menu", focusable=False, symbol="lines")
        self.help_button(ui, left.move(80, 0))
        wide = FRect(left.x + 160, left.y, 114, left.h)
        ui.button(
            "look",
            _("Look around"),
            wide,
            lambda: self.look_around(ui.latest),
            hotkey="look",
            focusable=False,
            symbol="look",
        )
        self.undo_button(ui, wide.move(122, 0))

    def _draw_tip(self, ui: Ui) -> None:
        asked = self.screen.asked()
        if asked and asked.tip:
            draw_subtitle(ui.canvas, asked.tip, self._coach_box(), ui.time, False)

    def _draw_opening(self, ui: Ui) -> None:
        """What has happened to the player since their last turn. It stays until they roll."""
        asked = self.screen.asked()
        if asked is None or not asked.opening:
            return
        player = self.match.players[asked.seat]
        if not (asked.tip or self.match.junior):  # those take the middle of the island
            draw_opening(ui, self.screen.island.layout, player, asked.opening, self._idle_for)
        elif not self.app.announcer.on_screen:
            draw_headline(ui.canvas, f"pieces/{player.piece}", asked.opening, TICKER)

    def look_around(self, device: Device) -> None:
        mine = self.look is not None and self.look.device == device
        self.look = None if mine else LookAround(self.screen, device, lambda: setattr(self, "look", None))

    def _deed_in_question(self) -> int | None:
        asked = self.screen.asked()
        return asked.subject.square if asked and isinstance(asked.subject, Deed | MortgagedDeeds) else None

    def _subject(self) -> Subject | None:
        """What a card is shown for."""
        if self.look:
            return self.look.subject
        has_rested = _POINTING[0] < self._pointed_for < _POINTING[1]
        if self._pointed and has_rested and not isinstance(self.playback.event, events.Moved):
            return self._pointed
        square = self._deed_in_question()
        return None if square is None or self.match.junior else ("square", square)

    def _lots_of_swap(self) -> dict[int, tuple[str, str]]:
        asked = self.screen.asked()
        swap = next((answer.drafts for answer in asked.answers if answer.drafts), None) if asked else None
        if swap is None:
            return {}
        return dict.fromkeys(swap.give.deeds, (_("Give"), BRICK)) | dict.fromkeys(swap.get.deeds, (_("Get"), JUNGLE))

    def _odds(self) -> dict[int, tuple[str, str]]:
        view = self.playback.view
        reach = within_reach(view, view.turn).items()
        return {square: (f"{chance:.0%}", BRICK if cost else JUNGLE) for square, (chance, cost) in reach}

    def _draw_odds_key(self, ui: Ui) -> None:
        if self.look and self.look.odds:
            view = self.playback.view
            costly = [(chance, cost) for chance, cost in within_reach(view, view.turn).values() if cost]
            text = _(
                "{name}'s next move: a {chance} chance of paying, {amount} at worst",
                name=self.name_of(view.turn),
                chance=f"{sum(chance for chance, _cost in costly):.0%}",
                amount=money(max((cost for _chance, cost in costly), default=0)),
            )
            box = around(self.screen.island.layout.track.bounds.center, 640, 110)
            ui.canvas.cover(box)
            ui.canvas.panel(box, INK, 26)
            ui.canvas.text(text, box.inflate(-36, -18), 34, WHITE)

    def _card_box(self, square: int) -> FRect:
        """On the other side of the screen from its lot."""
        island = self.screen.island
        left = island.spot_of(square).x < SAFE.centerx if self.look else island.is_on_the_left(square)
        return around((SAFE.centerx + (_CARD_ASIDE if left else -_CARD_ASIDE), 500), *deed_card.SIZE)

    def _coach_box(self) -> FRect:
        kind, square = self._shown or ("", 0)
        if kind != "square":
            return around(self.screen.island.layout.track.bounds.center, *_COACH)
        card = self._card_box(square)
        box = FRect((0, STAGE.bottom - _COACH[1]), _COACH)
        return box.move_to(right=card.left - 20) if card.x > SAFE.centerx else box.move_to(left=card.right + 20)

    def _note_on(self, square: int) -> tuple[str, str] | None:
        """The latest story that bears on it, or else what the island does to it."""
        view = self.playback.view
        stories = [each for each in view.lasting if square in touched_by(view, each)]
        return ("things/news", self.screen.narrator.lasting(stories[-1])) if stories else note_on(view, square)

    def _explain(self, ui: Ui, subject: Subject, rise: int) -> None:
        canvas = ui.canvas
        view = self.playback.view
        island = self.screen.island
        (kind, number) = subject
        if kind == "square":
            box = self._card_box(number).move(0, rise)
            deed_card.draw_deed_card(canvas, view, island.styles, self.match.players, number, box.topleft)
            is_studied = self.look is not None or self._pointed == subject
            if is_studied and number in view.board.sites:
                beside = box.x + (box.w + 12) * (-1 if box.x > SAFE.centerx else 1), box.y
                deed_card.draw_attractions(canvas, view, number, beside)
            if note := self._note_on(number):
                porthole.draw_note(
                    canvas, *note, FRect(0, 0, 620, 84).move_to(midtop=(box.centerx, box.bottom + 10)).clamp(SAFE)
                )
        elif kind == "seat":
            lots = [island.layout.lots[deed].body for deed in view.deeds_of(number)]
            middle = around(island.layout.track.bounds.center, *player_sheet.SIZE)
            places = [middle.move(across, down) for across in (0, -380, 380) for down in (-50, 60, -240)]
            corner = min(places, key=lambda box: len(box.collidelistall(lots))).move(0, rise).topleft
            players = self.match.players
            standings = self.match.shows_standings
            player_sheet.draw_player_sheet(canvas, view, island.styles, players, number, corner, standings)
        else:
            corner = PORTHOLE.right - porthole.CARD[0], PORTHOLE.bottom + 16 + rise
            porthole.draw_weather_card(canvas, view, self.screen.narrator, corner)
