"""A cold start without a new process."""

import functools
import gc


def forget_all_results():
    """Clears every cache of the game's, except the catalogue's: those hold data files as they were read."""
    cache = type(functools.cache(len))
    for thing in gc.get_objects():
        if type(thing) is cache:
            module = thing.__module__
            if module.startswith("game.") and not module.endswith(".catalogue"):
                thing.cache_clear()
    gc.collect()  # the tables that were cached; pymunk complains if they last until the exit
