"""Stories: the news from its studio, Chance on a postcard, and Lucky Dip in a bottle."""

from collections import Counter
from math import ceil
from typing import Final

from pygame import FRect

from game.engine import events, steps
from game.engine.cards import Story
from game.engine.steps import BANK
from game.i18n import _, money
from game.present.panels.effect_pictures import draw_outcome
from game.present.presenters.stories import Pondering
from game.present.stage import OnAir
from game.present.studio import story_sets
from game.present.studio.acting import STILL
from game.present.studio.options import draw_option
from game.present.studio.story_picture import Showing, prepare_players
from game.questions.junior import for_junior
from game.questions.question import Picture, Question
from game.questions.stories import options_of
from game.scenes.play.game_screen import GameScreen
from game.scenes.play.play_scene import PlayScene
from game.storage.decks import script_of
from game.storage.story_scenes import OPENING
from game.ui.canvas import Canvas
from game.ui.layout import columns, grid, inset, strip
from game.ui.theme import BRICK, DEEP_SEA, GOLD, INK, JUNGLE, PAPER, SAND, WHITE
from game.ui.widgets import Ui
from game.wording import names

_OPTIONS_BESIDE_THE_DESK: Final = 2
_OPTIONS_A_ROW: Final = 4
_RESULTS_ON_THE_LEDGE: Final = 2
_SHORT_RESULT: Final = 30
_MOST_RESULTS: Final = 7


