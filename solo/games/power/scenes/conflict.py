"""A conflict scene: the stakes, the setup, one page of panels, and what it costs."""

from solo.engine.page import Beat
from solo.engine.table import Table
from solo.games.power.aspect_slots import about, spoken
from solo.games.power.records import Fight
from solo.games.power.rules.aspects import HERO, IMPERILED, Side
from solo.games.power.rules.board import ONCE_AND_FOR_ALL, ConflictPage
from solo.games.power.rules.conflict import begin_conflict
from solo.games.power.rules.moves import PLAYS, Move
from solo.games.power.rules.play import picker
from solo.games.power.scenes.order import next_scene
from solo.games.power.scenes.panels import Panels
from solo.games.power.scenes.showing import faces
from solo.games.power.scenes.stage import Stage
from solo.games.power.scenes.stakes import Stakes, ask_stakes, tell_outcome
from solo.games.power.scenes.suffering import (
    announce,
    illustrate,
    record_levels,
    redeem,
    turning_point,
)
from solo.games.power.scenes.voice import taunt
from solo.games.power.state import State

_PROPS = ("ground", "device", "ward")


def conflict(table: Table[State]) -> str:
    state, board = table.state, table.state.board
    table.begin("conflict")
    page = begin_conflict(board, picker(state.fights))
    stage, before, arc = Stage(table), list(board.aspects), board.arc

    props, win, lose = _pick_the_fight(stage, page.picker)
    _set_up(stage)
    _play_the_page(stage, page, Panels(stage, props))
    _take_consequences(stage, page, win, lose)
    record_levels(stage, before)
    _report_arc(table, range(arc + 1, board.arc + 1))
    if arc < board.arc == ONCE_AND_FOR_ALL:
        table.teach("power.rule.finale")
    _close(stage, page)

    state.fights += 1
    table.cast.remember("page", detail="won" if page.victor == HERO else "lost")
    return next_scene(state)


def _pick_the_fight(stage: Stage, side: Side) -> tuple[dict[str, str], Stakes, Stakes]:
    """Returns the fight's props, the hero's stakes and the GM's."""
    table = stage.table
    if table.is_quiet:
        return {}, Stakes(), Stakes()
    table.teach("power.rule.losing")
    fights: list[Fight] = []

    def draw() -> str:
        fights.append(table.pick("power.fights", Fight, lambda fight: fight.picker == side))
        return table.vary("opening", [fights[-1].text])

    opening = stage.pencils.sketch("narration", draw)
    stage.pencils.pause(f"power.pause.{side}")
    stage.pencils.ink()

    def part(name: str) -> str:
        hers = "" if opening.is_rewritten else table.vary(name, [getattr(fights[-1], name)])
        return hers or table.words(f"power.fight.{name}")

    props = {name: part(name) for name in _PROPS}
    table.mention(**props)
    table.page.title = part("title")
    lose = Stakes(part("lose"))
    table.show(Beat("tell", lose.text, table.say("power.stakes.gm")))
    return props, ask_stakes(table, "power.stakes.fight", "power.fight.win", part("win")), lose


def _set_up(stage: Stage) -> None:
    table, board = stage.table, stage.board
    while board.step == "ready":
        if board.turn == HERO:
            table.teach("power.rule.ready")
        move = stage.take_turn()
        if move.kind == "ready":
            _suffer(stage, move)
    stage.pay_debts()
    while board.step == "trim":
        stage.take_turn()


def _play_the_page(stage: Stage, page: ConflictPage, panels: Panels) -> None:
    table, board = stage.table, stage.board
    table.teach("power.rule.respond")
    table.show(Beat("heading", table.words("power.heading.page", names=stage.villain)))
    while page.victor is None:
        side, easing = board.turn, page.easing
        if side == HERO and board.step == "open":
            table.teach("power.rule.open")
        elif side == HERO:
            table.explain(table.say("power.rule.respond"))
            table.teach("power.rule.assess")
        move = stage.take_turn()
        if move.kind in PLAYS:
            if easing is not None:
                announce(stage, easing)
                illustrate(stage, easing, has_eased=True)
            panels.draw(side, move)
        elif move.kind == "raise":
            _suffer(stage, move, is_chosen=side == HERO)
        stage.pay_debts()


def _suffer(stage: Stage, move: Move, is_chosen: bool = False) -> None:
    """An aspect has risen. The hero who gambles with one is asked what that looks like."""
    announce(stage, move.at)
    is_dire = is_chosen and stage.board.aspects[move.at].level >= IMPERILED
    is_told = is_dire and stage.table.write("power.price", voice="hero", **about(stage.entry(move.at)))
    if not turning_point(stage, move.at) and not is_told:
        illustrate(stage, move.at)


def _take_consequences(stage: Stage, page: ConflictPage, win: Stakes, lose: Stakes) -> None:
    table = stage.table
    is_won = page.victor == HERO
    table.show(Beat("heading", table.words("power.heading.aftermath")))
    if is_won:
        stage.pencils.caption("power.yield.proud" if _was(stage, "proud") else "power.yield.gm")
    else:
        stage.pencils.caption("power.yield.hero")
    table.report("power.result.page.won" if is_won else "power.result.page.lost")
    tell_outcome(stage.pencils, *((win, lose) if is_won else (lose, win)))
    table.teach("power.rule.victor" if is_won else "power.rule.vanquished")

    move = stage.take_turn()
    if move.kind == "redeem":
        redeem(table, stage.entry(move.at))
    elif move.kind == "relieve":
        announce(stage, move.at)
        illustrate(stage, move.at, has_eased=True)
    elif move.kind == "target":
        if not is_won and _was(stage, "mercy"):
            stage.pencils.caption("power.mercy")
        _suffer(stage, move)
    if not is_won:
        taunt(stage, "gloat")
    stage.pay_debts()


def _close(stage: Stage, page: ConflictPage) -> None:
    table = stage.table
    reasons = _reasons(stage)
    for reason in reasons:
        table.explain(reason)
    table.teach("power.rule.why")
    if stage.pencils.pause("power.pause.page", "why") == "why":
        for reason in reasons:
            table.show(Beat("tell", reason))
    result = stage.board.outcome or ("won" if page.victor == HERO else "lost")
    table.write(f"power.after.{result}", voice="hero", is_essential=True)


def _reasons(stage: Stage) -> list[str]:
    """Why she played as she did: each reason once, with the cards and aspects it explains."""
    table = stage.table
    things: dict[str, dict[str, None]] = {}
    for move, reason in stage.decisions:
        thing = spoken(stage.entry(move.at)).name if move.at >= 0 else faces(filter(None, [move.card]))
        things.setdefault(reason, {})[thing] = None
    return [table.say(f"power.why.{reason}", names=", ".join(names)) for reason, names in things.items()]


def _was(stage: Stage, reason: str) -> bool:
    return bool(stage.decisions) and stage.decisions[-1].reason == reason


def _report_arc(table: Table[State], spaces: range) -> None:
    if spaces:
        names = ", ".join(table.say(f"power.arc.name.{space}") for space in spaces)
        table.report(
            "power.arc", title=names, words=" ".join(table.say(f"power.arc.change.{s}") for s in spaces)
        )
