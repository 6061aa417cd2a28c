"""The Director's choices: which Drama can be played, in what order, and at which Threat."""

from collections.abc import Sequence

from solo.games.crisis.rules.cards import Drama, Trouble, is_ability
from solo.games.crisis.rules.decks import Decks, card_of
from solo.games.crisis.rules.effects import AIMED, ATTACK, LASTING, Effect
from solo.games.crisis.rules.fight import worn_rating
from solo.games.crisis.rules.piles import REBOOT_LEVEL
from solo.games.crisis.rules.position import Position
from solo.games.crisis.state import State
from solo.story.cast import Cast, Entry

# A breakout needs room on the track, which has to fit one screen.
MAX_TRACK = 6


def history_with(threat: Entry) -> int:
    """How much has passed between this Threat and the hero."""
    return sum(int(threat.data.get(count, 0)) for count in ("fights", "tolls", "falls", "legacy"))


def aim(card: Trouble, state: State, cast: Cast) -> Entry | None:
    """The Threat that the card's aimed effect falls on. None if it has no such effect, or no target."""
    verb = next((effect.verb for effect in card.effects if effect.verb in AIMED), "")
    if verb == "breakout":
        jailed = state.jail if len(state.track) < MAX_TRACK else []
        # Never the one that was jailed this turn.
        earlier = [
            cast[each] for each in jailed if not (engaged := state.this_turn.engaged) or each != engaged.id
        ]
        return max(earlier, key=history_with, default=None)
    if not verb:
        return None
    turn, decks = state.this_turn, Decks(state)
    in_combat = turn.engaged if turn.has_won is None else None
    # Highest first. What hurts goes to the top of the track, and a kindness or a decoy to the bottom.
    track = sorted(
        state.track, key=lambda each: (-each.level, -worn_rating(decks.threat(each.card), each.tokens))
    )
    targets = {
        # Only the hero's own deck running out can bring the Reboot, so the player sees it coming.
        "climb": [each for each in track if each.level < REBOOT_LEVEL - 1 and each != in_combat],
        "recover": [each for each in track if each.tokens and in_combat in (None, each)],
        "lure": track[:0:-1] if not turn.lured else [],
        "token": [in_combat] if in_combat else track[::-1],
        "sink": [each for each in track[::-1] if each.level],
    }[verb]
    return cast[targets[0].id] if targets else None


def can_play(card: Drama, state: State, cast: Cast) -> bool:
    turn = state.this_turn
    if card.after != "either" and turn.has_won != (card.after == "win"):
        return False
    if card.timing == "combat" and not turn.attack:
        return False
    if any(effect.verb in AIMED for effect in card.effects):
        return aim(card, state, cast) is not None
    return any(_would_matter(effect, card, state) for effect in card.effects)


def _would_matter(effect: Effect, card: Drama, state: State) -> bool:
    if effect.verb == "discard":
        return any(map(is_ability, state.hand))
    if effect.verb == "burn":
        return bool(state.deck)
    if card.timing == "combat" and effect.verb in ("no-weakness", "no-upgrades", "resist", "block"):
        fight = Position(state).committed()
        after = fight.under([effect])
        is_changed = any(fight.stance(kind) != after.stance(kind) for kind in fight.pool)
        return is_changed or fight.pool != after.pool or effect.ability == ATTACK
    return True


def in_order(hand: Sequence[int], timing: str, state: State) -> list[int]:
    """The cards of this timing. In combat the milder goes first, to draw out the hero's counter."""
    decks = Decks(state)
    due = [position for position in hand if decks.drama(position).timing == timing]
    if timing != "combat" or len(due) < 2 or not state.this_turn.attack:
        return due
    fight = Position(state).committed()

    def chance_after(position: int) -> float:
        return fight.under([each for each in decks.drama(position).effects if each.verb in LASTING]).chance

    return sorted(due, key=chance_after, reverse=True)


def favoured(deck: Sequence[int], state: State, cast: Cast) -> Sequence[int]:
    """The Threats to deal from: old foes, unless one is on the track already."""
    if any(cast[threat.id].data.get("is_back") for threat in state.track):
        return deck
    known = {
        card_of(threat) for threat in cast.all("threat") if "card" in threat.data and history_with(threat)
    }
    return [position for position in deck if position in known] or deck
