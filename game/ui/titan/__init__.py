"""The window for `titan`."""
