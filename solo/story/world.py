"""Reading and changing the world: from settings, from a pack's `world.usual`, and as a player types it."""

import re
from collections.abc import Mapping

from msgspec import structs

from solo.errors import SoloError, did_you_mean
from solo.text import quoted
from solo.words.library import Library
from solo.words.wording import sayer
from solo.words.world import ERAS, FACTS, KNOWN, TERRAINS, World, lacking

# What a menu calls no terrain.
_PORT = "port"
_NOTHING = ("", "none", "nothing", "and", "or", "no")
_SAME_AS = {"rain": "weather", "snow": "weather", "radio": "broadcasts", "television": "broadcasts"}


def world_of(settings: Mapping[str, str]) -> World:
    return World(settings["era"], settings["terrain"], parse_facts(settings["without"]))


def as_settings(world: World) -> dict[str, str]:
    return {"era": world.era, "terrain": world.terrain, "without": ",".join(world.without)}


def usual_world(library: Library) -> World:
    """What the packs are written for. It stands wherever the player has not chosen."""
    world = World()
    for row in library.get("world.usual", ()):
        world = changed(World(), row.text).over(world)
    return world


def parse_facts(typed: str) -> tuple[str, ...]:
    words = re.split(r"[\s,;.]+", typed.casefold())
    return tuple(dict.fromkeys(_SAME_AS.get(each, each) for each in words if each not in _NOTHING))


def eras_from(now: World) -> list[str]:
    """For a menu, in which the first choice changes nothing."""
    return sorted(ERAS, key=lambda each: each != now.era)


def terrains_from(now: World) -> list[str]:
    return sorted(TERRAINS, key=lambda each: each != now.terrain) if now.terrain else [_PORT, *TERRAINS]


def as_picked(era: str, terrain: str, without: tuple[str, ...]) -> World:
    return World(era, "" if terrain == _PORT else terrain, without)


def changed(world: World, typed: str) -> World:
    """By words such as `era=old`, `islands`, `without roads, police` or `with roads`."""
    without, verb = list(world.without), ""
    for word in re.findall(r"[^\s,;.=:]+", typed.casefold()):
        if word in ("era", "terrain", "with", "without", "no"):
            verb = word
        elif word in ERAS and verb != "terrain":
            world, verb = structs.replace(world, era=word), ""
        elif word in (*TERRAINS, _PORT) and verb not in ("era", "without", "no"):
            world, verb = as_picked(world.era, word, world.without), ""
        elif verb == "with":
            without = [] if word == "everything" else [each for each in without if each != word]
        elif verb in ("without", "no"):
            without = [] if word in ("none", "nothing") else [*without, word]
        elif word != "and":
            known = {"era": ERAS, "terrain": TERRAINS}.get(verb, (*ERAS, *TERRAINS))
            raise SoloError(
                f"{quoted(word)} is no {verb or 'era or terrain'}.{did_you_mean(word, known)} "
                f"There are {', '.join(known)}. To rule something out, put 'without' before it."
            )
    return structs.replace(world, without=parse_facts(" ".join(without)))


def facts_in(library: Library) -> list[str]:
    """What can be ruled out: the built-in facts, and any that a pack's rows assume."""
    assumed = {fact for rows in library.values() for row in rows for fact in row.assumes}
    return [*FACTS, *sorted(assumed - set(KNOWN))]


def facts_left(library: Library, era: str, terrain: str) -> list[str]:
    """Those that such a world still has."""
    return [fact for fact in facts_in(library) if fact not in lacking((era, terrain), ())]


def complaint_about_facts(without: tuple[str, ...], library: Library) -> str:
    """Words for the first that cannot be ruled out, or nothing."""
    for fact in without:
        if fact not in FACTS and fact not in (known := facts_in(library)):
            complaint = sayer(library)("refuse.fact", typed=quoted(fact), choices=", ".join(known))
            return complaint + did_you_mean(fact, known)
    return ""


def refuse_unknown_facts(without: tuple[str, ...], library: Library) -> None:
    if complaint := complaint_about_facts(without, library):
        raise SoloError(complaint)


def in_words(world: World, library: Library) -> str:
    say = sayer(library)
    return say(
        "world.told",
        era=say(f"world.era.{world.era or ERAS[0]}.told"),
        terrain=say(f"world.terrain.{world.terrain or _PORT}.told"),
        choices=", ".join(world.without[:-1]) or "".join(world.without),
        typed=world.without[-1] if world.without[1:] else None,
    )
