import pytest


@pytest.fixture(autouse=True)
def whole_miniatures(sculpted):
    """These tests look at the art itself."""
