"""A scripted visit to every screen, round a whole game between computers: for screenshots, benchmarks and tests."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import Final

from game import background, paths
from game.app import showpieces
from game.app.app import App
from game.app.cup_tour import visit_the_cup
from game.engine import Game, HouseRules, Move, events, moves, parse_move
from game.engine.cards import Card, Choice, Gamble
from game.engine.luck import Sky
from game.engine.moves import Bundle, Offer
from game.i18n import _
from game.input.actions import KEYBOARD_MOUSE
from game.match import Replay
from game.match.spec import MatchSpec, start_match
from game.present.palette import PIECES
from game.present.presenters.stories import SignOff
from game.present.timeline import Clip
from game.scenes.beach.choices import ChoicesSheet
from game.scenes.beach.free_play import Cup, CupScene, FreeGame
from game.scenes.beach.pause import BeachPause
from game.scenes.lobby.chair_sheet import ChairSheet
from game.scenes.lobby.chairs import Chair
from game.scenes.lobby.goal import GoalScene
from game.scenes.lobby.house_rules import HouseRulesSheet
from game.scenes.lobby.lobby import LobbyScene, rematch
from game.scenes.lobby.setup import Setup
from game.scenes.lobby.stray_files import StraysSheet
from game.scenes.lobby.team_sheet import TeamSheet
from game.scenes.lobby.ways import WaysScene
from game.scenes.menus.hall_of_fame import HallOfFameSheet, PersonSheet, open_hall_of_fame
from game.scenes.menus.saved_games import ContinueSheet, open_unfinished
from game.scenes.play.board.board import BoardScene
from game.scenes.play.board.look_around import LookAround
from game.scenes.play.by_name import PLAY_SCENES
from game.scenes.play.ending.count import CountScene
from game.scenes.play.game_screen import GameScreen
from game.scenes.play.play_scene import PlayScene
from game.scenes.play.sheets.agreement import AllowSheet, FinishSheet
from game.scenes.play.sheets.coach import CoachSheet
from game.scenes.play.sheets.jump import JumpSheet
from game.scenes.play.sheets.pause import HelpMenu, PauseSheet, SoFarMenu, StopMenu
from game.scenes.play.sheets.recap import RecapSheet
from game.scenes.play.sheets.seats import ReconnectSheet, SeatsSheet
from game.scenes.play.sheets.so_far import DiceSheet, LogSheet
from game.scenes.play.stages.sealed import LookAwaySheet
from game.scenes.scene import Overlay
from game.scenes.sheets.dialogs import Loading, NumberPad
from game.scenes.sheets.help import HelpSheet
from game.scenes.sheets.name import NameSheet
from game.scenes.sheets.remap import RemapSheet
from game.scenes.sheets.settings import SettingsSheet
from game.scenes.voyage.briefing import BriefingSheet
from game.scenes.voyage.own import OwnSheet
from game.scenes.voyage.voyage import Voyage
from game.storage.decks import load_decks
from game.storage.family import Person
from game.storage.files import FileProblem
from game.storage.islands import Island, load_island
from game.storage.records import Player
from game.storage.saves import Autosave
from game.storage.scenarios import load_scenario
from game.storage.strays import Stray
from game.storage.ways import CLASSIC, Way, load_ways
from game.voyage.files import OwnFile, shipped_challenges
from game.wording.common_names import common_names

DEMO_NAMES: Final = ("Mia", "Leo", "Noor", "Kai")
DEMO_ROUNDS: Final = 100
"""Computers never agree to stop, so a demo that sees no bankruptcy needs a limit."""
_STAGED: Final = paths.ASSETS / "tour"


def _do_nothing(*_answer: object) -> None:
    """For the sheets that the tour only looks at."""


def _seat_computers(setup: Setup, names: Sequence[str]) -> None:
    setup.chairs[:] = [Chair(Player(name, piece, "normal"), None) for name, piece in zip(names, PIECES, strict=False)]


def start_demo(app: App, setup: Setup, names: Sequence[str] = DEMO_NAMES) -> GameScreen:
    _seat_computers(setup, names)
    match = setup.match(setup.take_seed())
    match.last_round = DEMO_ROUNDS
    screen = GameScreen(app, match, setup.devices, PLAY_SCENES, rematch)
    screen.begin()
    return screen


def _offers_a_gamble(card: Card) -> bool:
    options = card.effects[0].options if isinstance(card.effects[0], Choice) else ()
    return any(isinstance(effect, Gamble) for option in options for effect in option)


def _has_wheel_stopped(clip: Clip | None) -> bool:
    return clip is not None and isinstance(clip.event, events.WheelSpun) and clip.arrived


class Tour:
    """`screens` runs the frames, and yields a name whenever a new kind of screen is standing still."""

    def __init__(
        self,
        app: App,
        setup: Setup,
        names: Sequence[str] = DEMO_NAMES,
        frame: Callable[[], float] | None = None,
        linger: float = 0,
    ) -> None:
        self._app = app
        self._setup = setup
        self._names = names
        self._frame = frame or self._unpainted_frame
        self._linger = linger
        self._staged_island, self._staged_decks = load_island(paths.DEFAULT_MAP), load_decks()
        self.seen: set[str] = set()
        self.result = ""

    def screens(self, rounds: int = DEMO_ROUNDS) -> Iterator[str]:
        yield from self._before_the_game()
        yield from self._whole_game(rounds)
        yield from self.islands()
        yield from self._peoples_screens()
        yield from self._beach()
        for name, seconds in visit_the_cup(self._app, self._names):
            yield from self._show(name, seconds)

    def _beach(self) -> Iterator[str]:
        app = self._app
        app.leave_match()
        menu = showpieces.beach_menu(app, [KEYBOARD_MOUSE] * 4 + [None])
        menu.party.players = [replace(each, name=name) for each, name in zip(menu.party.players, cycle(self._names))]
        app.scenes.go(menu)
        yield from self._show(menu.name)
        yield from self._sheets(partial(ChoicesSheet, app))
        scene = FreeGame(menu, "sandcastle", 1, "sun", Cup([0] * 5))
        app.scenes.go(scene)
        yield from self._show("beach-show")
        scene.bout.begin_practice()
        yield from self._show("beach-practice")
        yield from self._sheets(partial(BeachPause, scene.bout, scene.way_out()))
        menu.party.minded.update(menu.party.people)
        yield from self._show(scene.name, 12)
        while scene.bout.phase != "over":
            scene.bout.update(1)
        yield from self._show("beach-podium", 2)
        app.scenes.go(CupScene(menu, Cup([12, 7, 15, 9, 7])))
        yield from self._show(CupScene.name, 2)

    def _unpainted_frame(self) -> float:
        self._app.frame(0.1, painting=False)
        background.finish()  # or the pictures would depend on how fast the disk is
        return 0.1

    def _show(self, name: str, seconds: float = 0.7) -> Iterator[str]:
        """With no `seconds`, it is this very moment that is worth a picture."""
        if seconds:
            seconds = max(seconds, self._linger)
        while seconds > 0:
            seconds -= self._frame()
        self.seen.add(name)
        yield name

    def _sheets(self, *sheets: Callable[[], Overlay]) -> Iterator[str]:
        for make in sheets:
            sheet = make()
            self._app.scenes.open(sheet)
            yield from self._show(sheet.name, 0.4)
            sheet.close()

    def _before_the_game(self) -> Iterator[str]:
        app, setup = self._app, self._setup
        yield from self._show("title")
        yield from self._sheets(
            partial(SettingsSheet, app),
            partial(RemapSheet, app, KEYBOARD_MOUSE),
            partial(HelpSheet, app, "attractions"),
        )
        _seat_computers(setup, self._names)
        setup.chairs[0] = Chair(replace(setup.chairs[0].player, computer=None), KEYBOARD_MOUSE)
        app.scenes.go(WaysScene(app, setup))
        yield from self._show("ways")
        strays = [Stray("events/stories.json", "not_a_deck"), Stray("islands/reef.tmj", "json_map")]
        app.scenes.open(StraysSheet(app, strays))
        yield from self._show(StraysSheet.name)
        lobby = LobbyScene(app, setup, KEYBOARD_MOUSE)
        app.scenes.go(lobby)
        yield from self._show("lobby")
        yield from self._sheets(
            partial(
                NameSheet,
                app,
                _("What is your name?"),
                self._names[0],
                _do_nothing,
                setup.phone_players,
                common_names(),
            ),
            partial(ChairSheet, app, setup.chairs, setup.chairs[0]),
            partial(HouseRulesSheet, app, setup),
            lobby.island_sheet,
        )
        yield from self._teams()
        _seat_computers(setup, self._names)
        roles = lobby.roles_scene()
        app.scenes.go(roles)
        yield from self._show("roles", 2.6)
        app.scenes.go(GoalScene(app, roles.match, setup, roles.begin, partial(app.scenes.go, lobby)))
        yield from self._show("goal", 1)
        roles.begin()

    def _teams(self) -> Iterator[str]:
        app, chairs = self._app, self._setup.chairs
        chairs[:] = [Chair(replace(chair.player, computer=None), KEYBOARD_MOUSE, named=True) for chair in chairs]
        yield from self._sheets(partial(TeamSheet, app, chairs, None, _do_nothing))
        chairs.team_up(chairs[1], chairs[0])
        yield from self._show("lobby-team")
        app.scenes.open(ChairSheet(app, chairs, chairs[0]))
        yield from self._show("chair-team")
        app.scenes.close_all()

    def _whole_game(self, rounds: int) -> Iterator[str]:
        app, match = self._app, self._app.match
        assert match
        match.last_round = rounds
        while not isinstance(count := app.scenes.base, CountScene):
            self._frame()
            if (name := self._kind_of_screen()) and name not in self.seen:
                yield from self._show(name, 0)
        winners = " and ".join(match.players[seat].name for seat in match.game.winners())
        self.result = f"{winners} won with {max(match.game.scores())} tokens in round {match.game.state.round}."
        yield from self._count(count)
        count.show_summary()
        yield from self._show("time-lapse", 6)
        while app.scenes.top.name != "summary":
            self._frame()
        yield from self._show("summary")
        app.book.new_hats = {0: ["captain"]}  # computers earn none
        yield from self._show("new-hat")
        replay = background.start(partial(Replay, match.record()))
        while not replay.done():
            self._frame()
        yield from self._sheets(
            partial(LogSheet, count.screen),
            partial(DiceSheet, count.screen),
            partial(JumpSheet, app, replay.result()),
        )

    def _count(self, count: CountScene) -> Iterator[str]:
        ceremony = count.ceremony
        yield from self._show("count-roles", 2.6)
        while ceremony.poured("cash") < 0.5:
            self._frame()
        yield from self._show("count-cash", 0)
        if grandest := max(ceremony.beats, key=lambda beat: beat.deed.tokens, default=None):
            while ceremony.progress(grandest) < 0.5:
                self._frame()
            yield from self._show("count-deeds", 0)
        while not count.revealed:
            self._frame()
        yield from self._show("count", 3)

    def _kind_of_screen(self) -> str | None:
        """The name for the screen now, if this is a moment at which it shows what it is about."""
        scene = self._app.scenes.base
        screen: GameScreen | None = getattr(scene, "screen", None)
        if screen is None or scene.age < 0.5 or not self._app.scenes.in_view:
            return None
        # On the board, what is worth a picture may be playing out behind the next thing.
        clips = screen.playback.clips if scene.name == "board" else [screen.playback.clip]
        found = (self._name_for(scene.name, screen, clip) for clip in clips)
        return next((name for name in found if name and name not in self.seen), None)

    def _name_for(self, scene: str, screen: GameScreen, clip: Clip | None) -> str | None:
        playback = screen.playback
        match scene, clip and clip.event:
            case ("news" | "chance" | "luck", SignOff()) | ("offer", events.OfferAnswered()):
                return scene
            case "auction", None if screen.stage.auction and screen.stage.auction.high_bid:
                return "auction"
            case "board", events.Rolled() if clip and clip.progress > 0.18 and screen.island.camera.at_rest:
                built_on = [level for level in playback.view.level if level > 0]
                if len(built_on) >= 6 and playback.view.sky.weather == "sun" and "board" in self.seen:
                    return "board-built"
                return "board"
            case "board", events.Paid(why="rent") if clip and clip.progress > 0.3:
                return "storm" if playback.view.sky.weather == "storm" else "rent"
            case "board", events.Jailed() if clip and clip.progress > 0.5:
                return "jail"
            case _:
                return None

    def stage(self, name: str, choices_only: bool = False, way: Way | None = None) -> GameScreen:
        """One of the positions made for the tour, with people in every seat."""
        island = self._staged_island
        decks = dict(self._staged_decks)
        if choices_only:
            decks["news"] = tuple(filter(_offers_a_gamble, decks["news"]))
        game = load_scenario(_STAGED / f"{name}.json", island.board, decks).play()
        if way:
            game.state.rules = way.rules
        return self._open(island, game, junior=bool(way and way.junior))

    def islands(self) -> Iterator[str]:
        """The chosen island as it starts and as it may end, and looking around it."""
        island = self._setup.island
        decks = self._staged_decks
        seats = len(self._names)
        settings = self._app.settings
        hints = settings.hints
        settings.hints = False
        self._open(island, showpieces.opening(island.board, decks, seats))
        yield from self._show("island-early")
        for name, round_ in ("island-night", showpieces.NIGHT), ("island-late", showpieces.AFTERNOON):
            screen = self._open(island, showpieces.built_up(island.board, decks, seats, round_, Sky("sun", True)))
            screen.match.switch_scores()
            yield from self._show(name)
        scene = self._app.scenes.base
        assert isinstance(scene, BoardScene)
        look = scene.look = LookAround(screen, KEYBOARD_MOUSE, _do_nothing)
        look.subject = "seat", 1
        yield from self._show("look-around")
        look.subject = "square", island.board.sites[-1]
        yield from self._show("deed")
        scene.look = None
        self._play(screen, moves.Roll(0))
        if ways_to_go := [move for move in screen.match.game.legal_moves(0) if isinstance(move, moves.Go)]:
            self._play(screen, ways_to_go[0])
        while not isinstance(screen.playback.event, events.Moved):
            self._frame()
        while not (screen.island.camera.steady and screen.island.camera.aims_close) and not screen.idle:
            self._frame()
        yield from self._show("island-close", 0)
        settings.hints = hints

    def _open(self, island: Island, game: Game, junior: bool = False) -> GameScreen:
        names = [*self._names, "Ada"]
        players = [Player(names[seat], PIECES[seat]) for seat in game.state.seats]
        match = start_match(MatchSpec(island, players, 0, game, Way(CLASSIC, game.state.rules, junior)))
        match.autosave = Autosave()
        screen = GameScreen(self._app, match, [KEYBOARD_MOUSE] * len(match.players), PLAY_SCENES)
        screen.begin()
        return screen

    def _peoples_screens(self) -> Iterator[str]:
        """Computers need no prompts, drafts or debt plans, so these screens are shown on staged positions."""
        app = self._app
        screen = self.stage("island")
        yield from self._show("turn")
        menus = PauseSheet, HelpMenu, SoFarMenu, StopMenu, SeatsSheet, FinishSheet
        yield from self._sheets(*(partial(sheet, screen) for sheet in menus))
        screen.match.draft_plan(0, [[moves.Build(0, 19, "house")]])
        screen.open_editor("build", 0)
        yield from self._show("build")
        screen.open_editor("mortgage", 0)
        yield from self._show("mortgage")
        offer = Offer(0, 1, Bundle((23, 5), 150), Bundle((14,)))
        screen.match.draft_trade(0, offer)
        screen.open_editor("trade", 0)
        yield from self._show("trade")
        yield from self._sheets(partial(NumberPad, app, _("Cash"), range(1500), _do_nothing, KEYBOARD_MOUSE))
        screen.close_editor()
        self._play(screen, offer)
        yield from self._show("answer")
        self._play(screen, moves.Refuse(1))
        self._play(screen, moves.Build(0, 19, "park"))
        yield from self._settle(screen, "claim")
        screen = self.stage("island")
        self._play(screen, moves.Roll(0))
        yield from self._settle(screen, "buy")
        yield from self._sheets(partial(CoachSheet, screen, 0))
        self._play(screen, moves.Decline(0))
        self._play(screen, moves.Bid(1, 190))
        yield from self._settle(screen, "bidding")
        screen.say(0, "undo")
        yield from self._show(AllowSheet.name)
        screen = self.stage("pardon")
        self._play(screen, moves.Roll(0))
        yield from self._settle(screen, "pardon")
        screen = self.stage("casino")
        self._play(screen, moves.Roll(0))
        while not _has_wheel_stopped(screen.playback.clip):
            self._frame()
        yield from self._show("casino", 0)
        yield from self._settle(screen, "debt")
        screen = self.stage("ruin")
        self._play(screen, moves.Bankrupt(0))
        yield from self._show("bankrupt", 3)
        yield from self._settle(screen, "mortgages")
        screen = self.stage("choice", choices_only=True)
        self._play(screen, moves.Roll(0))
        yield from self._settle(screen, "choice")
        yield from self._other_ways()
        self._go_home()
        yield from self._voyage()
        self._go_home()
        bests = {"score": 61, "biggest_rent": 1150, "built": 9, "richest": 2640, "comeback": 12, "doubles": 6}
        person = Person(self._names[0], PIECES[0], None, 0, "pirate", ["crown", "top", "pirate"], 5, 2, bests)
        app.book.family.people = [person]
        open_hall_of_fame(app)
        yield from self._load(HallOfFameSheet.name)
        yield from self._sheets(partial(PersonSheet, app, person))
        open_unfinished(app)
        yield from self._load(ContinueSheet.name)
        saved = app.scenes.top
        assert isinstance(saved, ContinueSheet)
        saved.open_game(saved.games[0])
        while not isinstance(board := app.scenes.base, PlayScene):
            self._frame()
        yield from self._show(RecapSheet.name)
        app.scenes.close_all()
        board.screen.devices[0] = None
        yield from self._show(ReconnectSheet.name)

    def _voyage(self) -> Iterator[str]:
        app, challenges = self._app, shipped_challenges()
        voyage = Voyage(app, challenges)
        voyage.ask_who()
        yield from self._show("voyage-who")
        voyage.crew.join(Player(self._names[0], PIECES[0]), KEYBOARD_MOUSE)
        for place, challenge in enumerate(challenges[:8]):
            voyage.crew.note(challenge, 3 if place < 5 else place % 2 + 1)
        puzzle = challenges[8]
        voyage.show_chart(puzzle)
        yield from self._show("chart")
        faulty = OwnFile(Path("reef.json"), FileProblem("reef.json", "stars is missing"))
        own = partial(OwnSheet, voyage, [OwnFile(puzzle.path, puzzle), faulty])
        yield from self._sheets(partial(BriefingSheet, voyage, puzzle), own)
        voyage.start(puzzle)
        yield from self._show("challenge")
        voyage.show_result(voyage.note(puzzle, [True, True, False], [[2], [3], [3]]))
        yield from self._show("voyage-result", 2.5)

    def _other_ways(self) -> Iterator[str]:
        junior = load_ways().get("junior") or Way("junior", HouseRules(mercy=True).with_an_end(), junior=True)
        screen = self.stage("island", way=Way("", HouseRules(auctions="sealed")))
        self._play(screen, *map(parse_move, ("0 roll", "0 decline", "2 bid 150")))
        yield from self._settle(screen, "sealed")
        if asked := screen.question(0):
            yield from self._sheets(partial(LookAwaySheet, screen, asked))
        screen = self.stage("parking", way=Way("", HouseRules(parking="pick")))
        self._play(screen, moves.Roll(0))
        yield from self._settle(screen, "pick")
        screen = self.stage("route")
        self._play(screen, moves.Roll(0))
        yield from self._settle(screen, "route")
        screen = self.stage("island", way=junior)
        yield from self._show("junior")
        next(control for control in self._app.scenes.top.controls.all if control.id == "build").act()
        yield from self._show("junior-build")
        self._play(screen, moves.Roll(0))
        yield from self._settle(screen, "junior-buy")
        screen = self.stage("choice", choices_only=True, way=junior)
        self._play(screen, moves.Roll(0))
        yield from self._settle(screen, "junior-choice")

    def _play(self, screen: GameScreen, *played: Move) -> None:
        """As people would: never two in one frame, or sooner than the disk takes the last."""
        for move in played:
            self._frame()
            while screen.match.autosave and screen.match.autosave.busy:
                self._frame()
            screen.play(move)

    def _go_home(self) -> None:
        self._app.go_home()
        while self._app.scenes.top.age < 1:
            self._frame()

    def _load(self, name: str) -> Iterator[str]:
        while isinstance(self._app.scenes.top, Loading):
            self._frame()
        yield from self._show(name)

    def _settle(self, screen: GameScreen, name: str) -> Iterator[str]:
        while not screen.idle:
            self._frame()
        yield from self._show(name)
