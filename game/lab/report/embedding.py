"""Pictures as addresses that hold their own data."""

from io import BytesIO

from PIL import Image

from game.files.pages import data_address


def picture_address(picture: Image.Image, quality: int = 75) -> str:
    file = BytesIO()
    picture.save(file, "WEBP", quality=quality)
    return data_address("image/webp", file.getvalue())
