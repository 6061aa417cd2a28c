"""Where a game can go: phases that cannot be reached, loops that ask nothing, and games that cannot end."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from solo.packs.rules.names import RULES, Fault, steps_in
from solo.packs.rules.rulebook import Rulebook
from solo.packs.rules.shape import MAX_COUNT, PLAYER
from solo.packs.rules.sources import CHOICE
from solo.packs.rules.steps import (
    ACT,
    CHANGE,
    COMPARISONS,
    Condition,
    Step,
    names_in,
    parse_condition,
    parse_step,
)

# The section of the rules that holds the steps which each verb leads to.
_LEADS_TO = {ACT: "actions", "check": "checks", "draw": "sources", "answer": "sources"}
_END = ""


def faults_in_flow(book: Rulebook) -> Iterator[Fault]:
    """For a rulebook with no other fault. What is in doubt passes, and the limits stop it in play."""
    flow = _Flow(book)
    phases = list(book.rules.phases)
    reached = _spread(phases[:1], flow.following)
    for name in phases:
        if name not in reached:
            text = f"The phase '{name}' cannot be reached. Add a step 'go {name}', or a 'next'."
            yield (RULES, "phases", name), text
    for name in flow.endings_at_start():
        text = f"'{name}' is so from the start, and would end the game at its first step."
        yield (RULES, "endings", name), text
    told: set[str] = set()
    for name in (each for each in phases if each in reached):
        if name in told or name not in (onward := _spread(flow.following(name), flow.following)):
            continue
        silent = _spread(flow.silently_following(name), flow.silently_following)
        if name in silent and not flow.is_counted(name):
            text = f"The phase '{name}' is in a loop that asks nothing. Give it a 'write' or an 'answer'."
            yield (RULES, "phases", name), text
            told |= silent
        elif _END not in onward and not flow.has_ending(onward):
            cure = "Add an 'end', an 'until', or an ending whose condition these steps can bring about."
            yield (RULES, "phases", name), f"The game cannot end once it is in '{name}'. {cure}"
            told |= onward


def _spread(starts: Iterable[str], following: Callable[[str], Iterable[str]]) -> set[str]:
    waiting = list(starts)
    found = set(waiting)
    while waiting:
        waiting += (fresh := set(following(waiting.pop())) - found)
        found |= fresh
    return found


class _Flow:
    def __init__(self, book: Rulebook) -> None:
        self.book, self.phases = book, book.rules.phases
        self._under: defaultdict[str, list[Step]] = defaultdict(list)
        for place, step in steps_in(book):
            owner = f"{place[1]}/{place[2]}" if place[0] == RULES else f"sources/{place[0]}"
            self._under[owner].append(parse_step(step))
        self._bounds = self._bounds_after([step for steps in self._under.values() for step in steps])
        self.steps, self.following = cache(self._steps), cache(self._following)

    def asks(self, phase: str) -> bool:
        return self.phases[phase].until.lower() == PLAYER or any(
            step.verb in ("write", "jot", "answer", "title", "gain", "lose")
            or (step.verb == "draw" and self.book.decks[step.name].way == CHOICE)
            for step in self.steps(phase)
        )

    def is_counted(self, phase: str) -> bool:
        """It repeats only so many times."""
        others = self.following(phase) - {phase}
        return bool(self.phases[phase].times) and phase not in _spread(others, self.silently_following)

    def silently_following(self, phase: str) -> set[str]:
        return set() if phase == _END or self.asks(phase) else self.following(phase)

    def endings_at_start(self) -> list[str]:
        """Unless the first step may change that."""
        start, first = self._bounds_after([]), self._under[f"phases/{next(iter(self.phases))}"][:1]
        if any(step.verb not in ("say", "teach", "write", "jot", "title") for step in first):
            return []
        conditions = {name: parse_condition(each) for name, each in self.book.rules.endings.items()}
        return [
            name
            for name, each in conditions.items()
            if self._may_hold(each, start) and all(clause.how != "is" for clause in each or ())
        ]

    def has_ending(self, phases: set[str]) -> bool:
        changed = {step.name for phase in phases for step in self.steps(phase)}
        endings = map(parse_condition, self.book.rules.endings.values())
        return any(
            self._may_hold(each)
            and any(changed & set(names_in(clause.name, clause.other)) for clause in each or ())
            for each in endings
        )

    def _steps(self, phase: str) -> list[Step]:
        """All that may be taken in it, by way of its actions, checks and prompts."""

        def live(owner: str) -> list[Step]:
            return [step for step in self._under[owner] if self._may_hold(step.condition)]

        def called(owner: str) -> list[str]:
            return [f"{_LEADS_TO[step.verb]}/{step.name}" for step in live(owner) if step.verb in _LEADS_TO]

        return [step for owner in _spread([f"phases/{phase}"], called) for step in live(owner)]

    def _following(self, name: str) -> set[str]:
        if name == _END:
            return set()
        phase, steps = self.phases[name], self.steps(name)
        found = {step.name if step.verb == "go" else _END for step in steps if step.verb in ("go", "end")}
        if any(step.verb in ("go", "end") and step.condition == () for step in self._under[f"phases/{name}"]):
            return found
        if phase.times or phase.until.lower() in ("", PLAYER) or self._may_hold(parse_condition(phase.until)):
            found.add(self.book.rules.phase_after(name))
        return found | {name} if phase.repeats else found

    def _bounds_after(self, steps: list[Step]) -> dict[str, tuple[int, int]]:
        """The least and most that each counter, list and deck can come to."""
        rules = self.book.rules
        bounds = {name: (each.start, each.start) for name, each in rules.counters.items()}
        bounds |= dict.fromkeys(rules.lists, (0, 0))
        bounds |= {name: (len(deck.pile), len(deck.pile)) for name, deck in self.book.decks.items()}
        for step in steps:
            if step.verb == "gain":
                bounds[step.name] = (0, rules.lists[step.name].most)
            elif step.verb in ("draw", "answer") and self.book.decks[step.name].is_dealt:
                bounds[step.name] = (0, bounds[step.name][1])
            elif step.verb == CHANGE:
                counter, (low, high) = rules.counters[step.name], bounds[step.name]
                if not isinstance(step.amount, int):
                    ends = [-MAX_COUNT, MAX_COUNT]
                else:
                    ends = [step.amount * {"=": 1, "+": 2 * MAX_COUNT, "-": -2 * MAX_COUNT}[step.how]]
                bounds[step.name] = (max(min(low, *ends), counter.least), min(max(high, *ends), counter.most))
        return bounds

    def _may_hold(self, condition: Condition, bounds: dict[str, tuple[int, int]] | None = None) -> bool:
        bounds = bounds or self._bounds
        for name, how, other, is_denied in condition or ():
            if how != "is":
                low, high = bounds[name]
                least, most = (other, other) if isinstance(other, int) else bounds[other]
                differences = (low - most, high - least, min(max(0, low - most), high - least))
                if all(COMPARISONS[how](each, 0) == is_denied for each in differences):
                    return False
        return condition is not None
