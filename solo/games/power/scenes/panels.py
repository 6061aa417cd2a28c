"""A page of conflict told as a page of a comic: one panel for each play, the player's or a stock one."""

from functools import partial
from typing import Any, NamedTuple

from solo.engine.page import Beat
from solo.engine.questions import Choice
from solo.games.power.aspect_slots import about, category, spoiled, spoken
from solo.games.power.rules.aspects import GM, HERO, Side
from solo.games.power.rules.moves import Move
from solo.games.power.rules.view import view_of
from solo.games.power.scenes.fight import Bout
from solo.games.power.scenes.pencils import in_place_of
from solo.games.power.scenes.showing import card_slots, for_menu, ranking_card
from solo.games.power.scenes.stage import Stage
from solo.games.power.scenes.voice import taunt, unheard
from solo.story.cast import Entry
from solo.text import clipped
from solo.words.wording import sayer

# Nobody comes to blows in a stock panel unless the player has chosen to.
BLOWS = ("strike", "grapple", "weapon")
# The deed of a panel in one of the hero's own ways. Its detail is the way.
_DRAWN = "drawn"
# How often each comes up unasked, where the rest count 2.
_SHARES = {"move": 4, "gift": 4, "dear": 1}
# These put the player's own words in the panel, so they soon wear.
_VERBATIM = ("move", "creed")


class Way(NamedTuple):
    """How the hero goes about it: a table under `power.panel`, and what its rows name."""

    tactic: str
    label: str
    slots: dict[str, Any]


