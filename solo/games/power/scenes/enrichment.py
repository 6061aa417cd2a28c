"""Enrichment scenes, the hero's and the villain's."""

from collections.abc import Callable

from msgspec import structs

from solo.engine.page import Beat
from solo.engine.sequel import name_district
from solo.engine.table import Table
from solo.games.power.aspect_slots import about, category
from solo.games.power.records import Situation
from solo.games.power.rules.aspects import DEVASTATED, GM, HERO, PRIMED
from solo.games.power.rules.board import Enrichment
from solo.games.power.rules.cards import FACE
from solo.games.power.rules.enrichment import begin_enrichment
from solo.games.power.rules.moves import Move
from solo.games.power.scenes.directing import ask_where, ask_with_whom, old_friend, own_place, unrepeated
from solo.games.power.scenes.order import next_scene, open_issue
from solo.games.power.scenes.pencils import Sketch
from solo.games.power.scenes.plot import PlanStep
from solo.games.power.scenes.stage import Stage
from solo.games.power.scenes.stakes import (
    Stakes,
    as_sentence,
    ask_stakes,
    bring_back,
    her_stakes,
    state_stakes,
    tell_outcome,
)
from solo.games.power.scenes.suffering import announce, claim_fear, illustrate, record_levels, turning_point
from solo.games.power.scenes.voice import taunt
from solo.games.power.state import State
from solo.story.cast import Entry


class Framing:
    """A stock opening for a scene. Its title and stakes are only offered while it stands."""

    def __init__(self, stage: Stage, rows: str, at: int) -> None:
        self.stage, self.table, entry = stage, stage.table, stage.entry(at)
        is_captive = stage.board.aspects[at].is_captive
        subjects = {"captive"} if is_captive else {entry.data["type"], category(entry), "any"}
        # A captive's own rows know where it is.
        self._slots = {} if is_captive else stage.at_large()
        self._situation = (
            None
            if self.table.is_quiet
            else self.table.pick(
                rows, Situation, lambda each: not subjects.isdisjoint(each.about), **self._slots
            )
        )
        self._sketch: Sketch | None = None

    def idea(self, name: str) -> str:
        return (
            self.table.vary(name, [getattr(self._situation, name)], **self._slots) if self._situation else ""
        )

    def show(self) -> None:
        self._sketch = self.stage.pencils.sketch("narration", None, first=self.idea("text"))

    def part(self, name: str) -> str:
        return self.idea(name) if self._sketch and not self._sketch.is_rewritten else ""


def enrichment(table: Table[State]) -> str:
    state = table.state
    framer = state.framers.pop(0)
    table.mention(is_villain=framer == GM)
    table.begin("enrichment")
    is_splash = state.issue == 0
    open_issue(table)
    scene = begin_enrichment(state.board, framer, is_splash)
    stage, before = Stage(table), list(state.board.aspects)
    title = (_heros_scene if framer == HERO else _villains_scene)(stage, scene)
    record_levels(stage, before)
    table.cast.remember(f"{framer}_enrichment", detail="won" if scene.is_won else "lost")
    table.page.title = table.words(
        "power.title.splash" if is_splash else f"power.title.{framer}", words=title
    )
    return next_scene(state)


