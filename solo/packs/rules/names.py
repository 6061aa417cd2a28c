"""Whether every step of a rulebook can be read, and names only what is there."""

from collections.abc import Callable, Collection, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from solo.engine.cards import face_of
from solo.engine.settings import SHARED
from solo.errors import did_you_mean
from solo.packs.rules.rulebook import Rulebook
from solo.packs.rules.shape import MAX_NAMED, MAX_PROMPTS, PLAYER, PROMPTS, is_prompts
from solo.packs.rules.sources import CARDS, CHOICE, WAYS, cards_meant
from solo.packs.rules.steps import (
    ACT,
    CHANGE,
    VERBS,
    Condition,
    Dice,
    Misread,
    is_free_name,
    names_in,
    parse_amount,
    parse_band,
    parse_condition,
    parse_step,
)
from solo.text import quoted

# "rules" or a table's id, and then keys and positions.
Place = tuple[str | int, ...]
Fault = tuple[Place, str]

RULES = "rules"
_MOST_CHOICES = 30


def steps_in(book: Rulebook) -> Iterator[tuple[Place, str]]:
    rules = book.rules
    lists: list[tuple[Place, Sequence[str]]] = [
        *(((RULES, "actions", name), steps) for name, steps in rules.actions.items()),
        *(((RULES, "phases", name, "steps"), phase.steps) for name, phase in rules.phases.items()),
    ]
    for name, check in rules.checks.items():
        for way, bands in (("total", check.total), ("each", check.each)):
            lists += [((RULES, "checks", name, way, band), steps) for band, steps in bands.items()]
    for name, source in book.sources.items():
        lists.append(((RULES, "sources", name, "again"), source.again))
        lists += [((RULES, "sources", name, "cards", cards), steps) for cards, steps in source.cards.items()]
        for index, prompt in enumerate(book.prompts[name]):
            later = [((name, index, "again", turn), visit) for turn, visit in enumerate(prompt.again)]
            for place, visit in [((name, index), prompt), *later]:
                lists += [((*place, "do"), visit.do), ((*place, "then"), visit.then)]
    return (((*place, at), step) for place, steps in lists for at, step in enumerate(steps))


def faults_in(book: Rulebook) -> list[Fault]:
    if faults := list(_too_many(book)):
        return faults
    names = _Names(book)
    names.check_definitions()
    for place, step in steps_in(book):
        names.check(place, names.step, step)
    # These parse the steps, which must be sound by now.
    if not names.faults:
        names.check_decks()
        names.check_circles()
    return names.faults


def _too_many(book: Rulebook) -> Iterator[Fault]:
    for section in book.rules.__struct_fields__[1:]:
        if len(getattr(book.rules, section)) > MAX_NAMED:
            yield (RULES, section), f"A game may have {MAX_NAMED} {section} at most."
    if sum(len(book.tables.get(name, ())) for name in book.sources) > MAX_PROMPTS:
        yield (PROMPTS,), f"A game may have {MAX_PROMPTS:,} prompts at most."


