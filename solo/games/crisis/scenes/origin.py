"""The first scene: a hero, their deck, a city, and four things wrong with it."""

from msgspec import structs

from solo.engine.game import ORIGIN
from solo.engine.opening import open_with_care
from solo.engine.origin import ask_what_is_unfinished
from solo.engine.questions import Choice
from solo.engine.sequel import inherit_city, settle_sequel
from solo.errors import SoloError
from solo.games.crisis.rules import piles
from solo.games.crisis.rules.cards import ARCHETYPES, Adversity, Drama, Threat
from solo.games.crisis.rules.effects import ABILITIES
from solo.games.crisis.scenes import legacy
from solo.games.crisis.scenes.dealing import (
    keep,
    printed,
)
from solo.games.crisis.scenes.shared import TURNS_BETWEEN_OFFERS, CrisisTable, dealer, labels, report
from solo.games.crisis.scenes.threats import deal_threats, herald
from solo.story.cast import FRIENDS, Entry
from solo.story.heroes import gift_of, make_hero
from solo.story.names import is_named
from solo.story.sequels import old_faces
from solo.words.grammar import set_off
from solo.words.wording import OPTIONAL


def origin(table: CrisisTable) -> str:
    state = table.state
    table.begin(ORIGIN)
    table.page.act = table.words("crisis.volume", count=1)
    open_with_care(table)
    settle_sequel(table)
    if not (threats := printed(table, "threats", Threat)):
        raise SoloError(
            "There is no Threat to fight: the table 'crisis.threats' has no card that your lines allow. "
            "Add a card to your pack, or lift a line."
        )
    is_sequel = bool(table.legacy.entries)
    table.mention(sequel=is_sequel)
    table.tell("crisis.welcome", days=state.last_turn, early=state.last_turn > TURNS_BETWEEN_OFFERS)
    _introduce_hero(table)
    archetype, adversities = _build_deck(table)
    keep(table, threats=threats, drama=printed(table, "drama", Drama), adversities=adversities)
    idea = table.words(f"crisis.origin.{'sequel' if is_sequel else archetype}", OPTIONAL)
    gift = set_off(gift_of(table.cast[state.hero]))
    table.write("crisis.origin", voice="hero", is_essential=True, first_idea=idea, old_gift=gift)
    introduce_loved(table, next(iter(old_faces(table.cast, *FRIENDS)), None))
    ask_what_is_unfinished(table)
    legacy.bring_forward(table)
    report(table, "crisis.report.deck", cards=labels(table).cards(state.deck))
    piles.refill(state, dealer(table, "crisis.draw"))
    table.narrate("crisis.opening")
    deal_threats(table, piles.STARTING_THREATS, level=1)
    herald(table)
    # Before the first day's cards can speak of Ratings and levels.
    table.teach("crisis.rule.track")
    is_local = is_named([table.cast[state.city].name], table.cast[state.hero].name)
    table.page.title = table.words("crisis.title.origin", local=is_local)
    return "turn"


def cast_hero(table: CrisisTable, masked: Entry, person: Entry) -> None:
    if "gift" not in masked.data and (gift := gift_of(masked)):
        masked = structs.replace(masked, note=gift, data=masked.data | {"gift": gift})
    note = masked.note or table.words("crisis.note.hero", civilian=person)
    table.state.hero, table.state.civilian = (
        each.id for each in make_hero(table.cast, masked, person, note=note)
    )


def _introduce_hero(table: CrisisTable) -> None:
    legacy = table.legacy
    hero = table.identify("crisis.hero", "hero", ideas="hero_names", suggestion=legacy.latest("hero"))
    ideas = f"crisis.person.{hero.pronouns}" if hero.pronouns in ("she", "he", "they") else "person"
    person = table.identify(
        "crisis.civilian", "self", ideas=ideas, suggestion=legacy.latest("self") if hero.id else None
    )
    cast_hero(
        table,
        hero,
        structs.replace(person, note=person.note or table.words("crisis.note.civilian", hero=hero)),
    )
    city = table.identify("crisis.city", "city", ideas="cities", suggestion=legacy.latest("city"))
    table.state.city = table.cast.introduce(city).id
    inherit_city(table, city)


def introduce_loved(table: CrisisTable, suggestion: Entry | None = None) -> None:
    person = table.identify("crisis.loved", "loved", suggestion=suggestion)
    table.state.loved = table.cast.introduce(
        person, "loved", note=person.note or table.words("crisis.note.loved")
    ).id
    table.establish("crisis.introduced", "crisis.plain.introduced")


def _build_deck(table: CrisisTable) -> tuple[str, list[Adversity]]:
    """Returns the archetype, and the Adversity unless the packs have none."""
    archetype = table.settings["archetype"]
    table.teach("crisis.rule.deck")
    if archetype == "ask":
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
