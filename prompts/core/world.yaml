# The story's time and place.
slots:
  era: The era, in words.
  terrain: The terrain, in words.

words:
  world.told:
    - "{era}, {terrain}, with no {choices} or {typed}"
    - text: "{era}, {terrain}, with no {choices}"
      when: [choices, not typed]
    - text: "{era}, {terrain}"
      when: not choices
  world.now: The story is set {typed}.
  world.set: From here on, the story is set {typed}.
  world.how: "The story is set {typed}. To change that: /world era=old, /world terrain=islands, /world without roads, /world with roads."
  safety.ready.world: Choose another time or place first

  setting.era: "old has no engines or electricity, and steam no electricity."
  setting.terrain: "enclosed has no sky or weather. With none, it is a port on a river's mouth."
  setting.without: "What the story does without, such as roads,police. A wrong word lists them all."

  world.era: When does the story happen?
  world.era.modern: The present day
  world.era.steam: An age of steam and gaslight, with no electricity
  world.era.old: Long ago, with no engines at all
  world.era.future: The future
  world.era.modern.told: in the present day
  world.era.steam.told: in an age of steam
  world.era.old.told: long ago
  world.era.future.told: in the future

  world.terrain: And where?
  world.terrain.port: In a port, where a river meets the sea
  world.terrain.river: On a river
  world.terrain.coast: On the coast
  world.terrain.islands: Across islands
  world.terrain.inland: Inland, far from any boat
  world.terrain.enclosed: "Shut in, with no sky or weather: a station, a ship, a cavern"
  world.terrain.port.told: in a port
  world.terrain.river.told: on a river
  world.terrain.coast.told: on the coast
  world.terrain.islands.told: across islands
  world.terrain.inland.told: inland
  world.terrain.enclosed.told: somewhere with no sky

  world.kind.mixed: A bit of everything
  world.kind.homes: Homes
  world.kind.markets: Markets and shops
  world.kind.works: Workshops and industry
  world.kind.docks: Docks and yards, where things arrive
  world.kind.halls: Halls of power, worship and learning
  world.kind.pleasures: Theatres, taverns and games
  world.kind.gardens: Gardens and growing things
  world.kind.drowned: Drowned
  world.kind: What is {district} mostly? Its places, and its part of the map, will suit.

  world.without: "Is there anything that this story does without? Name any of these, or nothing: {choices}."
  world.unknown: "{typed} Whatever else does not belong, the X-card takes out."
  refuse.fact: "I cannot rule out {typed}. I can rule out {choices}."

tables:
  # What the packs are written for, as /world takes it. The player's own choice comes first.
  world.usual: era=modern

  # In a description, these say that someone is not to be given lines to speak.
  grammar.silent: [mute, never speaks, does not speak, doesn't speak, cannot speak, can't speak, has not spoken, voiceless, speaks only in signs]
