# The words that a book adds to the journal.
words:
  # How it credits a pack. The pack's own `credit` goes between the two.
  book.pack: With prompts from {typed}
  book.pack.licence: "Licence: {typed}"

  # What the contents call the last scene, whose own title may say who won.
  book.ending: How it ends

  # The cast pages. A fate is by what befell someone, or else by their role.
  book.fate.saved: Saved.
  book.fate.lost: Lost.
  book.fate.sacrificed: Gave everything.
  book.fate.toppled: Brought down.
  book.fate.enemy: At large.
  book.fate.villain: At large.
  book.fate.closed: Settled.
  book.last_word: "The last we hear: {typed}"
  book.last_seen: Last appears in “{typed}”.
  book.throughout: throughout
  book.appears: Appears in

  # The cover's light: bright, dark or starry.
  book.mood: bright
  book.cover.told: The emblem of {typed}, above the roofs.
  book.cover.told.cards: An emblem on a hand of cards.
  # One of the signs below, or a letter or two. With none, the hero's name decides.
  book.emblem: ""
  book.cover.told.nobody: An emblem above the roofs.

  # A hero whose name has one of these words, or else whose gift has, bears that sign. Others bear their initial.
  book.sign.anchor: [anchor, harbour, harbor, sailor, admiral, mariner, ballast, ferryman, keel]
  book.sign.bell: [bell, chime, toll, curfew, knell, carillon, alarm, vesper]
  book.sign.bolt: [bolt, lightning, thunder, storm, spark, volt, electric, electricity, static, dynamo]
  book.sign.book: [book, library, librarian, ink, scribe, archivist, ledger, footnote]
  book.sign.compass: [compass, finder, north, lodestone, navigator, pilot, wayfinder, meridian]
  book.sign.crown: [crown, king, queen, monarch, regent, prince, princess, empress, duchess]
  book.sign.drop: [rain, drop, dew, tear, drizzle, monsoon, downpour]
  book.sign.eye: [eye, watch, watchman, witness, seer, sight, vigil, sentinel, lookout, oracle]
  book.sign.flame: [fire, flame, ember, blaze, cinder, furnace, burn, torch, pyre, kiln, heat]
  book.sign.gear: [gear, cog, engine, clockwork, machine, mechanic, tinker, sprocket, ratchet, rivet]
  book.sign.hammer: [hammer, anvil, smith, forge, mallet, mason]
  book.sign.heart: [heart, heartbeat, pulse, mercy, valentine]
  book.sign.hourglass: [hourglass, hour, minute, clock, tomorrow, yesterday, sand]
  book.sign.key: [key, lock, locksmith, latch, latchkey, door, warden]
  book.sign.lantern: [lantern, lamp, streetlight, lamplighter, candle, beacon, wick, lighthouse]
  book.sign.leaf: [leaf, tree, root, thorn, bramble, ivy, garden, seed, moss, oak, willow, nettle]
  book.sign.moon: [moon, night, midnight, dusk, eclipse, dream, nocturne, shadow]
  book.sign.moth: [moth, butterfly]
  book.sign.mountain: [mountain, stone, rock, granite, quake, peak, bedrock, summit]
  book.sign.note: [song, music, singer, hymn, chord, lullaby, choir, chorus, tune]
  book.sign.snow: [snow, ice, frost, cold, winter, thaw, blizzard, glacier, freeze]
  book.sign.star: [star, comet, nova, meteor, starlight, orbit]
  book.sign.sun: [sun, dawn, noon, daybreak, sunrise, morning, daylight, solar]
  book.sign.wave: [wave, tide, sea, water, river, flood, undertow, ocean, breakwater]
  book.sign.wing: [wing, feather, bird, hawk, heron, wren, crow, raven, owl, kestrel, sparrow, swift, gull, magpie, flight]
