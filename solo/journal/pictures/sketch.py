"""A picture drawn in characters, for a terminal."""

from textwrap import wrap

from solo.engine.sheet import Picture
from solo.engine.wording import Say
from solo.journal.pictures.listing import listing


def sketch(picture: Picture, say: Say, width: int = 80) -> list[str]:
    return [part for line in listing(picture, say) for part in wrap(line, width)]
