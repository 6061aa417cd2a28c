"""A picture as SVG."""

from html import escape

from solo.engine.sheet import Picture
from solo.engine.wording import Say
from solo.journal.pictures.listing import listing


def draw_svg(picture: Picture, say: Say) -> str:
    lines = [escape(line) for line in listing(picture, say)]
    body = "".join(f'<text x="30" y="{40 + 18 * row}">{line}</text>' for row, line in enumerate(lines))
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="740" height="1000" viewBox="0 0 740 1000" '
        f'font-family="Libertinus Serif, serif" font-size="14"><title>{lines[0]}</title>'
        f'<rect width="740" height="1000" fill="#faf5e8"/>{body}</svg>\n'
    )
