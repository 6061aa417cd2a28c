"""The last word on a caption is the player's: by the `captions` setting, or one at a time."""

from collections.abc import Callable
from zlib import crc32

from msgspec import structs

from solo.engine.page import Beat

KINDS = ("narration", "speech", "panel")


def caption_key(stock: str) -> str:
    return f"caption/{crc32(stock.encode()):08x}"


def as_wanted(beat: Beat, setting: str, rewritten: Callable[[str], str | None]) -> Beat:
    """A dropped caption keeps its place on the page, with no text."""
    if beat.kind not in KINDS:
        return beat
    beat = structs.replace(beat, stock=beat.text)
    if (words := rewritten(beat.stock)) is not None:
        beat = structs.replace(beat, text=words, is_own=True)
    # A panel is a move in a fight, so it is never left out unasked.
    if setting == "full" or beat.kind == "panel":
        return beat
    if not (beat.is_needed or beat.is_own):
        return structs.replace(beat, text="")
    if setting == "off" and beat.kind == "narration":
        return structs.replace(beat, kind="prose" if beat.is_own else "mechanics")
    return beat
