"""Enrichment scenes, the hero's and the villain's."""

from solo.engine.page import Beat
from solo.engine.table import Table
from solo.games.power.aspect_slots import about, category
from solo.games.power.records import Situation
from solo.games.power.rules.aspects import GM, HERO, PRIMED, Side
from solo.games.power.rules.board import Enrichment
from solo.games.power.rules.cards import FACE
from solo.games.power.rules.enrichment import begin_enrichment
from solo.games.power.rules.moves import Move
from solo.games.power.scenes.order import next_scene, open_issue
from solo.games.power.scenes.stage import Stage
from solo.games.power.scenes.stakes import Stakes, as_sentence, ask_stakes, tell_outcome
from solo.games.power.scenes.suffering import announce, illustrate, record_levels, turning_point
from solo.games.power.scenes.voice import taunt
from solo.games.power.state import State
from solo.words.slots import Value


class Framing:
    """The GM's opening for a scene. Its stakes are only offered while the opening is still hers."""

    def __init__(self, stage: Stage, framer: Side, at: int) -> None:
        self.table, self.framer = stage.table, framer
        entry = stage.entry(at)
        is_captive = stage.board.aspects[at].is_captive
        self.subjects = {"captive"} if is_captive else {entry.data["type"], category(entry), "any"}
        self.situation: Situation | None = None
        self.sketch = stage.pencils.sketch("narration", self._draw)

    def part(self, name: str) -> str:
        if self.situation is None or self.sketch.is_rewritten:
            return ""
        return self.table.vary(name, [getattr(self.situation, name)])

    def _draw(self) -> str:
        table = self.table
        if table.is_quiet:
            return ""
        self.situation = table.pick(
            "power.situations" if self.framer == HERO else "power.schemes",
            Situation,
            lambda situation: not self.subjects.isdisjoint(situation.about),
        )
        return table.vary("opening", [self.situation.text])


def enrichment(table: Table[State]) -> str:
    state = table.state
    table.begin("enrichment")
    is_splash = state.issue == 0
    open_issue(table)
    framer = state.framers.pop(0)
    scene = begin_enrichment(state.board, framer, is_splash)
    stage, before = Stage(table), list(state.board.aspects)
    framing = (_heros_scene if framer == HERO else _villains_scene)(stage, scene)
    record_levels(stage, before)
    table.cast.remember(f"{framer}_enrichment", detail="won" if scene.is_won else "lost")
    table.page.title = table.words(
        "power.title.splash" if is_splash else f"power.title.{framer}", words=framing.part("title")
    )
    return next_scene(state)


def _heros_scene(stage: Stage, scene: Enrichment) -> Framing:
    table = stage.table
    table.teach("power.rule.splash" if scene.is_splash else "power.rule.enrichment")
    first = _change(stage)
    _mention(stage, first)
    framing = Framing(stage, HERO, first.at)
    table.teach("power.rule.second.splash" if scene.is_splash else "power.rule.second")
    second = _change(stage)
    level = stage.board.aspects[first.at].level
    table.write(
        "power.play.prime" if first.kind == "raise" and level == PRIMED else f"power.play.{first.kind}",
        voice="hero",
        first_idea=framing.part("middle"),
    )
    _illustrate(stage, scene, first, second)

    win = ask_stakes(table, "power.stakes", "power.stakes.idea", framing.part("win"))
    fitting = framing.part("lose")
    lose = stage.pencils.sketch(
        "tell",
        lambda: table.words("power.stakes.gm.idea"),
        table.say("power.stakes.gm"),
        first=fitting and f"{fitting} {table.words('power.lean')}",
    )
    table.teach("power.rule.risk")
    _compare(stage, scene)
    _conclude(stage, scene, win, Stakes(lose.text, lose.is_rewritten))
    table.write("power.close.won" if scene.is_won else "power.close.lost", voice="hero", is_essential=True)
    return framing


def _villains_scene(stage: Stage, scene: Enrichment) -> Framing:
    table = stage.table
    table.teach("power.rule.meanwhile")
    first = _change(stage)
    _mention(stage, first)
    framing = Framing(stage, scene.framer, first.at)
    _illustrate(stage, scene, first, _change(stage))
    taunt(stage, "scheme")
    stage.pencils.pause("power.pause.scheme")
    stage.pencils.ink()

    win = framing.part("win") or table.words("power.stakes.villain.idea")
    table.show(Beat("tell", win, table.say("power.stakes.villain")))
    lose = ask_stakes(table, "power.opposition", "power.opposition.idea", framing.part("lose"))
    _compare(stage, scene)
    _conclude(stage, scene, Stakes(win), lose)
    table.write(
        "power.scheme.won" if scene.is_won else "power.scheme.lost", voice="villain", is_essential=True
    )
    return framing


def _change(stage: Stage) -> Move:
    move = stage.take_turn()
    if move.kind in ("raise", "ease"):
        announce(stage, move.at)
    stage.pay_debts()
    return move


def _mention(stage: Stage, move: Move) -> None:
    is_captive = stage.board.aspects[move.at].is_captive
    stage.table.mention(**about(stage.entry(move.at)), is_captive=is_captive, **_sides(stage, move))


def _sides(stage: Stage, move: Move) -> dict[str, Value]:
    """The side of the Struggle that the aspect stands for, and the one that opposes it."""
    one, other = stage.table.state.sides
    is_other = stage.entry(move.at).data["side"] == other
    return {"side": other if is_other else one, "other_side": one if is_other else other}


def _illustrate(stage: Stage, scene: Enrichment, first: Move, second: Move) -> None:
    """The opening has shown the first aspect, and the hero's own changes are the player's to write."""
    for move in (first, second):
        if move.kind == "raise" and turning_point(stage, move.at):
            continue
        is_shown = move is first and (stage.board.aspects[move.at].level == PRIMED or scene.framer == HERO)
        if move.kind in ("raise", "ease") and not is_shown:
            illustrate(stage, move.at, has_eased=move.kind == "ease")


def _compare(stage: Stage, scene: Enrichment) -> None:
    """Cards until one side wins. Each tie raises both sets of stakes."""
    table = stage.table
    while stage.board.step == "risk":
        compared = len(scene.compared)
        stage.take_turn()
        if len(scene.compared) > compared and stage.board.step == "risk":
            _show_cards(table, scene, table.words("power.tie"))
            table.teach("power.rule.tie")
            sides = "hero" if scene.framer == HERO else "opposition"
            raised = table.name(f"power.tie.{sides}", ideas=f"power.tie.{sides}.idea")
            table.show(Beat("narration", as_sentence(raised), is_own=True))
            stage.pencils.caption(f"power.tie.{sides}.answer")


def _conclude(stage: Stage, scene: Enrichment, win: Stakes, lose: Stakes) -> None:
    table = stage.table
    result = f"power.result.{scene.framer}.{'won' if scene.is_won else 'lost'}"
    _show_cards(table, scene, table.words(result, is_penalised=bool(scene.penalty)))
    stage.pay_debts()
    tell_outcome(stage.pencils, *((win, lose) if scene.is_won else (lose, win)))


def _show_cards(table: Table[State], scene: Enrichment, text: str) -> None:
    cards = [card for card in scene.compared[-1] if card]
    own, against = scene.compared[-1]
    wild = {own} & table.state.board.wilds(scene.framer)
    if scene.framer == HERO:
        wild |= {against} & table.state.board.wilds(GM)
    marked = tuple(at for at, card in enumerate(cards) if card in wild)
    table.show(Beat("mechanics", text, cards=tuple(FACE[card] for card in cards), marked=marked))
