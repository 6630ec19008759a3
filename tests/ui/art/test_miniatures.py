import threading
import time

import numpy as np
import pygame
import pytest
from msgspec import structs

from game.files.errors import BadInput
from game.ui.art.miniatures import Look, Miniatures, baking, cache, counter, oven, portrait
from game.ui.art.miniatures.composing import compose
from game.ui.art.miniatures.index import FOLDER, index
from game.ui.art.miniatures.look import View
from game.ui.art.miniatures.parts import read_layers
from game.ui.art.miniatures.warriors import held
from game.ui.art.raster import alpha_of, colours_of

SOLDIER = Look(0, "human")
KNIGHT = Look(0, "human", "leader", "warhorse", ("lance", "shield"))
EVERY_PART = [
    *(Look(0, "human", gear=(item,)) for item in index().gear),
    *(Look(1, "human", role) for role in index().roles),
    *(Look(0, people, role) for people, entry in index().peoples.items() for role in entry.roles),
    *(Look(1, people, gear=("helmet",)) for people, entry in index().peoples.items() if entry.helmet),
    *(Look(1, people, gear=("shield",)) for people, entry in index().peoples.items() if entry.own_art),
    *(Look(side, "orc", large=True) for side in (-1, 0, 1)),
    Look(0, mount="warhorse", gear=("barding",)),
]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def baked(look, facing=270, pixels_per_inch=40):
    return Miniatures(background=False).sprite(look, facing, pixels_per_inch)


def reach(surface):
    """How far the solid part goes from the centre: west, north, east, south."""
    solid = surface.get_bounding_rect(128).move(-surface.get_width() // 2, -surface.get_height() // 2)
    return np.array([-solid.left, -solid.top, solid.right, solid.bottom])


def eventually(condition):
    for _ in range(3000):
        if condition():
            return True
        time.sleep(0.01)
    return False


@pytest.fixture
def miniatures():
    made = Miniatures()
    yield made
    made.close()


def test_every_listed_thing_has_a_picture_of_its_own():
    pictures = {pixels(baked(look, pixels_per_inch=20).figure) for look in EVERY_PART}
    assert len(pictures) == len(EVERY_PART)


def test_every_art_file_is_used():
    listing = "".join(path.read_text() for path in FOLDER.glob("*.toml"))
    names = [path.relative_to(FOLDER).with_suffix("").as_posix() for path in FOLDER.rglob("*.svg")]
    assert [name for name in names if f'"{name}"' not in listing] == []


@pytest.mark.parametrize("facing", [0, 45, 90, 210])
def test_nothing_is_cut_off_at_the_edge(facing):
    sprite = baked(structs.replace(KNIGHT, posture="rearing"), facing)
    for alpha in alpha_of(sprite.figure), alpha_of(sprite.shadow):
        assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 0.03


@pytest.mark.parametrize(("large", "radius"), [(False, 20), (True, 32)])
def test_a_base_is_true_to_size_and_centred(large, radius):
    assert reach(baked(Look(0, "goblin", large=large)).figure) == pytest.approx([radius] * 4, abs=1)


@pytest.mark.parametrize(("facing", "furthest"), [(180, 0), (270, 1), (0, 2), (90, 3)])
def test_a_lance_points_the_way_of_the_facing(facing, furthest):
    assert reach(baked(KNIGHT, facing).figure).argmax() == furthest


def test_rim_and_cloth_follow_the_side():
    def blue_pixels(side):
        figure = baked(Look(side, "human", "leader", "warhorse", ("lance", "shield", "barding"))).figure
        colours = colours_of(figure)[alpha_of(figure) > 0.9]
        return (colours[:, 2] > colours[:, 0] + 80).sum()

    assert blue_pixels(0) > 500
    assert blue_pixels(1) == 0


@pytest.mark.parametrize(
    ("gear", "mounted", "shown"),
    [
        ("sword dagger", False, "sword dagger"),
        ("sword dagger shield", False, "sword shield"),
        ("sword dagger pistol", False, "sword pistol"),
        ("sword shield bow", False, "bow"),
        ("sword shield bow", True, "sword shield"),
        ("halberd dagger shield", False, "halberd"),
        ("lance sword shield", True, "lance shield"),
        ("lance sword", False, "sword"),
        ("shield", False, "shield"),
    ],
)
def test_what_the_hands_hold(gear, mounted, shown):
    listed = index().gear
    hands = held([listed[item] for item in gear.split()], mounted=mounted)
    assert [item for item in hands if item] == [listed[item] for item in shown.split()]


def test_unknown_names_fall_back():
    assert compose(Look(0, "gnome", "cook", "llama", ("ladle",))) == compose(
        Look(0, "human", "henchman", "riding-horse")
    )
    assert compose(Look(0, "night-goblin", gear=("elf-bow",))) == compose(Look(0, "goblin", gear=("bow",)))


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("<svg><g>", "not valid SVG"),
        ("<svg><path/></svg>", "has no layers"),
        ('<svg><g id="tail" data-puf="2"/></svg>', "layer 'tail'.*Did you mean 'puff'"),
        ('<svg><g id="tail" data-puff="big"/></svg>', "layer 'tail': puff"),
    ],
)
def test_bad_art_is_refused_by_file_and_cause(tmp_path, content, complaint):
    path = tmp_path / "mule.svg"
    path.write_text(content)
    with pytest.raises(BadInput, match=f"mule.svg: {complaint}"):
        read_layers(path)


