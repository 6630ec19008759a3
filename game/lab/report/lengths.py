"""The plot of how long the games last, and who wins those of each length."""

import math
from io import BytesIO

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from game.files.pages import data_address
from game.lab.findings import Length, winner_of
from game.lab.tally import Tally

# As in report.css. The second side's bars are hatched too, for print in grey.
WINNERS = ((0, "#2468c8", ""), (1, "#e87810", "////"), (None, "#9a8c72", ""))
PAPER, INK, FAINT = "#f6edd6", "#5e4d37", "#dccda6"
MOST_BARS = 30


def length_plot(tally: Tally, length: Length) -> str:
    """The picture's address."""
    step = math.ceil((length.longest - length.shortest + 1) / MOST_BARS)
    edges = np.arange(length.shortest, length.longest + step + 1, step) - 0.5
    figure = Figure(figsize=(5.2, 2.7), layout="constrained")
    axes, below = figure.add_subplot(), np.zeros(len(edges) - 1)
    for winner, colour, hatch in WINNERS:
        rounds = [result.rounds for result in tally.results.values() if winner_of(result) == winner]
        games, _ = np.histogram(rounds, edges)
        axes.bar(edges[:-1] + step / 2, games, 0.9 * step, below, color=colour, hatch=hatch, edgecolor=PAPER)
        below = below + games
    axes.set_xlim(edges[0] - step, edges[-1] + step)
    axes.set_ylim(0, below.max() * 1.05)
    for axis, label in ((axes.xaxis, f"{length.unit.capitalize()}s"), (axes.yaxis, "Games")):
        axis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
        axis.set_label_text(label, color=INK)
    axes.spines[["top", "left", "right"]].set_visible(False)
    axes.spines["bottom"].set_color(INK)
    axes.tick_params(length=0, colors=INK)
    axes.grid(axis="y", color=FAINT)
    axes.set_axisbelow(True)
    file = BytesIO()
    figure.savefig(file, format="svg", transparent=True, metadata={"Date": None})
    return data_address("image/svg+xml", file.getvalue())
