"""Real Chromium against the game's own server on the loopback address. PHONE_PICTURES=DIR keeps each screen."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import pygame
import pytest
import zxingcpp
from playwright.sync_api import expect, sync_playwright

from game.engine import HouseRules
from game.engine.cards import Cash
from tests.questions.test_renderers import SKY, WAITS, after, in_debt, last_park
from tests.support import ROOT, position

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="Chromium is not installed")
NAME = socket.gethostname().lower() + ".local"
"""Unlike the loopback address, a name is no secure context, as at home."""
SIZES = {"small": (320, 568), "usual": (390, 780), "sideways": (780, 360), "tablet": (820, 1100)}
_FAULTS = """() => [
    ...[document.documentElement, ...document.querySelectorAll("main, #dock, nav, header")]
        .filter(part => part.scrollWidth > part.clientWidth + 1).map(part => `${part.tagName} is too wide`),
    ...[...document.querySelectorAll("button")].filter(button => button.offsetParent)
        .filter(button => button.offsetHeight < 44 || !button.innerText.trim())
        .map(button => `a poor button: ${button.outerHTML}`),
    ...[...document.images].filter(image => !image.hasAttribute("alt") || (image.complete && !image.naturalWidth))
        .map(image => `a bad picture: ${image.src}`),
]"""


@pytest.fixture(scope="module")
def browser():
    quiet = "--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-proxy-server"
    with sync_playwright() as playwright:
        opened = playwright.chromium.launch(
            executable_path=CHROMIUM,
            args=[*quiet, f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
        )
        yield opened
        opened.close()


class Handset:
    def __init__(self, browser, screen, size="usual", locale="en-GB", url=None):
        width, height = SIZES[size]
        self.context = browser.new_context(viewport={"width": width, "height": height}, locale=locale, has_touch=True)
        self.screen, self.size, self.page, self.errors = screen, size, self.context.new_page(), []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.goto((url or screen.app.phones.url).replace("127.0.0.1", NAME))

    def pass_time(self, seconds):
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            self.screen.frame()
            time.sleep(0.01)

    def until(self, condition):
        deadline = time.monotonic() + 90
        while not condition():
            assert time.monotonic() < deadline, self.page.inner_text("body")
            self.pass_time(0.05)

    def buttons(self):
        return self.page.eval_on_selector_all(
            "[data-key]:not([aria-disabled])", "all => all.map(each => each.dataset.key)"
        )

    def tap(self, *keys):
        """After the moment in which a page takes a tap to be meant for what was there before."""
        for key in keys:
            self.until(lambda key=key: key in self.buttons())
            self.pass_time(0.45)
            self.page.locator(f'[data-key="{key}"]').first.tap()
            self.pass_time(0.15)

    def enter(self, field, text):
        box = self.page.locator(f'input[name="{field}"]')
        self.until(box.count)
        self.pass_time(0.45)
        box.fill(text)
        box.press("Enter")
        self.pass_time(0.15)

    def look(self, name):
        self.pass_time(0.3)
        assert (name, self.page.evaluate(_FAULTS), self.errors) == (name, [], [])
        if folder := os.environ.get("PHONE_PICTURES"):
            self.page.screenshot(path=Path(folder, f"{self.size}-{name}.png"))

    @property
    def device(self):
        hub = self.screen.app.phones
        known = hub.keys.find(self.page.evaluate("localStorage.getItem('key')"))
        return next(phone.device for phone in hub.phones if phone.id == known.id)


def read_qr_code(screen):
    screen.painting = True
    screen.wait(0.6)
    screen.painting = False
    picture = screen.app.ui.canvas.surface
    pixels = memoryview(pygame.image.tobytes(picture, "RGB")).cast("B", (picture.height, picture.width, 3))
    return zxingcpp.read_barcodes(pixels)[0].text


def test_three_phones_play_a_whole_game(browser, screen):
    screen.to_lobby(screen.mouse)
    screen.choose("chair-0", "leave", "phones")
    url = read_qr_code(screen)
    assert url == screen.app.phones.url
    mia, leo, ase = phones = [
        Handset(browser, screen, *each, url=url) for each in (["usual"], ["small"], ["sideways", "nb-NO"])
    ]
    assert not mia.page.evaluate("isSecureContext")
    for phone, name in zip(phones, ("Mia", "<b>Leo</b>", "Åse"), strict=True):
        phone.until(lambda phone=phone: "piece-toucan" in phone.buttons())
        phone.look("join")
        phone.enter("name", name)
    mia.until(lambda: "<b>Leo</b>" in mia.page.inner_text("main"))
    mia.look("lobby")
    screen.setup.rules = HouseRules(auctions="sealed", round_limit=2, start_cash=300)
    mia.tap("start", "play")
    state = screen.scene._match.game.state
    state.first = state.turn = 0
    state.roles = (None,) * 3
    state.luck.scripted_dice = (4, 5), (2, 3), (4, 6), (5, 6), (6, 6), (3, 2), (4, 6)
    state.luck.scripted_events = (Cash(-120),), ()
    mia.tap("begin")

    mia.until(lambda: "roll" in mia.buttons())
    mia.look("roll")
    mia.pass_time(0.4)
    dice = mia.page.locator(".flick").bounding_box()
    mia.page.mouse.move(dice["x"] + 50, dice["y"] + 50), mia.page.mouse.down()
    mia.page.mouse.move(dice["x"] + 60, dice["y"] - 120), mia.page.mouse.up()
    mia.until(lambda: "buy" in mia.buttons())
    mia.look("buy")
    mia.tap("decline")
    ase.until(lambda: "pass" in ase.buttons())
    ase.look("sealed")
    assert "Ditt hemmelige bud" in ase.page.inner_text("#dock")
    ase.enter("amount", "137")
    leo.page.reload()
    leo.tap("pass")
    assert not any("137" in text for text in (*screen.texts, mia.page.inner_text("body")))
    mia.enter("amount", "90")

    leo.tap("roll", "buy")
    leo.tap("tab-trade", "partner-2", "deed-9", "give+50", "give+10")
    leo.look("trade")
    leo.tap("trade", "tab-play")
    ase.until(lambda: "accept" in ase.buttons())
    ase.look("offer")
    ase.tap("accept", "roll")
    mia.tap("roll")
    leo.tap("roll")
    leo.until(lambda: "pay" in leo.buttons())
    leo.look("debt")

    def answer_anything():
        for phone in phones:
            phone.tap(
                *[key for key in ("pay", "roll", "decline", "pass", "done", "more", "skip") if key in phone.buttons()][
                    :1
                ]
            )
        return screen.scene.name == "summary"

    mia.until(answer_anything)
    moves = screen.match.history.moves
    assert {"2 bid 137", "1 offer 2 60K 9", "2 accept"} <= set(moves)
    assert any(move.startswith("1 mortgage") for move in moves)
    assert screen.match.game.winners() and not any(phone.errors for phone in phones)


@pytest.mark.parametrize(("size", "locale"), [("small", "nb"), ("usual", "en"), ("sideways", "en"), ("tablet", "nb")])
def test_every_tab_fits_every_phone(browser, screen, size, locale):
    screen.app.phones.start()
    phone = Handset(browser, screen, size, locale, f"http://{screen.app.phones.short_address}/")
    phone.until(phone.page.locator('input[name="code"]').count)
    phone.look("code")
    phone.enter("code", screen.app.phones.code.lower())
    phone.until(lambda: "new" in phone.buttons())
    deeds = {"6": "2", "8": "2", "9": "park", "5": "bare", "12": "mortgaged", "16": "bare"}
    game = position(
        {"role": "artist", "deeds": deeds},
        {"deeds": {"37": "hotel", "39": "hotel", "18": "bare"}},
        dice=[[5, 6], [3, 4]],
        events=[[{"choice": [[{"cash": 50}], [{"tokens": 1}]]}]],
    )
    screen.open(game, [phone, screen.mouse, screen.mouse])
    for tab, taps in (
        ("island", []),
        ("build", ["deed-6", "build 6 house"]),
        ("more", ["topic-rent"]),
        ("play", ["advice"]),
    ):
        phone.tap(f"tab-{tab}", *taps)
        phone.look(tab)
        assert phone.page.locator('[data-key="roll"]').is_visible() == (tab != "build")
    phone.tap("roll", "decline")
    phone.until(lambda: "bid-10" in phone.buttons())
    phone.look("auction")
    assert phone.page.get_by_role("button", name=re.compile(r"^10\D*$")).count() == 1
    phone.context.close()


@pytest.mark.parametrize(("size", "junior"), [("small", True), ("usual", True), ("small", False), ("usual", False)])
def test_every_question_fits_the_phone(browser, screen, size, junior):
    screen.app.phones.start()
    screen.setup.junior = junior
    phone = Handset(browser, screen, size)
    phone.until(lambda: "new" in phone.buttons())
    waits = {name: (make, keys[0]) for name, (make, keys, _move) in WAITS.items()}
    waits["debt"] = in_debt, "pay"
    waits["claim"] = last_park, "claim-9"
    waits["proposals"] = lambda: position({"deeds": SKY}), "roll"
    waits["scarce"] = lambda: after(last_park(), "0 claim 6"), "bid-10"
    for name, (make, key) in waits.items():
        screen.open(make(), [phone, screen.mouse, screen.mouse])
        phone.until(lambda key=key: key in phone.buttons())
        if junior and name == "proposals":
            phone.tap("build")
        phone.look(f"{'junior' if junior else 'question'}-{name}")
    phone.context.close()


def test_a_phone_that_loses_its_line_comes_back_by_itself(browser, screen):
    hub = screen.app.phones
    hub.start()
    phone = Handset(browser, screen)
    phone.until(lambda: "new" in phone.buttons())
    screen.open(position(dice=[[4, 6]]), [phone, screen.mouse, None])
    hub.stop()
    expect(phone.page.locator("#offline")).to_have_text("Looking for the TV…")
    phone.until(phone.page.locator("#offline").is_visible)
    assert hub.expect(screen.match.seating[0])
    phone.until(phone.page.locator("#offline").is_hidden)
    phone.look("back")
    phone.tap("roll")
    assert screen.match.history.moves == ["0 roll"]


def test_a_phone_with_only_its_key_types_the_code_to_take_a_seat(browser, screen):
    hub = screen.app.phones
    hub.start()
    phone = Handset(browser, screen, "small")
    phone.until(lambda: "new" in phone.buttons())
    screen.open(position(), [screen.mouse, None, None])
    hub.phones[0].invited = False
    hub.stop()
    hub.start()
    phone.until(phone.page.locator('input[name="code"]').count)
    phone.look("uninvited")
    phone.enter("code", hub.code)
    phone.tap("take-1")
    assert screen.match.people == [0, 1]


def test_the_command_prints_where_to_join_even_with_no_display(browser):
    environment = {
        name: value
        for name, value in os.environ.items()
        if name not in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    }
    command = [sys.executable, ROOT / "main.py", "--phones", "--listen"]
    with subprocess.Popen([*command, "127.0.0.1:0"], env=environment, stdout=subprocess.PIPE, text=True) as game:
        try:
            url, port = re.fullmatch(r"Join at (http://127\.0\.0\.1:(\d+)/#\w{6})\n", game.stdout.readline()).groups()
            page = browser.new_page(locale="en")
            page.goto(url)
            expect(page.get_by_label("What is your name?")).to_be_visible(timeout=30_000)
            taken = subprocess.run([*command, f"127.0.0.1:{port}"], env=environment, capture_output=True, text=True)
            assert (
                taken.returncode == 1
                and "Try another with --listen" in taken.stderr
                and "Traceback" not in taken.stderr
            )
        finally:
            game.kill()


def test_a_phone_is_the_keyboard_for_a_name_on_the_tv(browser, screen):
    screen.to_lobby(screen.mouse)
    screen.choose("name-0", "phones")
    phone = Handset(browser, screen, "small")
    phone.until(phone.page.locator('input[name="name-on-tv"]').count)
    phone.look("keyboard")
    phone.enter("name-on-tv", "Åse")
    phone.until(lambda: screen.scene.name == "lobby")
    assert [chair.player.name for chair in screen.setup.chairs] == ["Åse"]
