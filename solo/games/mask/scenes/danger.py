"""Somewhere in imminent danger: the number cards."""

from collections import Counter

from solo.engine.cards import JOKER, Card, rank_of, suit_of
from solo.engine.page import Beat
from solo.games.mask.rules import dice as dice_rules
from solo.games.mask.scenes.city import (
    MaskTable,
    ask_person,
    ask_place,
    at_own_table,
    head_with,
    introduced,
    mark_map,
    old_haunt,
    playing,
    teach_voice,
    turn_card,
)
from solo.games.mask.scenes.courts import offer_sacrifice
from solo.games.mask.state import is_dear
from solo.story.cast import FRIENDS, Entry, Fate
from solo.story.typed import parse_entry


def danger(table: MaskTable, card: Card) -> bool:
    """Returns whether Collateral Damage turned up a Joker."""
    state, cast, suit = table.state, table.cast, suit_of(card)
    table.teach("mask.rule.danger")
    place = ask_place(table, "mask.danger.place", suit, "places", old_haunt(table, suit))
    _threaten(table, rank_of(card), place)
    person = _bystander(table, place)
    head_with(table, person, place)
    table.establish("mask.danger.opens", "mask.plain.threat")
    is_foe = bool(person.suits_as("enemy"))
    caption = "mask.danger.foe.told" if is_foe else "mask.danger.person"
    table.establish(caption, "mask.plain.danger", person=introduced(table, person))
    voice = "villain" if table.sometimes("voice", 0.4) else "city"
    before = f"mask.danger.foe.{voice}" if is_foe else f"mask.danger.{voice}"
    table.write(before, voice=voice, key="mask.danger.before", ideas=f"mask.danger.{voice}.idea")

    outcome = dice_rules.outcome_of(_roll(table, suit, person), state.tone)
    ending, is_joker = _consequences(table, outcome, suit, person)
    what: Fate = "lost" if ending == "loss" else "saved"
    (state.deck.discards if ending == "loss" else state.deck.renown).append(state.deck.turned.pop())
    is_bereaved = what == "lost" and is_dear(person) and not state.tone.losing
    after = "mask.danger.bereaved" if is_bereaved else f"mask.danger.{ending}"
    table.narrate(f"{after}.told")
    ideas = f"mask.danger.{ending}.idea"
    table.write(after, voice="hero", key="mask.danger.after", is_essential=True, ideas=ideas)
    if what == "lost" and state.tone.losing:
        # It costs something other than their life.
        cast.remember(what, person, place)
    else:
        cast.befall(person, what, place)
    mark_map(table, place)
    table.enter(f"mask.record.{what}", person.name)
    table.teach("mask.rule.lost" if ending == "loss" else "mask.rule.renown")
    at_own_table(table, "discard" if ending == "loss" else "renown")
    return is_joker


def ask_threat(table: MaskTable, wording: str, number: str) -> Entry:
    teach_voice(table, "villain")
    name = table.name(wording, ideas="threats", voice="villain", number=number)
    return table.cast.introduce(parse_entry(name, "threat", table.library), data={"number": number})


def _threaten(table: MaskTable, number: str, place: Entry) -> None:
    cast = table.cast
    table.teach("mask.rule.threats")
    threats = (each for each in cast.all("threat") if each.data["number"] == number and not each.is_away)
    threat = table.bind("threat", lambda: next(threats, None), is_firm=False)
    threat = threat or ask_threat(table, "mask.danger.threat", number)
    earlier = [deed for deed in cast.done("threat") if deed.who == threat.id]
    table.mention(threat=threat, last_struck=cast[earlier[-1].where] if earlier else None)
    cast.remember("threat", threat, place, detail="mask.danger.after")


def _bystander(table: MaskTable, place: Entry) -> Entry:
    cast = table.cast
    # Twice is bad luck. A third time would be a joke.
    saves = Counter(deed.who for deed in cast.done("saved"))
    known = [each for each in cast.all(*FRIENDS) if each.is_in_play and saves[each.id] < 2]
    near = [
        each for each in known if each.suit in ("", place.suit) and place.suit not in each.suits_as("ally")
    ]
    named = ask_person(table, "mask.danger.who", "bystander", "bystanders", near)
    person = cast.introduce(named, "bystander", suit=place.suit)
    table.mention(person=person, met_before=named.status == "saved")
    return person


