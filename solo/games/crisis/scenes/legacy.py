"""What an earlier campaign, of any game, brings to this one."""

from msgspec import structs

from solo.engine.sequel import bring_friends
from solo.games.crisis.scenes.dealing import (
    deal_position,
    keep,
)
from solo.games.crisis.scenes.shared import CrisisTable, decks
from solo.games.crisis.scenes.threats import enlist
from solo.story.cast import CLOSE_FRIENDS, FRIENDS, Entry
from solo.story.sequels import old_faces

MAX_FAMILIAR = 5
MAX_OLD_FOES = 6


def bring_forward(table: CrisisTable) -> None:
    cast = table.cast
    bring_friends(table, CLOSE_FRIENDS)
    for person in old_faces(cast, "bystander")[:MAX_FAMILIAR][::-1]:
        cast.introduce(person, "bystander", note=person.note or table.words("crisis.note.familiar"))
    for person in [each for each in table.legacy.all(*FRIENDS) if not each.is_alive][-1:]:
        cast.befall(cast.introduce(person), "lost")
        table.narrate("crisis.remembered")
    foes = [
        each
        for each in old_faces(cast, "villain", "enemy", "threat")
        if each.role != "threat" or each.data.get("beaten")
    ]
    for foe in list({foe.name.casefold(): foe for foe in foes}.values())[:MAX_OLD_FOES]:
        _make_threat(table, foe)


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
    enlist(table, names.index(foe.name.casefold()), foe.id, legacy=1)
