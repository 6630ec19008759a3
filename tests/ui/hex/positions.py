"""Positions on a bare board of 22 by 13, as a lesson writes them."""


def knight(at="[3, 6]", more="", horse=""):
    return f"""
[[fighters]]
name = "Ann"
at = {at}
facing = 0
combat = 6
horsemanship = 9
weapon-actions = 3
shield-actions = 2
weapons = ["lance", "long-sword"]
horse = {{ name = "Ash"{horse} }}
{more}
"""


def footman(name="Bob", at="[20, 11]", side=1, more=""):
    return f"""
[[fighters]]
name = "{name}"
side = {side}
at = {at}
facing = {180 * side}
weapons = ["spear", "dagger"]
{more}
"""


UNDER_WAY = "speed = 5\nrun = 5"
DECLARING = 'stage = "declaring"\n'
