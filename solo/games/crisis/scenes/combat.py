"""The fight: committing cards, writing the attack, rolling, and what comes of it."""

from collections.abc import Collection

from solo.engine.page import Beat
from solo.engine.questions import Choice
from solo.games.crisis import players
from solo.games.crisis.labels import Labels, percent
from solo.games.crisis.rules import piles
from solo.games.crisis.rules.cards import ORIGIN_CARD, HeroCard, kind_of
from solo.games.crisis.rules.effects import Effect
from solo.games.crisis.rules.fight import Fight, worn_rating, worth
from solo.games.crisis.rules.phrases import is_worked_in
from solo.games.crisis.rules.position import ALONE, Position, support_value
from solo.games.crisis.scenes.dealing import (
    fill,
)
from solo.games.crisis.scenes.shared import (
    UNEXPLAINED,
    CrisisTable,
    decks,
    hint,
    labels,
    report,
    take_mark,
    tally,
)
from solo.games.crisis.state import Looming
from solo.words.wording import OPTIONAL

# Within this of the Rating, a fight is told as a close one.
CLOSE = 2


def commit_cards(table: CrisisTable, threat: Looming) -> None:
    """Leaves the turn without an attack if the hand has no Ability."""
    state, turn, said = table.state, table.state.this_turn, labels(table)
    position = Position(state)
    attacks = {fight.attack: fight for fight in position.attacks(threat)}
    if not attacks:
        return
    table.teach("crisis.rule.attack")
    options = [Choice(card, _attack_label(said, fight)) for card, fight in attacks.items()]
    turn.attack = options[0].value
    # In a fight that cannot be won, one lead is as good as another.
    is_worth_asking = position.best_chance(threat) or table.is_quiet or table.has_answer("crisis.lead")
    if len(options) > 1 and is_worth_asking:
        turn.attack = table.choose("crisis.lead", options, hint=hint(table, lambda: options[0].label))
    turn.support = list(_choose_support(table, position, threat).support)
    piles.move([turn.attack, *turn.support], state.hand, state.in_play)
    report(table, "crisis.report.attack", type=said.card(turn.attack), cards=said.cards(turn.support))


def _choose_support(table: CrisisTable, position: Position, threat: Looming) -> Fight:
    turn, said = position.turn, labels(table)
    fights = position.supports(threat, turn.attack)
    if len(fights) == 1:
        return fights[0]
    is_hopeless = not fights[0].chance
    # A simulation is offered every play that the rules allow.
    if not table.is_quiet:
        fights = _worth_listing(position, fights, table.replay.peek("crisis.support"))
    table.teach("crisis.rule.support")
    if ORIGIN_CARD in table.state.hand:
        table.teach("crisis.rule.origin")
    ways = {support_value(fight): fight for fight in fights}
    options = [
        Choice(
            value, _support_label(said, position, fight, is_careful=fight is fights[0] and not is_hopeless)
        )
        for value, fight in ways.items()
    ]
    chosen = table.choose(
        "crisis.support",
        options,
        hint=hint(table, lambda: options[0].label),
        count=turn.unplayed,
        several=turn.unplayed > 1,
        hopeless=is_hopeless,
        type=said.card(turn.attack),
    )
    return ways[chosen]


def _worth_listing(position: Position, fights: list[Fight], recorded: str | None) -> list[Fight]:
    """The careful play first. To keep every card, or to replace them all, has a point at any odds."""
    careful, whole_hand = players.best_support(position), players.whole_hand(position)
    always = (ALONE, support_value(whole_hand), recorded)

    def has_point(fight: Fight) -> bool:
        is_wasteful = any(fight.stance(kind_of(card)) == "immune" for card in fight.support)
        return support_value(fight) in always or (fight.chance > 0 and not is_wasteful)

    return [careful, *(fight for fight in fights if fight != careful and has_point(fight))]


def _attack_label(said: Labels, fight: Fight) -> str:
    stance = said.say(f"crisis.stance.{fight.stance(kind_of(fight.attack))}", OPTIONAL)
    card = said.card_with_phrase(fight.attack)
    return said.say("crisis.lead.option", cards=card, stance=stance, chance=percent(fight.chance).rjust(3))


def _support_label(said: Labels, position: Position, fight: Fight, is_careful: bool) -> str:
    label = said.say(
        "crisis.support.option",
        chance=percent(fight.chance).rjust(3),
        cards=said.cards(fight.support),
        held=said.cards(position.held(fight)),
    )
    label = said.say("crisis.support.careful", advice=label) if is_careful else label
    return said.warned(label, spent=1 + len(fight.support))


