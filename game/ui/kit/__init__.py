"""The drawing kit: what every screen is lettered, framed and laid out with.

Sizes are in *units*, the pixels of a 1600x900 window; `scale` turns them into real pixels. The functions of
`text`, `plates`, `icons`, `dice` and `labels` return cached, shared surfaces: blit them, never draw on them.
A `Pen` places such surfaces, and a `Widget` keeps what its pen placed until something changes.
"""
