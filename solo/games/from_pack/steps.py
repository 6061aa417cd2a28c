"""Taking the steps of a game from a pack."""

from collections.abc import Iterable

from msgspec import structs

from solo.games.from_pack import lists, prompts
from solo.games.from_pack.stage import Runaway, Stage
from solo.games.from_pack.views import label
from solo.packs.rules.shape import Steps
from solo.packs.rules.steps import ACT, CHANGE, Dice, Step, parse_amount, parse_band, parse_step
from solo.words.wording import OPTIONAL

# Of actions, checks and prompts, one within another.
MAX_DEPTH = 30


def run(stage: Stage, steps: Iterable[str]) -> None:
    """It stops at an ending, or at a step that goes to another phase."""
    stage.depth += 1
    if stage.depth > MAX_DEPTH:
        raise Runaway(stage.book, stage.state, f"{MAX_DEPTH} steps one within another")
    for step in map(parse_step, steps):
        if stage.is_over:
            break
        stage.spend()
        if not stage.state.holds(stage.book, step.condition):
            continue
        why = _why_rolled(stage, step) if isinstance(step.times, Dice) else ""
        for _ in range(stage.amount(step.times, step.name, why)):
            _take(stage, step)
            stage.look_for_ending()
            if stage.is_over:
                break
            stage.spend(step.times != 1)
    stage.depth -= 1


def _why_rolled(stage: Stage, step: Step) -> str:
    say = stage.table.say
    if step.verb in ("draw", "answer"):
        return say("game.times.cards")
    return say("game.times", typed=label(say, "check", step.name))


def _take(stage: Stage, step: Step) -> None:
    table, name = stage.table, step.name
    match step.verb:
        case "say":
            stage.narrate(table.words(name))
        case "teach":
            table.teach(name)
        case "write" | "jot":
            table.write(
                name,
                is_essential=not stage.has_written,
                ideas=stage.ideas_for(name),
                set_as=lambda prose: structs.replace(prose, question="") if step.verb == "jot" else prose,
            )
            stage.has_asked = stage.has_written = True
        case "title":
            stage.entitle("" if table.is_quiet else table.name(name))
            stage.has_asked = True
        case "draw" | "answer":
            prompts.take(stage, name, is_asked=step.verb == "answer")
        case "shuffle" | "return":
            prompts.put_back(stage, name, step.how, is_all=step.verb == "shuffle")
        case "gain":
            lists.gain(stage, name)
        case "lose":
            lists.lose(stage, name)
        case "check":
            _check(stage, name)
        case "go":
            stage.going = name
        case "end":
            stage.state.outcome = name
        case verb if verb == CHANGE:
            stage.change(name, step.how, step.amount)
        case verb if verb == ACT:
            run(stage, stage.book.rules.actions[name])


def _check(stage: Stage, name: str) -> None:
    check, table = stage.book.rules.checks[name], stage.table
    dice = parse_amount(check.dice)
    assert isinstance(dice, Dice)
    stage.state.count(name, "checks")
    why = table.words(f"game.check.{name}", OPTIONAL) or label(table.say, "check", name)
    faces, total = stage.throw(name, dice, why)
    # What each die does is told once, with the roll.
    outer, stage.gathered = stage.gathered, {dice.many: None} if isinstance(dice.many, str) else {}
    for face in faces if check.each else ():
        if steps := _band(stage, check.each, face):
            run(stage, steps)
    changed, stage.gathered = stage.gathered, outer
    stage.show_throw(dice, faces, total, why, *stage.readings(changed))
    stage.look_for_ending()
    run(stage, _band(stage, check.total, total))


def _band(stage: Stage, bands: dict[str, Steps], number: int) -> Steps:
    """Those of the first that holds it."""
    stage.spend(len(bands) // 10)
    for band, steps in bands.items():
        low, high = parse_band(band)
        if (low is None or stage.value(low) <= number) and (high is None or number <= stage.value(high)):
            return steps
    return []
