"""How it ended, what became of the captives, and the Letter Column."""

from solo.engine.game import End
from solo.engine.page import Beat
from solo.engine.questions import Choice
from solo.engine.table import Table
from solo.games.power.aspect_slots import about
from solo.games.power.rules.aspects import HERO, Aspect
from solo.games.power.rules.conflict import settle_captives
from solo.games.power.scenes.fates import redeem, transform
from solo.games.power.scenes.pencils import drop_empty_headings
from solo.games.power.scenes.plot import planned, reveal
from solo.games.power.scenes.stage import SPARED, SPENT, Stage
from solo.games.power.scenes.suffering import record_levels
from solo.games.power.state import State
from solo.games.power.views import PLAN_PARTS
from solo.text import capitalised


def epilogue(table: Table[State]) -> End:
    board, cast = table.state.board, table.cast
    table.begin("epilogue")
    table.page.act = table.words("power.act.epilogue")
    table.page.title = table.words(f"power.title.{board.outcome}")
    stage, before, villain = Stage(table), list(board.aspects), cast.all("villain")[-1]

    reveal(stage, len(PLAN_PARTS))
    words = planned(stage, "triumph") if board.outcome == "defeat" else ""
    if board.outcome == "victory":
        cast.befall(villain, "toppled")
        words = table.vary("ending", [villain.data["fall"]])
    table.show(Beat("narration", words or table.words(f"power.end.{board.outcome}"), is_needed=True))
    if board.outcome == "escape":
        _tell_what_was_saved(stage)
    for at in settle_captives(board):
        cast.remember("suffering", stage.entry(at), detail=str(board.aspects[at].level))
        table.show(Beat("heading", capitalised(stage.entry(at).name)))
        if board.outcome == "victory":
            redeem(stage, at)
        else:
            transform(stage, at)
    record_levels(stage, before)
    table.show(Beat("heading", table.words("power.heading.later")))
    key, is_dead = f"power.last.{board.outcome}", not cast.all("self")[0].is_alive
    table.write(
        "power.last.dead" if is_dead else key, key=key, voice="" if is_dead else "hero", is_essential=True
    )

    table.show(Beat("heading", table.words("power.heading.letters")))
    table.teach("power.rule.letters")
    table.write("power.fan", voice="fan")
    table.write("power.loose_end", voice="fan")
    _pundits_letter(table, before)
    drop_empty_headings(table.page)
    return End(board.outcome)


def _tell_what_was_saved(stage: Stage) -> None:
    for at in (at for at, aspect in enumerate(stage.board.aspects) if aspect.is_redeemed):
        entry = stage.entry(at)
        stage.table.show(Beat("heading", capitalised(entry.name)))
        stage.table.establish("power.end.saved", words=entry.data.get("became"), **about(entry))


def _tally(table: Table[State], aspects: list[Aspect], side: str) -> tuple[int, int]:
    """The steps of Suffering that the hero chose for this side, less those eased; then all that it bore."""
    cast = table.cast
    its = {
        each.id: each.points for each in aspects if each.owner == HERO and cast[each.id].data["side"] == side
    }
    steps = [1 if deed.what == SPENT else -1 for deed in cast.done(SPENT, SPARED) if deed.who in its]
    return sum(steps), sum(its.values())


def _pundits_letter(table: Table[State], aspects: list[Aspect]) -> None:
    """The side that the hero spent less is the one that he chose. `aspects` are as at the last page."""
    points = {side: _tally(table, aspects, side) for side in table.state.sides}
    chosen, spent = sorted(points, key=points.__getitem__)
    choices = [Choice("1", chosen), Choice("2", spent)]
    if points[chosen] == points[spent] and table.choose("power.pundit.tie", choices) == "2":
        chosen, spent = spent, chosen
    table.mention(side=chosen, other_side=spent)
    if points[chosen][0] == points[spent][0]:
        table.report(
            "power.pundit.count",
            count=points[chosen][1],
            most=points[spent][1],
            is_tied=points[chosen] == points[spent],
        )
    else:
        table.report("power.pundit.choices", count=points[chosen][0], most=points[spent][0])
    outcome = table.state.board.outcome
    cost = table.name("power.pundit.leads", ideas=f"power.pundit.leads.{outcome}")
    letter = table.words("power.pundit", words=cost.rstrip("."))
    table.show(Beat("speech", letter, table.words("power.pundit.name"), is_own=True))
