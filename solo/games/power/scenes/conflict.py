"""A conflict scene: the setup, one page of panels, and what it costs."""

from solo.engine.page import Beat
from solo.engine.table import Table
from solo.games.power.aspect_slots import SPOILED, about, is_motto, spoken
from solo.games.power.rules.aspects import DEVASTATED, GM, HERO, IMPERILED
from solo.games.power.rules.board import ONCE_AND_FOR_ALL, ConflictPage
from solo.games.power.rules.cards import faces
from solo.games.power.rules.conflict import begin_conflict
from solo.games.power.rules.moves import PLAYS, Move, legal_moves
from solo.games.power.rules.play import picker
from solo.games.power.rules.view import excess, view_of
from solo.games.power.scenes.fates import redeem
from solo.games.power.scenes.fight import Bout, pick_her_fight, pick_his_fight
from solo.games.power.scenes.order import next_scene
from solo.games.power.scenes.panels import Panels
from solo.games.power.scenes.pencils import drop_empty_headings, unasked
from solo.games.power.scenes.plot import PlanStep
from solo.games.power.scenes.stage import Stage
from solo.games.power.scenes.stakes import as_sentence, bring_back, her_stakes, tell_outcome
from solo.games.power.scenes.suffering import announce, claim_fear, illustrate, record_levels, turning_point
from solo.games.power.scenes.voice import taunt
from solo.games.power.state import State
from solo.words.slots import Value

# For this many scenes, only a question about their own subject may bring up stakes that came true.
_STAKES_REST = 3


def conflict(table: Table[State]) -> str:
    state, board = table.state, table.state.board
    table.begin("conflict")
    page = begin_conflict(board, picker(state.fights))
    stage, before, arc = Stage(table), list(board.aspects), board.arc
    step = PlanStep(stage, is_hers=page.picker == GM)

    table.teach("power.rule.losing")
    warned: set[str] = set()
    _warn_of_the_end(table, warned)
    if table.is_quiet:
        bout = Bout("villain", stage.villain, stage.villain)
    elif page.picker == GM:
        bout = pick_her_fight(stage, step)
    else:
        if step.is_new:
            step.tell()
        bout = pick_his_fight(stage)
        step.stand_aside()
    if board.plan.level == IMPERILED and arc < ONCE_AND_FOR_ALL:
        table.tell("power.too_soon", count=arc)
    if board.strife.is_captive and arc == ONCE_AND_FOR_ALL:
        table.teach("power.rule.rescue")
    _set_up(stage)
    _play_the_page(stage, page, Panels(stage, bout), warned)
    _take_consequences(stage, page, bout)
    # In a fight of his she risks nothing of the Plan's, but may still gain.
    if GM in (page.picker, page.victor):
        step.settle(page.victor == GM, her_stakes(bout.her_stakes).is_rewritten)
    record_levels(stage, before)
    _report_arc(table, range(arc + 1, board.arc + 1))
    if arc < board.arc == ONCE_AND_FOR_ALL:
        table.teach("power.rule.finale")
    _close(stage, page)
    drop_empty_headings(table.page)

    state.fights += 1
    table.cast.remember("page", detail="won" if page.victor == HERO else "lost")
    return next_scene(state)


def _warn_of_the_end(table: Table[State], warned: set[str]) -> None:
    """Once for each ending. Her assessing can bring one within reach in mid-page."""
    for outcome in view_of(table.state.board, HERO).endings:
        if outcome not in warned:
            warned.add(outcome)
            table.tell(f"power.last_fight.{outcome}")


def _teach_the_move(table: Table[State], page: ConflictPage) -> None:
    """Assessing waits for his second panel, unless he needs it sooner."""
    view = view_of(table.state.board, HERO)
    if view.step == "open":
        table.teach("power.rule.open")
        return
    table.teach("power.rule.respond")
    table.explain(table.say("power.rule.change"))
    if page.played[HERO] or not any(move.kind in PLAYS for move in legal_moves(view)):
        table.teach("power.rule.assess")


def _set_up(stage: Stage) -> None:
    table, board = stage.table, stage.board
    while board.step == "ready":
        if board.turn == HERO:
            table.teach("power.rule.ladder")
            table.explain(table.say("power.rule.ready"))
        move = stage.take_turn()
        if move.kind == "ready":
            _suffer(stage, move)
    stage.pay_debts()
    if over := excess(board, GM):
        table.tell("power.trimmed", count=len(board.hands[GM]), most=len(board.hands[GM]) - over)
    while board.step == "trim":
        stage.take_turn()


def _play_the_page(stage: Stage, page: ConflictPage, panels: Panels, warned: set[str]) -> None:
    table, board = stage.table, stage.board
    heading = Beat("heading", table.words("power.heading.page", names=panels.bout.foe))
    table.show(heading)
    while page.victor is None:
        side, easing = board.turn, page.easing
        if side == HERO and not table.is_quiet:
            _warn_of_the_end(table, warned)
            _teach_the_move(table, page)
        move = stage.take_turn()
        if move.kind in PLAYS:
            if easing is not None:
                announce(stage, easing, "ease")
            panels.draw(side, move)
        elif move.kind == "raise":
            _suffer(stage, move, is_chosen=side == HERO)
            panels.note_risk(move.at)
            if board.aspects[move.at].level == DEVASTATED:
                # The capture has had a heading of its own.
                table.show(heading)
        stage.pay_debts()


