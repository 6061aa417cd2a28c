"""Reading a picture back from what was drawn."""

import re
from itertools import combinations
from xml.etree import ElementTree

from rich.cells import cell_len

from solo.pictures.measure import ems

SVG, LINK = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}href"


def texts(element, inherited=None):
    """Each piece of lettering with its box, worked out from the SVG alone."""
    style = {**(inherited or {}), **element.attrib}
    if element.tag == f"{SVG}text" and element.text:
        size, words = float(style["font-size"]), element.text
        width = ems(words) * size * (1.08 if style.get("font-weight") == "bold" else 1)
        width += float(style.get("letter-spacing", 0)) * len(words)
        left = float(style["x"]) - width * {"middle": 0.5, "end": 1}.get(style.get("text-anchor"), 0)
        yield words, (left, float(style["y"]) - 0.72 * size, left + width, float(style["y"]) + 0.22 * size)
    for child in element:
        yield from texts(child, style)


def signs(root):
    for use in root.iter(f"{SVG}use"):
        if "x" in use.attrib:
            x, y = float(use.get("x")), float(use.get("y"))
            yield use.get(LINK), (x - 5.5, y - 5.5, x + 5.5, y + 5.5)


def overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def assert_tidy(svg):
    root = ElementTree.fromstring(svg)
    things = [*texts(root), *signs(root)]
    assert [(a, b) for a, b in combinations(things, 2) if overlap(a[1], b[1])] == []
    width, height = float(root.get("width")), float(root.get("height"))
    assert [name for name, (x, y, x2, y2) in things if min(x, y) < 0 or x2 > width or y2 > height] == []
    return things


def lettering(svg):
    return [words for words, _ in texts(ElementTree.fromstring(svg))]


def pins(lines):
    framed = [line for line in lines if line.startswith("║")]
    return {
        int(found[1]): (row, cell_len(line[: found.start()]))
        for row, line in enumerate(framed)
        for found in re.finditer(r"\[(\d+)\]", line)
    }