def _heros_scene(stage: Stage, scene: Enrichment) -> str:
    """Returns its title."""
    table = stage.table
    if not scene.is_splash:
        table.teach("power.rule.ladder")
    table.teach("power.rule.splash" if scene.is_splash else "power.rule.enrichment")
    first = _change_aspect(stage)
    _mention(stage, first)
    subject, framing = stage.entry(first.at), Framing(stage, "power.situations", first.at)
    loose_end = table.cast.all("hero")[-1].data.get("loose_end", "") if scene.is_splash else ""
    if loose_end:
        table.show(Beat("speech", loose_end, table.words("power.loose_end.label"), is_own=True))
    if is_capture := first.kind == "raise" and stage.board.aspects[first.at].level == DEVASTATED:
        turning_point(stage, first.at)
        title = table.words("power.heading.taken")
    else:
        title = _direct(stage, subject, framing, may_be_stock=not loose_end)
    table.teach("power.rule.second.splash" if scene.is_splash else "power.rule.second")
    second = _change_aspect(stage)
    if not is_capture and not _play(stage, first, framing, loose_end) and not framing.part("title"):
        table.establish("power.scene.set")
    _illustrate(stage, second)

    win = ask_stakes(stage, "power.stakes", "power.stakes.idea", framing.part("win"))
    fitting = framing.part("lose")
    lose = stage.pencils.sketch(
        "tell",
        lambda: table.words("power.stakes.gm.idea", **stage.at_large()),
        table.say("power.stakes.gm"),
        first=fitting and f"{fitting} {table.words('power.lean')}",
    )
    if scene.is_splash or table.sometimes("think", 0.4):
        table.teach("power.rule.thought")
        balloon = Beat("thought", label=table.thinker())
        table.write("power.think", set_as=lambda prose: structs.replace(balloon, text=prose.text))
    table.teach("power.rule.risk")
    _compare(stage, scene, lambda: {"hero": win, "gm": her_stakes(lose)})
    _conclude(stage, scene, subject, win, her_stakes(lose))
    table.write("power.close.won" if scene.is_won else "power.close.lost", voice="hero", is_essential=True)
    return framing.part("title") or (title if is_capture else unrepeated(table, title, "place"))


def _direct(stage: Stage, subject: Entry, framing: Framing, may_be_stock: bool) -> str:
    """Asks where, and with whom. Taking both of the GM's suggestions takes her opening. Returns a title."""
    table = stage.table
    if table.is_quiet:
        return ""
    table.teach("power.rule.directing")
    stock = (may_be_stock and framing.idea("place")) or table.words("power.where.idea")
    place, is_stock = ask_where(table, "power.where", subject, own_place(table, subject), stock)
    is_here = subject in stage.in_play(HERO, "relationship")
    company = subject if is_here else None if is_stock else old_friend(table)
    person = ask_with_whom(table, "power.whom", company)
    table.mention(place=place, person=person)
    if is_stock and may_be_stock and (person.id if person else "") == (subject.id if is_here else ""):
        framing.show()
    return table.words("power.title.directed")


def _play(stage: Stage, move: Move, framing: Framing, loose_end: str) -> str:
    """Asks for the scene itself, in the words that draw on most of what the player has written."""
    table, entry = stage.table, stage.entry(move.at)
    if table.is_quiet or table.settings["writing"] == "brief":
        return ""
    is_priming = move.kind == "raise" and stage.board.aspects[move.at].level == PRIMED
    wording = key = "power.play.prime" if is_priming else f"power.play.{move.kind}"
    stakes = ""
    if loose_end:
        wording = "power.play.sequel"
    elif is_priming and entry.id in table.cast.legacy:
        wording = "power.play.again"
    elif is_priming and any(
        deed.who == entry.id and deed.scene < table.page.number for deed in table.cast.done("met")
    ):
        wording = "power.play.feature"
    elif move.kind == "raise" and claim_fear(stage, move.at):
        wording = "power.play.feared"
    elif stage.board.aspects[move.at].is_captive:
        wording = "power.play.captive"
    elif stakes := bring_back(table.cast, entry):
        wording = "power.play.since"
    idea = framing.part("middle")
    return table.write(wording, key=key, voice="hero", first_idea=idea, stakes=stakes)


