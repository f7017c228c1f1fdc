"""Stories: the news from its studio, Chance on a postcard, and Lucky Dip in a bottle."""

from collections import Counter
from functools import partial
from typing import Final

from pygame import FRect

from game.engine import events, moves, steps
from game.engine.cards import Story
from game.engine.steps import BANK
from game.i18n import N_, _, money
from game.present.stage import OnAir
from game.present.studio import story_sets
from game.scenes.play.game_screen import GameScreen
from game.scenes.play.play_scene import PlayScene
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.layout import columns, grid, inset, rows, strip
from game.ui.theme import BRICK, DEEP_SEA, GOLD, INK, JUNGLE, PAPER, WHITE
from game.ui.widgets import Ui
from game.wording import names
from game.wording.effect_text import effect_text

_OPTIONS_A_COLUMN: Final = 4
_MOST_RESULTS: Final = 7
_SHORT_RESULT: Final = 22


class NewsScene(PlayScene):
    music = "board"

    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        self._story: Story | None = None
        self._notice_story()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._notice_story()

    def _notice_story(self) -> None:
        if self.stage.on_air and self.stage.on_air.story is not self._story:
            self._story, self.age = self.stage.on_air.story, 0
            self.name = self._story.deck

    def draw(self, ui: Ui) -> None:
        on_air, narrator, canvas = self.stage.on_air, self.screen.narrator, ui.canvas
        if on_air is None:
            return
        story = on_air.story
        words = narrator.headline(story), narrator.story(on_air.line, story)
        entrance, talking = 1 if ui.still else self.age / 0.45, self.app.announcer.talking
        if story.deck == "news":
            room = story_sets.draw_studio(canvas, story, *words, self._ticker(), entrance, ui.time, talking)
        else:
            self.draw_island(ui, dim=True)
            room = story_sets.draw_message(canvas, story, *words, entrance, ui.time, talking)
        step = self.game.step
        if self.screen.idle and isinstance(step, steps.Choosing):
            self._draw_choice(ui, step, room, story.deck == "news")
        else:
            self._draw_results(canvas, on_air, room, story.deck == "news")
        self.menu_button(ui, FRect(96, 54, 164, 68) if story.deck == "news" else FRect(96, 948, 164, 78))

    def _ticker(self) -> str:
        state, narrator = self.playback.state, self.screen.narrator
        items = [f"{self.name_of(seat)} {money(state.cash[seat])}" for seat in state.seats]
        items += [
            _("Today: {sky}", sky=narrator.sky(state.sky)),
            _("Next round: {sky}", sky=narrator.sky(state.forecast)),
        ]
        return "   •   ".join([*items, ""])

    def _draw_choice(self, ui: Ui, step: steps.Choosing, room: FRect, from_bottom: bool) -> None:
        seat, narrator, canvas, choice = self.game.state.turn, self.screen.narrator, ui.canvas, step.choice
        owner = self.screen.owner_of(seat)
        summaries = [effect_text(narrator, step.story, effects) for effects in choice.options]
        # Side by side and no taller than their words need, the options hide little of the picture.
        across = max(-(-len(summaries) // _OPTIONS_A_COLUMN), min(len(summaries), 2))
        down = -(-len(summaries) // across)
        width = columns(room, across, 14)[0].w - 32
        tallest = max(canvas.prose_height(summary, width) for summary in summaries)
        height = min(room.h, 52 + (tallest + 112) * down)
        room = FRect(room.x, room.bottom - height if from_bottom else room.y, room.w, height)
        canvas.cover(room)
        canvas.panel(strip(room, 0, 54), INK, 27, raised=False)
        question = N_("{name} is choosing…") if owner is None else N_("{name}, choose! Either way you get a token")
        canvas.text(_(question, name=self.name_of(seat)), strip(room, 2, 50, 20), 34, WHITE)
        for option, (summary, box) in enumerate(
            zip(summaries, grid(inset(room, top=66), across, down, 14), strict=False)
        ):
            label = (
                narrator.story(choice.labels[option], step.story)
                if choice.labels
                else _("Option {number}", number=option + 1)
            )
            if owner is None:
                canvas.panel(box, PAPER, 20)
            else:
                choose = partial(self.screen.play, moves.Choose(seat, option))
                ui.surface(Control(f"choose-{option}", label, box, choose, owner, seat=seat, commits=True), GOLD)
            if box.h < 110:
                canvas.prose(f"{label}: {summary}", box.inflate(-30, -8), align="center")
            else:
                canvas.text(label, strip(box, 16, 46, 16), 38, DEEP_SEA if owner is None else INK)
                canvas.prose(summary, inset(box, 16, 64, 16, 14), align="center")

    def _draw_results(self, canvas: Canvas, on_air: OnAir, room: FRect, from_bottom: bool) -> None:
        results = self._results(on_air)[:_MOST_RESULTS]
        # Short lines go two abreast, so that they hide less of the picture.
        short = [result for result in results if len(result[1]) <= _SHORT_RESULT]
        short = short if len(short) > 1 else []
        lines = [short[at : at + 2] for at in range(0, len(short), 2)] + [
            [result] for result in results if result not in short
        ]
        strips = rows(room, len(lines), 8, tallest=72)
        for row, line in zip(strips, lines, strict=True):
            row = row.move(0, room.bottom - strips[-1].bottom if from_bottom else 0)
            for box, (icon, text, colour) in zip(columns(row, 2 if line[0] in short else 1, 10), line, strict=False):
                canvas.panel(box, PAPER, 22)
                canvas.image(icon, (box.x + 44, box.centery - 2), min(box.h - 10, 58))
                canvas.text(text, inset(box, 86, 2, 14, 6), 42, colour, "left")

    def _results(self, on_air: OnAir) -> list[tuple[str, str, str]]:
        """What the story did to whom: a picture, a line and its colour. Each player's cash and tokens are summed."""
        narrator, players = self.screen.narrator, self.match.players
        cash, tokens, others = Counter[int](), Counter[int](), []
        for result in on_air.results:
            match result:
                case events.Paid(payer, payee, amount):
                    cash.update({payer: -amount, payee: amount})
                case events.TokensChanged(seat, change):
                    tokens[seat] += change
                case steps.Debt(debtor, _creditor, amount):
                    text = _("{name} must find {amount}", name=self.name_of(debtor), amount=money(amount))
                    others.append((f"pieces/{players[debtor].piece}", text, BRICK))
                case events.SkyChanged(today):
                    others = [row for row in others if not row[0].startswith("things/sky")]
                    others.append((f"things/sky-{today.weather}", narrator.sky(today), INK))
                case events.Event():
                    others.append(("things/news", narrator.line(result) or "", INK))
        lines = []
        for seat in dict.fromkeys(seat for seat in (*cash, *tokens) if seat != BANK):
            figures = [money(cash[seat], signed=True)] * bool(cash[seat])
            figures += [names.token_change(tokens[seat])] * bool(tokens[seat])
            colour = BRICK if (cash[seat] or tokens[seat]) < 0 else JUNGLE
            lines.append(
                (f"pieces/{players[seat].piece}", f"{self.name_of(seat)}:  {',  '.join(figures) or money(0)}", colour)
            )
        return lines + others
