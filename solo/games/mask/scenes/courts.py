"""The quiet places: Jack, Queen, King and Ace, and the people met there."""

from solo.games.mask.scenes.city import (
    MaskTable,
    ask_person,
    ask_place,
    head_with,
    introduced,
    mark_map,
    old_haunt,
    playing,
    teach_voice,
)
from solo.games.mask.state import SUIT_WORDS, grieved, in_play
from solo.story.cast import Entry

# For each role: the kind of scene, the table of its places, and who holds the voice that brings them in.
_MEETINGS = {
    "ally": ("peaceful", "places.quiet", "city"),
    "loved": ("personal", "places.personal", "city"),
    "enemy": ("protected", "places.grand", "villain"),
    "confidante": ("private", "places.secret", "city"),
}
# Who, of those that the story knows, might take each role.
_DRAWN_FROM = {
    "ally": ("person", "bystander"),
    "loved": ("person",),
    "enemy": (),
    "confidante": ("bystander",),
}


def peaceful(table: MaskTable, suit: str) -> None:
    ally, place = _meet(table, "ally", suit)
    _heal(table, table.state.injuries)
    table.write("mask.peaceful.city", voice="city")
    _write_or_grieve(table, "mask.peaceful.hero", "hero")
    teach_voice(table, "villain")
    table.write("mask.peaceful.villain", voice="villain")
    _close(table, "ally", ally, place)
    table.teach("mask.rule.ally")


def personal(table: MaskTable, suit: str) -> None:
    loved, place = _meet(table, "loved", suit)
    _heal(table, table.state.injuries)
    table.write("mask.personal.city", voice="city")
    _write_or_grieve(table, "mask.personal.hero", "hero")
    _close(table, "loved", loved, place)


def protected(table: MaskTable, suit: str) -> None:
    enemy, place = _meet(table, "enemy", suit)
    table.mention(confidante=in_play(table.cast, "confidante", suit))
    table.narrate("mask.protected.warned")
    table.write("mask.protected.city", voice="city")
    table.write("mask.protected.villain", voice="villain", is_essential=True)
    _close(table, "enemy", enemy, place)
    table.teach("mask.rule.enemy")
    offer_sacrifice(table, suit)


def private(table: MaskTable, suit: str) -> None:
    cast = table.cast
    confidante, place = _meet(table, "confidante", suit)
    _heal(table, min(table.state.injuries, 1))
    enemy = playing(table, "enemy", suit)
    if enemy is None:
        fallen = [
            each for each in cast.all("enemy") if suit in each.suits_as("enemy") and each.status == "toppled"
        ]
        table.mention(fallen=fallen[-1] if fallen else None)
        if not fallen:
            table.teach("mask.rule.foreshadow")
        table.narrate("mask.private.quiet.told")
        _write_or_grieve(table, "mask.private.quiet", "city")
        _close(table, "confidante", confidante, place)
        return
    table.teach("mask.rule.weakness")
    table.mention(weakness=table.name("mask.private.weakness", ideas="weaknesses", voice="villain"))
    table.establish("mask.private.secret.told", "mask.plain.weakness")
    _write_or_grieve(table, "mask.private.secret", "city", is_essential=False)
    table.write("mask.private.topple", voice="hero", is_essential=True)
    _close(table, "confidante", confidante, place)
    _topple(table, enemy)


def offer_sacrifice(table: MaskTable, suit: str) -> None:
    ally, enemy = playing(table, "ally", suit), playing(table, "enemy", suit)
    if not (ally and enemy):
        return
    table.explain(table.words("mask.rule.sacrifice"))
    if table.choose("mask.sacrifice", ["keep", "sacrifice"], voice="hero") == "keep":
        return
    table.narrate("mask.sacrifice.told")
    table.write("mask.sacrifice.hero", voice="hero")
    table.cast.befall(ally, "sacrificed")
    table.enter("mask.record.sacrificed", ally.name)
    _topple(table, enemy)
    table.mention(ally=None, enemy=None)


def _meet(table: MaskTable, role: str, suit: str) -> tuple[Entry, Entry]:
    """The suit's person of this role, who returns if still in play, and where they are met."""
    cast = table.cast
    kind, places, voice = _MEETINGS[role]
    table.teach(f"mask.rule.{kind}")
    person = playing(table, role, suit, is_firm=False)
    before = [deed for deed in cast.done(role) if suit in cast[deed.who].suits_as(role)]
    table.mention(
        met_before=person is not None,
        predecessor=cast[before[-1].who] if before and not person else None,
        person=person,
        grieved=_fresh_grief(table),
    )
    met_at = [cast[deed.where] for deed in before if person and deed.who == person.id]
    again = next((place for place in reversed(met_at) if place.suit == suit), None)
    haunt = old_haunt(table, suit, odds=0.3) if role in ("ally", "loved") and not again else None
    place = ask_place(table, f"mask.{kind}.place", suit, places, again, haunt)
    if place.scene == table.page.number:
        place = cast.update(place, data={"is_private": True})
    if person is None:
        notes = f"mask.{kind}.note.{SUIT_WORDS[suit]}"
        known = [each for each in cast.entries.values() if each.role in _DRAWN_FROM[role] and each.is_in_play]
        person = cast.introduce(
            ask_person(table, f"mask.{kind}.who", role, notes, known, voice), role, suit=suit
        )
    table.mention(person=person, **{role: person})
    head_with(table, person, place)
    table.establish(f"mask.{kind}.opens", "mask.plain.meeting", person=introduced(table, person))
    return person, place


def _fresh_grief(table: MaskTable) -> Entry | None:
    """Someone dear who has died since the last Jack, Queen or Ace."""
    quiet = table.cast.done("ally", "loved", "confidante")
    return grieved(table.cast, since=quiet[-1].scene if quiet else 0)


def _write_or_grieve(table: MaskTable, key: str, voice: str, is_essential: bool = True) -> None:
    wording = f"mask.{table.page.kind}.grief" if _fresh_grief(table) else key
    table.write(wording, voice=voice, key=key, is_essential=is_essential, ideas=f"{key}.idea")


def _close(table: MaskTable, role: str, person: Entry, place: Entry) -> None:
    table.cast.remember(role, person, place)
    mark_map(table, place)
    table.enter(f"mask.record.{role}", person.name)


def _heal(table: MaskTable, count: int) -> None:
    if count:
        table.state.injuries -= count
        table.report("mask.healed.one" if table.state.injuries else "mask.healed.all")


def _topple(table: MaskTable, enemy: Entry) -> None:
    table.cast.befall(enemy, "toppled")
    table.enter("mask.record.toppled", enemy.name)