class NewsScene(PlayScene):
    music = "board"

    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        self._story: Story | None = None
        self._read_out = ""
        self._prepared: object = None
        self._scene_line, self._scene_began = OPENING, 0.0
        self._notice_story()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._notice_story()
        if self.match.junior:
            self._read_out_focus()

    def _read_out_focus(self) -> None:
        question = self.screen.asked()
        focused = self.focused_answer(question) if question else None
        if focused and focused.story_line and focused.key != self._read_out:
            self._read_out = focused.key
            self.app.announcer.speak(focused.story_line, words=focused.label)

    def _notice_story(self) -> None:
        if (on_air := self.stage.on_air) is None:
            return
        if on_air.story is not self._story:
            self._story, self.age, self._read_out = on_air.story, 0, ""
            self._scene_line, self._scene_began = OPENING, 0.0
            self.name = self._story.deck
        script = script_of(on_air.story)
        line = next((line for line in reversed(on_air.said) if line in script), OPENING)
        if line != self._scene_line:
            self._scene_line, self._scene_began = line, self.age

    def draw(self, ui: Ui) -> None:
        on_air, narrator, canvas = self.stage.on_air, self.screen.narrator, ui.canvas
        if on_air is None:
            return
        story = on_air.story
        words = narrator.headline(story), narrator.story(on_air.line, story)
        entrance = 1 if ui.still else self.age / 0.45
        talking = self.app.announcer.talking
        scene = script_of(story).get(self._scene_line)
        players = self.match.players
        showing = Showing(story, scene, players, STILL if ui.still else self.age - self._scene_began)
        if canvas.painting and self._prepared != (story, canvas.size):
            self._prepared = story, canvas.size
            story_sets.prepare(canvas, story)
            prepare_players(canvas, story, players, story_sets.picture_size(story))
        step = self.latest.step
        is_choosing = self.screen.idle or isinstance(self.playback.event, Pondering)
        choice = self._choice(step) if is_choosing and isinstance(step, steps.Choosing) else None
        if story.deck == "news":
            story_sets.draw_studio(canvas, showing, ui.time, talking)
            room = self._draw_news_words(ui, on_air, choice, *words, entrance)
        else:
            self.draw_island(ui, dim=True, beside=True)
            room = story_sets.draw_message(canvas, showing, *words, entrance, ui.time, talking)
        if choice:
            self._draw_choice(ui, choice, room)
        else:
            self._draw_results(canvas, on_air, room)
        self.menu_button(ui, FRect(96, 54, 164, 68) if story.deck == "news" else FRect(96, 948, 164, 78))

    def _draw_news_words(
        self, ui: Ui, on_air: OnAir, choice: Question | None, headline: str, line: str, entrance: float
    ) -> FRect:
        """They make way for what needs room, so that the anchor never has to. Returns that room."""
        if choice and len(choice.answers) > _OPTIONS_BESIDE_THE_DESK:
            story_sets.draw_words_on_the_screen(ui.canvas, line)
            return story_sets.WHOLE_FLOOR
        if choice or not self._results_fit_the_ledge(on_air):
            story_sets.draw_words_at_the_desk(ui.canvas, headline, line)
            return story_sets.UNDER_THE_SCREEN
        story_sets.draw_lower_third(ui.canvas, headline, line, self._ticker(), entrance, ui.time)
        return story_sets.LEDGE

    def _results_fit_the_ledge(self, on_air: OnAir) -> bool:
        if self.match.junior and (gains := _gains(on_air)):
            return len(gains) <= _RESULTS_ON_THE_LEDGE
        texts = [text for _icon, text, _colour in self._results(on_air)]
        is_wordy = any(len(text) > _SHORT_RESULT for text in texts)
        return len(texts) <= (1 if is_wordy else _RESULTS_ON_THE_LEDGE)

    def _ticker(self) -> str:
        view, narrator = self.playback.view, self.screen.narrator
        items = [f"{self.name_of(seat)} {money(view.cash[seat])}" for seat in view.seats]
        items += [
            _("Today: {sky}", sky=narrator.sky(view.sky)),
            _("Next round: {sky}", sky=narrator.sky(view.forecast)),
        ]
        return "   •   ".join([*items, ""])

    def _choice(self, step: steps.Choosing) -> Question:
        """The room is shown the options also while a computer or a phone chooses."""
        seat = self.latest.turn
        question = self.screen.question(seat) if self.screen.owner_of(seat) is not None else None
        if question is None:
            options = tuple(options_of(self.screen.narrator, step))
            question = Question("", seat, _("{name} is choosing…", name=self.name_of(seat)), options)
        return for_junior(question) if self.match.junior else question

    def _draw_choice(self, ui: Ui, question: Question, room: FRect) -> None:
        canvas, answers = ui.canvas, question.answers
        if len(answers) > _OPTIONS_BESIDE_THE_DESK:
            room = story_sets.WHOLE_FLOOR
            canvas.panel(room.inflate(20, 16), DEEP_SEA, 26)
        across = min(len(answers), _OPTIONS_A_ROW)
        canvas.cover(room)
        canvas.panel(strip(room, 0, 50), INK, 25, raised=False)
        canvas.text(question.text, strip(room, 1, 48, 20), 34, WHITE)
        for answer, box in zip(
            answers, grid(inset(room, top=60), across, ceil(len(answers) / across), 14), strict=False
        ):
            if answer.move:
                control = self.answer_control(question.seat, answer, box)
                ui.surface(control, PAPER if self.match.junior and control.id not in self.controls.lit else GOLD)
            else:
                canvas.panel(box, SAND, 20)
            draw_option(canvas, answer, box, in_pictures=self.match.junior)

    def _draw_results(self, canvas: Canvas, on_air: OnAir, room: FRect) -> None:
        if self.match.junior and (gains := _gains(on_air)):
            boxes = _result_boxes(len(gains), room, 130)
            for (seat, (cash, tokens)), box in zip(gains.items(), boxes, strict=False):
                canvas.panel(box, PAPER, 22)
                pictures: list[Picture] = [f"pieces/{self.match.players[seat].piece}"]
                if cash:
                    pictures.append(cash)
                if tokens:
                    pictures.append(("+" if tokens > 0 else "-") + " things/token" * min(abs(tokens), 3))
                draw_outcome(canvas, pictures, box.inflate(-24, -box.h / 6))
            return
        results = self._results(on_air)[:_MOST_RESULTS]
        boxes = _result_boxes(len(results), room, 84)
        for box, (icon, text, colour) in zip(boxes, results, strict=False):
            canvas.panel(box, PAPER, 22)
            canvas.image(icon, (box.x + 44, box.centery - 2), min(box.h - 10, 58))
            canvas.text(text, inset(box, 86, 2, 14, 6), 42, colour, "left")

    def _results(self, on_air: OnAir) -> list[tuple[str, str, str]]:
        """What the story did to whom: a picture, a line and its colour."""
        narrator, players = self.screen.narrator, self.match.players
        others = []
        for result in on_air.results:
            match result:
                case events.Paid() | events.TokensChanged():
                    pass
                case steps.Debt(debtor, _creditor, amount):
                    text = _("{name} must find {amount}", name=self.name_of(debtor), amount=money(amount))
                    others.append((f"pieces/{players[debtor].piece}", text, BRICK))
                case events.SkyChanged(today):
                    others = [row for row in others if not row[0].startswith("things/sky")]
                    others.append((f"things/sky-{today.weather}", narrator.sky(today), INK))
                case events.Event():
                    others.append(("things/news", narrator.line(result) or "", INK))
        lines = []
        for seat, (cash, tokens) in _gains(on_air).items():
            figures = []
            if cash:
                figures.append(money(cash, signed=True))
            if tokens:
                figures.append(names.token_change(tokens))
            colour = BRICK if (cash or tokens) < 0 else JUNGLE
            lines.append(
                (f"pieces/{players[seat].piece}", f"{self.name_of(seat)}:  {',  '.join(figures) or money(0)}", colour)
            )
        return lines + others


def _result_boxes(count: int, room: FRect, tallest: float) -> list[FRect]:
    if not count:
        return []
    if room == story_sets.LEDGE:
        return columns(room, count, 10)
    across = 1 if count < 3 else 2
    down = ceil(count / across)
    return grid(FRect(room.topleft, (room.w, min(room.h, tallest * down))), across, down, 8)


def _gains(on_air: OnAir) -> dict[int, tuple[int, int]]:
    """Each player's cash and tokens from the story, summed."""
    cash, tokens = Counter[int](), Counter[int]()
    for result in on_air.results:
        if isinstance(result, events.Paid):
            cash.update({result.payer: -result.amount, result.payee: result.amount})
        elif isinstance(result, events.TokensChanged):
            tokens[result.seat] += result.change
    return {seat: (cash[seat], tokens[seat]) for seat in (*cash, *tokens) if seat != BANK}