def test_only_the_first_sight_bakes_in_the_frame(miniatures, monkeypatch):
    drafts = []
    monkeypatch.setattr(cache, "bake", lambda view, draft: drafts.append(draft) or baking.bake(view))
    for step in range(20):
        miniatures.sprite(SOLDIER, step * 17, 12 + step * 4)
    assert drafts == [True]


def test_a_stand_in_has_the_outline_of_the_real_thing(miniatures):
    miniatures.sprite(KNIGHT, 0, 40)
    for facing in 0, 60:
        stand_in, real = miniatures.sprite(KNIGHT, facing, 60), baked(KNIGHT, facing, 60)
        assert reach(stand_in.figure) == pytest.approx(reach(real.figure), abs=3)


def test_a_model_at_rest_gets_its_exact_bake(miniatures):
    exact = pixels(baked(SOLDIER, 33).figure)
    assert pixels(miniatures.sprite(SOLDIER, 33, 40).figure) != exact
    assert eventually(lambda: pixels(miniatures.sprite(SOLDIER, 33, 40).figure) == exact)


def test_what_is_ordered_during_a_hold_is_baked_after_it(miniatures):
    exact = pixels(counter(40).figure)
    miniatures.hold(True)
    assert all(pixels(miniatures.counter(40).figure) != exact for _ in range(2 * cache.ASKS_BEFORE_BAKING))
    miniatures.hold(False)
    assert eventually(lambda: pixels(miniatures.counter(40).figure) == exact)


def test_prepared_views_are_exact_at_first_sight(miniatures, monkeypatch):
    begun = []
    monkeypatch.setattr(oven, "bake", lambda view: begun.append(view) or baking.bake(view))
    miniatures.prepare([SOLDIER, SOLDIER], 40)
    assert eventually(lambda: len(begun) == len(cache.PREPARED_FACINGS))
    assert pixels(miniatures.sprite(SOLDIER, 90, 40).figure) == pixels(baked(SOLDIER, 90).figure)


def test_a_model_that_has_stood_a_while_is_sharp_as_soon_as_the_view_closes_in(miniatures, monkeypatch):
    monkeypatch.setattr(cache, "ASKS_BEFORE_A_CLOSE_UP", 3)
    miniatures.close_up = 90
    close_up = View(SOLDIER, 33, 90)
    assert eventually(lambda: miniatures.sprite(SOLDIER, 33, 30) and miniatures._baked.take(close_up))
    miniatures.hold(True)
    enlarged = pygame.transform.smoothscale_by(baked(SOLDIER, 33, 90).figure, 120 / 90)
    assert pixels(miniatures.sprite(SOLDIER, 33, 120).figure) == pixels(enlarged)


def test_the_longest_unused_sprite_makes_room(monkeypatch):
    monkeypatch.setattr(cache, "MOST_BAKED_BYTES", 100_000)
    miniatures = Miniatures(background=False)
    used, unused = miniatures.sprite(SOLDIER, 0, 40), miniatures.sprite(SOLDIER, 180, 40)
    for facing in range(10, 90, 10):
        miniatures.sprite(SOLDIER, facing, 40)
        assert miniatures.sprite(SOLDIER, 360, 40) is used
    assert miniatures.sprite(SOLDIER, 180, 40) is not unused


def test_closing_ends_the_thread():
    before = set(threading.enumerate())
    miniatures = Miniatures()
    miniatures.prepare(EVERY_PART, 90)
    miniatures.close()
    assert set(threading.enumerate()) <= before


@pytest.mark.parametrize("look", [SOLDIER, KNIGHT])
def test_a_portrait_fills_its_frame_without_touching_it(look):
    picture = portrait(look, (84, 178))
    used = picture.get_bounding_rect(32)
    assert picture.get_size() == (84, 178)
    assert picture.get_rect().inflate(-2, -2).contains(used)
    assert max(used.width / 84, used.height / 178) > 0.75


def test_the_counter_is_green():
    figure = counter(40).figure
    red, green, blue = colours_of(figure)[alpha_of(figure) > 0.2].mean(axis=0)
    assert green > 1.4 * max(red, blue)


def test_a_large_stand_in_is_drawn_at_the_size_of_the_real_thing(miniatures):
    miniatures.sprite(KNIGHT, 0, 40)
    stand_in, canvas = miniatures.sprite(KNIGHT, 0, 260), pygame.Surface((1400, 700), pygame.SRCALPHA)
    stand_in.draw_figure(canvas, canvas.get_rect().center)
    assert stand_in.enlarged > 1
    assert reach(canvas) == pytest.approx(reach(baked(KNIGHT, 0, 40).figure) * 6.5, abs=10)
