"""One scene's turns: whose move it is, making it, and telling what it did to the hands and the sheets."""

from collections import Counter
from functools import partial
from random import Random
from typing import Any

from msgspec import structs

from solo.engine.captions import KINDS
from solo.engine.cards import Card
from solo.engine.table import Table
from solo.games.power.aspect_slots import REVIVED, about, category, is_motto, spoiled, spoken
from solo.games.power.gm.policy import Decision
from solo.games.power.gm.temper import decide, lapse_odds
from solo.games.power.rules.aspects import DEVASTATED, GM, HERO, UNPRIMED, Side
from solo.games.power.rules.cards import faces
from solo.games.power.rules.moves import PASS, Move, legal_moves
from solo.games.power.rules.play import apply
from solo.games.power.rules.view import View, view_of
from solo.games.power.scenes.menus import MOVE, ask_move
from solo.games.power.scenes.pencils import Pencils
from solo.games.power.scenes.showing import label_of, show_board
from solo.games.power.state import State
from solo.story.cast import Entry

# Deeds: by his own choice, the hero has let an aspect suffer, or has eased it.
SPENT, SPARED = "spent", "spared"


class Stage:
    def __init__(self, table: Table[State]) -> None:
        self.table, self.board = table, table.state.board
        self.pencils = Pencils(table)
        # The GM's moves that she has a reason to give for.
        self.decisions: list[Decision] = []
        self._odds = lapse_odds(table.settings["gm"], table.settings["pace"], len(self.board.aspects) // 2)
        # His hand when he was last told of it, and the cards that he has since chosen to part with.
        self._hand = list(self.board.hands[HERO])
        self._spent: list[Card] = []
        # The player asked to write his last move.
        self.is_written = False
        # The positions of the aspects that have had a caption in this scene.
        self.illustrated: set[int] = set()
        # The position of the aspect that he set out to hurt or to reach.
        self.aim = -1
        # Left unset, these would roll a stranger and a stock place.
        table.mention(person=None, place=None)
        self.villain = table.cast.all("villain")[-1]
        if self.villain.data.get("short") and self.villain.name == self.villain.data["text"]:
            self.villain = structs.replace(self.villain, name=self.villain.data["short"])
            table.mention(villain=self.villain)

    def entry(self, at: int) -> Entry:
        return self.table.cast[self.board.aspects[at].id]

    def at_large(self) -> dict[str, Any]:
        """Slots that pass over stock lines about reaching a strife aspect that is a captive or a motto."""
        strife = self.board.strife
        is_beyond_reach = strife.is_captive or is_motto(self.table.cast[strife.id])
        return self.mottoes() | ({"strife": None} if is_beyond_reach else {})

    def mottoes(self) -> dict[str, Any]:
        """Slots that name a motto as a thing where rows treat it as one, and do not quote it again."""
        if self.table.is_quiet:
            return {}
        story = self.table.story()
        return {
            name: None if name == "creed" else self.as_thing(entry)
            for name in ("creed", "captive", "imperiled")
            if isinstance(entry := story[name], Entry) and is_motto(entry)
            if name != "creed" or self.has_quoted(entry)
        }

    def has_quoted(self, entry: Entry, times: int = 1) -> bool:
        """It is a motto, and this scene has told it this often already."""
        told = (beat.text for beat in self.table.page.beats if beat.kind in KINDS)
        return is_motto(entry) and sum(spoken(entry).name in text for text in told) >= times

    def as_thing(self, motto: Entry) -> Entry:
        """As "the vow", followed by its words the first time."""
        words = "" if self.has_quoted(motto) else spoken(motto).name
        return structs.replace(motto, name=self.table.say(f"power.motto.{motto.data['type']}", words=words))

    def about(self, entry: Entry) -> dict[str, Any]:
        """Slots for a caption. A motto that has been quoted gets the rows that suit any aspect."""
        again = {"aspect": self.as_thing(entry), "is_motivation": False} if self.has_quoted(entry) else {}
        return about(entry) | again

    def in_play(self, side: Side, *categories: str) -> list[Entry]:
        """Their aspects that are neither taken, wrecked, spoiled nor away."""
        aspects = [each for each in self.board.aspects if each.owner == side and each.level < DEVASTATED]
        heirs = {entry.data.get("heir") for entry in self.table.cast.all("aspect")}
        return [
            entry
            for entry in (self.table.cast[each.id] for each in aspects)
            if category(entry) in categories
            and not (entry.is_away or "life" in entry.data or entry.id in heirs | spoiled(self.table.cast))
        ]

    def take_turn(self) -> Move:
        """Gets the actor's move and makes it. Cards that it costs the hero wait for `pay_debts`."""
        board, cast = self.board, self.table.cast
        view = view_of(board, board.actor)
        moves = [self._gm_move(view)] if view.side == GM else self._hero_moves(view)
        before = list(board.aspects)
        for move in moves:
            if view.side == HERO:
                self._spent += (move.card, move.burned)
            apply(board, move, partial(self.table.deal, "card"))
        for old, new in zip(before, board.aspects, strict=True):
            if new is not old:
                cast.remember("suffering", cast[new.id], detail=str(new.level))
                if view.side == new.owner == HERO and view.step != "target" and old.level != UNPRIMED:
                    cast.remember(SPENT if new.level > old.level else SPARED, cast[new.id])
                if view.side == GM and new.level > old.level and new.id in spoiled(cast):
                    cast.remember(REVIVED, cast[new.id])
        return moves[0]

    def pay_debts(self, wording: str = "power.hand") -> None:
        """Has the hero choose any cards that he owes, and says how his hand has changed."""
        while self.board.debts:
            self.table.teach("power.rule.choosing")
            self.take_turn()
        if not self.table.is_quiet:
            before = Counter(self._hand) - Counter(self._spent)
            self._hand, self._spent = list(self.board.hands[HERO]), []
            lost, gained = before - Counter(self._hand), Counter(self._hand) - before
            self.table.tell(wording, lost=faces(lost.elements()), gained=faces(gained.elements()))

    def _hero_moves(self, view: View) -> list[Move]:
        moves = legal_moves(view)
        table, self.is_written = self.table, False
        # A menu of one is no decision, though an earlier release may have asked it.
        if len(moves) == 1 and table.replay.peek(f"{MOVE}{view.step}") is None:
            table.replay.key(f"{MOVE}{view.step}")
            if moves != [PASS] and view.step != "frame" and not table.is_quiet:
                table.tell("power.forced", words=label_of(table, view, moves[0]).rstrip("."))
            return moves
        if not table.is_quiet and view.step != "second":
            show_board(table, view)
        aim = self.aim if view.step == "target" else -1
        chosen, self.is_written = ask_move(table, view, moves, self.pencils, aim)
        # What was narrated around an assessment stays open until his panel is played.
        if view.step != "respond" or chosen[0].at < 0:
            self.pencils.ink()
        return chosen

    def _gm_move(self, view: View) -> Move:
        moves = {move.code: move for move in legal_moves(view)}
        noted = self.table.decide(
            "gm",
            partial(_think, view, list(moves.values()), self._odds),
            lambda noted: noted.partition("|")[0] in moves,
        )
        code, _, reason = noted.partition("|")
        if reason:
            self.decisions.append(Decision(moves[code], reason))
        return moves[code]


def _think(view: View, moves: list[Move], odds: float, random: Random) -> str:
    move, reason = decide(view, moves, odds, random)
    return f"{move.code}|{reason}"
