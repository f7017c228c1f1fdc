"""“What would you do?”: the coach's move, with one reason."""

from functools import partial

from game.engine import steps
from game.engine.moves import Move
from game.i18n import _, speaking
from game.input.actions import Device
from game.match.advisers import ask_for_advice
from game.present.studio.speakers import draw_presenter
from game.scenes.play.game_screen import GameScreen
from game.scenes.play.sheets.seats import TableSheet
from game.scenes.sheets.dialogs import draw_spinner
from game.ui.layout import inset, strip
from game.ui.theme import DEEP_SEA
from game.ui.widgets import Ui
from game.wording.advice_text import advice_text


def why_no_advice(screen: GameScreen, device: Device) -> str | None:
    if not screen.app.settings.coach:
        return _("The coach is turned off in the settings.")
    if not screen.is_for_tokens:
        return _("This one is yours to work out. After two tries you get a hint.")
    return None if _seats_asked(screen, device) else _("You have nothing to decide right now.")


def ask_coach(screen: GameScreen, device: Device) -> None:
    if refusal := why_no_advice(screen, device):
        screen.app.deny(refusal)
    else:
        screen.app.scenes.open(CoachSheet(screen, _seats_asked(screen, device)[0]))


def _seats_asked(screen: GameScreen, device: Device) -> list[int]:
    return [seat for seat in screen.seats_of(device) if screen.question(seat)]


class CoachSheet(TableSheet):
    name = "coach"

    def __init__(self, screen: GameScreen, seat: int) -> None:
        super().__init__(screen)
        self._seat, self._secret = seat, isinstance(self.match.game_view.step, steps.SealedAuction)
        self._thinking = ask_for_advice(self.match, seat)

    def draw(self, ui: Ui) -> None:
        with speaking(self.screen.language_of(self._seat)):
            self._draw(ui)

    def _draw(self, ui: Ui) -> None:
        room = self.sheet(ui, _("What would you do?"), 1400, 640)
        canvas = ui.canvas
        draw_presenter(canvas, "host", (room.x + 170, room.y + 350), 350, ui.time, False)
        words = inset(room, 370, 0, 0, 100)
        row = self.back_button(ui, room, default=True)
        if self._secret:
            name = self.screen.narrator.who(self._seat)
            canvas.prose(_("Everyone but {name}, close your eyes.", name=name), words, 48, align="center")
            ui.button(
                "ready", _("Nobody is looking"), inset(row, 370), partial(setattr, self, "_secret", False), tone="main"
            )
        elif (advice := canvas.pictures.result_of(self._thinking)) is None:
            draw_spinner(ui, words.center)
        else:
            move, reason = advice_text(self.screen.narrator, advice)
            canvas.text(move, strip(words, 0, 170), 58, DEEP_SEA, "left")
            canvas.prose(reason, inset(words, top=180), 42, top=True)
            if advice.move and self.screen.is_offered(advice.move):
                act = partial(self._follow, advice.move)
                owner = self.screen.owner_of(self._seat)
                ui.button("follow", _("Do that"), inset(row, 370), act, tone="main", owner=owner, commits=True)

    def _follow(self, move: Move) -> None:
        self.app.scenes.close_all()
        self.screen.play(move)
