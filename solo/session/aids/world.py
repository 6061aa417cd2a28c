"""The aid that changes the story's time and place."""

from msgspec import structs

from solo.engine.page import Beat
from solo.engine.questions import Choice, Restart
from solo.session.aids.request import Request
from solo.store.entries import Change
from solo.story.world import (
    as_picked,
    changed,
    complaint_about_facts,
    eras_from,
    facts_left,
    in_words,
    parse_facts,
    refuse_unknown_facts,
    terrains_from,
)


def use_world(request: Request) -> list[Beat]:
    campaign, table, say = request.campaign, request.table, request.say

    def pick(name: str, known: list[str]) -> str:
        return request.pick(f"world.{name}", [Choice(each, say(f"world.{name}.{each}")) for each in known])

    if request.text:
        world = changed(table.chosen_world, request.within(request.text))
    elif request.ask is None:
        return request.tell("world.how", typed=in_words(table.world, campaign.library))
    else:
        era, terrain = pick("era", eras_from(table.world)), pick("terrain", terrains_from(table.world))
        asked = say("world.without", choices=", ".join(facts_left(campaign.library, era, terrain)))
        typed = request.line(asked, ", ".join(table.chosen_world.without))
        while complaint := complaint_about_facts(parse_facts(typed), campaign.library):
            typed = request.line(complaint, typed)
        world = as_picked(era, terrain, parse_facts(typed))
    refuse_unknown_facts(tuple(set(world.without) - set(table.chosen_world.without)), campaign.library)
    campaign.save(Change(limits=structs.replace(campaign.history.limits, world=world)))
    campaign.forget(table.replay.prompt)
    raise Restart(say("world.set", typed=in_words(campaign.standing().world, campaign.library)))
