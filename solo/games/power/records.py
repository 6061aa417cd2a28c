"""The shapes of the packs' villains, heroes, Plans and scene ideas."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

Scale = Literal["personal", "municipal", "national", "global", "cosmic"]
HeroType = Literal[
    "power", "origin", "identity", "duty", "conviction", "family", "romance", "partner", "friend"
]
VillainType = Literal["power", "origin", "identity", "family", "romance", "lieutenant", "minions"]

SCALES: tuple[Scale, ...] = get_args(Scale)
CATEGORIES = {
    "asset": ("power", "origin", "identity"),
    "motivation": ("duty", "conviction"),
    "relationship": ("family", "romance", "partner", "friend"),
}
FEWEST_ASPECTS, MOST_ASPECTS = 3, 6
# Who or what the hero is up against. A rescue is a fight with the villain for a captive.
FightKind = Literal["villain", "crew", "disaster", "quarrel", "rescue"]


def category_of(type_: str) -> str:
    return next((name for name, types in CATEGORIES.items() if type_ in types), "relationship")


class Struggle(Struct, frozen=True):
    """`text` says what it is about."""

    text: str
    sides: tuple[str, str]


class Trait(Struct, frozen=True):
    """A hero's aspect, before it is on the table."""

    name: str
    type: HeroType
    # One of the Struggle's two sides.
    side: str
    # How it might suffer.
    suffering: str = ""
    scale: Scale = "personal"
    pronouns: str = ""


class ReadyHero(Struct, frozen=True):
    """`text` is the masked name. The first aspect is the strife aspect; a shorter sheet drops the last."""

    text: str
    # Who is under the mask: "Ada Okoro (she/her)".
    person: str
    note: str
    city: str
    sides: tuple[str, str]
    aspects: Annotated[list[Trait], Meta(min_length=FEWEST_ASPECTS, max_length=MOST_ASPECTS)]
    back_issues: str = ""
    # Signature moves, each as it reads after the hero's name: "stops the tide in mid-air".
    moves: list[str] = []


class Means(Struct, frozen=True):
    """A villain's aspect."""

    text: str
    type: VillainType
    pronouns: str = ""


class Villain(Struct, frozen=True):
    """`text` is the name. The aspects start with an Asset and a Relationship."""

    text: str
    scale: Scale
    note: str
    obsession: str
    aspects: list[Means]
    pronouns: str = "they"
    # What captions call them, if the name is a mouthful.
    short: str = ""
    # The sides of a Struggle that the Obsession suits.
    sides: list[str] = []
    lair: str = ""
    # Panels in which the first aspect is used on the hero.
    panels: list[str] = []
    taunts: list[str] = []
    fall: str = ""
    # These take the place of the Plan's own, and join its needs, so that any Plan becomes this villain's.
    why: str = ""
    triumph: str = ""
    needs: list[str] = []


class Plan(Struct, frozen=True):
    """`text` is its title. The next four parts are revealed in this order."""

    text: str
    type: HeroType
    target: str
    capture: str
    transform: str
    why: str
    # What the reader sees when the strife aspect is taken, when it is Transformed, and when the Plan works.
    taken: str
    becomes: str
    triumph: str
    # What the villain must get, step by step: to take the strife aspect, and then to Transform it.
    needs: list[str] = []
    later_needs: list[str] = []


class Situation(Struct, frozen=True):
    """The opening of an enrichment scene, with how it ends if its framer wins or loses."""

    text: str
    title: str
    # The aspects it suits: types, categories, `captive`, `plan` or `any`.
    about: list[str]
    win: str
    lose: str
    # An idea for playing it out.
    middle: str = ""
    # Where it happens, as it reads after "at". The opening is used if the player agrees to that.
    place: str = ""


class Fight(Struct, frozen=True):
    text: str
    title: str
    picker: Literal["hero", "gm"]
    # The stakes: how it ends if the hero wins, and if he loses.
    win: str
    lose: str
    # Targets besides a person: the surroundings, something the villain needs, something the hero guards.
    ground: str
    device: str = ""
    ward: str = ""
    kind: FightKind = "villain"
    # The name of a disaster.
    foe: str = ""


RECORDS: dict[str, type] = {
    "power.struggles": Struggle,
    "power.heroes": ReadyHero,
    "power.villains": Villain,
    "power.means": Means,
    "power.plans": Plan,
    "power.plans.life": Plan,
    "power.situations": Situation,
    "power.schemes": Situation,
    "power.fights": Fight,
}
