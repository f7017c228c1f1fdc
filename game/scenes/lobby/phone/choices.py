"""The first phone's tabs for the way to play, the island and the house rules."""

from functools import partial
from typing import Final

from game.i18n import _, language
from game.present.palette import SquareStyles
from game.present.player_names import LONGEST_NAME, name_problem, tidied
from game.remote.island_tab import empty_map
from game.remote.page import Caution, Chip, Json, Page, buttons, heading, text
from game.remote.phone import Phone
from game.scenes.lobby.own_ways import forget_way, keep_way, way_in_use, why_not_keep
from game.scenes.lobby.phone.island_list import IslandList
from game.scenes.lobby.rule_rows import RuleRow, rule_rows
from game.scenes.lobby.setup import Setup
from game.scenes.phones.looks import square_chips
from game.scenes.scene import Services
from game.storage.files import FileProblem
from game.storage.ways import Way, load_ways, way_problems
from game.wording.cup_text import game_number_text
from game.wording.island_ideas import island_icon, island_line, suggestion_text
from game.wording.rule_text import way_line, way_title

_WAY_PICTURES: Final = {
    "classic": "buildings/hotel", "tycoon": "buildings/park", "quick": "things/stopwatch", "junior": "things/sun",
    "party": "kit/balloons",
}  # fmt: skip
BEACH_PICTURE: Final = "kit/sandcastle"


def way_picture(name: str) -> str:
    return _WAY_PICTURES.get(name, "things/deed")


def ways(app: Services, setup: Setup, page: Page) -> list[Json]:
    cards = [_way_button(app, setup, page, way) for way in (*load_ways().values(), *app.book.family.ways.values())]
    to_beach = partial(setattr, setup, "beach_only", True)
    cards.append(page.button("beach", _("Beach games"), to_beach, on=setup.beach_only, **beach_looks()))
    cards.append(cup_button(app, page))
    left_out = [text(f"{_('A way to play is left out')}: {problem}", "danger") for problem in way_problems()]
    return [heading(_("How shall we play?")), buttons(cards), *left_out]


def cup_button(app: Services, page: Page) -> Json:
    cup = app.book.family.cup_under_way
    detail = game_number_text(cup) if cup else _("Three or five games on different islands, for a trophy")
    return page.button("cup", _("Family cup"), app.open_cup, detail=detail, chip=Chip("things/trophy"))


def way_key(way: Way) -> str:
    return f"pick-{way.name}" if way is load_ways().get(way.name) else f"pick-own-{way.name}"


def way_looks(way: Way) -> dict[str, object]:
    length = _("About {minutes} min", minutes=way.minutes) if way.minutes else ""
    return {"detail": "\n".join(filter(None, [way_line(way), length])), "chip": Chip(way_picture(way.name))}


def beach_looks() -> dict[str, object]:
    return {"detail": _("Arcade games with no board: any one, or a cup of five"), "chip": Chip(BEACH_PICTURE)}


def _way_button(app: Services, setup: Setup, page: Page, way: Way) -> Json:
    key, title, choose = way_key(way), way_title(way.name), partial(setup.choose_way, way)
    if way.name == setup.way:
        to_board = partial(setattr, setup, "beach_only", False)
        return page.button(key, title, to_board, on=not setup.beach_only, **way_looks(way))
    if not _has_changed_rules(app, setup):
        return page.button(key, title, choose, on=False, **way_looks(way))
    caution = Caution(f"{title}?", _("The house rules that you have changed will be lost."), _("Yes"), choose)
    return page.careful_button(key, title, caution, on=False, **way_looks(way))


def _has_changed_rules(app: Services, setup: Setup) -> bool:
    way = way_in_use(app.book.family, setup)
    return way is None or (way.rules, way.junior, way.show_score) != (setup.rules, setup.junior, setup.show_score)


def islands(setup: Setup, listed: IslandList, page: Page) -> list[Json]:
    cards, chosen = [], []
    for file, island in listed.read_so_far(setup.map_file).items():
        key = f"island-{file.parent.name}/{file.name}"
        if isinstance(island, FileProblem):
            cards.append(page.button(key, file.name, None, barred=island.cause))
            continue
        title, is_chosen = island.title_in(language()), file == setup.map_file
        about = "\n".join(filter(None, [island_line(island), suggestion_text(island)]))
        choose = partial(setup.choose_island, island)
        cards.append(page.button(key, title, choose, chip=Chip(island_icon(island)), detail=about, on=is_chosen))
        if is_chosen:
            chosen = [empty_map(island, square_chips(SquareStyles(island)), title)]
    waiting = [text(_("One moment…"))] if listed.left_to_read else []
    return [heading(_("Choose an island")), buttons(cards), *waiting, *chosen]


def house_rules(app: Services, setup: Setup, phone: Phone, page: Page) -> list[Json]:
    blocks = [heading(_("House rules: {way}", way=way_title(setup.way)))]
    for rule in rule_rows(setup):
        blocks += _rule(phone, page, rule)
    return blocks + _own_set(app, setup, phone, page)


def _rule(phone: Phone, page: Page, rule: RuleRow) -> list[Json]:
    """A switch turns at a tap, and any other rule unfolds its values."""
    key, looks = f"rule-{rule.id}", {"value": rule.value, "detail": rule.help}
    if not rule.choices:
        return [buttons([page.button(key, rule.title, rule.next, **looks)])]
    is_open = phone.chosen.get("rule") == rule.id
    unfold = partial(phone.choose, "rule", "" if is_open else rule.id)
    blocks = [buttons([page.button(key, rule.title, unfold, on=is_open, **looks)])]
    if is_open:
        values = [
            page.button(f"{key}-{value}", value, choose, on=value == rule.value, tone="cool")
            for value, choose in rule.choices.items()
        ]
        blocks.append(buttons(values, 2))
    return blocks


def _own_set(app: Services, setup: Setup, phone: Phone, page: Page) -> list[Json]:
    blocks = []
    way = way_in_use(app.book.family, setup)
    if way and _has_changed_rules(app, setup):
        caution = Caution(
            _("Go back to the rules of {way}?", way=way_title(way.name)),
            _("The house rules that you have changed will be lost."),
            _("Yes"),
            partial(setup.choose_way, way),
        )
        blocks.append(buttons([page.careful_button("reset", _("Undo my changes"), caution)]))
    if setup.way in app.book.family.ways:
        forget = partial(forget_way, app.book, setup)
        caution = Caution(_("Forget {name}?", name=setup.way), _("It cannot be brought back."), _("Yes"), forget)
        blocks.append(buttons([page.careful_button("forget", _("Forget this set"), caution)]))
    label = _("A name for these rules, of up to {count} letters", count=LONGEST_NAME)
    keep = page.text_field("keep", label, "", _("Keep"), partial(_keep, app, setup, phone))
    return [*blocks, heading(_("Keep these rules")), keep]


def _keep(app: Services, setup: Setup, phone: Phone, typed: str) -> str | None:
    name, own = tidied(typed), app.book.family.ways
    if not name:
        return _("Type a name first.")
    if name in own:
        return _("Other rules have that name. Forget them first, or type another.")
    if problem := name_problem(name) or why_not_keep(app.book.family, name):
        return problem
    keep_way(app.book, setup, name)
    phone.tell(_("The rules are kept as {name}.", name=name), "cool")
    return None
