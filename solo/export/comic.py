"""Laying a fight out as a comic page: tiers of panels, with their captions and balloons."""

import re
from collections.abc import Iterator
from itertools import cycle
from math import sqrt

from solo.export.book import Labels, Node, Part

# In characters. A panel cannot run over the page, so longer prose stands between the tiers.
_MOST = 1100
# The longest panel that can share a tier with so many in all.
_ROOM = {1: _MOST, 2: 260, 3: 85}
# An opening panel has the page's width. Then the tiers vary, as far as their words allow.
_RHYTHM = (2, 3, 2, 2, 3, 1)
_BACKDROPS = ("burst", "dots", "speed", "glow", "dots", "burst", "glow", "speed", "dots")
# A whole utterance that ends a panel, after a stop or a colon.
_SPOKEN = r"(?s)(?:(.*[.!?:…]) +)?([“«„「][^“”«»„「」]{2,400}[.!?…—。！？]\s?[”»“」])\s*"


def lay_out(part: Part, labels: Labels) -> list[Node]:
    """Its blocks, with each fight as a `comic`. Empty if it has no panel or balloon."""
    laid_out: list[Node] = []
    panels: list[Node] = []
    is_fight = False
    for block in [*part.blocks, Node("heading")]:
        if label := _panel_label(block, labels):
            is_fight = True
        is_fight &= block.kind != "heading"
        lettered = _lettered(block, label, labels) if is_fight and len(block.text) <= _MOST else []
        if lettered:
            _add(panels, lettered, label)
            continue
        if panels:
            banner = [laid_out.pop()] if laid_out and laid_out[-1].kind == "heading" else []
            laid_out.append(Node("comic", [*banner, *_tiers(panels)]))
            panels = []
        laid_out.append(_thought(block, labels) or block)
    return laid_out[:-1] if laid_out[:-1] != part.blocks else []


def _panel_label(block: Node, labels: Labels) -> str:
    first = block.children[0] if block.kind in ("dialogue", "paragraph") and block.children else ""
    return first.text if isinstance(first, Node) and re.fullmatch(labels.panel, first.text) else ""


def _thought(block: Node, labels: Labels) -> Node | None:
    if (block.kind, block.value) != ("quote", "") or len(block.nodes) < 2 or len(block.text) > _MOST:
        return None
    label, *paragraphs = block.nodes
    if not re.fullmatch(labels.thought, label.text) or any(each.kind != "paragraph" for each in block.nodes):
        return None
    words = [child for each in paragraphs for child in (Node("newline"), *each.children)][1:]
    return Node("thought", words, label.text, paragraphs[0].attributes)


def _lettered(block: Node, label: str, labels: Labels) -> list[Node]:
    """What a block becomes within a panel. Nothing, if it belongs outside."""
    if label:
        return _action(block, block.children[1:])
    if block.kind == "dialogue" and (speaker := block.nodes[0].text).endswith(":"):
        return [Node("speech", _stripped(block.children[1:]), speaker[:-1], block.attributes)]
    if block.kind == "narration":
        return [Node("caption", block.children, "", block.attributes)]
    if block.kind == "question" or block.value == "cue":
        return [Node("caption", block.children, "asked", block.attributes)]
    if block.kind in ("paragraph", "dialogue") and block.value in ("", "line"):
        return _action(block, block.children)
    return [thought] if (thought := _thought(block, labels)) else []


def _action(block: Node, children: list[Node | str]) -> list[Node]:
    *before, last = _stripped(children) or [""]
    found = re.fullmatch(_SPOKEN, last) if isinstance(last, str) else None
    if not found or (before and not found[1]):
        return [Node("action", [*before, last], "", block.attributes)]
    action = [Node("action", [*before, found[1]], "", block.attributes)] if found[1] else []
    return [*action, Node("speech", [found[2]], "", block.attributes)]


def _stripped(children: list[Node | str]) -> list[Node | str]:
    return [each.lstrip() if isinstance(each, str) else each for each in children[:1]] + children[1:]


def _add(panels: list[Node], lettered: list[Node], label: str) -> None:
    """A caption opens a panel, and a balloon joins the one before."""
    last = panels[-1] if panels else None
    is_waiting = last and all(each.kind == "caption" for each in last.nodes)
    is_balloon = not label and lettered[0].kind in ("speech", "thought")
    if not (last and (is_waiting or is_balloon)) or len(last.text + Node("", [*lettered]).text) > _MOST:
        panels.append(Node("panel"))
    panels[-1].children += lettered
    if label:
        panels[-1].attributes = {"label": label}


def _tiers(panels: list[Node]) -> Iterator[Node]:
    for panel, backdrop in zip(panels, cycle(_BACKDROPS)):
        panel.value = backdrop
    lengths = [len(panel.text) + 40 * (len(panel.children) - 1) for panel in panels]
    at, rhythm = 0, cycle(_RHYTHM)
    while at < len(panels):
        count = min(next(rhythm) if at else 1, len(panels) - at)
        while count > 1 and max(lengths[at : at + count]) > _ROOM[count]:
            count -= 1
        for panel, length in zip(panels[at : at + count], lengths[at : at + count], strict=True):
            panel.attributes["share"] = str(round(sqrt(length + 30)))
        yield Node("tier", [*panels[at : at + count]])
        at += count
