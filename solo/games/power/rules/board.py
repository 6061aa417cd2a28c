"""Everything on the table, secrets included. Nobody who plays is handed this: they get a View."""

from typing import Literal, NamedTuple

from msgspec import Struct, field

from solo.engine.cards import Card
from solo.games.power.rules.aspects import GM, HERO, PRIMED, Aspect, Side, count_captives, key_of
from solo.games.power.rules.cards import GM_WILDS, HERO_WILDS, JOKERS, Deck, new_deck

# The spaces of the Story Arc that the rules ask after.
HEROS_CALL, BALANCE_SHIFTS, ONCE_AND_FOR_ALL = 2, 4, 5

Step = Literal[
    "frame",  # choose an enrichment scene's aspect
    "second",  # add another, or not
    "risk",  # choose a card for the stakes
    "ready",
    "trim",  # discard down to the limit
    "open",
    "respond",  # assess, play or yield
    "target",  # the victor chooses what suffers
    "give",  # the hero chooses a card to lose
    "over",
]


class Top(NamedTuple):
    """The highest card of a suit on the page, and whose side it lies on."""

    rank: int
    side: Side


class Debt(Struct):
    """Cards that must leave a hand."""

    side: Side
    count: int
    # They go to the other hand, and not to the discards.
    is_stolen: bool = False
    # The vanquished makes up any shortfall from a deck, then draws this many.
    refill: int | None = None


class Enrichment(Struct):
    framer: Side
    is_splash: bool = False
    featured: list[int] = []
    # The hero's card stays in his hand, and secret, until the GM has chosen hers.
    sealed: Card = ""
    # Each pair compared: the framer's card, then the one against it. Empty where there was no card.
    compared: list[tuple[Card, Card]] = []
    is_won: bool = False

    @property
    def penalty(self) -> int:
        return 2 if len(self.featured) == 2 and not self.is_splash else 0


class ConflictPage(Struct):
    picker: Side
    suit: str = ""
    tops: dict[str, Top] = {}
    played: dict[Side, list[Card]] = field(default_factory=lambda: {HERO: [], GM: []})
    has_assessed: bool = False
    # An aspect that will ease once the cards for this panel have been set aside.
    easing: int | None = None
    victor: Side | None = None
    has_raised_plan: bool = False


class Board(Struct, forbid_unknown_fields=True):
    spaces_a_page: int = 2
    aspects: list[Aspect] = []
    arc: int = 0
    # The Plan is never eased below this.
    plan_floor: int = PRIMED
    decks: dict[Deck, list[Card]] = field(default_factory=lambda: {deck: new_deck(deck) for deck in JOKERS})
    discards: dict[Deck, list[Card]] = field(default_factory=lambda: {deck: [] for deck in JOKERS})
    hands: dict[Side, list[Card]] = field(default_factory=lambda: {HERO: [], GM: []})
    # Those in each hand that the other side watched go there.
    seen: dict[Side, list[Card]] = field(default_factory=lambda: {HERO: [], GM: []})
    risked: list[Card] = []
    arc_cards: list[Card] = []
    # Which of his decks the hero draws from.
    hero_deck: Deck = "hero"
    turn: Side = HERO
    step: Step = "over"
    debts: list[Debt] = []
    enrichment: Enrichment | None = None
    page: ConflictPage | None = None
    outcome: str = ""

    @property
    def strife(self) -> Aspect:
        return self.aspects[key_of(self.aspects, HERO)]

    @property
    def plan(self) -> Aspect:
        return self.aspects[key_of(self.aspects, GM)]

    @property
    def actor(self) -> Side:
        """Whoever has the next move. Only the hero is ever asked to settle a debt."""
        return HERO if self.debts else self.turn

    def wilds(self, side: Side) -> frozenset[Card]:
        return GM_WILDS[self.arc] if side == GM else HERO_WILDS[min(count_captives(self.aspects), 3)]

    def decks_of(self, side: Side) -> list[Deck]:
        """The one that they draw from comes first."""
        if side == GM:
            return ["villain", "auxiliary"] if self.arc < BALANCE_SHIFTS else ["villain"]
        if self.arc < BALANCE_SHIFTS:
            return ["hero"]
        return ["hero", "auxiliary"] if self.hero_deck == "hero" else ["auxiliary", "hero"]

    def piles(self) -> dict[str, list[Card]]:
        """Every place that a card can be."""
        return {
            **{f"{deck}_deck": cards for deck, cards in self.decks.items()},
            **{f"{deck}_discards": cards for deck, cards in self.discards.items()},
            **{f"{side}_hand": cards for side, cards in self.hands.items()},
            "risked": self.risked,
            "page": self.page.played[HERO] + self.page.played[GM] if self.page else [],
            "arc": self.arc_cards,
        }