def write_attack(table: CrisisTable, threat: Looming) -> None:
    state, turn = table.state, table.state.this_turn
    played = [] if Effect("no-upgrades") in turn.effects else [turn.attack, *turn.support]
    phrases = {card: table.cast[state.upgrades[card]].name for card in played if card in state.upgrades}
    prose = table.write("crisis.flashback", voice="hero") if ORIGIN_CARD in turn.support else ""
    if phrases:
        quoted = ", ".join(table.say("crisis.label.quoted", phrase=each) for each in phrases.values())
        table.tell("crisis.work_in", phrase=quoted, several=len(phrases) > 1)
    flourish = " ".join(
        table.words(f"crisis.flourish.{_upgrade(card)}", phrase=phrases[card]) for card in phrases
    )
    wording = f"crisis.attack.{kind_of(turn.attack)}"
    prose += "\n" + table.write(
        f"crisis.undone.{kind_of(turn.attack)}" if take_mark(table, threat.id, UNEXPLAINED) else wording,
        voice="hero",
        key="crisis.attack",
        ideas=f"{wording}.idea",
        is_essential=True,
        flourish=flourish,
    )
    for card, phrase in phrases.items():
        if is_worked_in(phrase, prose):
            table.tell("crisis.noticed", phrase=phrase)
        elif table.choose("crisis.used", ["yes", "no"], phrase=phrase) == "no":
            continue
        turn.flourished.append(card)
    _explain_idle_phrases(table, prose, counted=phrases.values())


def _explain_idle_phrases(table: CrisisTable, prose: str, counted: Collection[str]) -> None:
    state, turn = table.state, table.state.this_turn
    for card, entry in state.upgrades.items():
        if (
            prose.strip()
            and (phrase := table.cast[entry].name) not in counted
            and is_worked_in(phrase, prose)
        ):
            is_barred = Effect("no-upgrades") in turn.effects
            why = "barred" if is_barred else "held" if card in state.hand else "away"
            table.tell(f"crisis.idle.{why}", phrase=phrase, type=labels(table).card(card))


def roll(table: CrisisTable) -> int:
    """Returns by how much the total passed the Rating, or fell short of it."""
    fight, said = Position(table.state).committed(), labels(table)
    rolled, sums = {}, []
    for kind, dice in fight.pool.items():
        stance, name = fight.stance(kind), said.ability(kind)
        if stance != "immune":
            prompt = said.say("crisis.roll", count=dice, several=dice > 1, type=name)
            rolled[kind] = table.roll(f"crisis.roll.{kind}", dice, prompt=prompt)
        total = sum(rolled.get(kind, ()))
        counted = worth(total, stance)
        sums.append(said.say(f"crisis.sum.{stance}", type=name, count=total, total=counted, odd=total % 2))
    total = fight.total(rolled)
    table.state.this_turn.has_won = is_won = fight.is_won_by(rolled)
    text = said.say(
        "crisis.rolled",
        sums=" + ".join(sums),
        several=len(sums) > 1,
        total=total,
        rating=fight.rating,
        won=is_won,
    )
    data = {"result": total, "rating": fight.rating, "won": is_won, "by_type": rolled}
    table.show(Beat("roll", text, dice=tuple(die for dice in rolled.values() for die in dice), data=data))
    return total - fight.rating


def triumph(table: CrisisTable, threat: Looming, margin: int) -> None:
    state, attack, entry = table.state, table.state.this_turn.attack, table.cast[threat.id]
    piles.jail(state, threat)
    state.wins += 1
    table.cast.befall(tally(table, entry, "beaten"), "toppled")
    idea = "" if entry.data.get("beaten") else fill(table, decks(table).threat(threat.card).idea)
    table.write("crisis.won", voice="hero", first_idea=idea, close=margin <= CLOSE)
    report(table, "crisis.report.jailed", threat=entry)
    if piles.can_upgrade(state, attack):
        kind = labels(table).ability(kind_of(attack))
        table.teach("crisis.rule.upgrade", type=kind)
        phrase = table.name(
            f"crisis.upgrade.{_upgrade(attack)}", ideas=f"crisis.phrases.{kind_of(attack)}", type=kind
        )
        state.upgrades[attack] = table.cast.add(_upgrade(attack), phrase or kind, note=kind).id
        table.enter(f"crisis.record.{_upgrade(attack)}", phrase or kind)


def setback(table: CrisisTable, threat: Looming, margin: int | None) -> None:
    """`margin` is None when there was nothing to attack with."""
    table.state.this_turn.has_won = False
    threat.tokens += 1
    is_close = margin is not None and margin >= -CLOSE
    table.write("crisis.beaten", voice="hero", is_essential=margin is None, close=is_close)
    card = decks(table).threat(threat.card)
    rating, before = worn_rating(card, threat.tokens), worn_rating(card, threat.tokens - 1)
    wording = "crisis.report.token.floor" if rating == before else "crisis.report.token"
    report(table, wording, threat=table.cast[threat.id], rating=rating)
    table.teach("crisis.rule.token")


def _upgrade(card: HeroCard) -> str:
    return "catchphrase" if kind_of(card) == "wits" else "move"
