"""Ways through the window's menus."""


def choose(player, *keys):
    for key in keys:
        player.click_spot(player.app.top.widget, key)


def start_hot_seat(player):
    """From the title."""
    choose(player, "play", "player:1:person", "start")
