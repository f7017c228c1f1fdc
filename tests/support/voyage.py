"""Sailing the Voyage through the screen."""

from game.voyage.files import shipped_challenges


def challenge(id):
    return next(each for each in shipped_challenges() if each.id == id)


def stop_of(id):
    return f"stop-{[each.id for each in shipped_challenges()].index(id)}"


def to_chart(screen, hands, name="Crab"):
    for control in "voyage", f"person-{name}":
        screen.wait_for(control)
        hands.choose(control)
    screen.wait_for("stop-0")


def set_sail(screen, hands, id):
    for control in stop_of(id), "sail":
        screen.wait_for(control)
        hands.choose(control)


def make_moves(screen, hands, moves):
    """With the button that makes each, where there is one. Building and trading skip their editors."""
    for move in moves:
        screen.wait_until(lambda: _is_asked(screen))
        if screen.find(button := move.replace(" ", "-")):
            hands.choose(button)
        else:
            assert screen.game_screen.say(0, move), (move, screen.app.notice)
            screen.frame()


def _is_asked(screen):
    match = screen.match
    return screen.app.scenes.listening and screen.game_screen.question(0) and not match.next_move()


def to_result(screen, hands):
    screen.wait_until(lambda: screen.scene.name in ("count", "voyage-result"))
    if screen.scene.name == "count":
        screen.wait_for("more")
        hands.choose("more")
    screen.wait_for("again")


def stars_of(screen, name="Crab"):
    return screen.app.book.family.person(name).voyage