def _suffer(stage: Stage, move: Move, is_chosen: bool = False, is_needed: bool = False) -> None:
    """An aspect has risen. The hero who gambles with one is asked what that looks like."""
    table, aspect = stage.table, stage.board.aspects[move.at]
    announce(stage, move.at, move.kind)
    if turning_point(stage, move.at):
        return
    if is_chosen and (stage.is_written or aspect.level == IMPERILED):
        wording = "power.price.feared" if claim_fear(stage, move.at) else "power.price"
        slots = about(stage.entry(move.at))
        if table.write(wording, key="power.price", voice="hero", is_essential=stage.is_written, **slots):
            return
    illustrate(stage, move.at, is_needed=is_needed)


def _take_consequences(stage: Stage, page: ConflictPage, bout: Bout) -> None:
    """The vanquished tells his own defeat, and the victor his stakes and what he does with the victory."""
    table, his, hers = stage.table, bout.his_stakes, her_stakes(bout.her_stakes)
    is_won = page.victor == HERO
    table.show(Beat("heading", table.words("power.heading.aftermath")))
    table.report("power.result.page.won" if is_won else "power.result.page.lost")
    if is_won:
        tell_outcome(stage, bout.subject, his)
        if hers.is_rewritten:
            table.report("power.result.missed", words=as_sentence(hers.text))
        if not table.write("power.spoils", voice="hero", set_as=unasked, stakes=as_sentence(his.text)):
            stage.pencils.caption(
                "power.yield.proud"
                if bout.is_duel and _last_reason_was(stage, "proud")
                else "power.yield.gm",
                **_aim(stage, bout),
            )
    else:
        if not table.write("power.defeat", voice="hero", set_as=unasked, is_essential=stage.is_written):
            stage.pencils.caption("power.yield.hero", **_aim(stage, bout))
        tell_outcome(stage, stage.villain, hers)
    table.teach("power.rule.victor" if is_won else "power.rule.vanquished")

    move = stage.take_turn()
    for at, aspect in enumerate(stage.board.aspects):
        if is_won and aspect.owner == GM and not aspect.is_plan and at in (stage.aim, move.at):
            table.cast.remember(SPOILED, stage.entry(at))
    if move.kind == "redeem":
        redeem(stage, move.at)
    elif move.kind == "relieve":
        announce(stage, move.at, move.kind)
        if not table.write("power.reach", key="power.hurt", voice="hero", **about(stage.entry(move.at))):
            illustrate(stage, move.at, has_eased=True, is_needed=True)
    elif move.kind == "target":
        if not is_won and _last_reason_was(stage, "mercy"):
            stage.pencils.caption("power.mercy", **stage.at_large())
        is_hurt = is_won and stage.board.aspects[move.at].level < DEVASTATED
        if is_hurt and table.write("power.hurt", voice="hero", **about(stage.entry(move.at))):
            announce(stage, move.at, move.kind)
            turning_point(stage, move.at)
        else:
            _suffer(stage, move, is_needed=True)
    if not is_won and bout.is_duel and table.sometimes("gloat", 0.5):
        taunt(stage, "gloat")
    stage.pay_debts()


def _aim(stage: Stage, bout: Bout) -> dict[str, Value]:
    """Slots for the page's last caption, which may name the captive that he came for."""
    is_motto_held = bout.kind == "rescue" and is_motto(bout.subject)
    return stage.mottoes() | ({"aspect": stage.as_thing(bout.subject)} if is_motto_held else {})


def _close(stage: Stage, page: ConflictPage) -> None:
    table = stage.table
    for reason in _reasons(stage):
        table.explain(reason)
    table.tell("power.rule.why")
    key = f"power.after.{stage.board.outcome or ('won' if page.victor == HERO else 'lost')}"
    stakes = "" if stage.board.outcome else bring_back(table.cast, rest=_STAKES_REST)
    table.write(
        f"{key}.since" if stakes else key,
        key=key,
        voice="hero",
        is_essential=True,
        stakes=stakes,
        **stage.mottoes(),
    )


def _reasons(stage: Stage) -> list[str]:
    """Why she played as she did: each reason once, with the cards and aspects it explains."""
    table = stage.table
    things: dict[str, dict[str, None]] = {}
    for move, reason in stage.decisions:
        thing = spoken(stage.entry(move.at)).name if move.at >= 0 else faces(filter(None, [move.card]))
        things.setdefault(reason, {})[thing] = None
    return [table.say(f"power.why.{reason}", names=", ".join(names)) for reason, names in things.items()]


def _last_reason_was(stage: Stage, reason: str) -> bool:
    return bool(stage.decisions) and stage.decisions[-1].reason == reason


def _report_arc(table: Table[State], spaces: range) -> None:
    if spaces:
        names = ", ".join(table.say(f"power.arc.name.{space}") for space in spaces)
        changes = " ".join(table.say(f"power.arc.change.{space}") for space in spaces)
        table.report("power.arc", title=names, words=changes)
        table.tell("power.arc.changes", words=changes)
    if len(spaces) > 1:
        table.teach("power.rule.pace")
