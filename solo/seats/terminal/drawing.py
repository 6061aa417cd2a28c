"""Beats as they look in a terminal, with their cards and dice."""

from collections.abc import Sequence

from solo.engine.cards import JOKER, face_of, is_red, suit_of
from solo.engine.page import Beat
from solo.seats.beats import heading_of, label_of, marked_in
from solo.seats.lines import section_lines, width_of, wrap
from solo.seats.terminal.screen import Row, length_of, styled
from solo.text import one_line, printable
from solo.words.wording import Say

ANSWER_MARGIN = "│ "

_TILE = 5
_LONG_LIST = 6
_LEAST_BESIDE = 30
_STYLES = {"narration": "story", "error": "error", "panel": "story", "heading": "strong"}
_MARGINS = {
    "rule": "┊ ",
    "error": "! ",
    "record": "+ ",
    "mechanics": "· ",
    "roll": "· ",
    "oracle": "» ",
    "note": "» ",
    "thought": "○ ",
}


def drawn(beat: Beat, say: Say, width: int) -> list[Row]:
    if beat.kind == "scene":
        return _heading(heading_of(beat, say), width)
    if beat.kind == "prose":
        return [
            *styled(beat.question, width, "quiet"),
            *styled(beat.text, width, margin=ANSWER_MARGIN),
        ]
    tiles = _tiles(beat, width)
    if not tiles:
        return _words(beat, say, width)
    used = length_of(tiles[0]) + 2
    legend = say("seat.legend", seat_name=say("seat.wild" if beat.cards else "seat.kept"))
    if len(tiles) > 3 or width - used < _LEAST_BESIDE or beat.kind == "board":
        words = _words(beat, say, width)
        tiles = _beside(tiles, styled(legend, width, "quiet"), used, width) if marked_in(beat) else tiles
        return [*tiles, *words] if beat.kind in ("draw", "roll") else [*words, *tiles]
    words = _words(beat, say, width - used) + (
        styled(legend, width - used, "quiet") if marked_in(beat) else []
    )
    return _beside(tiles, words, used, width)


def drawn_small(board: Beat, say: Say, width: int) -> list[Row]:
    """With its cards as words on one line, for when tiles would push the story out of sight."""
    faces = [
        say("seat.terminal.marked", seat_text=face_of(card)) if index in board.marked else face_of(card)
        for index, card in enumerate(board.cards)
    ]
    hand = styled(" ".join(faces), width, "strong", say("seat.terminal.hand"), margin="  ") if faces else []
    return [*_words(board, say, width), *hand]


def long_rows(beat: Beat, say: Say, width: int) -> list[Row]:
    """A section of the sheet, the picture, the journal, or help with the keys."""
    if beat.kind == "picture":
        from solo.pictures.sketch import sketch

        return [[("", printable(line))] for line in sketch(beat.data["picture"], say, width)]
    if beat.kind == "journal":
        return [[("", line)] for line in wrap(beat.text, width)]
    if beat.kind == "sheet":
        return [[("" if line.startswith(" ") else "strong", line)] for line in section_lines(beat, width)]
    rows: list[Row] = []
    for line in say("seat.terminal.help").splitlines():
        key, _, does = line.partition(": ")
        lead = key.ljust(14) + " "
        first, *rest = wrap(does, width, lead)
        rows += [[("accent", lead), ("", first[len(lead) :])], *([("", row)] for row in rest)]
    return rows


def _heading(text: str, width: int) -> list[Row]:
    rows = styled(text, width, "strong", margin="━━ ")
    rows[-1].append(("accent", " " + "━" * (width - length_of(rows[-1]) - 1)))
    return [[], *rows]


def _words(beat: Beat, say: Say, width: int) -> list[Row]:
    label = label_of(beat, say)
    lead = beat.question if beat.kind == "oracle" else f"{label}:" if label and beat.text else label
    margin = "" if beat.cards or beat.dice else _MARGINS.get(beat.kind, "")
    rows = styled(beat.text, width, _STYLES.get(beat.kind, ""), lead, margin) if lead or beat.text else []
    items = [one_line(item) for item in beat.items]
    if beat.kind == "board" or len(items) > _LONG_LIST:
        items = _packed(items, width - 2)
    return rows + [row for item in items for row in styled(item, width, margin="  ")]


def _packed(items: Sequence[str], width: int) -> list[str]:
    """Short items share a line, to leave room for the question."""
    lines: list[str] = []
    for item in items:
        if lines and width_of(lines[-1] + item) + 5 <= width:
            lines[-1] += f"  ·  {item}"
        else:
            lines.append(item)
    return lines


def _tiles(beat: Beat, width: int) -> list[Row]:
    faces = [
        ("red" if is_red(suit_of(card)) else "", "JKR" if card == JOKER else face_of(card))
        for card in beat.cards
    ]
    faces += [("", str(die)) for die in beat.dice]
    rows: list[Row] = []
    for index, (style, face) in enumerate(faces):
        if index % max(width // _TILE, 1) == 0:
            rows += [[], [], []]
        is_card, is_marked = index < len(beat.cards), index in marked_in(beat)
        top, side, bottom = (
            ("╔═══╗", "║", "╚═══╝")
            if is_marked
            else ("╭───╮", "│", "╰───╯")
            if is_card
            else ("┌───┐", "│", "└───┘")
        )
        edge = "current" if is_marked else ""
        rows[-3].append((edge, top))
        rows[-2] += [(edge, side), (f"{style},strong".lstrip(","), face.center(3)), (edge, side)]
        rows[-1].append((edge, bottom))
    return rows


def _beside(tiles: list[Row], words: list[Row], used: int, width: int) -> list[Row]:
    if len(tiles) > 3 or used + max(map(length_of, words), default=0) > width:
        return [*tiles, *words]
    words = [[], *words] if len(words) < 3 else words
    rows: list[Row] = []
    for index in range(max(3, len(words))):
        left = tiles[index] if index < 3 else []
        right = words[index] if index < len(words) else []
        rows.append([*left, ("", " " * (used - length_of(left))), *right] if right else left)
    return rows
