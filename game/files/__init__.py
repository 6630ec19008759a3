"""Finding and reading files, and saying what is wrong with them."""
