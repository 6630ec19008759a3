"""How the giants' rulings are acted out, and what their cards say."""

import math
from functools import partial

import pygame
import pytest

from game.engine.game import Place
from game.engine.journal import Chosen, Rolled
from game.rules.titan.armour import Harm
from game.rules.titan.catalogue import datasheets, weapons
from game.rules.titan.evidence import Fire
from game.rules.titan.ruleset import TITAN
from game.scenarios.records import read_record
from game.ui import hud
from game.ui.app import App
from game.ui.art.miniatures import STRIDES, WRECKED
from game.ui.exhibit.programme import told_between
from game.ui.kit import palette
from game.ui.kit.dice import scoring
from game.ui.kit.labels import tag
from game.ui.table.animations import Showing
from game.ui.table.camera import Camera
from game.ui.table.labelling import Labels, page_of
from game.ui.table.marks import Film, Line
from game.ui.titan import boards, figures, gunfire, measures
from game.ui.titan.attack import harm_of
from game.ui.titan.lights import Tremor
from game.ui.titan.motion import Flinch, Going
from game.ui.titan.shots import Shell, Tracer
from game.ui.titan.stagecraft import STAGECRAFT
from game.ui.titan.wreckage import Burning, Exploding, Falling, Lying
from tests.rules.titan.bench import Bench, ours, theirs
from tests.scenarios.records.fixtures import FOLDER
from tests.ui.reading import assert_legible, words_on

GUARD = partial(theirs, "guardsman", count=10)


@pytest.fixture
def window():
    return App((1280, 720)).surface


def cues_of(bench):
    actions = bench.game.actions
    end = Place(len(actions) - 1, len(actions[-1].entries))
    return [
        STAGECRAFT.cue_for(told.entry, told.before, actions[told.place.action].entries[: told.place.entry])
        for told in told_between(bench.game, TITAN, Place(0), end)
        if not isinstance(told.entry, Chosen)
    ]


def acts(bench, kind):
    return [each for cue in cues_of(bench) for each in cue.animations if isinstance(each, kind)]


def shown(bench):
    return [mark for showing in acts(bench, Showing) for mark in showing.shown]


def painted(marks, painter):
    """What each label of this painter's is given."""
    pictures = (label.picture for mark in marks if isinstance(mark, Labels) for label in mark.labels)
    return [each.args for each in pictures if getattr(each, "func", None) is painter]


def tags(marks):
    return [words for words, *_ in painted(marks, tag)]


def test_a_squad_is_one_piece_with_a_miniature_for_each_model():
    bench = Bench(ours("tank", 10), GUARD(30))
    squad = STAGECRAFT.scene(bench.state).pieces[1]
    assert [at for _, at in squad.figures] == [
        pytest.approx(base.at) for base in bench["guardsman"].bases.values()
    ]
    assert [look.titan for look, _ in squad.figures].count("guardsman-lascannon") == 1
    assert set(squad.facings) == {180}
    assert [STAGECRAFT.piece_at(bench.state, at) for at in ((10, 20), (30, 20), (20, 20))] == [0, 1, None]


def test_a_giant_strides_foot_after_foot_and_infantry_shrink_from_it():
    bench = Bench(ours("wraithknight", 10), GUARD(16)).move("wraithknight", 22)
    [going], [flinch] = acts(bench, Going), acts(bench, Flinch)
    assert {going.pose(step / 20).look.posture for step in range(20)} == set(STRIDES)
    assert going.pose(1).base.at == pytest.approx((22, 20), abs=0.01)
    still, cowering, after = ([at for _, at in flinch.pose(share).figures] for share in (0, 0.5, 1))
    assert min(abs(y - 20) for _, y in cowering) > 0.5
    assert max(map(math.dist, still, after)) < 0.01


def test_only_a_giant_shakes_the_table_and_not_in_a_lesson(window):
    for model, shakes in (("baneblade", True), ("tank", False)):
        [going] = acts(Bench(ours(model, 10), GUARD(40)).move(model, 15), Going)
        assert any(isinstance(mark, Tremor) for mark in going.marks(0.5)) is shakes
    camera, sheet = Camera((40, 24), window.get_rect()), pygame.Surface((9, 9))
    sheet.set_at((0, 0), "white")
    for camera.follows in (False, True):
        Tremor((3, 0)).draw(sheet, camera)
        assert (sheet.get_at((3, 0)) == pygame.Color("white")) is camera.follows


