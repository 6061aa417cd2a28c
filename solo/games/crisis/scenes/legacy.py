"""What an earlier campaign, of any game, brings to this one."""

from msgspec import structs

from solo.games.crisis.rules.decks import keep
from solo.games.crisis.scenes.shared import MAX_FAMILIAR, CrisisTable, deal_position, decks
from solo.games.crisis.scenes.threats import enlist
from solo.story.cast import Cast, Entry

MAX_OLD_FOES = 6
_FRIENDS = ("loved", "confidante", "ally", "bystander")


def dearest(legacy: Cast) -> Entry | None:
    living = (person for role in _FRIENDS for person in reversed(legacy.all(role)) if person.is_alive)
    return next(living, None)


def bring_forward(table: CrisisTable) -> None:
    state, cast = table.state, table.cast
    people = [each for each in table.legacy.all(*_FRIENDS) if not cast.named(each.name, "loved", "self")]
    for person in [each for each in people if each.is_alive][-MAX_FAMILIAR:]:
        note = person.note or table.words("crisis.note.familiar")
        state.familiar.append(table.introduce(person, role="bystander", note=note).id)
    for person in [each for each in people if not each.is_alive][-1:]:
        known = cast.named(person.name, person.role)
        state.last_lost = (known or table.introduce(person, status=person.status)).id
        table.narrate("crisis.remembered")
    for foe in _old_foes(table.legacy):
        _make_threat(table, foe)


def _old_foes(legacy: Cast) -> list[Entry]:
    """Villains come before lesser enemies, and later ones before earlier."""
    beaten = [threat for threat in legacy.all("threat") if threat.data.get("beaten")]
    foes = [*beaten, *legacy.all("enemy"), *legacy.all("villain")]
    return list({foe.name.casefold(): foe for foe in reversed(foes) if foe.is_alive}.values())[:MAX_OLD_FOES]


def _make_threat(table: CrisisTable, foe: Entry) -> None:
    """A foe who has no card gets one, with the figures of a card picked by chance."""
    names = decks(table).names("threats")
    if foe.name.casefold() not in names:
        model = decks(table).threat(deal_position(table, "model", decks(table).positions("threats")))
        blank = dict.fromkeys(("idea", "place", "hazard", "crux", "stake", "says"), "")
        card = structs.replace(
            model, name=foe.name, text=foe.name, pronouns=foe.pronouns or "they", note=foe.note, **blank
        )
        keep(table, threats=[card])
        names.append(foe.name.casefold())
    enlist(table, names.index(foe.name.casefold()), legacy=1)
