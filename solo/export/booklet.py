"""Putting a book's pages two to a side, in the order in which they fold."""

import re
from math import ceil

from msgspec import json

from solo.export import typeset

# By the book's paper: the name of a sheet twice its size, and that sheet's long and short sides.
SHEETS = {"a5": ("A4", "297mm", "210mm"), "half-letter": ("Letter", "11in", "8.5in")}
# More will not fold flat, nor take a staple.
MOST_SHEETS = 16

_LAYOUT = """#set page(width: {}, height: {}, margin: 0pt)
#for side in json("sides.json") {{
  let leaf(at) = if at > 0 {{ image("pages.pdf", page: at, width: 100%, height: 100%, fit: "contain") }}
  page(grid(columns: (1fr, 1fr), rows: 100%, ..side.map(leaf)))
}}"""


def gatherings(pages: int) -> list[int]:
    """How many sheets go in each. The back cover is left blank, since the last page tells how it ended."""
    sheets = ceil((pages + 1) / 4)
    count = ceil(sheets / MOST_SHEETS)
    return [sheets // count + (at < sheets % count) for at in range(count)]


def sides(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side of each sheet, outermost first. 0 is a blank."""
    made, first = [], 1
    for sheets in gatherings(pages):
        last = first + 4 * sheets - 1
        made += [(first + at, last - at) if at % 2 else (last - at, first + at) for at in range(2 * sheets)]
        first = last + 1
    return [(left * (left <= pages), right * (right <= pages)) for left, right in made]


def imposed(pdf: bytes, paper: str, direction: str) -> tuple[bytes, str]:
    """The booklet, and how to print it."""
    import typst

    pages = len(re.findall(rb"/Type ?/Page\b", pdf))
    sheet, *size = SHEETS[paper]
    order = [side[::-1] if direction == "rtl" else side for side in sides(pages)]
    files = {typeset.MAIN: _LAYOUT.format(*size).encode(), "pages.pdf": pdf, "sides.json": json.encode(order)}
    counts = gatherings(pages)
    folding = (
        "Keep them in order, fold them in half together, and staple along the fold."
        if len(counts) == 1
        else "That is too thick for one booklet, so take them in order, "
        f"in lots of {', '.join(map(str, counts))}. Fold each lot in half, and staple it along the fold."
    )
    return typeset.typeset(files, typst.Fonts(include_system_fonts=False)), (
        f"Print it on both sides of {sheet} paper, landscape, flipping on the short edge, at actual size. "
        f"It takes {sum(counts)} sheet{'s' * (sum(counts) > 1)}. {folding}"
    )