def _villains_scene(stage: Stage, scene: Enrichment) -> str:
    table = stage.table
    table.teach("power.rule.meanwhile")
    step = PlanStep(stage)
    first = _change_aspect(stage)
    _mention(stage, first)
    step.tell()
    framing = Framing(stage, "power.schemes", first.at)
    framing.show()
    name_district(table)
    if first.kind == "raise":
        turning_point(stage, first.at)
    _illustrate(stage, _change_aspect(stage))
    if table.sometimes("taunt", 0.3):
        taunt(stage, "scheme")

    win = framing.part("win") or table.words("power.stakes.villain.idea", **stage.at_large())
    table.show(Beat("tell", win, table.say("power.stakes.villain")))
    lose = ask_stakes(stage, "power.opposition", "power.opposition.idea", framing.part("lose"))
    _compare(stage, scene, lambda: {"opposition": lose})
    # Her stakes need no caption if the player is about to write them.
    _conclude(stage, scene, stage.villain, Stakes(), lose)
    step.settle(scene.is_won)
    key = "power.scheme.won" if scene.is_won else "power.scheme.lost"
    stakes = bring_back(table.cast, stage.villain)
    wording = f"{key}.since" if stakes else key
    is_written = table.write(wording, key=key, voice="villain", is_essential=True, stakes=stakes)
    if scene.is_won and is_written:
        table.report("power.result.gained")
    elif scene.is_won:
        table.show(Beat("narration", win, is_needed=True))
    return framing.part("title")


def _change_aspect(stage: Stage) -> Move:
    move = stage.take_turn()
    if move.kind in ("raise", "ease"):
        announce(stage, move.at, move.kind)
    stage.pay_debts()
    return move


def _mention(stage: Stage, move: Move) -> None:
    entry, is_captive = stage.entry(move.at), stage.board.aspects[move.at].is_captive
    side, other_side = sorted(stage.table.state.sides, key=lambda side: side != entry.data["side"])
    stage.table.mention(**about(entry), is_captive=is_captive, side=side, other_side=other_side)


def _illustrate(stage: Stage, second: Move) -> None:
    """The scene itself has shown the first aspect."""
    if second.kind == "ease" or (second.kind == "raise" and not turning_point(stage, second.at)):
        illustrate(stage, second.at, has_eased=second.kind == "ease")


def _compare(stage: Stage, scene: Enrichment, stakes: Callable[[], dict[str, Stakes]]) -> None:
    """Cards until one side wins. Each tie raises both sets of stakes, so the first has them stated."""
    table = stage.table
    while stage.board.step == "risk":
        compared = len(scene.compared)
        stage.take_turn()
        if len(scene.compared) > compared and stage.board.step == "risk":
            if not compared:
                for whose, each in stakes().items():
                    state_stakes(stage, whose, each)
            _show_cards(table, scene, table.words("power.tie"))
            table.teach("power.rule.tie")
            sides = "hero" if scene.framer == HERO else "opposition"
            raised = table.name(f"power.tie.{sides}", ideas=f"power.tie.{sides}.idea")
            table.report("power.tie.raised", words=as_sentence(raised))
            stage.pencils.caption(f"power.tie.{sides}.answer")


def _conclude(stage: Stage, scene: Enrichment, subject: Entry, win: Stakes, lose: Stakes) -> None:
    table = stage.table
    came, missed = (win, lose) if scene.is_won else (lose, win)
    # The reader has one set of stakes before the cards, and the other as it comes about.
    against = "gm" if scene.framer == HERO else "opposition"
    if len(scene.compared) == 1:
        state_stakes(stage, against if scene.is_won else "hero", missed)
    result = f"power.result.{scene.framer}.{'won' if scene.is_won else 'lost'}"
    _show_cards(table, scene, table.words(result, is_penalised=bool(scene.penalty)))
    if scene.penalty:
        table.teach("power.rule.penalty")
    stage.pay_debts("power.hand.won" if scene.is_won else "power.hand.lost")
    tell_outcome(stage, subject, came)


def _show_cards(table: Table[State], scene: Enrichment, text: str) -> None:
    own, against = scene.compared[-1]
    cards = [card for card in (own, against) if card]
    wild = {own} & table.state.board.wilds(scene.framer)
    if scene.framer == HERO:
        wild |= {against} & table.state.board.wilds(GM)
    marked = tuple(at for at, card in enumerate(cards) if card in wild)
    table.show(Beat("mechanics", text, cards=tuple(FACE[card] for card in cards), marked=marked))
