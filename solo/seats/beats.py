"""What both seats for people do with beats: their order, what is worth recalling, and their words."""

import re
from collections.abc import Sequence

from msgspec import structs

from solo.engine.cards import PIPS, card_in_words
from solo.engine.page import Beat
from solo.text import shortened
from solo.words.wording import Say

# In characters: little enough that the recap above it stays on a small screen.
_RECALLED_LENGTH = 400
_RECALLED_PROSE = 150
_LINE = 80
_RECALLED_RULES = 2

_FACE = re.compile(r"(\b(?:10|[2-9JQKA]))?([♣♦♥♠])")
_BETWEEN_CARDS = re.compile(r"(?:(?<=[♣♦♥♠])|(?<=Joker)) (?=(?:10|[2-9JQKA])[♣♦♥♠]|Joker)")
_SUITS = {pip: suit for suit, pip in PIPS.items()}


class Running:
    """The running order. A card that sets a scene is drawn before its heading, and shown after it."""

    def __init__(self) -> None:
        self._held: list[Beat] = []
        # The scene that is on screen, from its heading on.
        self._shown: list[Beat] = []

    def add(self, beat: Beat) -> list[Beat]:
        """The beats to show now."""
        if beat.kind == "scene":
            self._shown = [beat]
            return [beat, *self.release()]
        held = self.release()
        if beat.sets_scene:
            self._held = [beat]
            return held
        self._shown.append(beat)
        return [*held, beat]

    def recall(self, beats: Sequence[Beat]) -> list[Beat]:
        """After an undo or an X-card, what is still just above is not shown again, except for the board."""
        # A board from before the player last wrote may be out of date.
        written = _last(beats, "prose")
        beats = [beat for index, beat in enumerate(beats) if beat.kind != "board" or index > written]
        if self._shown and self._shown[0].kind == "scene" and self._shown[0] in beats:
            news = [beat for beat in beats if beat.kind == "board" or beat not in self._shown]
            self._shown += news
            return worth_recalling(news, least=8)
        due = [shown for beat in worth_recalling(beats) for shown in self.add(beat)]
        self._shown += beats
        return due

    def release(self) -> list[Beat]:
        held, self._held = self._held, []
        self._shown += held
        return held


def worth_recalling(beats: Sequence[Beat], least: int = 2) -> list[Beat]:
    """The heading, its card, the last board and the last few beats, with long prose shortened."""
    # The rules of questions that have been answered since are of no more use.
    stale = [beat for beat in beats if beat.kind == "rule"][:-_RECALLED_RULES]
    beats = [beat for beat in beats if beat not in stale]
    written, board = _last(beats, "prose"), _last(beats, "board")
    kept: list[Beat] = []
    latest = length = 0
    for index, beat in reversed(list(enumerate(beats))):
        if beat.kind in ("prose", "note", "thought"):
            beat = structs.replace(beat, text=shortened(beat.text, _RECALLED_PROSE))
        if index == board or beat.kind == "scene" or beat.sets_scene:
            kept.append(beat)
        elif beat.kind != "board" and (beat.kind not in ("tell", "rule") or index > written):
            latest, length = latest + 1, length + max(len(beat.question + beat.text), _LINE)
            if latest <= least or length <= _RECALLED_LENGTH:
                kept.append(beat)
    return kept[::-1]


def _last(beats: Sequence[Beat], kind: str) -> int:
    return max((index for index, beat in enumerate(beats) if beat.kind == kind), default=-1)


def heading_of(beat: Beat, say: Say) -> str:
    """A scene whose only title is its number does not say it twice."""
    heading = say("seat.scene", seat_number=beat.data.get("number") or None, seat_text=beat.text)
    return heading if heading and not heading.startswith(beat.text + ":") else beat.text


def marked_in(beat: Beat) -> tuple[int, ...]:
    """A lone die is not kept from among anything."""
    return () if len(beat.dice) == 1 else beat.marked


def label_of(beat: Beat, say: Say) -> str:
    """What goes before the colon."""
    return (beat.label or (say(f"seat.{beat.kind}") if beat.kind in ("rule", "note") else "")).rstrip(":.")


def in_words(beat: Beat, say: Say) -> list[str]:
    """Lines that read well aloud."""
    if beat.kind == "scene":
        return [heading_of(beat, say)]
    label, body = label_of(beat, say), beat.text
    if beat.kind == "oracle":
        body = f"{beat.question} {body}"
    cards = _listed([card_in_words(card, say) for card in beat.cards], beat.marked, say("seat.wild"))
    dice = _listed([str(die) for die in beat.dice], marked_in(beat), say("seat.kept"))
    things = [
        say("seat.cards" if len(beat.cards) > 1 else "seat.card", seat_text=cards),
        say("seat.dice", seat_text=dice),
    ]
    told = [f"{label}: {body}".rstrip() if label else body, *beat.items]
    return list(filter(None, [*things, *told] if beat.kind in ("draw", "roll") else [*told, *things]))


def without_pips(text: str, say: Say) -> str:
    """Any Q♥ in the text, spelt out: screen readers pass over the pip."""

    def spelt(match: re.Match[str]) -> str:
        rank, suit = match[1], _SUITS[match[2]]
        return card_in_words(rank + suit, say) if rank else say(f"card.suit.{suit.lower()}")

    return _FACE.sub(spelt, _BETWEEN_CARDS.sub(", ", text))


def _listed(names: Sequence[str], marked: Sequence[int], mark: str) -> str:
    return ", ".join(f"{name} ({mark})" if index in marked else name for index, name in enumerate(names))
