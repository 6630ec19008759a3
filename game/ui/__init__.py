"""The window. It plays events back and turns choices into controls; it decides nothing."""
