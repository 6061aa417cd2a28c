"""Words that give away what a row takes for granted, and whole games played in other worlds."""

import re
from collections import Counter
from functools import cache

from solo.engine.settings import complete_settings
from solo.games import GAMES
from solo.packs.pack import texts_in
from solo.packs.stack import load_library
from solo.session.autoplay import Playthrough
from solo.words.slots import parse_slots, slots_in
from solo.words.world import ERAS, TERRAINS, fits, lacking
from tests.support import Bot

# Only words with one meaning are here, so the list is a floor. A plural or possessive matches too.
TELLING = {
    "engines": "engine engineer factory factories gasworks gasholder boiler piston turbine steamer "
    "steamship tugboat motor scaffolder refinery telegraph telegram bicycle bike cyclist dynamite "
    "concrete cigarette typewriter laboratory laboratories lab scientist ambulance firefighter rivet "
    "escalator elevator gaslight gas petrol diesel",
    "electricity": "electric electrical electrician electricity neon battery batteries bulb socket pylon "
    "substation generator floodlight streetlight headlight spotlight searchlight fridge freezer microphone "
    "loudspeaker megaphone tannoy siren plastic robot laser nuclear reactor radar satellite rocket "
    "supermarket launderette cinema film movie jukebox karaoke disco paramedic t-shirt trainers sneakers "
    "jeans pizza hoodie skyscraper vending x-ray",
    "trains": "railway railroad locomotive tram trams subway metro funicular monorail commuter",
    "cars": "car bus buses taxi cab cabbie lorry lorries truck trucker van motorbike motorcycle scooter "
    "moped limousine traffic motorway flyover windscreen tyre bulldozer forklift parking minibus garage",
    "aircraft": "helicopter aeroplane airplane airliner airport jet drone parachute runway",
    "phones": "phone phoned telephone payphone voicemail texted hotline selfie switchboard",
    "broadcasts": "television televised tv radio broadcast newsreader video podcast",
    "computers": "computer laptop internet online email website app hacker software database algorithm "
    "livestream hashtag cctv spreadsheet",
    "newspapers": "newspaper reporter journalist headline tabloid columnist magazine newsstand camera photo "
    "photograph photographed photographer",
    "police": "police policeman policewoman cop constable detective precinct",
    "guns": "gun gunman gunmen gunfire gunshot pistol rifle revolver bullet sniper shotgun grenade missile",
    "horses": "horse horseback mule donkey ox oxen stagecoach",
    "roads": "road street streetlamp pavement kerb avenue boulevard highway crossroads tarmac cobble cobbles "
    "cobblestone cart wagon",
    "land": "farm farmer meadow hillside countryside valley mountain forest orchard",
    "water": "river riverside riverbank canal harbour quay wharf pier boat barge ferry ferries ferryman "
    "houseboat lifeboat sailor docker dockside waterfront towpath shipyard fisherman",
    "sea": "sea seafront seaside ocean tide tidal beach lighthouse gull seagull trawler",
    "sky": "sky skies skyline sun sunrise sunset sunlight sunshine moonlight rooftop horizon pigeon",
    "weather": "rain raining rained rainy snow snowing thunder thunderstorm lightning fog drizzle sleet "
    "umbrella raincoat weather",
}
# Those that `era=old` rules out.
MODERN = [fact for fact in TELLING if fact in lacking(("old",), ())]
WORLDS = [(era, terrain) for era in ERAS for terrain in TERRAINS]

_FACT_OF = {word: fact for fact, words in TELLING.items() for word in words.split()}


def facts_told(text):
    """Each telling word of the text, with its fact."""
    words = re.findall(r"[a-z]+(?:-(?:shirt|ray))?", text.casefold())
    return [
        (word, fact) for word in words if (fact := _FACT_OF.get(word) or _FACT_OF.get(word.removesuffix("s")))
    ]


def words_of(row):
    texts = [row.text, *(text for _, text in texts_in(row.fields, ""))]
    return " ".join(piece for text in texts for piece in parse_slots(text) if isinstance(piece, str))


def unsaid(row):
    """The telling words with which this row could come up where they do not belong."""
    return [
        (word, fact)
        for word, fact in facts_told(words_of(row))
        if fits(row.assumes, lacking((), (fact,)) - {"islands", "inland", "enclosed", "drowned"})
    ]


def uncovered(rows):
    """Rows that take something for granted, where no other row could be said in their place."""

    def needs(row):
        return {*row.when, *(piece.name for piece in parse_slots(row.text) if not isinstance(piece, str))}

    always = {"hero", "self", "city"}
    spares = [needs(row) - always for row in rows if not row.assumes and not row.tags and row.weight]
    # Rows that need only an era, and other tables, stand in for each other if every era has one.
    timely = [
        row
        for row in rows
        if set(row.assumes) <= set(ERAS) and not row.when
        if all(slot.whole in library_of(None) for slot in slots_in(row.text))
    ]
    if {era for row in timely if not row.tags and row.weight for era in row.assumes} == set(ERAS):
        return []
    return [row for row in rows if row.assumes and not any(spare <= needs(row) for spare in spares)]


@cache
def library_of(game_id, *packs):
    return load_library(GAMES, game_id, packs).library


def played(game_id, seed, *packs, legacy=(), **settings):
    """A game that has played itself, and a seat that saw it."""
    game = GAMES.find(game_id)
    library = library_of(game_id, *packs)
    playthrough = Playthrough(game, complete_settings(game, settings), library, seed, legacy=legacy)
    bot = Bot(playthrough.auto_seat().ask)
    playthrough.play(bot)
    return playthrough, bot


def story_of(playthrough):
    beats = [beat for page in playthrough.pages for beat in page.beats]
    told = [beat for beat in beats if beat.kind not in ("tell", "rule")]
    return "\n".join(text for beat in told for text in (beat.question, beat.text, *beat.items) if text)


def repeated_suggestions(playthrough, bot):
    """New names offered twice, and ideas written twice, each with the key of its question."""

    def is_new(question):
        name = question.suggestion.partition(" (")[0]
        # A hero may keep their name, and a scene its place.
        is_kept = question.key.partition("#")[0] in ("crisis.rename", "power.where")
        return name and name not in bot.known[question.scene, question.key] and not is_kept

    offered = [(each.key, each.suggestion) for each in bot.questions if is_new(each)]
    offered += [(each.key, each.text) for each in playthrough.cast.answers]
    times = Counter(text for _, text in offered)
    return {text: key.partition("#")[0] for key, text in offered if times[text] > 1}
