"""A page of conflict told as a page of a comic: one panel for each play, in the style that it set."""

from typing import Any

from solo.engine.page import Beat
from solo.engine.questions import Choice
from solo.games.power.rules.aspects import GM, HERO, Side
from solo.games.power.rules.moves import Move
from solo.games.power.scenes.pencils import in_place_of
from solo.games.power.scenes.showing import card_slots
from solo.games.power.scenes.stage import Stage
from solo.games.power.scenes.voice import taunt, unheard

TACTICS = ("strike", "power", "grapple", "weapon", "stealth", "words")
TARGETS = ("person", "thing", "ground")


class Panels:
    """`props` name the fight's targets: its `ground`, the villain's `device` and the hero's `ward`."""

    def __init__(self, stage: Stage, props: dict[str, str]) -> None:
        self.stage, self.table, self.props = stage, stage.table, props
        self.tactic, self.target = "", TARGETS[0]
        self.count = 0
        self._has_written = False

    def draw(self, side: Side, play: Move) -> None:
        table, stage = self.table, self.stage
        if table.is_quiet:
            return
        self.count += 1
        if side == GM:
            table.tell(f"power.played.{play.kind}", **card_slots(table, stage.board.wilds(GM), play))
        if play.kind in ("open", "change"):
            self._restyle(side)
        slots = self._slots(side)
        wording = "power.panel.cancel" if play.kind == "cancel" else f"power.panel.{self.tactic}"
        is_signature = side == GM and wording == "power.panel.power" and self.target == "person"

        def words() -> str:
            own = stage.villain.data.get("panels", ()) if is_signature and slots["means"] else ()
            return unheard(table, "signature", own) or table.words(wording, **slots)

        label = table.say("power.panel.label", count=self.count)
        if side == HERO and not self._has_written:
            self._has_written = True
            self._write_first(label, words(), wording, slots)
        else:
            stage.pencils.sketch("panel", words, label)
        if side == GM and (self.count <= 2 or table.sometimes("taunt", 0.15)):
            taunt(stage, "fight")

    def _write_first(self, label: str, drawn: str, wording: str, slots: dict[str, Any]) -> None:
        """His first panel is the player's to write. If they pass, it is drawn for them."""
        table, beats = self.table, self.table.page.beats
        style = table.say(wording.replace(".panel.", ".style."), **slots)
        if table.write(
            "power.first", voice="hero", first_idea=drawn, words=style[:1].lower() + style[1:], **slots
        ):
            beats.append(in_place_of(Beat("panel", label=label), beats.pop()))
        else:
            self.stage.pencils.sketch("panel", lambda: table.words(wording, **slots), label, first=drawn)

    def _restyle(self, side: Side) -> None:
        """A new tactic, or else a new target."""
        table = self.table
        random = table.chance.stream(table.replay.key("style"))
        tactics = [tactic for tactic in random.sample(TACTICS, len(TACTICS)) if tactic != self.tactic]
        styles = [(tactic, self.target) for tactic in tactics]
        if self.tactic:
            turns = [(self.tactic, target) for target in TARGETS if target != self.target]
            # Fights are about people, so one that has strayed is offered the way back first.
            styles = styles + turns if self.target == "person" else turns[:1] + styles + turns[1:]
        if side == GM:
            signature = [style for style in styles if style == ("power", "person")] * 3
            self.tactic, self.target = random.choice(
                styles + signature + styles[:1] * 4 * (self.target != "person")
            )
            return
        table.teach("power.rule.style")
        choices = [
            Choice(f"{tactic} {target}", table.say(f"power.style.{tactic}", **self._slots(HERO, target)))
            for tactic, target in styles
        ]
        self.tactic, self.target = table.choose("power.style", choices).split()

    def _slots(self, side: Side, target: str = "") -> dict[str, Any]:
        story, target = self.table.story(), target or self.target
        actor, foe = ("hero", "villain") if side == HERO else ("villain", "hero")
        thing = self.props["device" if side == HERO else "ward"]
        return {
            "actor": story[actor],
            "foe": story[foe],
            "mark": story[foe]
            if target == "person"
            else thing
            if target == "thing"
            else self.props["ground"],
            "means": story["gift" if side == HERO else "might"],
            "at_person": target == "person",
            "is_villain": side == GM,
        }
