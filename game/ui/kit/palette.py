"""The colours of the window."""

# Chrome
GROUND = "#1b1917"
PANEL = "#25221e"
RAISED = "#332e28"
LINE = "#4b4337"
TRIM = "#75623c"
TEXT = "#f3ead6"
SOFT = "#dccfb0"
QUIET = "#bcb199"
DIMMED = "#857c6b"
BRASS = "#f0c35a"
GOOD = "#a5d070"
BAD = "#f08a74"
SHADOW = "#080a0a"

# Rulings, on parchment
PAPER = "#efe3c4"
PAPER_SHADE = "#e3d4ae"
PAPER_LINE = "#c9b78e"
INK = "#2c2118"
QUIET_INK = "#5e4d37"
RED_INK = "#9e2f26"
GREEN_INK = "#2f6230"

# By side
SIDE = ("#3f9bff", "#ff8f24")
SIDE_TEXT = ("#9ccbff", "#ffbf80", "#d8d0c0")  # the last is for what is nobody's

# On the table
MOVE = "#a8dcff"
CHARGE = "#ffd45e"
STRUCK = "#ff5a44"
WHITE = "#ffffff"
OUTLINE = "#1c1410"
