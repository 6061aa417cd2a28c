"""Adversity and Drama: reading a card out, countering it, and doing what it says."""

from solo.engine.page import Beat
from solo.engine.questions import Choice
from solo.games.crisis.labels import percent
from solo.games.crisis.rules import director, piles
from solo.games.crisis.rules.cards import (
    ADVERSITY_CARD,
    Drama,
    Timing,
    Trouble,
    as_tuple,
    is_ability,
    kind_of,
)
from solo.games.crisis.rules.effects import AIMED, LASTING, Effect
from solo.games.crisis.rules.position import Position
from solo.games.crisis.scenes.dealing import (
    deal_position,
    dealable,
    fill,
    offer,
    read_hook,
)
from solo.games.crisis.scenes.shared import (
    UNEXPLAINED,
    CrisisTable,
    about,
    bystander,
    dealer,
    decks,
    labels,
    report,
    settle_fate,
    take_mark,
)
from solo.games.crisis.scenes.threats import herald, put_on_track
from solo.story.cast import Entry
from solo.words.slots import Value


def draw_drama(table: CrisisTable) -> list[int]:
    """The Director's hand. No card outlasts its turn, so each turn draws its own."""
    state, copy = table.state, decks(table)
    hand: list[int] = []

    def pile() -> list[int]:
        out = {*hand, *state.drama_discard}
        return [each for each in copy.positions("drama") if each not in out]

    for _ in range(piles.DIRECTOR_HAND_SIZE):
        if not dealable(table, "drama", pile()):
            state.drama_discard = []
        if left := pile():
            hand.append(deal_position(table, "drama", left, dealable(table, "drama", left)))
    state.this_turn.unplayed = len(hand)
    return hand


def play_adversity(table: CrisisTable) -> None:
    state = table.state
    is_new = ADVERSITY_CARD in state.hand
    if is_new:
        piles.move([ADVERSITY_CARD], state.hand, state.in_play)
        state.adversity_seen += 1
    if ADVERSITY_CARD not in state.in_play:
        return
    card = decks(table).adversity()
    target = director.aim(card, state, table.cast)
    slots = _slots(table, card, target)
    is_told = is_new and offer(table, "adversities", 0)
    if is_told and state.adversity_seen == 1:
        read_hook(table, "adversities", 0, **slots)
    elif is_told and (again := table.vary("crisis.again", as_tuple(card.again) or [card.text], **slots)):
        table.show(Beat("narration", again))
    said = labels(table)
    if is_new:
        report(table, "crisis.report.adversity", name=card.name, effect=said.effects(card.effects, target))
        table.show(Beat("tell", said.way_out(card)))
    else:
        table.tell("crisis.report.lingers", name=card.name, effect=said.adversity(card, target))
    table.teach("crisis.rule.adversity")
    _apply_effects(table, card, slots)
    if is_told and state.adversity_seen == 1:
        _ask(table, card, "crisis.card.question", slots)


def lift_adversity(table: CrisisTable) -> None:
    card = decks(table).adversity()
    piles.move([ADVERSITY_CARD], table.state.in_play, table.state.discard)
    if card.is_lingering:
        report(table, "crisis.report.lifted", name=card.name)


def play_drama(table: CrisisTable, hand: list[int], timing: Timing) -> None:
    state, turn = table.state, table.state.this_turn
    for position in director.in_order(hand, timing, state):
        card = decks(table).drama(position)
        if not (director.can_play(card, state, table.cast) and offer(table, "drama", position)):
            continue
        hand.remove(position)
        state.drama_discard.append(position)
        turn.unplayed -= 1
        target = director.aim(card, state, table.cast)
        slots = _slots(table, card, target)
        # A card that comes round again is known by its name, unless it has somebody new to introduce.
        is_first = table.replay.used[decks(table).row("drama", position).id] == 1
        if is_first:
            read_hook(table, "drama", position, **slots)
        elif "bystander" in slots:
            table.establish("crisis.imperilled", **slots)
        report(
            table, "crisis.report.drama", name=card.name, effect=labels(table).effects(card.effects, target)
        )
        table.teach("crisis.rule.drama")
        # A card puts its own question only the first time that it is offered.
        is_fresh = bool(card.ask) and is_first
        if is_countered := _is_countered(table, card, target):
            if not is_fresh:
                table.write("crisis.countered", voice="hero", threat=slots["threat"])
        else:
            _apply_effects(table, card, slots)
        # A turn has enough to write already, so it takes one card's question, and any counter's.
        if is_fresh and (is_countered or not (card.counter or turn.has_answered_card)):
            _ask(table, card, "crisis.card.counter" if is_countered else "crisis.card.question", slots)
        if is_countered and isinstance(person := slots.get("bystander"), Entry):
            settle_fate(table, person, "saved")


