"""A turn: the eight steps of the order of play."""

from solo.engine.page import Beat
from solo.engine.questions import Choice
from solo.games.crisis import players
from solo.games.crisis.labels import percent
from solo.games.crisis.rules import piles
from solo.games.crisis.rules.cards import ADVERSITY_CARD
from solo.games.crisis.rules.position import Position
from solo.games.crisis.scenes import combat, drama, threats
from solo.games.crisis.scenes.dealing import (
    fill,
)
from solo.games.crisis.scenes.shared import (
    CrisisTable,
    about,
    dealer,
    decks,
    hint,
    is_ending,
    labels,
    report,
    tally,
)
from solo.games.crisis.state import Looming, Turn
from solo.story.cast import Entry


def turn(table: CrisisTable) -> str:
    state = table.state
    state.turn += 1
    state.now = Turn()
    table.begin("turn")
    if state.opens_volume:
        table.page.act, state.opens_volume = table.words("crisis.volume", count=state.reboots + 1), False
    threats.withdraw_barred(table)
    if state.turn == state.last_turn:
        table.narrate("crisis.dawn.last")
    threats.herald(table)
    directors_hand = drama.draw_drama(table)

    drama.play_adversity(table)
    drama.play_drama(table, directors_hand, "initial")
    # Only if nothing else has opened the day: two openings would contradict each other.
    if not any(beat.kind == "narration" for beat in table.page.beats):
        table.narrate("crisis.dawn")
    threat = _engage(table)
    combat.commit_cards(table, threat)
    if state.now.attack:
        combat.write_attack(table, threat)
    drama.play_drama(table, directors_hand, "combat")
    _resolve(table, threat)
    drama.play_drama(table, directors_hand, "ending")
    state.drama_discard += directors_hand
    _refill(table)

    following = "reboot" if piles.has_fallen(state) else _carry_on(table)
    state.now = None
    return following


def _engage(table: CrisisTable) -> Looming:
    state, said = table.state, labels(table)
    position = Position(state)
    targets = {threat.id: threat for threat in position.targets()}

    def label(threat: Looming) -> str:
        if table.is_quiet:
            return ""
        entry, chance = table.cast[threat.id], percent(position.best_chance(threat)).rjust(3)
        strength = said.strength(threat, shows_tokens=False)
        return said.say(
            "crisis.engage.option",
            threat=entry,
            note=entry.note,
            chance=chance,
            level=threat.level,
            strength=strength,
        )

    table.teach("crisis.rule.track")
    _show_board(table, position, [] if len(targets) > 1 else state.track)
    if not any(map(position.best_chance, targets.values())):
        cards, effect = said.cards(state.hand), said.effects(position.turn.effects)
        table.show(Beat("tell", said.say("crisis.hopeless", cards=cards, effect=effect)))
    chosen = next(iter(targets))
    if len(targets) > 1:
        options = [Choice(threat.id, label(threat)) for threat in targets.values()]
        chosen = table.choose(
            "crisis.engage", options, hint=hint(table, lambda: label(players.best_target(position)))
        )
    state.this_turn.engaged = targets[chosen]
    _set_the_scene(table, targets[chosen])
    return targets[chosen]


def _show_board(table: CrisisTable, position: Position, track: list[Looming]) -> None:
    """`track` is empty when a menu is about to list it."""
    if table.is_quiet:
        return
    state, said = table.state, labels(table)
    lines = [
        said.say(
            "crisis.board.threat",
            level=each.level,
            threat=table.cast[each.id],
            strength=said.strength(each, shows_tokens=False),
        )
        for each in sorted(track, key=lambda threat: -threat.level)
    ]
    lines.append(said.say("crisis.board.hand", cards=said.cards(state.hand)))
    lines.append(said.say("crisis.board.deck", count=len(state.deck), near=len(state.deck) < piles.HAND_SIZE))
    if doomed := piles.bringing_reboot(state, spent=len(state.hand)):
        lines.append(said.say("crisis.board.brink", threat=table.cast[doomed[0].id]))
    if position.turn.effects:
        lines.append(said.effects(position.turn.effects))
    title = said.say("crisis.board", day=state.turn, days=state.last_turn)
    table.show(Beat("board", label=title, items=tuple(lines)))


def _set_the_scene(table: CrisisTable, threat: Looming) -> None:
    threats.tell_of(table, table.cast[threat.id])
    before = table.cast[threat.id].data
    entry = tally(table, tally(table, table.cast[threat.id], "fights"), "bouts")
    meeting = "rematch" if before["bouts"] else "return" if before["is_back"] else "first"
    table.mention(**about(entry), foe=entry.pronouns != "it", rematch=meeting == "rematch")
    table.cast.remember("threat", entry, detail="crisis.attack")
    table.page.title = table.words(f"crisis.title.{meeting}")
    table.establish(f"crisis.meet.{meeting}", "crisis.plain.meeting", met=bool(before.get("fights")))
    if not before.get("fights"):
        _show_what_matters(table, entry)
    if not before.get("fights") and (line := fill(table, decks(table).threat(threat.card).says)):
        table.show(Beat("speech", line, label=table.words("crisis.speaker")))


def _show_what_matters(table: CrisisTable, threat: Entry) -> None:
    """Questions name a Threat's hazard and crux, so a first meeting must have shown both."""
    # The stock words, so that to rewrite one caption does not change the next.
    told = " ".join(beat.stock for beat in table.page.beats).casefold()
    if unseen := [part for part in ("hazard", "crux") if threat.data[part].casefold() not in told]:
        table.establish(f"crisis.sight.{'both' if len(unseen) > 1 else unseen[0]}")


def _resolve(table: CrisisTable, threat: Looming) -> None:
    state = table.state
    if not state.this_turn.attack:
        report(table, "crisis.report.helpless")
        combat.setback(table, threat, None)
        return
    margin = combat.roll(table)
    piles.move([state.this_turn.attack, *state.this_turn.support], state.in_play, state.discard)
    if state.this_turn.has_won:
        combat.triumph(table, threat, margin)
        threats.deal_threats(table, 1, level=0)
    else:
        combat.setback(table, threat, margin)


def _refill(table: CrisisTable) -> None:
    state = table.state
    if ADVERSITY_CARD in state.in_play and piles.is_lifted(decks(table).adversity(), state):
        drama.lift_adversity(table)
    if piles.refill(state, dealer(table, "crisis.draw")):
        state.this_turn.climbed = [threat.id for threat in state.track]
        report(table, "crisis.report.climb")
        if ADVERSITY_CARD in state.in_play and decks(table).adversity().until == "reshuffle":
            drama.lift_adversity(table)


def _carry_on(table: CrisisTable) -> str:
    threats.pay_for_climbing(table)
    return "epilogue" if is_ending(table) else "turn"