class Panels:
    def __init__(self, stage: Stage, bout: Bout) -> None:
        self.stage, self.table, self.bout = stage, stage.table, bout
        self.count = 0
        # The player's choice, which lasts until someone changes suit. A move or a motto lasts one panel.
        self._way = ""
        self._has_come_to_blows = False
        # He has written every one of his panels so far.
        self._is_writing = True
        # The player wrote his last panel, so nothing is known of what was in it.
        self._was_written = False
        # Her own aspect that she has let suffer since then.
        self._risked: Entry | None = None

    def note_risk(self, at: int) -> None:
        aspect = self.stage.board.aspects[at]
        if aspect.owner == GM and not aspect.is_plan:
            self._risked = self.stage.entry(at)

    def draw(self, side: Side, play: Move) -> None:
        if self.table.is_quiet:
            return
        self.count += 1
        label = self.table.say("power.panel.label", count=self.count)
        if play.kind in ("open", "change"):
            self._way = ""
        (self._his if side == HERO else self._hers)(play, label)

    def _his(self, play: Move, label: str) -> None:
        """His panels are asked for until the player passes one, and after that whenever they want."""
        table, ways = self.table, self._ways()
        way = self._way if self._way in ways else next(iter(ways))
        self._was_written, self._risked = False, None
        # The two sides take turns.
        is_first = self.count <= 2
        if self._is_writing or self.stage.is_written or table.settings["writing"] == "all":
            table.teach("power.rule.write")
            words = table.write(
                "power.first" if is_first else f"power.write.{play.kind}",
                key="power.first" if is_first else "power.write.panel",
                voice="hero",
                is_essential=self.stage.is_written,
                ideas="" if is_first else f"power.panel.{ways[way].tactic}",
                set_as=partial(in_place_of, Beat("panel", label=label)),
                words=ways[way].label[:1].lower() + ways[way].label[1:],
                **self._slots(HERO, play) | ways[way].slots,
            )
            self._is_writing &= bool(words)
            if words:
                # So that the next idea is of another kind.
                table.cast.remember(_DRAWN, detail=way)
                self._was_written = True
                return
        if play.kind in ("open", "change") and len(ways) > 1:
            table.teach("power.rule.style")
            choices = [Choice(value, each.label) for value, each in ways.items()]
            way = self._way = table.choose("power.style", choices, key="power.way")
        if ways[way].tactic in _VERBATIM:
            self._way = ""
        self._has_come_to_blows |= way in BLOWS
        table.cast.remember(_DRAWN, detail=way)
        self.stage.pencils.sketch("panel", partial(self._stock, ways[way], play), label)

    def _stock(self, way: Way, play: Move) -> str:
        tactic = "cancel" if play.kind == "cancel" and not way.slots else way.tactic
        slots = self._slots(HERO, play) | way.slots
        if slots["is_motivation"] and self.stage.has_quoted(
            motto := self.table.cast[slots["aspect"].id], times=2
        ):
            tactic, slots["aspect"] = "vow" if tactic == "creed" else tactic, self.stage.as_thing(motto)
        return self.table.words(f"power.panel.{tactic}", **slots)

    def _ways(self) -> dict[str, Way]:
        """His own moves and aspects, the least used first; and then what anyone could do."""
        table, stage, bout = self.table, self.stage, self.bout
        slots, ways, say = self._slots(HERO), {}, sayer(table.library, table.story())

        def add(value: str, tactic: str, **named: Any) -> None:
            shown = named | ({"aspect": for_menu(table.cast[value])} if "aspect" in named else {})
            ways[value] = Way(tactic, clipped(say(f"power.style.{tactic}", **slots | shown), 80), named)

        is_quarrel = bout.kind == "quarrel"
        # Whoever is there cannot be thought of from afar.
        present = [each.id for each in (bout.foe, bout.companion) if each]
        aspects = [
            each
            for each in stage.in_play(HERO, "asset", "motivation", "relationship")
            if each.id not in present
        ]
        # A signature move is likely to need the Power.
        has_lost_power = any(
            each.is_captive and table.cast[each.id].data["type"] == "power" for each in stage.board.aspects
        )
        moves = () if has_lost_power else table.cast.all("hero")[-1].data.get("moves", ())
        for number, move in enumerate(moves, 1):
            add(f"move {number}", "move", move=table.cast.respell(move))
        # In a quarrel, other people are beside the point.
        for entry in (each for each in aspects if not (is_quarrel and category(each) == "relationship")):
            add(entry.id, "plea" if is_quarrel else _tactic_for(entry), **about(entry))
        drawn = [deed.detail for deed in table.cast.done(_DRAWN)]

        quoted = [each.id for each in aspects if stage.has_quoted(each)]

        def turn(value: str) -> tuple[bool, bool, float]:
            """What he can do comes up more often than what he thinks of, and never first in a quarrel."""
            tactic, times = ways[value].tactic, drawn.count(value)
            wear = times**2 if tactic == "move" else times
            return value in quoted, is_quarrel and tactic == "move", (wear + 1) / _SHARES.get(tactic, 2)

        ways = {value: ways[value] for value in sorted(ways, key=turn)}
        if bout.companion:
            add("ally", "ally", person=bout.companion)
        if bout.kind == "disaster":
            add("shield", "shield", ground=table.mentioned["ground"])
        else:
            for tactic in ("words", *(() if is_quarrel else ("stealth", BLOWS[len(drawn) % len(BLOWS)]))):
                add(tactic, tactic)
        # He does not think of his people in two panels running.
        if drawn and drawn[-1] in ways and ways[drawn[-1]].tactic == "dear":
            return dict(sorted(ways.items(), key=lambda each: each[1].tactic == "dear"))
        return ways

    def _hers(self, play: Move, label: str) -> None:
        table, stage = self.table, self.stage
        table.tell(f"power.played.{play.kind}", **card_slots(table, stage.board.wilds(GM), play))
        if play.kind == "change" and stage.board.page and stage.board.page.tops[play.suit].rank > play.rank:
            table.tell("power.played.under", card=ranking_card(view_of(stage.board, HERO)))
        slots, tactic = self._slots(GM, play), self._her_tactic(play)
        if tactic == "risked" and self._risked:
            slots |= about(self._risked)

        def words() -> str:
            is_signature = tactic == "power" and slots["means"] and table.sometimes("signature", 0.4)
            # Her own panels are about her first aspect.
            first = next(each.id for each in stage.board.aspects if each.owner == GM and not each.is_plan)
            is_usable = is_signature and first not in spoiled(table.cast)
            own = stage.villain.data.get("panels", ()) if is_usable else ()
            return unheard(table, "signature", own, **stage.at_large()) or table.words(
                f"power.panel.{tactic}", **slots
            )

        stage.pencils.sketch("panel", words, label)
        if self.bout.is_duel and self.count <= 2:
            taunt(stage, "fight")

    def _her_tactic(self, play: Move) -> str:
        if self._was_written and self._risked and self.bout.is_duel:
            return "risked"
        if self._was_written and play.kind == "cancel" and (self.bout.is_duel or self.bout.kind == "crew"):
            return "reply"
        if not self.bout.is_duel:
            return self.bout.kind
        if play.kind == "cancel":
            return "cancel"
        tactics = [*["power"] * 4, "words", "words"]
        if not self._was_written:
            tactics += ["stealth", *BLOWS * self._has_come_to_blows]
        return self.table.chance.pick(self.table.replay.key("tactic"), tactics)

    def _slots(self, side: Side, play: Move | None = None) -> dict[str, Any]:
        stage, hero = self.stage, self.table.story()["hero"]
        actor, foe = (hero, self.bout.foe) if side == HERO else (self.bout.foe, hero)
        assets = [each for each in stage.in_play(side, "asset") if side == GM or each.data["type"] == "power"]
        return {
            "actor": actor,
            "foe": foe,
            "mark": foe,
            "means": spoken(assets[0]) if assets else None,
            "at_person": True,
            "is_villain": side == GM,
            "is_cancel": bool(play and play.kind == "cancel"),
            # Whatever the fight was picked over is not his to use.
            **dict.fromkeys(("aspect", "move", "is_asset", "is_motivation", "is_relationship")),
            **stage.at_large(),
        }


def _tactic_for(entry: Entry) -> str:
    kinds = {"motivation": "creed", "relationship": "dear", "asset": "token"}
    return "gift" if entry.data["type"] == "power" else kinds[category(entry)]
