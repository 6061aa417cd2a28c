"""What comes up from a source: by card, by dice, by a counter or by choice."""

from solo.engine.cards import card_in_words
from solo.engine.page import Beat
from solo.engine.questions import Choice, Refused
from solo.games.from_pack.stage import Stage
from solo.packs.rules.sources import CARDS, CHOICE, DIE, ORDER, TAROT, Deck, tarot_key
from solo.packs.rules.steps import Dice, parse_amount
from solo.text import clipped, quoted
from solo.words.library import Row


def come_up(stage: Stage, name: str) -> str:
    """Its address in the deck. Empty if the deck has run out."""
    deck, table = stage.book.decks[name], stage.table
    stage.spend(len(deck.pile) // 100)
    if deck.is_dealt:
        if card := _deal(stage, name, deck):
            stage.state.drawn.setdefault(name, []).append(card)
        elif not any(beat.text == table.say("game.run_out") for beat in table.page.beats[-1:]):
            table.report("game.run_out")
        return card
    if deck.way == CHOICE:
        return _choose(stage, name, deck)
    amount = Dice(1, len(deck.pile)) if deck.way == DIE else parse_amount(deck.way)
    rolled = deck.nearest(stage.amount(amount, name, table.say(stage.wording_for("drawn", name))))
    return rolled if deck.source.again else _next_unspent(stage, name, deck, rolled)


def _next_unspent(stage: Stage, name: str, deck: Deck, rolled: str) -> str:
    """A prompt whose visits have all been made gives way to the next, for as long as there is one."""

    def is_spent(address: str) -> bool:
        index = deck.at[address][-1]
        return 0 < len(deck.prompts[index].again) < stage.state.visits.get(f"{name}/{index}", 0)

    if not is_spent(rolled):
        return rolled
    addresses = sorted(deck.at, key=lambda each: (int(each) < int(rolled), int(each)))
    return next((each for each in addresses if not is_spent(each)), rolled)


def show_card(stage: Stage, name: str, card: str, title: str) -> None:
    """A playing card is drawn as one. Another deck's goes by its title, if it has one."""
    way, data = stage.book.decks[name].way, {"card": card, "why": name}
    if way == CARDS:
        stage.table.show(Beat("draw", title, cards=(card,), data=data))
    elif way == TAROT:
        stage.table.show(Beat("draw", " · ".join(filter(None, [card, title])), data=data))


def _deal(stage: Stage, name: str, deck: Deck) -> str:
    table, drawn = stage.table, set(stage.state.drawn.get(name, ()))
    left = [card for card in deck.pile if card not in drawn]
    pins = {pin: card for pin, card in deck.pins.items() if card in left}
    if not left or "top" in pins or deck.way == ORDER:
        return pins.get("top") or next(iter([card for card in left if card not in pins.values()] or left), "")
    held = [pins.get("bottom"), pins.get("lower half") if len(left) > (len(deck.pile) + 1) // 2 else None]
    pile = [card for card in left if card not in held] or left
    if table.settings["cards"] != "own" or not deck.has_cards:
        return table.deal(f"game.draw.{name}", pile)
    if deck.way == CARDS:
        return table.draw("game.own.draw", pile, lambda card: _where_else(card, deck, drawn))
    named = {tarot_key(card): card for card in left}

    def check(typed: str) -> None:
        if tarot_key(typed) not in named:
            raise Refused(table.say("game.own.no_tarot", typed=quoted(typed)))

    dealt = table.deal(f"game.draw.{name}", pile)
    return named[tarot_key(table.name("game.own.tarot", suggestion=dealt, check=check))]


def _where_else(card: str, deck: Deck, drawn: set[str]) -> str:
    return "game.own.drawn" if card in drawn else "" if card in deck.pile else "game.own.left_out"


def _choose(stage: Stage, name: str, deck: Deck) -> str:
    table, rows = stage.table, stage.book.tables[name]
    choices = []
    for address in deck.pile:
        index = deck.at[address][0]
        prompt, row = deck.prompts[index], rows[index]
        said = table.recite(
            f"{name}.choice", Row(prompt.title or prompt.text, tags=row.tags), may_strike=False
        )
        choices.append(
            Choice(address, clipped(" ".join(said.split()), 200) or table.say("game.instead.choice"))
        )
    stage.has_asked = True
    return table.choose(stage.wording_for("choose", name), choices)


def tell_of_return(stage: Stage, name: str, card: str) -> None:
    """With no card, the whole deck has been shuffled."""
    table, way = stage.table, stage.book.decks[name].way
    named = card_in_words(card, table.say) if card and way == CARDS else card * (way == TAROT)
    table.report("game.returned" if card else "game.shuffled", card=named)
