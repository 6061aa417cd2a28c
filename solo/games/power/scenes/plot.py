"""The Plan: making it, letting it out part by part, and the steps by which the villain pursues it."""

from functools import partial

from msgspec import structs

from solo.engine.table import Table
from solo.games.power.aspect_slots import is_motto
from solo.games.power.records import Plan, Villain
from solo.games.power.scenes.stage import Stage
from solo.games.power.state import State
from solo.games.power.views import GAINED, PLAN_PARTS
from solo.words.grammar import unstopped
from solo.words.slots import literal, slots_in

# Deeds: a step that the player named, one in which the villain was stopped, and one with rewritten stakes.
_NAMED, _DENIED, _DIVERTED = "needed", "denied", "diverted"


def make_plan(table: Table[State], villain: Villain, is_own: bool) -> Plan:
    """Around the strife aspect. The player's own villain is asked about it, with a stock Plan to go by."""
    strife = table.cast[table.state.board.strife.id]
    plans = "power.plans.life" if "life" in strife.data else "power.plans"
    plan = table.pick(plans, Plan, lambda plan: plan.type == strife.data["type"])
    if is_motto(strife):
        # The Plan's own lines are written for a motto, and the villain's for something that can be seized.
        villain = structs.replace(
            villain,
            why="" if _names_strife(villain.why) else villain.why,
            triumph="" if _names_strife(villain.triumph) else villain.triumph,
            needs=[need for need in villain.needs if not _names_strife(need)],
        )
    needs = [need for pair in zip(plan.needs, villain.needs, strict=False) for need in pair]
    plan = structs.replace(
        plan,
        why=villain.why or plan.why,
        triumph=villain.triumph or plan.triumph,
        needs=list(dict.fromkeys([*needs, *plan.needs, *villain.needs])),
    )
    if not is_own or table.is_quiet:
        return plan
    table.teach("power.rule.plot")
    own: dict[str, str] = {}
    for part in PLAN_PARTS:
        # Once the player has left the stock Plan, the rest of it no longer follows.
        stock = table.words(f"power.plot.{part}.idea") if own else table.vary(part, [getattr(plan, part)])
        if (typed := table.name(f"power.plot.{part}", suggestion=stock)) != stock or own:
            own[part] = literal(typed)
    return (
        structs.replace(plan, **own, taken="", becomes="", triumph="", needs=[], later_needs=[])
        if own
        else plan
    )


def _names_strife(line: str) -> bool:
    return any(slot.name == "strife" for slot in slots_in(line))


def reveal(stage: Stage, parts: int) -> None:
    """Brings the reader's knowledge of the Plan up to this many parts."""
    table = stage.table
    plan = table.cast[stage.board.plan.id]
    for part in PLAN_PARTS[table.state.revealed : parts]:
        label = table.say("power.plan.label", words=table.say(f"power.plan.{part}"))
        sketch = stage.pencils.sketch("panel", None, label, planned(stage, part))
        sketch.keep = partial(table.cast.remember, part, plan, None)
        sketch.keep(sketch.text)
    table.state.revealed = max(parts, table.state.revealed)
    if not table.state.board.outcome:
        table.teach("power.rule.plan")


def planned(stage: Stage, part: str) -> str:
    """The Plan's own words for something. Empty if it has none."""
    words = stage.table.cast[stage.board.plan.id].data[part]
    return stage.table.cast.respell(stage.table.vary(f"plan.{part}", [words])) if words else ""


class PlanStep:
    """What the villain is after in one scene. She tries twice for a thing, and then does without it."""

    def __init__(self, stage: Stage, is_hers: bool = True) -> None:
        self._table, cast, strife = stage.table, stage.table.cast, stage.board.strife
        self._plan = cast[stage.board.plan.id]
        # The Plan's needs change when she takes the strife aspect, and again if she loses it.
        self._phase = "held" if strife.is_captive else "freed" if strife.is_redeemed else "free"
        steps = cast.done(GAINED, _DENIED, _DIVERTED)
        turned = [deed.scene for deed in cast.done("taken", "saved") if deed.who == strife.id]
        since = [deed for deed in steps if deed.scene > max(turned, default=0)]
        tried = [deed.detail for deed in since]
        self._last = steps[-1] if steps else None
        is_again = bool(since) and since[-1].what == _DENIED and tried.count(tried[-1]) == 1
        self.need = tried[-1] if is_again else self._next(len(set(tried)))
        # A need that the player has named stands until a scene has been about it.
        named = cast.done(_NAMED, GAINED, _DENIED, _DIVERTED)[-1:]
        if named and named[0].what == _NAMED and named[0].scene > max(turned, default=0):
            self.need, is_again = named[0].detail, True
        is_open = stage.villain.is_own and not is_again
        # A fight that the hero picks is about what he goes after.
        self.is_new = is_open and (is_hers or self._table.has_answer("power.plot.need"))
        self._is_stand_in = is_open and not self.is_new
        if self.is_new:
            gained = cast.respell(since[-1].detail) if since and since[-1].what == GAINED else None
            asked = self._table.name(
                "power.plot.need", ideas=f"power.needs.{self._phase}", suggestion=self.need, last_need=gained
            )
            self.need = unstopped(asked)
            cast.remember(_NAMED, self._plan, detail=self.need)
        last = {GAINED: "gained", _DENIED: "dropped"}.get(since[-1].what, "next") if since else self._phase
        self._link = "again" if is_again else "named" if self.is_new and since else last
        self._table.mention(need=cast.respell(self.need))

    def tell(self) -> None:
        """How this step follows from the last."""
        last = self._table.cast.respell(self._last.detail) if self._last else None
        self._table.establish(f"power.step.{self._link}", last_need=last)

    def stand_aside(self) -> None:
        """A stock need gives the player's own villain her stakes, and is kept out of the panels."""
        if self._is_stand_in:
            self._table.mention(need=None)

    def settle(self, is_gained: bool, is_rewritten: bool = False) -> None:
        what = _DENIED if not is_gained else _DIVERTED if is_rewritten else GAINED
        self._table.cast.remember(what, self._plan, detail=self.need)

    def _next(self, done: int) -> str:
        listed = self._plan.data.get({"free": "needs", "held": "later_needs"}.get(self._phase, ""), [])
        own = self._table.vary("need", listed[done : done + 1])
        return own or self._table.words(f"power.needs.{self._phase}")
