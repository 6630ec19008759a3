"""Turns a lead into a chance of winning."""

import math


def chance_from(lead: float) -> float:
    """A lead of 0 is an even chance, and one of 1 is about three to one."""
    return (1 + math.tanh(lead / 2)) / 2
