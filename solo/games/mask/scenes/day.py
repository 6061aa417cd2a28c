"""A day in the life: turn a card, and go where it leads."""

from solo.engine.cards import JOKER, rank_of, suit_of
from solo.games.mask.scenes import courts, finale
from solo.games.mask.scenes.city import MaskTable, at_own_table, enter_district, turn_card
from solo.games.mask.scenes.danger import danger

_COURTS = {
    "J": ("peaceful", courts.peaceful),
    "Q": ("personal", courts.personal),
    "K": ("protected", courts.protected),
    "A": ("private", courts.private),
}


def day(table: MaskTable) -> str:
    state = table.state
    card = turn_card(table, "location")
    if card == JOKER:
        return finale.uprising(table) if state.downfall else finale.downfall(table)
    state.deck.turned.append(card)
    kind, visit = _COURTS.get(rank_of(card), ("danger", None))
    table.begin(kind)
    if table.page.number == 2:
        table.page.act = table.words("mask.act.days")
    table.teach("mask.rule.cards")
    enter_district(table, suit_of(card))
    if visit:
        visit(table, suit_of(card))
        state.deck.discards.append(state.deck.turned.pop())
        at_own_table(table, "discard")
    elif danger(table, card):
        return "uprising" if state.downfall else "downfall"
    return "day"