class _Names:
    def __init__(self, book: Rulebook) -> None:
        self.book, self.rules = book, book.rules
        self.faults: list[Fault] = []
        self._numbers = [*self.rules.counters, *self.rules.lists, *book.sources]

    def check(self, place: Place, read: Callable[[str], object], typed: str) -> None:
        try:
            read(typed)
        except Misread as fault:
            self.faults.append((place, str(fault)))

    def fault(self, text: str, *place: str) -> None:
        self.faults.append((place, text))

    def check_definitions(self) -> None:
        rules, fault = self.rules, self.fault
        if not rules.phases:
            fault("These rules have no phases. Add some, or name a rule set, as in 'rules: deck'.", RULES)
        for section in ("settings", "counters", "lists", "checks", "actions", "phases", "endings"):
            for name in (each for each in getattr(rules, section) if not is_free_name(each)):
                text = f"{quoted(name)} cannot be a name. It is not one word, or the rules use it."
                fault(text, RULES, section, name)
        for name in rules.lists.keys() & rules.counters.keys():
            fault(f"'{name}' is a counter too. Rename one.", RULES, "lists", name)
        for name, values in rules.settings.items():
            if name in SHARED or not values or not all(it.isalnum() and it == it.lower() for it in values):
                text = f"A setting is a list of small words, and is not called {', '.join(SHARED)}."
                fault(text, RULES, "settings", name)
        for name, counter in rules.counters.items():
            place = (RULES, "counters", name)
            self.check((*place, "shown"), self.condition, counter.shown)
            if not counter.least <= counter.start <= counter.most:
                fault(f"'{name}' starts at {counter.start}, outside its least and most.", *place)
        for name, source in rules.sources.items():
            place = (RULES, "sources", name)
            if not is_prompts(name):
                fault(f"Call this 'prompts.{name}': here, in its steps, and as a table.", *place)
            self.check((*place, "by"), self.way, source.by)
            for cards in source.cards:
                self.check((*place, "cards", cards), cards_meant, cards)
            if source.by.lower() == CARDS:
                self.check((*place, "only"), cards_meant, source.only)
        for name, check in rules.checks.items():
            self.check((RULES, "checks", name, "dice"), self.dice, check.dice)
            for way, bands in (("total", check.total), ("each", check.each)):
                for band in bands:
                    self.check((RULES, "checks", name, way, band), self.band, band)
        for name, phase in rules.phases.items():
            place = (RULES, "phases", name)
            self.check((*place, "times"), self.amount, phase.times or "1")
            if phase.until.lower() not in ("", PLAYER):
                self.check((*place, "until"), self.condition, phase.until)
            self.check((*place, "next"), self.phase, phase.next.lower() or name)
        for name, condition in rules.endings.items():
            self.check((RULES, "endings", name), self.condition, condition)

    def check_decks(self) -> None:
        used = {parse_step(step).name for _, step in steps_in(self.book)}
        for name, deck in self.book.decks.items():
            self.faults += [((name, index, "card"), fault) for index, fault in deck.faults.items()]
            if name in used and all(prompt.pin for prompt in deck.prompts):
                self.fault(f"There are no prompts. Put them under 'tables:', in one called '{name}'.", name)
            elif deck.missing and not deck.faults:
                missing = list(map(face_of, deck.missing)) if deck.way == CARDS else deck.missing
                more = f" and {len(missing) - 52:,} more" if len(missing) > 52 else ""
                kind, listed = "card" if deck.has_cards else "roll", ", ".join(missing[:52])
                self.fault(f"A prompt is missing for each {kind} here: {listed}{more}.", name)
            elif deck.way == CHOICE and len(deck.pile) > _MOST_CHOICES:
                self.fault(f"A choice may have {_MOST_CHOICES} prompts at most.", name)

    def check_circles(self) -> None:
        """A prompt may draw another, since decks run out. An action may not lead back to itself."""
        calls = {
            name: [step.name for step in map(parse_step, steps) if step.verb == ACT]
            for name, steps in self.rules.actions.items()
        }
        try:
            TopologicalSorter(calls).prepare()
        except CycleError as error:
            circle = error.args[1]
            text = f"This is a loop that asks nothing: {' to '.join(circle[::-1])}. Repeat a phase instead."
            self.fault(text, RULES, "actions", circle[0])

    def step(self, typed: str) -> None:
        step, rules = parse_step(typed), self.rules
        known: dict[str, Collection[str]] = {
            "wording": self.book.tables,
            "source": self.book.sources,
            "list": rules.lists,
            "check": rules.checks,
            "phase": rules.phases,
            "counter": rules.counters,
            "action": rules.actions,
        }
        kind = {CHANGE: "counter", ACT: "action", **VERBS}[step.verb]
        if kind in known:
            _require(kind, step.name, known[kind])
        if step.verb == "return":
            cards_meant(step.how)
        self._names(names_in(step.amount, step.times))
        self._clauses(step.condition)

    def way(self, typed: str) -> None:
        if typed.lower() not in WAYS:
            try:
                self.amount(typed)
            except Misread:
                raise Misread(
                    f"A source cannot go by {quoted(typed)}.{did_you_mean(typed, WAYS)} "
                    f"It goes by {', '.join(WAYS)}, by dice such as 2d6, or by a counter."
                ) from None

    def phase(self, name: str) -> None:
        _require("phase", name, self.rules.phases)

    def amount(self, typed: str) -> None:
        self._names(names_in(parse_amount(typed)))

    def dice(self, typed: str) -> None:
        if not isinstance(parse_amount(typed), Dice):
            raise Misread(f"{quoted(typed)} should be dice, such as d6, 2d6+trust, tower d6 or 3 coins.")
        self.amount(typed)

    def band(self, typed: str) -> None:
        self._names(names_in(*parse_band(typed)))

    def condition(self, typed: str) -> None:
        self._clauses(parse_condition(typed))

    def _clauses(self, condition: Condition) -> None:
        for clause in condition or ():
            if clause.how == "is":
                _require("setting", clause.name, self.rules.settings)
                _require(f"value of {clause.name}", str(clause.other), self.rules.settings[clause.name])
            else:
                self._names(names_in(clause.name, clause.other))

    def _names(self, names: Sequence[str]) -> None:
        for name in names:
            _require("counter", name, self._numbers)


def _require(kind: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        listed = f" There is {', '.join(list(known)[:20])}." if known and kind != "wording" else ""
        cure = " Put it under 'words:'." if kind == "wording" else " Add it to the rules."
        raise Misread(f"The {kind} {quoted(name)} is unknown.{did_you_mean(name, known) or listed or cure}")
