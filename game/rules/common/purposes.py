"""The words by which the window knows what a roll is for, to sound it, act it out or sum it up.

A rule's id will not do, for one rule may make several kinds of roll, and one kind may come under many rules.
"""

# A purpose begins with one of these.
TO_HIT = "to hit"
TO_CONFIRM_SIXES = "to make each 6 a hit"
TO_PARRY = "to parry"
TO_WOUND = "to wound"
TO_PENETRATE = "to penetrate"
TO_SAVE = "to save"
ARMOUR_SAVE = "armour save"
WARD_SAVE = "ward save"
HELMET = "helmet"

# It may end with one of these.
AGAIN = ", again"
THE_TENS = ", the tens"  # of a D66
