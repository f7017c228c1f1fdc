"""The build scene: the island close up on one group, where changes stand as ghosts until they are confirmed."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import Final, TypeVar

from pygame import FRect, Vector2

from game.engine import moves
from game.engine.refusals import Refusal
from game.i18n import N_, _, money
from game.input.actions import KEYBOARD_MOUSE, Pointer, Press, Signal
from game.present.island.camera import CLOSE
from game.present.island.direction import Ghost, Marks, Shot
from game.present.panels import building_facts as facts
from game.present.panels.building_facts import rent_span
from game.present.panels.player_panel import draw_name_tag
from game.questions.edit import Edit
from game.questions.plan_editor import PlanEditor, plan_editor
from game.scenes.play.game_screen import GameScreen
from game.scenes.play.play_scene import PlayScene
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.glyphs import draw_tail
from game.ui.layout import columns, inset, rows, strip
from game.ui.theme import BRICK, DEEP_SEA, GOLD, INK, PAPER, SAFE, WHITE, WIDTH
from game.ui.widgets import Ui
from game.wording import names
from game.wording.refusal_text import refusal_text

T = TypeVar("T")
_MOST_TABS: Final = 10
_MOST_SITES: Final = 4
_VIEW: Final = FRect(SAFE.x, 150, 1300, 600)
_SITES: Final = FRect(1424, 160, 400, 530)
_CHOICES: Final = FRect(SAFE.x, 776, SAFE.w, 104)
_TRAY: Final = FRect(SAFE.x - 20, 760, SAFE.w + 40, 284)
_DRAFT: Final = FRect(SAFE.x, 706, SAFE.w, 48)
_STATUS: Final = FRect(SAFE.x, 892, SAFE.w, 48)


def _window(items: Sequence[T], chosen: T, most: int) -> Sequence[T]:
    """At most so many of the items, round the chosen one."""
    start = min(max(items.index(chosen) - most // 2, 0), max(len(items) - most, 0))
    return items[start : start + most]


class BuildScene(PlayScene):
    name = "build"
    music = "board"
    help_topic = "building"
    subtitle_box = _STATUS

    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        assert screen.editing
        self.setting = screen.island
        self.seat = screen.editing.seat
        self.site = self.editor.first_deed() if screen.editing.square is None else screen.editing.square
        self._focused: str | None = None
        self._just_used: str | None = None
        """A control that has done its work need not say at once that it cannot do it again."""
        self._opened_on_draft = bool(self.editor.plan.moves)

    @property
    def editor(self) -> PlanEditor:
        return plan_editor(self.match, self.seat)

    def moment(self) -> Hashable:
        return None

    def hint(self) -> str | None:
        return None if self.editor.plan.moves else N_("Try things out: nothing is paid until you confirm.")

    def shot(self) -> Shot | None:
        """On the whole group if it fits, and else on the chosen lot."""
        if self.site is None:
            return None
        layout = self.screen.island.layout
        bodies = [
            layout.lots[deed].body.union(layout.track.boxes[deed]) for deed in self.latest.board.family[self.site]
        ]
        group = bodies[0].unionall(bodies)
        fits = group.w * CLOSE < _VIEW.w and group.h * CLOSE < _VIEW.h - 100
        return Shot(Vector2(group.center) if fits else layout.focus(self.site), CLOSE, self._place(_VIEW).center)

    def _place(self, box: FRect) -> FRect:
        """The camera stops at the island's edge, so for a group in the far east the view and the list change sides."""
        lots = self.screen.island.layout.lots
        family = () if self.site is None else self.latest.board.family[self.site]
        is_under_the_list = any((WIDTH - lots[deed].body.right) * CLOSE < WIDTH - _SITES.left for deed in family)
        is_far_west_too = any(lots[deed].body.left * CLOSE < WIDTH - _SITES.left for deed in family)
        return box.move_to(right=WIDTH - box.left) if is_under_the_list and not is_far_west_too else box

    def update(self, dt: float) -> None:
        super().update(dt)
        self._focused = self._focus_id()
        if self._just_used != self._focused:
            self._just_used = None

    def intercept(self, signal: Signal) -> bool:
        """A click on one of the player's own lots chooses it."""
        mouse = self.app.ui.mouse
        mine = self.screen.owner_of(self.seat) == KEYBOARD_MOUSE
        if isinstance(signal, Pointer) and signal.clicked and mine and mouse and not self.controls.at(mouse):
            square = self.screen.island.square_at(Vector2(mouse))
            if square in self.editor.deeds:
                self.site = square
        return super().intercept(signal)

    def unhandled(self, press: Press) -> None:
        turns_tabs = press.action in ("previous", "next") and press.device == self.screen.owner_of(self.seat)
        if not turns_tabs or self.site is None:
            super().unhandled(press)
            return
        families = self._families(self.editor)
        place = families.index(self.latest.board.family[self.site]) + (1 if press.action == "next" else -1)
        self._open(families[place % len(families)])

    def draw(self, ui: Ui) -> None:
        canvas, editor = ui.canvas, self.editor
        site = self.site if self.site in editor.deeds else None
        buildings = [] if site is None else editor.buildings(site)
        others = [] if site is None else editor.other_edits(site)
        trying = self._trying(buildings + others)
        self._draw_ghosts(canvas, editor, trying)
        canvas.panel(_TRAY, DEEP_SEA, 30)
        self._draw_header(ui, editor)
        if self.screen.owner_of(self.seat) is None:
            return
        if site is not None:
            self._draw_tabs(ui, editor, site)
            self._draw_sites(ui, editor, site)
            self._draw_buildings(ui, editor, buildings)
        if editor.steps:
            self._draw_draft(canvas, editor)
        for move in trying:
            if move.square == site:
                self._draw_facts(canvas, editor, move)
        self._draw_actions(ui, editor, others)
        self._draw_status(ui, editor)

    def _trying(self, edits: list[Edit]) -> list[moves.Build]:
        """What the control with the focus would build."""
        focused = [edit for edit in edits if edit.key == self._focused and not edit.barred]
        return [move for edit in focused for move in edit.adds if isinstance(move, moves.Build)]

    def _draw_ghosts(self, canvas: Canvas, editor: PlanEditor, trying: list[moves.Build]) -> None:
        before, after = editor.before, editor.after
        ghosts = {
            deed: Ghost(after.level[deed], after.upgrades[deed])
            for deed in after.board.deeds
            if (after.level[deed], after.upgrades[deed]) != (before.level[deed], before.upgrades[deed])
        }
        for move in trying:
            upgrades = after.upgrades[move.square] + 1 if after.is_upgrade(move) else 0
            ghosts[move.square] = Ghost(facts.level_with(after, move), upgrades)
        self.screen.island.draw(canvas, after, Marks(lit=self.site, ghosts=ghosts))
        canvas.labels.clear()

    def _draw_header(self, ui: Ui, editor: PlanEditor) -> None:
        canvas = ui.canvas
        purse = FRect(SAFE.right - 300, SAFE.top, 300, 76)
        draw_name_tag(canvas, self.match.players[self.seat], FRect(SAFE.x, SAFE.top, 320, 76))
        canvas.panel(purse, PAPER, 24)
        canvas.image("things/coin", (purse.x + 42, purse.centery - 2), 52)
        canvas.text(money(editor.after.cash[self.seat]), inset(purse, 74, 2, 14, 6), 46)
        self.help_button(ui, FRect(purse.x - 90, SAFE.top, 76, 76))

    def _draw_tabs(self, ui: Ui, editor: PlanEditor, site: int) -> None:
        styles, board = self.screen.island.styles, editor.before.board
        shown = _window(self._families(editor), board.family[site], _MOST_TABS)
        for family, box in zip(shown, columns(FRect(440, SAFE.top + 4, 980, 68), len(shown), 14, 110), strict=True):
            first = family[0]
            if site in family:
                ui.canvas.panel(FRect(box.centerx - 22, box.bottom + 8, 44, 12), WHITE, 6, raised=False)
            tab = self._control(f"tab-{first}", names.area_name(board, family), box, partial(self._open, family))
            ui.surface(tab, styles.colours[first])
            ui.canvas.image(styles.icons[first], (box.centerx, box.centery - 2), 46, tint=styles.tints[first])

    def _draw_sites(self, ui: Ui, editor: PlanEditor, chosen: int) -> None:
        board = editor.before.board
        shown = _window(board.family[chosen], chosen, _MOST_SITES)
        for site, box in zip(shown, rows(self._place(_SITES), len(shown), 18, 106), strict=True):
            name = names.square_name(board, site)
            refusal = None if site in editor.deeds else refusal_text(Refusal("not_yours"))
            control = self._control(f"site-{site}", name, box, partial(setattr, self, "site", site), refusal)
            ink = ui.surface(control, GOLD if site == chosen else PAPER)
            ui.canvas.text(name, strip(box, 6, 48, 12), 36, ink)
            ui.canvas.prose(self._site_line(editor, site), strip(box, 54, 42, 12), colour=ink, align="center")

    def _site_line(self, editor: PlanEditor, site: int) -> str:
        owner = editor.before.owner[site]
        if owner != self.seat:
            return _("For sale") if owner < 0 else self.tag_of(owner)
        now = rent_span(editor.before, site)
        after = rent_span(editor.after, site)
        return _("Rent {amount}", amount=now) if now == after else _("Rent {now} › {after}", now=now, after=after)

    def _draw_buildings(self, ui: Ui, editor: PlanEditor, buildings: list[Edit]) -> None:
        for edit, box in zip(buildings, columns(_CHOICES, len(buildings), 16), strict=True):
            self._draw_building(ui, edit, box, default=self._first_focus(editor) == "building")

    def _draw_draft(self, canvas: Canvas, editor: PlanEditor) -> None:
        """All that Confirm will do, also in the groups that are out of sight."""
        canvas.cover(_DRAFT)
        canvas.panel(_DRAFT, PAPER, 22, raised=False)
        canvas.prose(" • ".join(editor.last_steps()), _DRAFT.inflate(-30, -4), 30, align="center")

    def _draw_building(self, ui: Ui, edit: Edit, box: FRect, default: bool) -> None:
        """One that is barred steps back to a small picture, and says why when it has the focus."""
        canvas = ui.canvas
        steps_back = edit.barred and not edit.to_save_for
        if steps_back:
            box = FRect(0, 0, 76, 68).move_to(center=box.center)
        control = self._control(edit.key, edit.label, box, partial(self._make, edit), edit.barred)
        ink = ui.surface(replace(control, default=default and not edit.barred))
        if steps_back:
            canvas.image(edit.icon, (box.centerx, box.centery - 3), 52, opacity=0.55)
            return
        canvas.image(edit.icon, (box.x + 50, box.centery - 3), 80)
        name, price = rows(inset(box, 96, 6, 8, 10), 2, 0)
        canvas.text(edit.label, name, 32, ink, "left")
        canvas.text(edit.detail, price, 38, ink, "left")

    def _draw_facts(self, canvas: Canvas, editor: PlanEditor, move: moves.Build) -> None:
        island = self.screen.island
        lot = island.layout.lots[move.square]
        roof = lot.centre - (0, (76 if move.kind == "house" else 140) * lot.size)
        card = FRect((0, 0), facts.size_for(move)).move_to(midbottom=island.camera.to_screen(roof))
        room = self._place(_VIEW)
        if card.top < room.top - 20:  # no room above the roof
            aside = card.w / 2 + 110
            card.x += aside if card.right + aside < room.right else -aside
        draw_tail(canvas, card.clamp(room), island.camera.to_screen(lot.centre), INK)
        facts.draw_facts(canvas, editor.after, move, card.clamp(room))

    def _draw_actions(self, ui: Ui, editor: PlanEditor, edits: list[Edit]) -> None:
        button = partial(ui.button, owner=self.screen.owner_of(self.seat))
        *boxes, back, go = columns(FRect(SAFE.x, 950, SAFE.w, 76), len(edits) + 2, 16, 360)
        for edit, box in zip(edits, boxes, strict=True):
            is_default = edit.key == self._first_focus(editor) and not edit.barred
            make = partial(self._make, edit)
            button(edit.key, edit.label, box, make, refusal=edit.barred, tone="cool", size=32, default=is_default)
        if undo := editor.undo():
            button("undo", undo.label, back, undo.act, hotkey="back")
        else:
            button("undo", _("Back"), back, self.screen.close_editor, hotkey="back")
        if confirm := editor.answer("plan"):
            act = partial(self.screen.confirm_plan, self.seat, confirm)
            is_default = self._first_focus(editor) == "confirm"
            self.answer_button(
                ui, self.seat, confirm, go, id="confirm", act=act, hotkey="alt", tone="main", default=is_default
            )

    def _draw_status(self, ui: Ui, editor: PlanEditor) -> None:
        focus = self._focus()
        refusal = focus.refusal if focus and focus.id != self._just_used else None
        ui.canvas.panel(_STATUS, BRICK if refusal else INK, 26, raised=False)
        ui.canvas.prose(refusal or editor.status, _STATUS.inflate(-40, -6), 32, WHITE, "center")

    def _control(
        self, id: str, label: str, box: FRect, act: Callable[[], object], refusal: str | None = None
    ) -> Control:
        return Control(id, label, box, act, self.screen.owner_of(self.seat), refusal=refusal)

    def _first_focus(self, editor: PlanEditor) -> str:
        """Where the focus is until the player moves it."""
        if self._opened_on_draft and editor.plan.moves:
            return "confirm"  # any other focus would add its own ghosts to the draft's
        has_whole_group = self.site is not None and editor.after.has_whole_family(self.site)
        return "level" if has_whole_group else "building"

    def _focus(self) -> Control | None:
        owner = self.screen.owner_of(self.seat)
        return self.controls.focused(owner) if owner is not None else None

    def _focus_id(self) -> str | None:
        focus = self._focus()
        return focus.id if focus else None

    def _families(self, editor: PlanEditor) -> list[tuple[int, ...]]:
        return list(dict.fromkeys(editor.before.board.family[deed] for deed in editor.deeds))

    def _open(self, family: tuple[int, ...]) -> None:
        self.site = next(deed for deed in family if deed in self.editor.deeds)

    def _make(self, edit: Edit) -> None:
        edit.act()
        self._just_used = self._focus_id()
        self.app.audio.play("card")