def _free_ally(table: MaskTable, suit: str, person: Entry, offer: str) -> Entry | None:
    """An Ally who is the one in danger cannot help, unless the log already has an answer to the offer."""
    ally = playing(table, "ally", suit)
    return ally if ally and (ally.id != person.id or table.has_answer(offer)) else None


def _roll(table: MaskTable, suit: str, person: Entry) -> int:
    state = table.state
    table.teach("mask.rule.pool")
    if opposed := playing(table, "enemy", suit):
        table.teach("mask.rule.opposed")
        if opposed.id != person.id:
            table.narrate("mask.danger.opposed")
        if _free_ally(table, suit, person, "mask.sacrifice"):
            offer_sacrifice(table, suit)
    enemy = playing(table, "enemy", suit)

    def modifiers() -> dict[str, int]:
        return dice_rules.modifiers(state, suit, enemy is not None)

    def reasons() -> str:
        return ", ".join(
            table.say(f"mask.reason.{name}", count=abs(dice), enemy=enemy, **{f"footing{dice}": True})
            for name, dice in modifiers().items()
            if dice
        )

    if dice_rules.is_worth_a_point(state, sum(modifiers().values())):
        state.deck.discards.append(state.deck.held.pop())
        state.outwitted = 1
        table.report("mask.mastermind.spent", count=len(state.deck.held))
        at_own_table(table, "spent")
    while state.inspiration:
        table.teach("mask.rule.inspiration")
        options = ["roll", "die", *(["heal"] if state.injuries else [])]
        spend = table.choose(
            "mask.spend", options, voice="hero", reasons=reasons(), pool=str(sum(modifiers().values()))
        )
        if spend == "roll":
            break
        state.inspiration -= 1
        if spend == "die":
            state.inspired += 1
        else:
            state.injuries -= 1
            table.report("mask.healed.inspiration")

    pool = sum(modifiers().values())
    if pool < 1:
        table.teach("mask.rule.desperate")
    if table.settings["dice"] == "own":
        table.tell("mask.own.pool", reasons=reasons())
    dice = table.roll("mask.roll", dice_rules.dice_for(pool))
    result = dice_rules.kept(dice, pool)
    text = table.say("mask.rolled.lowest" if pool < 1 else "mask.rolled", reasons=reasons())
    data = {"result": result, "pool": pool, "modifiers": modifiers()}
    table.show(Beat("roll", text, dice=tuple(dice), marked=(dice.index(result),), data=data))
    state.inspired = state.outwitted = 0
    table.teach("mask.rule.results")
    return result


def _consequences(
    table: MaskTable, outcome: dice_rules.Outcome, suit: str, person: Entry
) -> tuple[str, bool]:
    """Which ending the scene has, and whether a Joker turned up on the way."""
    state = table.state
    if outcome == "loss" and (ally := _free_ally(table, suit, person, "mask.rescue")):
        if table.choose("mask.rescue", ["rescue", "alone"], voice="hero") == "rescue":
            table.report("mask.rescue.taken", count=dice_rules.RESCUE)
            table.cast.remember("rescue", ally)
            return "rescued", False
    elif outcome == "triumph":
        if state.injuries and table.choose("mask.boon", ["inspiration", "heal"], voice="hero") == "heal":
            state.injuries -= 1
            table.report("mask.healed.one")
        else:
            state.inspiration += 1
            table.report("mask.inspired", several=state.inspiration > 1)
            table.teach("mask.rule.inspiration")
    elif outcome == "mess":
        table.teach("mask.rule.cost")
        if table.choose("mask.cost", ["injury", "collateral"], voice="hero") == "collateral":
            return "collateral", _collateral(table)
        state.injuries += 1
        table.report("mask.injured", several=state.injuries > 1)
        return "injury", False
    return outcome, False


def _collateral(table: MaskTable) -> bool:
    deck = table.state.deck
    card = turn_card(table, "collateral")
    if card == JOKER:
        table.teach("mask.rule.joker")
    elif table.state.tone.has_mastermind:
        deck.held.append(card)
        table.teach("mask.rule.mastermind")
        table.report("mask.mastermind.gained", count=len(deck.held))
        at_own_table(table, "hold")
    else:
        deck.discards.append(card)
        at_own_table(table, "collateral")
    return card == JOKER
