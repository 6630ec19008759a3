"""The places in the window at which the monkey is set down."""

import shutil
from contextlib import redirect_stderr
from functools import cache, partial
from io import StringIO

from msgspec.structs import replace

from game.ai import LEVELS
from game.campaign import folder as campaigns
from game.campaign.file import Terms
from game.campaign.running import Campaign, Wait
from game.files.places import ASSETS, data_folder
from game.scenarios.finding import shipped_in
from game.scenarios.lessons.file import FOLDER as LESSONS
from game.scenarios.match import PERSON
from game.scenarios.records import Record, write_record
from game.scenarios.records import folder as saves
from game.scenarios.scenario import load_scenario, shipped_scenarios
from game.scenarios.skirmish.warbands import load_warband, shipped_warbands
from game.scenarios.systems import RULESETS
from game.ui.screens.draft import Draft
from tests.soak.playing import MOST_DECISIONS, play_some
from tests.ui.driver import moved, pressed, released

OPPONENTS = dict(zip((PERSON, *LEVELS), (12, 6, 6, 1, 0.2), strict=True))


def furnish(folder):
    """With files for the dialogs to find."""
    shutil.copy(ASSETS / "starter" / "field.tmx", folder)
    shutil.copy(ASSETS / "starter" / "scenario.toml", folder / "mine.toml")
    (folder / "broken.toml").write_text("title = ")


@cache
def scenarios_of(ruleset):
    return [name for name in shipped_scenarios() if load_scenario(name).ruleset == ruleset]


def played(luck, decisions, ruleset=None):
    draft = Draft.load(luck.choice(scenarios_of(ruleset or luck.choice(RULESETS))))
    draft.players = [PERSON, *luck.choices(list(OPPONENTS), list(OPPONENTS.values()))]
    luck.shuffle(draft.players)
    match, game = draft.begin()
    play_some(match.ruleset, game, ("recruit", "recruit"), match.seed, decisions)
    game.advance()
    return match, game


def battle(ruleset, flow, luck, sandbox=False):
    match, game = played(luck, luck.choice((0, 10, 25, 50)), ruleset)
    game.asks_for_dice = luck.random() < 0.15
    flow.battle(replace(match, players=(PERSON, PERSON), sandbox=True) if sandbox else match, game, game.end)


def result(flow, luck):
    match, game = played(luck, MOST_DECISIONS)
    flow.battle(match, game, game.end)
    screen = flow._app.screen
    screen._on_over(screen.battle.session)


def replay(flow, luck):
    flow.replay(Record.of(*played(luck, luck.choice((0, 30, 80)))))


def saved_games(flow, luck):
    write_record(saves.path_for(f"Game {luck.randrange(9)}"), Record.of(*played(luck, 10)))
    saves.path_for("Damaged").write_bytes(b"{")
    flow.saved_games()


def lesson(flow, luck):
    flow.title()
    flow.lesson(luck.choice(sorted(shipped_in(LESSONS).values())))


def campaign(wait, flow, luck):
    """At the first time that it waits so, after a battle if it can be."""
    warband = load_warband(luck.choice(sorted(shipped_warbands())))
    terms = Terms(luck.randrange(999), "recruit")
    begun = Campaign.begin(warband, 1, luck.choice((3, 20)), terms)
    for each in dict.fromkeys((Wait.BATTLE, wait)):
        while begun.waits_for not in (each, Wait.NOTHING):
            begun.delegate()
    begun.path = campaigns.new_path(warband.name)
    begun.see(len(begun.journal))
    begun.save()
    flow.title()
    flow._journey().take_up(begun.path)


def after_an_error(flow, luck):
    battle(None, flow, luck)
    with redirect_stderr(StringIO()):
        flow.rescue(RuntimeError("planted"))


def with_no_data_folder(flow, luck):
    """A file stands in its place, so nothing can be saved."""
    flow.title()
    shutil.rmtree(data_folder(), ignore_errors=True)
    data_folder().touch()
    battle(None, flow, luck)


def pressing(*keys):
    """From the title, by buttons whose keys begin so."""

    def start(flow, luck):
        flow.title()
        for key in keys:
            page = flow._app.top
            spots = page.widget.spots
            spot = spots[luck.choice([each for each in spots if each.startswith(key)])]
            for event in (moved(spot.center), pressed(spot.center, 1), released(spot.center, 1)):
                flow._app.frame([event], 0)

    return start


STARTS = {
    "title": pressing(),
    "first game": pressing("first-game"),
    "set-up": pressing("play"),
    **{f"{ruleset} game": partial(battle, ruleset) for ruleset in RULESETS},
    "result": result,
    "rulebook": pressing("rulebook"),
    "lesson": lesson,
    "sandbox set-up": pressing("sandbox"),
    **{f"{ruleset} sandbox": partial(battle, ruleset, sandbox=True) for ruleset in RULESETS},
    "replay": replay,
    "saves": saved_games,
    "warbands": pressing("warbands"),
    "new campaign": pressing("campaign"),
    "camp": partial(campaign, Wait.BATTLE),
    "aftermath": partial(campaign, Wait.ROLL),
    "market": partial(campaign, Wait.MARKET),
    "lab": pressing("lab"),
    "lab results": pressing("lab", "start"),
    "settings": pressing("settings"),
    "after an error": after_an_error,
    "no data folder": with_no_data_folder,
}
DEALT = [*STARTS, *(place for place in STARTS if place.endswith(" game")), "lesson", "skirmish game"]
