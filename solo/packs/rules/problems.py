"""All that is wrong with a pack that is a game, each at its line."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from msgspec import structs

from solo.engine.game import FROM_PACK
from solo.errors import Problem
from solo.packs.check import check_packs
from solo.packs.pack import Listing, Pack, errors_in
from solo.packs.rules.flow import faults_in_flow
from solo.packs.rules.names import RULES, Fault, Place, faults_in, steps_in
from solo.packs.rules.rulebook import Rulebook, rulebook_of
from solo.packs.rules.shape import FINISHED
from solo.packs.rules.steps import Misread, parse_step
from solo.words.slots import slots_in


def problems_in_game(chain: Sequence[Pack], checked: Sequence[Pack], core: Pack) -> list[Problem]:
    """Beyond those met in reading its packs, which must be mended first."""
    if errors_in(problem for pack in chain for problem in pack.problems):
        return []
    book = rulebook_of(chain, core, FROM_PACK)
    faults = faults_in(book) or list(faults_in_flow(book))
    problems = [
        Problem(*_line_of(place, book, chain), text, is_warning=not faults)
        for place, text in faults or _early_names(book)
    ]
    registry: Any = {FROM_PACK: None}
    base = [core, _wordings_for(book), *(pack for pack in chain if pack not in checked)]
    stack = [*base[:2], *map(_as_one_game, chain)]
    found = check_packs(registry, list(map(_as_one_game, checked)), stack, list(map(_as_one_game, base)))
    return problems + [problem for each in found for problem in each]


def _early_names(book: Rulebook) -> Iterator[Fault]:
    """A prompt's text is read before its steps are taken."""
    for table, prompts in book.prompts.items():
        for index, prompt in enumerate(prompts):
            for visit in (prompt, *prompt.again):
                changed = {step.name for step in map(parse_step, visit.do) if step.verb in ("gain", "lose")}
                for name in changed & {slot.name for slot in slots_in(visit.text)}:
                    text = f"This text is read before {{{name}}} is gained or lost, so it names another."
                    yield (table, index), f"{text} Name it in 'ask'."


def _line_of(place: Place, book: Rulebook, chain: Sequence[Pack]) -> tuple[str, int]:
    """In the last pack that has a word on it. Failing that, the line of the nearest thing that holds it."""
    table, *keys = place
    listings = [
        each
        for pack in chain
        for each in (pack.rules if table == RULES else pack.listings)
        if each.id == table
    ][::-1]
    if table != RULES and keys:
        row = book.tables[str(table)][int(keys[0])]
        listing, keys[0] = next(
            (each, at) for each in listings for at, other in enumerate(each.rows) if other is row
        )
        paths = ("/".join(map(str, keys[:length])) for length in range(len(keys), 1, -1))
        lines = (listing.field_lines[path] for path in paths if path in listing.field_lines)
        return listing.file, next(lines, listing.row_lines[int(keys[0])])
    for length in range(len(keys), 0, -1):
        path = "/".join(map(str, [0, *keys[:length]])).lower()
        if holder := next((each for each in listings if path in each.field_lines), None):
            return holder.file, holder.field_lines[path]
    own = [each for each in listings if each in chain[-1].listings]
    nearest = own[0] if own else [each for pack in chain for each in pack.rules][-1]
    return nearest.file, nearest.line


def _as_one_game(pack: Pack) -> Pack:
    """Without what it has for other games."""
    return structs.replace(pack, listings=[each for each in pack.listings if each.is_for(FROM_PACK)])


def _wordings_for(book: Rulebook) -> Pack:
    """The game's slots, and an empty listing for each id that its rules may say."""
    rules, steps = book.rules, []
    for _, step in steps_in(book):
        with suppress(Misread):
            steps.append(parse_step(step))
    outcomes = [FINISHED, *rules.endings, *(step.name for step in steps if step.verb == "end")]
    kinds = {
        "scene": [*rules.phases, "ending"],
        "setting": rules.settings,
        "counter": rules.counters,
        "check": rules.checks,
        "choose": book.sources,
        "drawn": book.sources,
        **dict.fromkeys(("list", "gain", "lose", "gained", "lost"), rules.lists),
        **dict.fromkeys(("outcome", "ending", "last_words", "scene.ending"), outcomes),
    }
    names = [f"{FROM_PACK}.{kind}.{name}" for kind, each in kinds.items() for name in each]
    names += [
        *book.sources,
        *(step.name for step in steps),
        *(f"{FROM_PACK}.{name}" for name in ("title", "blurb", "last_words")),
    ]
    return structs.replace(
        book.as_pack(), listings=[Listing(name, "", 0, (FROM_PACK,), True, False) for name in names]
    )