def test_each_die_is_a_shot_and_only_hits_land_on_the_target():
    bench = Bench(ours("tank", 10), theirs("wraithknight", 30))
    bench.shoot("tank", "wraithknight", "heavy-bolters", 6, 1, 1, 5, 1, 1)
    landed = [bench["wraithknight"].distance_to(shot.end) == 0 for shot in acts(bench, Tracer)]
    assert landed == [True, False, False, True]


def test_every_weapon_can_be_drawn_from_start_to_end(window):
    assert gunfire.EFFECTS.keys() <= weapons().keys()
    state = Bench(ours("stompa", 10), theirs("tank", 20)).state
    camera = Camera((80, 40), window.get_rect())
    for weapon in weapons().values():
        shots = gunfire.volley(state, Fire(0, 1, weapon, 2), [True, False])
        marks = [mark for shot in shots for step in range(6) for mark in shot.marks(step / 6)]
        assert marks, weapon.name
        for mark in marks:
            mark.draw(window, camera)


@pytest.mark.parametrize(("at", "lit"), [((10, 20), "Front 14"), ((30, 5), "Side 13"), ((50, 20), "Rear 12")])
def test_the_attackers_quadrant_is_lit(at, lit):
    bench = Bench(ours("tank", *at), theirs("baneblade", 30)).shoot("tank", "baneblade", "left-lascannon", 1)
    assert [words for words, *colours in painted(shown(bench), tag) if not colours] == [lit, lit]
    assert {"Front 14", "Side 13", "Rear 12"} <= set(tags(shown(bench)))


def test_the_chart_gathers_its_dice_and_tells_a_second_roll_apart():
    bench = Bench(ours("tank", 10), theirs("stompa", 30))
    bench.shoot("tank", "stompa", "left-lascannon", 6, 6, 6, 1, 4, 4)
    rolls, seconds, side = painted(shown(bench), boards.chart_board)[-1]
    assert [each.account.result for each in rolls] == ["Heavy", "Nothing", "Structural", "Structural"]
    assert (seconds, side) == ({1}, 0)
    assert boards._sum_of(rolls[0]) == "Rolled 6 +2 (pen.) +1 (AP −4) = 9"
    assert "−3 hull points" in tags(shown(bench))


def test_a_blast_shows_its_rolls_and_the_slain_fall_where_they_stood():
    bench = Bench(ours("baneblade", 10), GUARD(30))
    bench.shoot("baneblade", "guardsman", "baneblade-cannon", 1, 6, 6, 6, 6, 1)
    assert [(blast.rolls, blast.most) for [blast] in painted(shown(bench), boards.blast_board)] == [(4, 4)]
    assert [shell.hits for shell in acts(bench, Shell)] == [True]
    assert [len(each.slain) for each in acts(bench, Falling)] == [3]
    assert "3 slain" in tags(shown(bench))


def test_a_wreck_burns_and_its_explosion_marks_those_within_it():
    bench = Bench(ours("tank", 5), theirs("baneblade", 30, lost=4), theirs("horror", 38), GUARD(60))
    bench.shoot("tank", "baneblade", "left-lascannon", 6, 6, 4, 4, 2, 2, 1)
    assert [each.wreck.look.posture for each in acts(bench, Burning)] == [WRECKED]
    assert [each.inches for each in acts(bench, Exploding)] == [4]
    assert "Explosion 4 in · 1 model hit" in tags(shown(bench))
    [outline] = {mark.outline for mark in shown(bench) if isinstance(mark, Film)}
    assert all(math.dist(at, (38, 20)) < 1.5 for at in outline)


def test_a_wreck_lies_there_from_its_roll_to_explode_to_the_last_die_of_the_explosion():
    bench = Bench(ours("tank", 5), theirs("baneblade", 30, lost=4), theirs("horror", 38), GUARD(60))
    bench.shoot("tank", "baneblade", "left-lascannon", 6, 6, 4, 4, 2, 2, 1)
    kinds = [set(map(type, cue.animations)) for cue in cues_of(bench)]
    wrecked = next(place for place, each in enumerate(kinds) if Burning in each)
    assert [Lying in each for each in kinds[wrecked : wrecked + 5]] == [False, True, True, True, True]


