"""The ways the game is started from the command line."""

import gc
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from game import background, paths
from game.app import memory
from game.app.app import App
from game.app.tour import Tour, start_demo
from game.app.window import Window, has_display, start_sdl
from game.engine import Game, HouseRules
from game.i18n import speaking
from game.input.actions import KEYBOARD_MOUSE
from game.match.spec import MatchSpec, start_match
from game.present.palette import PIECES
from game.remote.addresses import Address
from game.render.backend import RendererChoice
from game.render.commands import Size
from game.scenes.lobby.lobby import LobbyScene, rematch
from game.scenes.lobby.setup import Setup
from game.scenes.menus.saved_games import read_match, resume
from game.scenes.menus.title import TitleScene
from game.scenes.play.by_name import PLAY_SCENES
from game.scenes.play.ending.count import CountScene
from game.scenes.play.game_screen import GameScreen
from game.scenes.voyage.voyage import open_voyage
from game.storage.decks import load_decks
from game.storage.files import FileProblem
from game.storage.islands import Island
from game.storage.islands.stories import decks_on
from game.storage.saves import Autosave
from game.storage.scenarios import Scenario, load_scenario
from game.storage.settings import SettingsFile
from game.storage.ways import Way
from game.wording.names import named_after
from game.wording.network_text import cannot_listen_text, network_cause

# Searching the modules for garbage would cost a frame or two, and they never become any.
gc.freeze()


class NoDisplay(Exception):
    pass


class CannotListen(Exception):
    pass


def open_app(
    setup: Setup,
    language: str | None = None,
    size: Size | None = None,
    headless: bool = False,
    renderer: RendererChoice = "auto",
    listen: Address | None = None,
    needs_display: bool = True,
) -> App:
    settings_file = SettingsFile()
    try:
        start_sdl(headless)
        # With nothing to show on, SDL quietly picks a driver that draws nowhere, and the game would seem to hang.
        if needs_display and not has_display() and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay("there is no display")
        window = Window(size, renderer, settings_file.values.display)
    except pygame.error as error:
        raise NoDisplay(str(error)) from None
    memory.share_heaps()
    background.take_short_turns()
    return App(window, settings_file, partial(TitleScene, setup=setup), language, listen)


def play(
    map_file: Path,
    seed: int | None,
    language: str | None,
    scenario: Path | None,
    save: Path | None,
    demo: bool,
    renderer: RendererChoice = "auto",
    way: Way | None = None,
    rules: HouseRules | None = None,
    phones: bool = False,
    listen: Address | None = None,
) -> None:
    """Files are read before the window opens, so that a broken one is only a message."""
    setup = _setup(map_file, seed, way, rules)
    island = setup.island if scenario or demo or map_file != paths.DEFAULT_MAP else None
    loaded = _load_scenario(scenario, island) if scenario and island else None
    game = loaded.play() if loaded else None
    if loaded and loaded.record:
        setup.choose_island(loaded.record.layout.island(loaded.record.position.board))
    saved = read_match(save) if save else None
    app = open_app(setup, language, renderer=renderer, listen=listen, needs_display=not phones)
    if game:
        open_position(app, setup, game)
    elif saved:
        resume(app, saved)
    elif demo:
        start_demo(app, setup)
        app.run(partial(_quit_after_demo, app))
        return
    elif phones:
        app.scenes.go(LobbyScene(app, setup, None))
    if phones:
        _let_phones_in(app)
    else:
        expect_phones(app)
    app.run()


def _load_scenario(file: Path, island: Island) -> Scenario:
    return load_scenario(file, island.board, decks_on(island, load_decks()))


def play_on_the_beach(
    game: str | None,
    seed: int | None,
    language: str | None,
    renderer: RendererChoice,
    phones: bool,
    listen: Address | None,
) -> None:
    """A named game starts at once, for each pad or else for the keyboard. Phones have to sit down first."""
    setup = Setup(seed=seed, beach_only=True)
    app = open_app(setup, language, renderer=renderer, listen=listen, needs_display=not phones)
    for device in [] if phones else app.devices.playable_pads or [KEYBOARD_MOUSE]:
        setup.chairs.join(device)
    lobby = LobbyScene(app, setup, None)
    app.scenes.go(lobby)
    if game and not phones:
        lobby.fill_the_table()
        lobby.beach_menu().play(game)
    if phones:
        _let_phones_in(app)
    app.run()


def sail(language: str | None, renderer: RendererChoice, phones: bool, listen: Address | None) -> None:
    app = open_app(Setup(), language, renderer=renderer, listen=listen, needs_display=not phones)
    open_voyage(app)
    if phones:
        _let_phones_in(app)
    else:
        expect_phones(app)
    app.run()


def expect_phones(app: App) -> None:
    try:
        app.phones.start_if_expected()
    except OSError as error:
        app.deny(cannot_listen_text(error))


def _let_phones_in(app: App) -> None:
    try:
        app.phones.start()
    except OSError as error:
        app.close()
        with speaking("en"):  # as is all of the command line
            raise CannotListen(network_cause(error)) from None
    if app.phones.has_no_network:
        print("This computer is on no network, so no phone can reach it yet.", file=sys.stderr)
    print(f"Join at {app.phones.url}", flush=True)


def _setup(map_file: Path, seed: int | None, way: Way | None, rules: HouseRules | None) -> Setup:
    setup = Setup(map_file, seed, way_given=way is not None, island_given=map_file is not paths.DEFAULT_MAP)
    if way:
        setup.set_way(replace(way, rules=rules or way.rules))
    return setup


def open_position(app: App, setup: Setup, game: Game) -> GameScreen:
    """Play on from a position, with every seat at the keyboard and mouse."""
    players = [named_after(piece) for piece in PIECES[: len(game.state.roles)]]
    match = start_match(MatchSpec(setup.island, players, setup.take_seed(), game, setup.chosen_way))
    match.autosave = None if game.is_over else Autosave()
    screen = GameScreen(app, match, [KEYBOARD_MOUSE] * len(players), PLAY_SCENES, rematch)
    screen.begin()
    return screen


def _quit_after_demo(app: App) -> None:
    scene = app.scenes.top
    if isinstance(scene, CountScene) and scene.revealed and scene.ceremony.age > 12:
        app.quit()


@contextmanager
def borrowed_home() -> Iterator[None]:
    """Standard settings and an empty saves folder, so that a scripted run neither reads nor leaves anything."""
    own = os.environ.get(paths.HOME_VARIABLE)
    with tempfile.TemporaryDirectory() as folder:
        os.environ[paths.HOME_VARIABLE] = folder
        try:
            yield
        finally:
            if own:
                os.environ[paths.HOME_VARIABLE] = own
            else:
                del os.environ[paths.HOME_VARIABLE]


def take_shots(
    map_file: Path,
    seed: int,
    language: str | None,
    folder: Path,
    way: Way | None = None,
    rules: HouseRules | None = None,
) -> int:
    setup = _setup(map_file, seed, way, rules)
    title = setup.island.title
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with borrowed_home():
            app = open_app(setup, language, (1920, 1080), headless=True)
            tour = Tour(app, setup)
            for name in tour.screens():
                app.draw()
                pygame.image.save(app.ui.canvas.surface, folder / f"{name}.png")
            app.close()
    except (OSError, pygame.error) as error:
        raise FileProblem(folder, f"cannot be written to: {getattr(error, 'strerror', error)}") from None
    print(f"{title}: {tour.result} {len(tour.seen)} pictures are in {folder}.")
    return 0
