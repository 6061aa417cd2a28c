"""The story's time and place, and the facts that a row may take for granted."""

from functools import lru_cache

from msgspec import Struct

ERAS = ("modern", "steam", "old", "future")
TERRAINS = ("river", "coast", "islands", "inland", "enclosed")
DISTRICT_KINDS = ("homes", "markets", "works", "docks", "halls", "pleasures", "gardens", "drowned")
HERO_KINDS = ("street-level", "superhuman", "godlike")
# What the player calls no kind in particular.
MIXED = "mixed"
# Each excludes the rest of its group, so a row that names several of a group suits any of them.
GROUPS = (ERAS, TERRAINS, DISTRICT_KINDS, HERO_KINDS)

# What can be ruled out, each with what it cannot be had without.
FACTS: dict[str, tuple[str, ...]] = {
    "engines": (),
    "electricity": (),
    "trains": ("engines",),
    "cars": ("engines", "electricity", "roads"),
    "aircraft": ("engines", "electricity", "sky"),
    "phones": ("electricity",),
    "broadcasts": ("electricity",),
    "computers": ("electricity",),
    "newspapers": (),
    "police": (),
    "guns": (),
    "horses": ("land",),
    "roads": (),
    "land": (),
    "water": (),
    "sea": ("water",),
    "sky": (),
    "weather": ("sky",),
    "crowds": (),
    "magic": (),
    "whimsy": (),
    "fists": (),
    "speech": (),
}
_RULES_OUT = {
    "old": ("engines", "electricity", "newspapers", "police", "guns"),
    "steam": ("electricity",),
    "modern": ("horses",),
    "future": ("horses",),
    "river": ("sea",),
    "inland": ("water",),
    "enclosed": ("sky", "water", "land", "roads"),
    "drowned": ("roads", "land"),
}
KNOWN = (*FACTS, *(kind for group in GROUPS for kind in group))


class World(Struct, frozen=True, omit_defaults=True):
    """With no terrain it is a port, which has both a river and the sea."""

    era: str = ""
    terrain: str = ""
    without: tuple[str, ...] = ()

    def over(self, usual: "World") -> "World":
        without = tuple(dict.fromkeys((*usual.without, *self.without)))
        return World(self.era or usual.era, self.terrain or usual.terrain, without)


@lru_cache(maxsize=256)
def lacking(kinds: tuple[str, ...], without: tuple[str, ...]) -> frozenset[str]:
    """All that is not so, given an era, a terrain and the like, and what has been ruled out."""
    found = {*without, *(fact for kind in kinds for fact in _RULES_OUT.get(kind, ()))}
    for group in GROUPS:
        if not set(kinds).isdisjoint(group):
            found |= set(group) - set(kinds)
    # These are so only when the player has said so.
    found |= {"islands", "inland", "enclosed", "drowned"} - set(kinds)
    found |= {"river", "coast"} if "water" in found else {"coast"} if "sea" in found else set()
    return frozenset(found | {fact for fact, needs in FACTS.items() if not found.isdisjoint(needs)})


@lru_cache(maxsize=4096)
def fits(assumes: tuple[str, ...], lacks: frozenset[str]) -> bool:
    def is_so(fact: str) -> bool:
        group = next((group for group in GROUPS if fact in group), (fact,))
        return any(each in assumes and each not in lacks for each in group)

    return all(map(is_so, assumes))
