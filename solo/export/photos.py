"""A picture's pixels and nothing else: no position, camera, date or comment goes into a book."""

import io
import warnings
from typing import Any

from PIL import Image, ImageOps, UnidentifiedImageError

from solo.export.images import Unusable

MAX_PIXELS = 120_000_000

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
# What says how to draw a picture, and nothing of who made it or where.
_HARMLESS = {"dpi", "gamma", "srgb", "chromaticity", "transparency", "aspect", "interlace", "icc_profile"}


def cleaned(data: bytes) -> tuple[bytes, str] | None:
    """Its bytes and ending: upright, and in a format that every reader has. None if it is no photo."""
    too_big = Unusable(f"it has over {MAX_PIXELS // 10**6} million pixels. Save a smaller copy")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > MAX_PIXELS:
                raise too_big
            return _saved(image, data)
    except Image.DecompressionBombError:
        raise too_big from None
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        if isinstance(error, UnidentifiedImageError) and not data.startswith(
            (b"\x89PNG", b"\xff\xd8", b"GIF8", b"RIFF")
        ):
            return None
        raise Unusable("the file is damaged. Save it again") from None


def size_of(data: bytes) -> tuple[int, int]:
    with warnings.catch_warnings(action="ignore"):
        return Image.open(io.BytesIO(data)).size


def _saved(image: Image.Image, data: bytes) -> tuple[bytes, str]:
    image.load()
    kept: dict[str, Any] = {name: value for name, value in image.info.items() if name in _HARMLESS}
    if image.format == "PNG" and kept == image.info and not getattr(image, "private_chunks", ()):
        return data, ".png"
    saved = io.BytesIO()
    if image.format == "GIF":
        image.save(saved, "GIF", save_all=True, comment=b"")
        return saved.getvalue(), ".gif"
    is_drawing = image.format == "PNG" or image.has_transparency_data
    upright = ImageOps.exif_transpose(image)
    if upright.mode == "CMYK":
        upright, kept = upright.convert("RGB"), {}
    upright.info = {}
    upright.save(saved, "PNG" if is_drawing else "JPEG", quality=92, **kept)
    return saved.getvalue(), ".png" if is_drawing else ".jpg"
