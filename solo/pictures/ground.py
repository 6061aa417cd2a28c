"""What a city's world makes of its map. The SVG, the sketch and the listing all read this."""

from typing import Literal, NamedTuple

from solo.words.world import World, lacking

Form = Literal["port", "river", "coast", "islands", "inland", "cavern", "station"]
Ways = Literal["streets", "canals", "footways", "passages"]


class Layout(NamedTuple):
    """With the seed, all that decides where places stand."""

    form: Form = "port"
    is_old: bool = False

    @property
    def is_enclosed(self) -> bool:
        return self.form in ("cavern", "station")

    @property
    def is_mainland(self) -> bool:
        return not self.is_enclosed and self.form != "islands"

    @property
    def has_water(self) -> bool:
        return not self.is_enclosed and self.form != "inland"

    @property
    def is_walled(self) -> bool:
        return self.is_old and self.is_mainland


class Ground(NamedTuple):
    layout: Layout = Layout()
    ways: Ways = "streets"
    craft: Literal["sail", "steamer", "launch"] = "sail"
    has_railway: bool = False
    # Whether there are fields and parks.
    has_soil: bool = True

    def shown_as(self, kind: str) -> str:
        """Docks where nothing can put in are yards."""
        is_dry = not self.layout.has_water and self.layout.form != "station"
        return "yards" if kind == "docks" and is_dry else kind


def ground_of(world: World) -> Ground:
    lacks = lacking((world.era, world.terrain), world.without)
    layout = Layout(_form(world, lacks), world.era == "old")
    ways: Ways = "streets"
    if "roads" in lacks:
        ways = "passages" if layout.is_enclosed else "canals" if layout.has_water else "footways"
    # Not a modern port: players keep maps of those, drawn without one.
    wants_railway = world.era in ("steam", "future") or layout.form == "inland"
    era = "" if "engines" in lacks else world.era
    return Ground(
        layout,
        ways,
        "steamer" if era == "steam" else "launch" if era == "future" else "sail",
        wants_railway and layout.is_mainland and ways != "canals" and "trains" not in lacks,
        "land" not in lacks,
    )


def _form(world: World, lacks: frozenset[str]) -> Form:
    if world.terrain == "enclosed":
        return "station" if world.era == "future" else "cavern"
    if "water" in lacks:
        return "inland"
    if world.terrain == "islands":
        return "islands"
    return "river" if "sea" in lacks else "coast" if world.terrain == "coast" else "port"
