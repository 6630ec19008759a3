"""A player with no plan. Each of his gestures is one click, drag, key, word, turn of the wheel or resize."""

from collections import Counter

import pygame
from msgspec.structs import replace

from game.ui import keys
from game.ui.keys import caps
from game.ui.settings import kept
from tests.ui.driver import moved, pressed, released

HABITS = {
    "spot": 36,
    "piece": 14,
    "click": 6,
    "drag": 9,
    "point": 4,
    "wheel": 4,
    "key": 22,
    "words": 4,
    "resize": 1.2,
    "rescale": 0.3,
}
BUTTONS = {pygame.BUTTON_LEFT: 12, pygame.BUTTON_RIGHT: 2, pygame.BUTTON_MIDDLE: 1}
MODIFIERS = {0: 12, pygame.KMOD_LSHIFT: 2, pygame.KMOD_LCTRL: 1, pygame.KMOD_LALT: 1}
COMMON_KEYS = ("space", "space", "space", "return", "tab", "1", "1", "2", "3", "up", "down", "left", "right")
OTHER_KEYS = (
    *"abcdefghijklmnopqrstuvwxyz0123456789-=[],.",
    *(f"f{number}" for number in range(1, 13)),
    *("escape", "backspace", "delete", "home", "end", "page up", "page down", "left shift", "left ctrl"),
)
# With no slash or tilde, so that no typed path leads out of the working folder.
WORDS = (
    *("0", "1", "6", "12", "-3", "2.5", "1e9", "9" * 30, "²", "٣", "1,2", "3 4", " ", "nan"),
    *("horse", "Whoa Boy", "W" * 90, "Żółć 馬 🐎", "{who}", "%s <b>&", 'a\\b:"*?', "mine.toml", "field.tmx"),
)
SIZES = {
    (1280, 720): 10,
    (800, 450): 5,
    (1366, 768): 3,
    (1280, 1024): 3,
    (1600, 900): 2,
    (1920, 1080): 1,
    (2560, 1440): 1,
    (3440, 1440): 1,
    (3840, 2160): 0.5,
    (1, 1): 1,
    (90, 700): 1,
    (1400, 60): 1,
    None: 4,  # any up to LARGEST_ODD_SIZE
}
SCALES = (kept.SMALLEST, 80, 100, 100, 125, kept.LARGEST)
LARGEST_ODD_SIZE = (1800, 1100)
REACH = 6  # inches from a piece, where an order for it is likely to be legal


class Monkey:
    def __init__(self, app, sight, luck):
        self._app, self._sight, self._luck = app, sight, luck
        self._clicked, self._held = Counter(), []
        named = {caps.cap_of(key): key for key in map(pygame.key.key_code, (*COMMON_KEYS, *OTHER_KEYS))}
        bound = {str(each) for group in keys.groups().values() for each in group.own}
        self._bound = [
            (named[cap], pygame.KMOD_LCTRL * ("Ctrl" in held) | pygame.KMOD_LSHIFT * ("Shift" in held))
            for held, _, cap in (each.rpartition("+") for each in sorted(bound))
            if cap in named
        ]

    def gesture(self):
        """Its kind and its events. What was left held down may be let go with it."""
        kind = self._weighted(HABITS)
        let_go, self._held = self._held, []
        return kind, [*getattr(self, f"_{kind}")(), *let_go]

    def _spot(self):
        """He tires of a button, so he sees more than the way out."""
        if not (spots := self._sight.spots):
            return self._click()
        kinds = [(type(self._app.top), key.partition(":")[0]) for key, _ in spots]
        alike = Counter(kinds)
        weights = [1 / (1 + self._clicked[kind]) / alike[kind] ** 0.5 for kind in kinds]
        (chosen,) = self._luck.choices(range(len(spots)), weights)
        self._clicked[kinds[chosen]] += 1
        return self._click_at(self._within(spots[chosen][1]), pygame.BUTTON_LEFT)

    def _piece(self):
        return self._click_at(self._on_the_table(self._luck.choice((0, 0, REACH))), self._weighted(BUTTONS))

    def _click(self):
        return self._click_at(self._anywhere(), self._weighted(BUTTONS))

    def _drag(self):
        luck, button = self._luck, self._weighted(BUTTONS)
        start = self._on_the_table(0) if luck.random() < 0.7 else self._anywhere()
        end = self._anywhere() if luck.random() < 0.3 else tuple(at + luck.randint(-90, 90) for at in start)
        if luck.random() < 0.1:
            end = (-end[0], 2 * end[1])  # a drag goes on outside the window
        return [moved(start), pressed(start, button), moved(end), *self._now_or_later(released(end, button))]

    def _point(self):
        if self._luck.random() < 0.1:
            return [pygame.Event(self._luck.choice((pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST)))]
        spots = self._sight.spots
        is_on_spot = spots and self._luck.random() < 0.5
        return [moved(self._within(self._luck.choice(spots)[1]) if is_on_spot else self._on_the_table(REACH))]

    def _wheel(self):
        turn = self._luck.choice((-9, -2, -1, 0, 1, 2, 9))
        wheel = pygame.Event(pygame.MOUSEWHEEL, x=0, y=turn, precise_x=0.0, precise_y=turn, flipped=False)
        return [moved(self._anywhere()), wheel]

    def _key(self):
        luck = self._luck
        if luck.random() < 0.35:
            key, held = luck.choice(self._bound)
        else:
            key = pygame.key.key_code(luck.choice(luck.choice((COMMON_KEYS, COMMON_KEYS, OTHER_KEYS))))
            held = self._weighted(MODIFIERS)
        letter = chr(key) if 32 <= key < 127 and not held & pygame.KMOD_CTRL else ""
        typed = [pygame.Event(pygame.TEXTINPUT, text=letter)] if letter else []
        lifted = self._now_or_later(pygame.Event(pygame.KEYUP, key=key, mod=0))
        return [pygame.Event(pygame.KEYDOWN, key=key, mod=held, unicode=letter), *typed, *lifted]

    def _words(self):
        return [pygame.Event(pygame.TEXTINPUT, text=self._luck.choice(WORDS))]

    def _resize(self):
        size = self._weighted(SIZES) or tuple(self._luck.randint(1, most) for most in LARGEST_ODD_SIZE)
        self._app.resize(size)
        return [pygame.Event(pygame.WINDOWRESIZED, x=size[0], y=size[1])]

    def _rescale(self):
        kept.use(replace(kept.current(), scale=self._luck.choice(SCALES)))
        return []

    def _click_at(self, pixel, button):
        return [moved(pixel), pressed(pixel, button), *self._now_or_later(released(pixel, button))]

    def _now_or_later(self, letting_go):
        if self._luck.random() < 0.85:
            return [letting_go]
        self._held.append(letting_go)
        return []

    def _on_the_table(self, reach):
        """Within so many inches of a piece, if a table is on show."""
        theatre = getattr(self._app.top, "theatre", None)
        if not (theatre and (places := theatre.places())):
            return self._anywhere()
        near = tuple(at + self._luck.uniform(-reach, reach) for at in self._luck.choice(places))
        pixel = tuple(map(round, theatre.camera.to_screen(near)))
        return pixel if self._app.surface.get_rect().collidepoint(pixel) else self._anywhere()

    def _anywhere(self):
        return self._within(self._app.surface.get_rect())

    def _within(self, area):
        across, down = self._luck.random(), self._luck.random()
        return area.x + int(across * area.width), area.y + int(down * area.height)

    def _weighted(self, weights):
        return self._luck.choices(list(weights), list(weights.values()))[0]
