"""What a question is about, as blocks above a phone's dock."""

from typing import assert_never

from game.engine.board import MORTGAGED
from game.engine.moves import Bundle, Offer
from game.engine.steps import BANK
from game.i18n import _, counted, money
from game.questions import question
from game.questions.question import PlanLine, Question, Subject
from game.remote.game_for_seat import GameForSeat, condition
from game.remote.page import Chip, Json, heading, picture, row, rows, text
from game.wording import names
from game.wording.deed_text import Stage, attraction_lines, stages_of
from game.wording.omens import note_on
from game.wording.trade_text import consequences, price_text


def subject_blocks(game: GameForSeat, subject: Subject) -> list[Json]:
    narrator = game.narrator
    match subject:
        case question.Deed(square) | question.MortgagedDeeds(square) if game.match.junior:
            return [_deed_card(game, square, []), picture("things/deed")]
        case question.Deed(square) | question.MortgagedDeeds(square):
            return deed_facts(game, square)
        case question.ScarceBuilding(kind):
            left = counted("{count} left in the bank", "{count} left in the bank", game.view.stock[kind])
            return [heading(_(names.BUILDING_NAMES[kind])), picture(f"buildings/{kind}"), text(left)]
        case question.Terms(offer, cancels) if cancels:
            return [heading(_("You get")), _bundle_rows(game, offer.give)]
        case question.Terms(offer):
            gets = _bundle_rows(game, offer.give)
            gives = _bundle_rows(game, offer.get)
            return [heading(_("You get")), gets, heading(_("You give")), gives, _consequences(game, offer)]
        case question.Bill():
            figures = rows([row(label, money(amount)) for label, amount in subject.figures])
            return [heading(subject.heading), step_rows(game, subject.steps), figures] if subject.steps else [figures]
        case question.Prisoner(seat):
            return [picture(game.piece(seat).picture)]
        case question.StoryChoice(story):
            return [heading(narrator.headline(story)), text(narrator.story(story.card.text, story))]
        case question.Destinations() | question.DeedsOnOffer() | question.CounterOffer():
            return []  # the answers, and the trade editor, are all there is to see
        case _:
            assert_never(subject)


def subject_line(game: GameForSeat, asked: Question) -> str:
    """What the question is about, for the tabs that do not show it. It is empty where the question itself says so."""
    match asked.subject:
        case question.Deed(square) if (name := game.narrator.where(square)) not in asked.text:
            return _("Up for auction: {what}", what=name)
        case question.ScarceBuilding(kind):
            return _("Up for auction: {what}", what=_(names.BUILDING_NAMES[kind]))
    return ""


def deed_facts(game: GameForSeat, deed: int) -> list[Json]:
    view, narrator = game.view, game.narrator
    figures = [_stage_row(stage) for stage in stages_of(view, deed)]
    rest_of_group = []
    for other in view.board.family[deed]:
        if other != deed:
            owner = _("For sale") if view.owner[other] == BANK else narrator.who(view.owner[other])
            rest_of_group.append(row(narrator.where(other), owner, game.looks.squares[other]))
    if note := note_on(view, deed):
        picture, line = note
        rest_of_group.insert(0, row(line, chip=Chip(picture)))
    if deed not in view.board.sites:
        return [_deed_card(game, deed, figures), rows(rest_of_group)]
    figures.append(row(_("A house costs"), money(view.board.squares[deed].house), Chip("things/hammer")))
    return [_deed_card(game, deed, figures), rows(rest_of_group), _attractions(game, deed)]


def _deed_card(game: GameForSeat, deed: int, figures: list[Json]) -> Json:
    return {
        "kind": "deed",
        "name": game.narrator.where(deed),
        "chip": game.looks.squares[deed].as_json(),
        "price": money(game.view.board.squares[deed].price),
        "rows": figures,
    }


def deed_rows(game: GameForSeat, deeds: list[int]) -> list[Json]:
    return [row(game.narrator.where(deed), condition(game.view, deed), game.looks.squares[deed]) for deed in deeds]


def price_and_condition(game: GameForSeat, deed: int) -> str:
    """For a deed in a trade, whose new owner pays interest on its mortgage."""
    state = condition(game.view, deed)
    if game.view.level[deed] == MORTGAGED:
        state = _("Mortgaged: {amount} in interest", amount=money(game.view.interest_on([deed])))
    return " · ".join(filter(None, [price_text(game.view, deed), state]))


def step_rows(game: GameForSeat, steps: tuple[PlanLine, ...]) -> Json:
    return rows([row(step.text, chip=game.chip(step.square, "things/token")) for step in steps])


def _stage_row(stage: Stage) -> Json:
    chip = Chip(f"buildings/{stage.building}" if stage.building else "things/deed")
    return row(stage.label, stage.loss + stage.rent, chip, tokens=stage.tokens)


def _attractions(game: GameForSeat, site: int) -> Json:
    lines = attraction_lines(game.view, site)
    return rows([row(line, chip=Chip(f"buildings/{kind}")) for kind, line in lines])


def _consequences(game: GameForSeat, offer: Offer) -> Json:
    view = game.match.game_view
    lines = consequences(view, view.trying(offer), game.seat, offer.give)
    return rows([row(line, chip=Chip("things/no" if is_bad else "things/yes")) for line, is_bad in lines])


def _bundle_rows(game: GameForSeat, bundle: Bundle) -> Json:
    lines = [row(game.narrator.where(deed), price_and_condition(game, deed), game.chip(deed)) for deed in bundle.deeds]
    if bundle.cash:
        lines.append(row(_("Cash"), money(bundle.cash), Chip("things/coin")))
    return rows(lines or [row(_("Nothing"))])
