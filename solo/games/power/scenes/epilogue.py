"""How it ended, what became of the captives, and the Letter Column."""

from solo.engine.game import End
from solo.engine.page import Beat
from solo.engine.questions import Choice
from solo.engine.table import Table
from solo.games.power.rules.aspects import HERO
from solo.games.power.rules.conflict import settle_captives
from solo.games.power.scenes.stage import Stage
from solo.games.power.scenes.suffering import record_levels, redeem, reveal, transform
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
    if board.outcome == "victory":
        cast.befall(villain, "toppled")
    last_word = {"victory": villain.data["fall"], "defeat": cast[board.plan.id].data["triumph"]}
    words = table.vary("ending", [last_word.get(board.outcome, "")]) or table.words(
        f"power.end.{board.outcome}"
    )
    table.show(Beat("narration", words, is_needed=True))
    for at in settle_captives(board):
        cast.remember("suffering", stage.entry(at), detail=str(board.aspects[at].level))
        table.show(Beat("heading", capitalised(stage.entry(at).name)))
        if board.outcome == "victory":
            redeem(table, stage.entry(at))
        else:
            transform(stage, at)
    record_levels(stage, before)
    table.show(Beat("heading", table.words("power.heading.later")))
    table.write(f"power.last.{board.outcome}", voice="hero", is_essential=True)

    table.show(Beat("heading", table.words("power.heading.letters")))
    table.teach("power.rule.letters")
    table.write("power.fan", voice="fan")
    table.write("power.loose_end", voice="fan")
    _pundits_letter(table)
    return End(board.outcome)


def suffering_by_side(table: Table[State]) -> dict[str, int]:
    points = dict.fromkeys(table.state.sides, 0)
    for aspect in table.state.board.aspects:
        if aspect.owner == HERO:
            points[table.cast[aspect.id].data["side"]] += aspect.points
    return points


def _pundits_letter(table: Table[State]) -> None:
    """The side that suffered less is the one that the hero chose."""
    points = suffering_by_side(table)
    chosen, spent = sorted(points, key=points.__getitem__)
    choices = [Choice("1", chosen), Choice("2", spent)]
    if points[chosen] == points[spent] and table.choose("power.pundit.tie", choices) == "2":
        chosen, spent = spent, chosen
    table.mention(side=chosen, other_side=spent)
    table.report("power.pundit.count", count=points[chosen], most=points[spent])
    outcome = table.state.board.outcome
    cost = table.name("power.pundit.leads", ideas=f"power.pundit.leads.{outcome}")
    letter = table.words("power.pundit", words=cost.rstrip("."))
    table.show(Beat("speech", letter, table.words("power.pundit.name"), is_own=True))
