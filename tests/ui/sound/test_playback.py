"""What is heard of the table, and what is seen of it with reduced motion."""

from functools import cache

import pytest

from game.engine.game import Outcome, Place
from game.scenarios.lessons.file import find_lesson
from game.table.bases import Base
from game.table.evidence import Manner, Trail
from game.ui.app import App
from game.ui.art.miniatures import Look
from game.ui.lessons.programmes import match_for, programme_of
from game.ui.settings import kept
from game.ui.sound import line
from game.ui.sound.recipes import recipes
from game.ui.table.animations import Glide, Jolt, Lunge, Stage
from game.ui.table.marks import Puff
from game.ui.table.pieces import Piece
from game.ui.theatre import Pace, Theatre, noises
from game.ui.titan.lights import Billow, Ray, Tremor
from tests.lessons import leave_land_unpainted, perform_once
from tests.scenarios.records.games import brawl

HUSH = "hush"


@pytest.fixture(autouse=True)
def heard(monkeypatch):
    names = []
    monkeypatch.setattr(line, "play", lambda *sounds, rate: names.extend(each.name for each in sounds))
    monkeypatch.setattr(line, "hush", lambda: names.append(HUSH))
    return names


@cache
def lesson(rule):
    performance = perform_once(path := find_lesson(rule))
    match = match_for(performance, path)
    return match, programme_of(performance, performance, match, rule).chronicle


@pytest.fixture
def staged(monkeypatch):
    leave_land_unpainted(monkeypatch)
    App((1280, 720))
    theatres = []

    def stage(match, chronicle):
        theatres.append(Theatre(match, chronicle))
        return theatres[-1]

    yield stage
    for theatre in theatres:
        theatre.close()


def frames(theatre, seconds=0.1):
    while not theatre.playback.caught_up or theatre.playback.stage.busy:
        theatre.playback.update(seconds)
        yield theatre.scene()
    theatre.playback.update(seconds)


def play(theatre):
    return list(frames(theatre))


@pytest.mark.parametrize(
    ("rule", "wanted"),
    [
        ("whoa-boy.thrown", {"dice", "fall", "hooves-galloping"}),
        ("melee.parry", {"swing", "parry"}),
        ("wound.armour", {"armour"}),
        ("wound.helmet", {"armour"}),
        ("battle.save", {"armour"}),
        ("titan.invulnerable", {"armour"}),
        ("shoot.hit", {"bow"}),
        ("magic.cast", {"spell"}),
        ("horse.lance", {"dice", "hooves-galloping", "swing", "flesh"}),
        ("battle.move", {"marching"}),
        ("battle.cannon", {"dice", "cannon", "fall"}),
        ("character.wizard", {"spell"}),
        ("giant.stride", {"tread"}),
        ("titan.attack", {"dice"}),
    ],
)
def test_a_ruling_is_heard_as_what_it_is(staged, heard, rule, wanted):
    play(staged(*lesson(rule)))
    assert wanted <= set(heard) <= set(recipes())


def test_the_end_is_sounded_once_and_only_if_it_is_played_to(staged, heard):
    theatre = staged(brawl().match, brawl())
    ending = noises.of_ending(theatre.rules.outcome(brawl().state), (0,)).name
    theatre.playback.seek(theatre.playback.end)
    play(theatre)
    assert not heard
    theatre.playback.seek(Place(0))
    for _ in range(3):
        play(theatre)
    assert heard[-1] == ending and heard.count(ending) == 1 and "turn" in heard


@pytest.mark.parametrize(
    ("winner", "people", "name"),
    [
        (0, (0,), "victory"),
        (1, (0,), "defeat"),
        (1, (0, 1), "victory"),
        (1, (), "victory"),
        (None, (0,), "turn"),
    ],
)
def test_defeat_is_for_people_of_whom_none_has_won(winner, people, name):
    assert noises.of_ending(Outcome(winner, "rout"), people).name == name


def test_nothing_is_heard_at_the_instant_pace_or_in_an_export(staged, heard):
    instant, filmed = (staged(brawl().match, brawl()) for _ in range(2))
    instant.playback.pace = Pace.INSTANT
    filmed.take_pains()
    for theatre in (instant, filmed):
        play(theatre)
    assert not heard


@pytest.mark.parametrize(
    "leave",
    [
        lambda theatre: theatre.playback.go_on(),
        lambda theatre: theatre.playback.seek(Place(0)),
        Theatre.close,
    ],
)
def test_a_skip_a_jump_or_leaving_stops_the_sound(staged, heard, leave):
    theatre = staged(*lesson("whoa-boy.thrown"))
    next(scene for scene in frames(theatre) if "dice" in heard)
    leave(theatre)
    assert heard[-1] == HUSH


def is_lively(scene):
    flashes = any(isinstance(mark, (Puff, Billow, Ray, Tremor)) for mark in scene.marks)
    return flashes or any(piece.lift for piece in scene.pieces.values())


@pytest.mark.parametrize("rule", ["whoa-boy.thrown", "horse.lance", "battle.cannon", "giant.stride"])
def test_reduced_motion_leaves_out_dust_fire_and_bobbing_but_not_from_an_export(staged, rule):
    kept.use(kept.Settings(reduced_motion=True))
    watched, filmed = (staged(*lesson(rule)) for _ in range(2))
    filmed.take_pains()
    calm, full = play(watched), play(filmed)
    assert not any(map(is_lively, calm)) and any(map(is_lively, full))
    assert len(calm) == len(full)


@pytest.mark.parametrize("calm", [False, True])
def test_a_move_is_always_seen_along_its_way_but_only_full_motion_has_lunges_and_jolts(calm):
    piece = Piece(0, Look(0, "man"), Base((0, 0), 0.5, 1))

    def halfway(animation):
        stage = Stage(lambda: calm)
        stage.play(animation)
        stage.update(0.45)
        return stage.posed({})[0]

    assert halfway(Glide(0.9, piece, Trail(0, ((0, 0), (6, 0)), Manner.WALK), 0)).base.at == (3, 0)
    assert [halfway(each) == piece for each in (Lunge(1, piece, (1, 1)), Jolt(1, piece, 1))] == [calm, calm]


def test_with_reduced_motion_the_view_cuts(staged):
    kept.use(kept.Settings(reduced_motion=True))
    camera = staged(*lesson("whoa-boy.thrown")).camera
    for move in (lambda: camera.zoom_by(3, (300, 300)), camera.toggle_overview):
        move()
        assert camera.moving
        camera.update(0.001)
        assert not camera.moving
