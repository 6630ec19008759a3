"""A person's orders in a game of giants, and what he is shown before he gives them."""
