"""A campaign as it is played and kept: its rivals, its battles and its file."""