def _slots(table: CrisisTable, card: Trouble, target: Entry | None) -> dict[str, Value]:
    """A card speaks of its target, or else of the Threat engaged, or else of the highest."""
    subject = table.state.this_turn.engaged or piles.worst_threat(table.state)
    assert subject is not None
    if target:
        herald(table, target)
    slots = about(target or table.cast[subject.id]) | {"target": target}
    if Effect("peril") in card.effects:
        # A card can kill without asking, so it never takes someone whom the player has come to know.
        slots["bystander"] = bystander(table, may_be_known=False)
    return slots


def _ask(table: CrisisTable, card: Trouble, wording: str, slots: dict[str, Value]) -> None:
    if question := fill(table, card.ask, **slots):
        table.state.this_turn.has_answered_card = True
        idea, threat = fill(table, card.idea, **slots), slots["threat"]
        prose = table.write(wording, voice="hero", first_idea=idea, question=question, threat=threat)
        if prose and Effect("breakout") in card.effects and isinstance(threat, Entry):
            take_mark(table, threat.id, UNEXPLAINED)


def _is_countered(table: CrisisTable, card: Drama, target: Entry | None) -> bool:
    state, turn = table.state, table.state.this_turn
    position, said = Position(state), labels(table)
    able = position.distinct(filter(card.is_countered_by, state.hand))
    if not card.counter:
        return False
    if Effect("no-counters") in turn.effects:
        table.tell("crisis.effect.no-counters")
        return False
    if not able:
        table.tell("crisis.counter.none", type="" if card.counter == "any" else said.counters(card))
        return False
    fight = position.committed()
    before, after = percent(fight.chance), percent(fight.under(card.effects).chance)
    options = [
        Choice(
            each,
            said.warned(
                said.say("crisis.counter.with", cards=said.card_with_phrase(each), chance=before), spent=1
            ),
        )
        for each in sorted(able, key=state.upgrades.__contains__)
    ]
    allowed = said.warned(
        said.say("crisis.counter.no.same" if after == before else "crisis.counter.no", chance=after),
        spent=sum(effect.amount for effect in card.effects if effect.verb in ("discard", "burn")),
        rising=target.id if target and Effect("climb") in card.effects else "",
    )
    table.teach("crisis.rule.counter")
    table.explain(said.say("crisis.label.counter", type=said.counters(card)))
    answer = table.choose("crisis.counter", [*options, Choice("no", allowed)], name=card.name)
    if answer == "no":
        return False
    piles.move([answer], state.hand, state.discard)
    turn.has_countered = True
    state.counters += 1
    report(table, "crisis.report.countered", type=said.ability(kind_of(answer)))
    return True


def _apply_effects(table: CrisisTable, card: Trouble, slots: dict[str, Value]) -> None:
    state, target, person = table.state, slots["target"], slots.get("bystander")
    for effect in card.effects:
        if effect.verb in LASTING:
            state.this_turn.effects.append(effect)
        elif effect.verb in AIMED and isinstance(target, Entry):
            _apply_aimed(table, effect.verb, target)
        elif effect.verb == "peril" and isinstance(person, Entry):
            table.narrate("crisis.perished", bystander=person)
            settle_fate(table, person, "lost")
        elif effect.verb in ("discard", "burn"):
            source = state.deck if effect.verb == "burn" else state.hand
            pile = [each for each in source if source is state.deck or is_ability(each)]
            gone = piles.move_by_chance(effect.amount, pile, [], dealer(table, f"crisis.{effect.verb}"))
            piles.move(gone, source, state.discard)
            report(table, "crisis.report.discarded", cards=labels(table).cards(gone))


def _apply_aimed(table: CrisisTable, verb: str, target: Entry) -> None:
    state, turn = table.state, table.state.this_turn
    if verb == "breakout":
        state.jail.remove(target.id)
        put_on_track(table, target, 1)
        return
    threat = next(each for each in state.track if each.id == target.id)
    match verb:
        case "lure":
            turn.lured = threat.id
        case "climb":
            threat.level += 1
            turn.climbed.append(threat.id)
        case "sink":
            threat.level -= 1
        case "token":
            threat.tokens += 1
        case "recover":
            threat.tokens -= 1
