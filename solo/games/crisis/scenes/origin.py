"""The first scene: a hero, their deck, a city, and four things wrong with it."""

from solo.engine.game import ORIGIN
from solo.engine.questions import Choice
from solo.engine.safety import open_with_care
from solo.errors import SoloError
from solo.games.crisis.rules import piles
from solo.games.crisis.rules.cards import ARCHETYPES, Adversity, Drama, Threat
from solo.games.crisis.rules.decks import keep, printed
from solo.games.crisis.rules.effects import ABILITIES
from solo.games.crisis.scenes import legacy
from solo.games.crisis.scenes.shared import CrisisTable, dealer, labels, report
from solo.games.crisis.scenes.threats import deal_threats
from solo.story.cast import Entry


def origin(table: CrisisTable) -> str:
    state = table.state
    table.begin(ORIGIN)
    table.page.act = table.words("crisis.volume", count=1)
    open_with_care(table)
    if not (threats := printed(table, "threats", Threat)):
        raise SoloError(
            "There is no Threat to fight: the table 'crisis.threats' has no card that your lines allow. "
            "Add a card to your pack, or lift a line."
        )
    is_sequel = bool(table.legacy.entries)
    table.mention(sequel=is_sequel)
    table.tell("crisis.welcome", days=state.last_turn)
    _introduce_hero(table)
    archetype, adversities = _build_deck(table)
    keep(table, threats=threats, drama=printed(table, "drama", Drama), adversities=adversities)
    idea = table.words(f"crisis.origin.{'sequel' if is_sequel else archetype}")
    table.write("crisis.origin", voice="hero", is_essential=True, first_idea=idea)
    introduce_loved(table, legacy.dearest(table.legacy))
    legacy.bring_forward(table)
    report(table, "crisis.report.deck", cards=labels(table).cards(state.deck))
    piles.refill(state, dealer(table, "crisis.draw"))
    table.narrate("crisis.opening")
    deal_threats(table, piles.STARTING_THREATS, level=1)
    table.page.title = table.words("crisis.title.origin")
    return "turn"


def cast_hero(table: CrisisTable, name: str, civilian: Entry) -> None:
    """The masked name takes the pronouns of whoever wears it, unless it was given its own."""
    hero = table.parse_person(name, "hero")
    note = table.words("crisis.note.hero", civilian=civilian)
    table.state.hero = table.introduce(hero, pronouns=hero.pronouns or civilian.pronouns, note=note).id
    table.state.civilian = civilian.id


def _introduce_hero(table: CrisisTable) -> None:
    known, known_city = table.legacy.latest("hero"), table.legacy.latest("city")
    name = table.name("crisis.hero", ideas="hero_names", suggestion=known.name if known else "")
    if known is None or known.name != name:
        person = table.person("crisis.civilian", "self")
    else:
        ideas = f"crisis.person.{known.pronouns}" if known.pronouns in ("she", "he", "they") else "person"
        person = table.person("crisis.civilian", "self", ideas=ideas, suggestion=table.legacy.latest("self"))
    pronouns = person.pronouns or table.parse_person(name, "hero").pronouns
    note = table.words("crisis.note.civilian", hero=table.parse_person(name, "hero"))
    cast_hero(table, name, table.introduce(person, pronouns=pronouns, note=note))
    city = table.name("crisis.city", ideas="cities", suggestion=known_city.name if known_city else "")
    table.state.city = table.cast.add("city", city).id


def introduce_loved(table: CrisisTable, suggestion: Entry | None = None) -> None:
    person = table.person("crisis.loved", "loved", suggestion=suggestion)
    table.state.loved = table.introduce(person, note=table.words("crisis.note.loved")).id
    table.narrate("crisis.introduced")


def _build_deck(table: CrisisTable) -> tuple[str, list[Adversity]]:
    """Returns the archetype, and the Adversity unless the packs have none."""
    archetype = table.settings["archetype"]
    if archetype == "ask":
        table.teach("crisis.rule.deck")
        archetype = table.choose("crisis.archetype", [*ARCHETYPES, "custom"])
    counts, named = ARCHETYPES.get(archetype) or (_count_abilities(table), "")
    offered = printed(table, "adversities", Adversity)
    chosen = [card for card in offered if card.name.casefold() == named.casefold()]
    if offered and not chosen:
        said = labels(table)
        options = [Choice(card.name, said.adversity_option(card)) for card in offered]
        name = table.choose("crisis.build.adversity", options)
        chosen = [card for card in offered if card.name == name]
    table.state.deck = piles.starting_deck(counts, has_adversity=bool(chosen))
    return archetype, chosen


def _count_abilities(table: CrisisTable) -> list[int]:
    """One of each type is given. The rest are picked one at a time."""
    table.teach("crisis.rule.build")
    counts, said = dict.fromkeys(map(str, ABILITIES), 1), labels(table)
    while left := piles.STARTING_ABILITIES - sum(counts.values()):
        options = [
            Choice(kind, said.say(f"crisis.build.{kind}", count=held)) for kind, held in counts.items()
        ]
        counts[table.choose("crisis.build", options, count=left)] += 1
    return list(counts.values())