@pytest.mark.parametrize(("model", "pips"), [("baneblade", (3, 6, 1)), ("tank", (1, 3, 1))])
def test_movement_is_gauged_in_a_giants_sixths_and_a_tanks_thirds(model, pips):
    bench = Bench(ours(model, 10, lamed=2, slowed=1 if model == "baneblade" else 2))
    gauge = figures.piece_of(bench[model]).gauges[1]
    assert (gauge.left, gauge.whole, gauge.for_now) == pips


def test_damage_is_on_the_card_and_under_the_base(window):
    harm = {"lost": 2, "lamed": 1, "lost-weapons": ["demolisher"], "penalties": ["autocannon"] * 2}
    bench, card = Bench(ours("baneblade", 10, **harm)), hud.ModelCard()
    card.values = STAGECRAFT.facts(bench.state, 0)
    for words in ("Hull 3/5", "Demolisher lost 24", "Autocannon −2 48", "Front 14", "1 sixth of M for good"):
        assert words in words_on(card)
    assert [harm for harm, _ in figures.piece_of(bench["baneblade"]).gauges[-1].cells] == [
        "",
        "lost",
        "−2",
        "",
    ]


def test_every_card_is_legible_and_whole(window):
    card = hud.ModelCard()
    for id, sheet in datasheets().items():
        card.values = STAGECRAFT.facts(Bench(ours(id, 10, name=sheet.name)).state, 0)
        assert_legible(card)
        assert "…" not in words_on(card), id


def test_an_objective_shows_its_holder_and_the_points_on_it():
    bench = Bench(ours("tank", 10), GUARD(15, count=1), objectives=[[13, 20], [40, 20]], held=[[], [1]])
    scene = STAGECRAFT.scene(bench.state)
    assert painted(scene.marks, boards.claim_plate) == [(1, 1, (bench["tank"].cost, 8)), (2, None, (0, 0))]
    held = scene.regions[0]
    assert held.colour == palette.SIDE[1]
    assert {round(math.dist(at, (13, 20)), 6) for at in held.outlines[0]} == {3}


def test_a_melee_has_one_badge_over_its_topmost_unit():
    bench = Bench(ours("horror", 10), theirs("tank", 10, 17.4, fights="horror"))
    assert [piece.badges for piece in figures.pieces(bench.state).values()] == [(), (figures.IN_MELEE,)]


def test_a_runner_has_its_two_lines():
    bench = Bench(ours("wraithknight", 10), GUARD(40), runner="wraithknight")
    lines = (mark for mark in STAGECRAFT.scene(bench.state).marks if isinstance(mark, Line))
    assert [{round(x, 6) for x, _ in line.points} for line in lines] == [{79.5}, {40}]


def test_labels_from_two_sources_keep_apart(window):
    bench = Bench(ours("tank", 10))
    one = measures.marks_of(bench.state, [measures.beside(bench["tank"], partial(tag, "Words"))])
    other = measures.marks_of(bench.state, [measures.beside(bench["tank"], partial(tag, "More"))])
    page = page_of([*one, *other], (), Camera((80, 40), window.get_rect()))
    first, second = (slip.ink for slip in page.slips)
    assert not first.colliderect(second)


def test_the_ruler_measures_between_the_nearest_bases():
    state = Bench(ours("wraithknight", 10), theirs("horror", 20)).state
    assert STAGECRAFT.ruler(state, (9, 20), (20.5, 20))[-1].words == "6.4 in"
    assert STAGECRAFT.ruler(state, (9, 20), (10, 21)) == []


def test_a_stored_roll_is_acted_out_though_it_cannot_be_read_again():
    actions = read_record(FOLDER / "1" / "titan.hoofbeat").actions
    rolls = [each for action in actions for each in action.entries if isinstance(each, Rolled)]
    to_hit = [each for each in rolls if each.roll.purpose.startswith("to hit")]
    assert [any(scoring(each)) for each in to_hit] == [each.account.passed for each in to_hit]
    assert {Harm.TEMPORARY, Harm.PERMANENT} & set(map(harm_of, rolls))
