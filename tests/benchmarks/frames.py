"""How long a frame of a crowded battle takes while a person zooms in and out."""

import math
import time
from itertools import cycle, islice

import pygame
from msgspec.structs import replace

from game.ai import player_for
from game.rules.skirmish.state import Phase
from game.scenarios.match import PERSON
from game.scenarios.scenario import load_scenario
from game.ui.app import FRAMES_PER_SECOND, App, Screen
from game.ui.flow import Flow
from game.ui.skirmish.commander import Commander
from tests.benchmarks.figure import Figure
from tests.ui.driver import BattleDriver, moved

SIZE = (1920, 1080)
SEED = 2026
WARRIORS_A_SIDE = 21  # a rider and his mount count as one model, and some may fall before the first charge
MODELS, LOG_LINES = 40, 5000
# Turns of the wheel, in notches: out to the whole table, in to the closest view, and back by other steps.
TURNS = (-2, -3, 1, 4, 3, 3, -1, -4, -6, 11, -11, 2, 3, 2, -3, 1, -1, 5, -2, -3)
FRAMES_A_NOTCH, FRAMES_OF_REST = 4, 40


def frames():
    driver, target = about_to_charge()
    return figures(f"A frame with {len(driver.scene.pieces)} models and overlays, zooming", driver, target)


def giants():
    """At the first order of the second round, with the mouse on the tallest piece."""
    scenario = load_scenario("bring-it-down")
    setup = scenario.setup()
    game = setup.game(SEED)
    players = [player_for("veteran", side, SEED, scenario.ruleset) for side in (0, 1)]
    while (choose := game.advance()) and not (choose.vet and game.ruleset.moment(game.state).round > 1):
        game.answer(players[choose.side].answer(game.state, choose))
    driver = opened(scenario.match(setup.option_values(), (PERSON, PERSON), SEED), game)
    tallest = max((piece.base for piece in driver.scene.pieces.values()), key=lambda base: base.top)
    driver.camera.bring_into_view([tallest.at])
    driver.settle()
    return figures("A frame of Bring It Down, zooming", driver, tallest.at)


def figures(what, driver, place):
    try:
        times = list(zooming(driver, place))
    finally:
        driver.app.show(Screen())
    by_the_clock, own = (sorted(each) for each in zip(*times, strict=True))
    slow = math.ceil(0.99 * len(times)) - 1
    yield Figure(f"{what}: 99%", by_the_clock[slow], "ms", under=16.7)
    yield Figure(f"  the median of its {len(times)} frames", by_the_clock[len(times) // 2], "ms")
    yield Figure("  the slowest", by_the_clock[-1], "ms")
    yield Figure("  99%, in CPU time of the window's thread", own[slow], "ms")


def about_to_charge():
    """A model is selected, with its reach on show, and the mouse is on an enemy whom it could charge."""
    scenario = load_scenario("finders-keepers")
    setup = scenario.setup()
    setup = replace(setup, warbands=tuple(map(reinforced, setup.warbands)))
    game = setup.game(SEED)
    charger, target = play_until_a_charge(game)
    driver = opened(scenario.match(setup.option_values(), (PERSON, PERSON), SEED), game)
    while driver.battle.commander.selected.id != charger.id:
        driver.press("tab")
    driver.settle()
    assert driver.hover(target.at).forecast and driver.scene.regions and len(driver.scene.pieces) >= MODELS
    return driver, target.at


def reinforced(warband):
    return replace(warband, warriors=tuple(islice(cycle(warband.warriors), WARRIORS_A_SIDE)))


def play_until_a_charge(game):
    players = [player_for("veteran", side, SEED) for side in (0, 1)]
    while choose := game.advance():
        if choose.vet and game.state.phase is Phase.CHARGES:
            commander = Commander(game.state, choose)
            for id in commander.ready:
                commander.select(game.state.models[id])
                if targets := commander.targets:
                    return commander.selected, targets[0]
        game.answer(players[choose.side].answer(game.state, choose))
    raise AssertionError("nobody could ever charge")


def opened(match, game):
    """With all that the window fits to a battle. No game is so long, so the log repeats this one's lines."""
    driver = BattleDriver(App(SIZE))
    Flow(driver.app).battle(match, game, game.end)
    log = driver.screen.umpire.log
    lines = [line for section in log.sections for line in section.lines]
    for line in islice(cycle(lines), max(0, LOG_LINES - len(lines))):
        log.add(*line)
    driver.settle()
    return driver


def zooming(driver, place):
    """Each frame's milliseconds by the clock, and in its own thread. The mouse is kept on a place."""
    clock = pygame.Clock()
    for events in wheel():
        clock.tick(FRAMES_PER_SECOND)
        events = [moved(driver.pixel(place)), *events]
        started, own_start = time.perf_counter(), time.thread_time()
        driver.app.frame(events, 1 / FRAMES_PER_SECOND)
        pygame.display.flip()
        yield 1000 * (time.perf_counter() - started), 1000 * (time.thread_time() - own_start)


def wheel():
    """The events of each frame."""
    for notches in TURNS:
        for _ in range(abs(notches)):
            yield [pygame.Event(pygame.MOUSEWHEEL, x=0, y=1 if notches > 0 else -1)]
            yield from [[]] * (FRAMES_A_NOTCH - 1)
        yield from [[]] * FRAMES_OF_REST


ROWS = {"frames": frames}
LONG_ROWS = {"giants": giants}
