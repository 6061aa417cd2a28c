# Ready heroes. The first aspect is the strife aspect, and the first three make a whole hero.
game: power
tables:
  power.heroes:
    - text: Slackwater
      assumes: [modern, future, sea]
      person: Noor Haddad (she/her)
      note: a harbour pilot who can hold the tide still
      city: Port Merrow
      sides: [Home, the World]
      back_issues: Three winters ago the sea came over the wall, and Noor stood in it and said no. It listened. She has raised her brother Sami since that night, and has turned down every offer to take her gift anywhere else.
      moves:
        - stills everything within a boat's length
        - reads the current for the one safe channel
        - lets a held tide go all at once
      aspects:
        - {name: Sami, type: family, pronouns: he, side: Home, suffering: he eats alone again and says it is fine}
        - {name: the stilling, type: power, scale: municipal, side: the World, suffering: all that was held back arrives at once}
        - {name: Answer every mayday, type: duty, scale: national, side: the World, suffering: two calls come in together}
        - {name: the pilot's ticket, type: identity, side: Home, suffering: a ship waits at the bar and nobody comes}
        - {name: Captain Brandt, type: partner, pronouns: she, scale: national, side: the World, suffering: she has to falsify another log}
        - {name: the flood mark, type: origin, side: Home, suffering: somebody wants to paint over it}
    - text: the Understudy
      assumes: [steam, modern, future]
      person: Felix Adeyemi (he/him)
      note: a stagehand wearing a dead hero's coat
      city: Saint Orrin
      sides: [Honesty, Secrecy]
      tags: [death]
      back_issues: The city's great protector died in the wings of the Alhambra with only a stagehand to see it. Felix picked up the coat, meaning to fold it. That was fourteen months ago, and the city believes its hero has merely got thinner.
      moves:
        - borrows a voice that everyone obeys
        - plays the dead hero to the back row
        - steps aside exactly on cue
      aspects:
        - {name: the dead man's coat, type: origin, scale: municipal, side: Secrecy, suffering: someone who knew him looks too long}
        - {name: People can bear the truth, type: conviction, side: Honesty, suffering: a lie does visible good}
        - {name: Marguerite, type: romance, pronouns: she, side: Honesty, suffering: she asks a straight question}
        - {name: the perfect mimicry, type: power, side: Secrecy, suffering: he cannot find his own voice afterwards}
        - {name: Old Tobias, type: friend, pronouns: he, side: Secrecy, suffering: he has to swear to another alibi}
        - {name: the stage-door job, type: identity, side: Honesty, suffering: a cue is missed and someone else is blamed}
    - text: Clemency
      assumes: [police]
      person: Ruth Kowalczyk (she/her)
      note: a retired judge whom no lock will hold
      city: Harrowmouth
      sides: [Justice, Mercy]
      back_issues: Judge Kowalczyk gave a man nineteen years for something he had not done. On the morning she learned it, every door in the courthouse swung open as she passed. She is sixty-eight. She has been going through her old cases ever since.
      moves:
        - opens a way where there was none
        - undoes every lock and knot in sight
        - calls for order in the old courtroom voice
      aspects:
        - {name: Nobody is past saving, type: conviction, side: Mercy, suffering: someone she let go does it again}
        - {name: the open hand, type: power, scale: national, side: Mercy, suffering: it opens what ought to stay shut}
        - {name: Inspector Vance, type: partner, pronouns: they, scale: municipal, side: Justice, suffering: they are asked to look away once more}
        - {name: the Delaney file, type: origin, side: Justice, suffering: a page turns up that she had seen and forgotten}
        - {name: Josie, type: family, pronouns: she, side: Mercy, suffering: she hears what her grandmother used to be}
        - {name: Right every verdict, type: duty, scale: national, side: Justice, suffering: the list grows faster than she can work}
    - text: Perihelion
      assumes: [modern, future, sky]
      person: Kit Tanaka (they/them)
      note: an astronaut who came home with a star inside
      city: Vesper Sound
      sides: [Duty, Freedom]
      back_issues: Five went up to study the sun and five came down, but one of them casts no shadow. The agency calls Kit an asset and allows them a flat with asbestos walls. Kit has not told anyone that the star is homesick.
      moves:
        - lets out one second of noon
        - draws off the heat, degree by degree
        - bends everything nearby into orbit
      aspects:
        - {name: the little sun, type: power, scale: cosmic, side: Freedom, suffering: it pulls upward in the night}
        - {name: Keep the sky from falling, type: duty, scale: global, side: Duty, suffering: the agency decides whose sky counts}
        - {name: Anselm, type: romance, pronouns: he, side: Freedom, suffering: he flinches from the heat and pretends not to}
        - {name: the commission, type: identity, scale: national, side: Duty, suffering: an order comes that should not be obeyed}
        - {name: Doctor Osei, type: friend, pronouns: she, scale: global, side: Duty, suffering: she must choose between friend and specimen}
        - {name: I am still a person, type: conviction, side: Freedom, suffering: a week passes without hunger or sleep}
    - text: Rag and Bone
      assumes: [modern, broadcasts, cars, magic]
      person: Dmitri Quill (he/him)
      note: a house clearer who can wake old things
      city: Calder Bay
      sides: [Memory, Change]
      back_issues: Dmitri empties the houses of people who have nobody. One day a kettle told him who had loved it, and a wardrobe got up and followed him home. Now he guards Tanner's Reach with an army of furniture, while the cranes come closer every month.
      moves:
        - wakes the oldest thing within reach
        - whistles up a barricade of wardrobes
        - sends in a stampede of kitchen chairs
      aspects:
        - {name: Keep the Reach standing, type: duty, scale: municipal, side: Memory, suffering: another family takes the money and goes}
        - {name: the waking touch, type: power, side: Memory, suffering: the old things start to have grudges}
        - {name: Pilar, type: friend, pronouns: she, side: Change, suffering: he treats her plans as a betrayal}
        - {name: the evening class, type: identity, side: Change, suffering: his desk is empty for a third week}
        - {name: his mother's radio, type: origin, side: Memory, suffering: it plays something she never would have}
        - {name: Wren, type: partner, pronouns: they, side: Change, suffering: they are told to wait in the van again}
    - text: Keystone
      person: Imre Dask (he/him)
      note: a porter who can take any weight off anyone
      city: Ninestairs
      sides: [Pride, Trust]
      back_issues: When the great stair fell, Imre held up what was left of it for two days, with sixty people underneath. Since then he has found that he can take other loads too, a debt or a dread or a bad hip. He has not found out how to put any of them down.
      moves:
        - takes the whole weight without a word
        - leaves someone suddenly too light to stand
        - lets one burden be felt for a moment
      aspects:
        - {name: the bearing, type: power, scale: municipal, side: Pride, suffering: the floor creaks under him when he is carrying nothing}
        - {name: Oriel, type: romance, pronouns: she, side: Trust, suffering: she offers to take one end and he says it is no trouble}
        - {name: Never drop anyone, type: duty, side: Pride, suffering: he has both hands full when the next one falls}
        - {name: Little Bas, type: partner, pronouns: he, side: Trust, suffering: he is given only the empty baskets}
        - {name: the broken step, type: origin, side: Pride, suffering: somebody says that there were sixty-one}
        - {name: the porters' bench, type: identity, side: Trust, suffering: the others stop moving up to make room}
    - text: Curfew
      assumes: [old]
      person: Maud Attery (she/her)
      note: a bell-founder's widow whose handbell stills any quarrel
      city: Aldermarch
      sides: [Justice, Mercy]
      tags: [death]
      back_issues: Two great houses fought across Aldermarch for thirty years, and one night Maud's husband opened his door to see what the noise was. She gathered the blades that were left lying, and cast a bell. No hand can be raised while it sounds. She knows whose sword it was.
      moves:
        - rings once, and every arm grows heavy
        - puts out each flame within earshot
        - hears the crack in a lie as in a bell
      aspects:
        - {name: the sword-metal bell, type: power, scale: municipal, side: Mercy, suffering: it stays a hand that was raised in defence}
        - {name: Name the guilty, type: duty, scale: municipal, side: Justice, suffering: the peace depends on her saying nothing}
        - {name: Perrin, type: family, pronouns: he, side: Justice, suffering: he asks again who killed his father}
        - {name: Dame Isaut, type: friend, pronouns: she, side: Mercy, suffering: she comes close to confessing for her son}
        - {name: the foundry mark, type: identity, side: Justice, suffering: the guild says that a widow's year is up}
        - {name: It ends with me, type: conviction, side: Mercy, suffering: she catches herself muffling the clapper}
    - text: Firedamp
      assumes: [steam, engines]
      person: Tabitha Onslow (she/her)
      note: a gasworks stoker who can turn to vapour
      city: Brassington Cross
      sides: [Home, the World]
      back_issues: Number Three retort blew up with Tabitha beside it, and she came home that night through the pipes and out of the kitchen lamp. The company docked her the shift. The mains reach further every year, and she can feel every lamp on them, in rooms where she would never be let in.
      moves:
        - goes in at one lamp and out at another
        - turns every flame low and blue
        - thins to nothing and lets it pass through
      aspects:
        - {name: Mam, type: family, pronouns: she, side: Home, suffering: she sits in the dark rather than light the wrong flame}
        - {name: the vapour, type: power, scale: municipal, side: the World, suffering: a little less of her comes back}
        - {name: No more dead stokers, type: duty, scale: national, side: the World, suffering: an inquest finds that nobody was to blame}
        - {name: the place on the night gang, type: identity, side: Home, suffering: her shovel is given to somebody's nephew}
        - {name: Mr Lal, type: partner, pronouns: he, scale: national, side: the World, suffering: his report is sent back unopened}
        - {name: the melted pay token, type: origin, side: Home, suffering: the company asks for it back}
    - text: Lag
      assumes: [future]
      person: Sunniva Reyes (they/them)
      note: a courier who lives four seconds ahead of everyone
      city: Anchorage Nine
      sides: [Memory, Change]
      back_issues: Sunniva took a parcel on a six-week run, and the drive slipped. They came home eighty years late and four seconds early, and have stayed so. Their baby sister is now the oldest person they know. The parcel is still undelivered.
      moves:
        - is already standing where it will land
        - answers before the question is asked
        - lends somebody else the four seconds
      aspects:
        - {name: Bibi, type: family, pronouns: she, side: Memory, suffering: she forgets which of them is the elder}
        - {name: the head start, type: power, scale: global, side: Change, suffering: it has crept up to five seconds}
        - {name: Everything gets delivered, type: duty, scale: cosmic, side: Memory, suffering: the address turns out to have been demolished}
        - {name: Tock, type: partner, pronouns: it, side: Change, suffering: it is compared once more with an older model}
        - {name: the last parcel, type: origin, side: Memory, suffering: something inside it starts to hum}
        - {name: I can belong here, type: conviction, side: Change, suffering: a museum asks for their jacket}
