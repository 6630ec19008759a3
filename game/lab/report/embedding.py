"""Pictures and fonts as addresses that hold their own data."""

from base64 import b64encode
from io import BytesIO

from PIL import Image


def data_address(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"


def picture_address(picture: Image.Image, quality: int = 75) -> str:
    file = BytesIO()
    picture.save(file, "WEBP", quality=quality)
    return data_address("image/webp", file.getvalue())
