"""A visit to the Voyage: it holds the crew, and leads from screen to screen."""

from collections.abc import Sequence
from dataclasses import replace

from game.input.actions import Device
from game.match import Match
from game.match.spec import start_match
from game.scenes.play.game_screen import GameScreen
from game.scenes.scene import Services
from game.scenes.sheets.dialogs import Loading
from game.scenes.voyage.beach_challenge import BeachChallenge
from game.scenes.voyage.challenge_screen import ChallengeScreen
from game.scenes.voyage.chart import ChartScene
from game.scenes.voyage.crew import Crew, Member
from game.scenes.voyage.helm import Result
from game.scenes.voyage.result import ResultScene
from game.scenes.voyage.who import WhoScene
from game.storage.saves import Autosave
from game.voyage.challenge import Challenge, OnTheBeach
from game.voyage.files import challenge_with, shipped_challenges
from game.voyage.prizes import prizes_between
from game.voyage.stars import RIVAL, SAILOR, Figures
from game.wording.rivals import rival_name


def open_voyage(app: Services) -> None:
    app.scenes.open(Loading(app, shipped_challenges, lambda challenges: Voyage(app, challenges).ask_who()))


def screen_of_challenge(app: Services, match: Match, devices: Sequence[Device | None]) -> GameScreen | None:
    """For a try that was saved. If its file has gone, or is now for another board, it goes on as mere practice."""
    if not (match.occasion and match.is_challenge):
        return None
    challenge = challenge_with(match.occasion.id)
    if challenge is None or isinstance(challenge.play, OnTheBeach) or not _has_the_board_of(challenge, match):
        match.occasion = None
        return None
    voyage = Voyage(app, shipped_challenges())
    for player in match.players[SAILOR].members:
        person = app.book.family.behind(player)  # who may have borrowed a piece, or been forgotten since
        voyage.crew.members.append(Member(replace(player, piece=person.piece) if person else player, None))
    as_begun = replace(challenge, rival=replace(challenge.rival, piece=match.players[RIVAL].piece, stand_in=None))
    return ChallengeScreen(voyage, as_begun, match, devices)


def _has_the_board_of(challenge: Challenge, match: Match) -> bool:
    return challenge.island.board.deeds == match.game_view.board.deeds


class Voyage:
    def __init__(self, app: Services, challenges: Sequence[Challenge]) -> None:
        self.app = app
        self.challenges = challenges
        self.crew = Crew(app)

    def ask_who(self) -> None:
        self.app.scenes.go(WhoScene(self))

    def show_chart(self, at: Challenge | None = None, opens: Challenge | None = None) -> None:
        self._leave_challenge()
        self.app.scenes.go(ChartScene(self, at, opens))

    def start(self, challenge: Challenge) -> None:
        self._leave_challenge()
        if isinstance(challenge.play, OnTheBeach):
            self.app.scenes.go(BeachChallenge(self, challenge, challenge.play))
            return
        match = start_match(challenge.spec(self.crew.sailor, rival_name(challenge.rival.piece)))
        match.autosave = Autosave()
        first, *others = self.crew.devices
        screen = ChallengeScreen(self, challenge, match, [first, None])
        if others and others[0] is not None:
            screen.seat_partner(SAILOR, others[0])
        screen.begin()

    def _leave_challenge(self) -> None:
        self.app.leave_match(wait=False)
        self.app.announcer.clear()
        self.app.announcer.reads_aloud = False

    def note(self, challenge: Challenge, stars: Sequence[bool], figures: Figures) -> Result:
        before = self.crew.progress
        saving = self.crew.note(challenge, sum(stars))
        return Result(challenge, stars, figures, prizes_between(before, self.crew.progress, self.challenges), saving)

    def show_result(self, result: Result) -> None:
        self._leave_challenge()
        self.app.scenes.go(ResultScene(self, result))
