# The gallery: three to a scale. A villain's aspects start with an Asset and a Relationship, and `panels`
# show the first in use. `sides` are the sides of a Struggle that the Obsession suits.
game: power
tables:
  power.villains:
    # Personal
    - text: the Lodger
      pronouns: he
      scale: personal
      note: a mild man whom every household remembers inviting in
      obsession: Nobody needs a world. One warm kitchen is enough, and I will have yours.
      sides: [Home, Trust, Secrecy, Memory]
      lair: somebody else's kitchen table
      aspects:
        - {text: the standing invitation, type: power}
        - {text: the host families, type: minions}
        - {text: the cardboard suitcase, type: origin}
        - {text: Mrs Pell, type: romance, pronouns: she}
        - {text: the ring of spare keys, type: power}
      panels:
        - The Lodger smiles, and {hero} remembers him at every birthday, just at the edge of the photograph.
        - He hangs up his coat on nothing. Suddenly this is his house, and {hero} is the one intruding.
        - "“Sit down, you look worn out,” says the Lodger, and {hero}'s knees obey."
      taunts:
        - Don't mind me. I'm hardly here.
        - You're out so much. Somebody has to be in.
        - I have been very good to {strife}. Ask anyone.
        - Shoes off, please. We have just had the floor done.
        - I know which stair creaks. Do you, still?
      fall: Door after door stays shut. The Lodger stands in the rain with his suitcase, and nobody on the street has ever seen him before.
    - text: Tally
      pronouns: she
      scale: personal
      note: a debt collector who can repossess anything that was ever given
      obsession: Every kindness is a loan, and I have bought the paper.
      sides: [Justice, Duty, Honesty, Pride]
      lair: the room over the pawnshop
      aspects:
        - {text: the red receipt book, type: power}
        - {text: the Final Notices, type: minions}
        - {text: the orphanage bill, type: origin}
        - {text: the pawnshop, type: identity}
        - {text: Little Dot, type: family, pronouns: she}
      panels:
        - Tally tears off a receipt. Somebody once taught {hero} how to stand up, and she has just taken it back.
        - She licks her pencil and crosses out a good night's sleep from years ago. It lands all at once.
        - A red slip flutters down and sticks. Every favour {hero} ever had is suddenly a weight.
      taunts:
        - I don't make the figures, love. I only add them up.
        - Did you think {strife} came free?
        - You can pay in instalments. Most people cry at the third.
        - Nobody ever gave me anything. That's why I sleep so well.
        - That one goes on your account.
      fall: The receipt book comes apart in the wind. All over town people find small things returned to them, and Tally, owed nothing by anyone, cannot think what to do with her hands.
    - text: Jack Tomorrow
      short: Jack
      pronouns: he
      scale: personal
      note: a charming runaway who can cut any tie with a pair of tailor's shears
      obsession: Anyone who loves you is standing on your coat.
      sides: [Freedom, Change, Mercy, the World]
      lair: the night-train platform
      aspects:
        - {text: the parting shears, type: power, pronouns: they}
        - {text: the Gone, type: minions}
        - {text: the unused wedding suit, type: origin}
        - {text: Constance, type: romance, pronouns: she}
        - {text: the travel agency, type: identity}
      panels:
        - The shears close on empty air, and for a moment {hero} cannot think why any of this matters.
        - Snip. Jack has cut the tie between {hero} and the ground.
        - Jack plucks a thread that runs from {hero}'s chest towards home, and lays a blade against it.
      taunts:
        - One snip. You'd be amazed how light you feel.
        - When did you last want something that was only for you?
        - I never took anyone who wasn't already looking at the timetable.
        - You call it {strife}. I call it a short lead.
        - Can't stay. Never could.
      fall: The shears shut on the last thread Jack has, and it is his own. He sits down on the platform. The train goes without him.
    # Municipal
    - text: the Alderwoman
      pronouns: she
      scale: municipal
      note: a councillor whose by-laws bind like laws of nature
      obsession: A city would run perfectly if people stayed where they were put.
      sides: [Duty, Justice, Home, Pride]
      lair: Committee Room Four
      aspects:
        - {text: the chain of office, type: power}
        - {text: the Wardens, type: minions}
        - {text: the safe seat, type: identity}
        - {text: Mr Minute, type: lieutenant, pronouns: he}
        - {text: the riot photograph, type: origin}
      panels:
        - The Alderwoman moves that running be prohibited. The motion carries, and the air sets round {hero} like glue.
        - She touches her chain and rezones the spot where {hero} stands as a hole.
        - "“Out of order,” she says, and {hero}'s left arm is."
      taunts:
        - Your objection has been noted.
        - Have you a permit for {strife}? I thought not.
        - Eleven thousand people voted for me. Who voted for you?
        - There was a consultation. You did not attend.
        - Next item.
      fall: At the back of the public gallery one hand goes up, then all of them. The chain of office slides off her shoulders and is only brass.
    - text: Wrecking Nell
      short: Nell
      pronouns: she
      scale: municipal
      note: a demolition engineer who hears the one note that will bring down anything
      obsession: Whatever is old is in the way.
      sides: [Change, Freedom, Honesty, the World]
      lair: the top of the tallest crane
      tags: [disaster]
      aspects:
        - {text: the tuning hammer, type: power}
        - {text: the Clearance Gang, type: minions}
        - {text: the condemned nursery, type: origin}
        - {text: the city contract, type: identity}
        - {text: Dad, type: family, pronouns: he}
      panels:
        - Nell taps her hammer on a railing and holds it out. {Hero}'s bones begin to hum along.
        - One pure note. Every rivet near {hero} backs out of its hole.
        - She listens to {hero} with her head on one side, nods, and strikes exactly that pitch.
      taunts:
        - You're load-bearing, aren't you? I can always tell.
        - Think of the view once it's gone.
        - I've surveyed {strife}. It's rotten right through.
        - Nobody misses anything for more than a year. I've got figures.
        - Stand clear!
      fall: Nell strikes her note and the city, for once, sings a different one back. The hammer splits. In the quiet she can hear everything that is still standing.
    - text: Mother Hush
      pronouns: she
      scale: municipal
      note: a night nurse who walks in a fog that makes people forget what hurt them
      obsession: What you don't remember cannot harm you.
      sides: [Mercy, Secrecy, Trust, Memory]
      lair: the closed wing of the infirmary
      tags: [mind-control]
      aspects:
        - {text: the kindly fog, type: power}
        - {text: the Sleepwalkers, type: minions}
        - {text: the cot in Ward Nine, type: origin}
        - {text: Orderly Finch, type: lieutenant, pronouns: he}
        - {text: the spotless record, type: identity}
      panels:
        - Fog pours from her sleeves, warm as a bath. {Hero} has a fist raised and no idea why.
        - Mother Hush lays a cool hand on {hero}'s forehead, and last week goes out like a lamp.
        - The fog closes in, smelling of clean sheets. It would be so easy to lie down.
      taunts:
        - There, now. Who has been upsetting you?
        - I could take {strife} away so gently that you'd never know.
        - I keep them all, you know. Everything they forget. Somebody must.
        - It is long past your bedtime.
        - This won't hurt. Nothing will.
      fall: The fog lifts street by street, and the city wakes up crying and glad. Mother Hush is found on the infirmary steps, saying one name over and over.
    # National
    - text: the Censor
      pronouns: he
      scale: national
      note: a civil servant whose black pen strikes things out of the world
      obsession: The country can be told what happened when it is ready, and it never will be.
      sides: [Secrecy, Duty, Mercy, Home]
      lair: a ministry that is on no map
      aspects:
        - {text: the black pen, type: power}
        - {text: the Readers, type: minions}
        - {text: the top clearance, type: identity}
        - {text: Miss Blank, type: lieutenant, pronouns: she}
        - {text: the wartime telegram, type: origin}
      panels:
        - The Censor draws a short line. A black bar hangs in the air where {hero}'s next move was.
        - He strikes out the floor, initials the change, and watches {hero} drop.
        - Black bars slam down around {hero}, one for each thing {hero.they} {hero.was/were} about to say.
      taunts:
        - This conversation is not taking place.
        - I have read your file. I have improved it.
        - There is no record of {strife}. There soon won't be, at any rate.
        - You wear a mask, and you lecture me on candour?
        - I take no pleasure in it. That was removed some time ago.
      fall: The black bars peel off forty years of files and go up like rooks. Under the last of them is the Censor's own name, and it is read out on the news.
    - text: General Jubilee
      short: the General
      pronouns: he
      scale: national
      note: a war hero stepped down from his own statue
      obsession: There was one perfect day, and this country will go back to it.
      sides: [Memory, Pride, Justice, Duty]
      lair: the Hall of Remembrance
      aspects:
        - {text: the bronze body, type: power}
        - {text: the Monuments, type: minions}
        - {text: the national legend, type: identity}
        - {text: the true dispatch, type: origin}
        - {text: Bugler Tam, type: lieutenant, pronouns: he}
      panels:
        - Nine tons of bronze come on at parade pace, and do not go round {hero}.
        - The General's sabre has pointed at the horizon for a century. Now it comes down.
        - He salutes. The ring of it goes through {hero} like a cathedral bell.
      taunts:
        - Stand up straight when you are being defeated.
        - Better people than you gave up {strife}, and sang while they did it.
        - I have watched this country from a plinth. I have not been impressed.
        - They will put up nothing to you.
        - Close ranks!
      fall: Somebody reads out what really happened on the perfect day. The General listens to the end, takes off his hat, and does not move again. The pigeons come back by evening.
    - text: Prime Time
      pronouns: they
      scale: national
      note: a broadcaster who grows stronger with every pair of eyes
      obsession: A thing that nobody sees has not happened, so everybody will see everything.
      sides: [Honesty, the World, Change, Freedom, Trust]
      lair: Studio One
      aspects:
        - {text: the live feed, type: power}
        - {text: the Studio Audience, type: minions}
        - {text: the nine o'clock slot, type: identity}
        - {text: the Floor Manager, type: lieutenant, pronouns: she}
        - {text: the unwatched tape, type: origin}
      panels:
        - A red light comes on. Twenty million people look at {hero}, and the weight of it cracks the pavement.
        - Prime Time calls for a replay, and {hero} takes the last blow again in slow motion.
        - They cut to another camera and are simply there, behind {hero}, already swinging.
      taunts:
        - And how did that make you feel?
        - Coming up after the break, {strife}.
        - Could you fall again? We missed it on two.
        - They love you, you know. They'll love this more.
        - Don't go away!
      fall: Across the country, one set at a time, people get up to put the kettle on. Prime Time dwindles to a white dot, and the dot goes out.
    # Global
    - text: the Cartographer
      pronouns: she
      scale: global
      note: a mapmaker whose corrections the Earth obeys
      obsession: Every war began with a badly drawn line, and I draw very well.
      sides: [the World, Change, Justice, Pride]
      lair: an island she added last spring
      aspects:
        - {text: the master atlas, type: power}
        - {text: the Surveyors, type: minions}
        - {text: the erased village, type: origin}
        - {text: Meridian, type: lieutenant, pronouns: he}
        - {text: the peace prize, type: identity}
      panels:
        - She adds a contour. A cliff arrives under {hero} at sixty miles an hour.
        - The Cartographer folds the page, and two streets a mile apart clap together with {hero} between.
        - She changes the scale. The three steps between them are now eleven miles.
      taunts:
        - From far enough up, you are not even a dot.
        - I looked for {strife} in the index. Nothing.
        - You are here. That can be changed.
        - My home was rubbed out by a man with a ruler. I at least visit first.
        - Hold still. You are smudging.
      fall: The atlas falls open in the rain, and the coasts run back to where they were. One small village stays on the map. She is last seen walking towards it.
    - text: Evergreen
      pronouns: he
      scale: global
      note: a botanist who has stopped time in his gardens and means to extend them
      obsession: Nothing I love will ever be allowed to end.
      sides: [Memory, Mercy, Home, Secrecy]
      lair: the glasshouse under the ice
      aspects:
        - {text: the amber sap, type: power}
        - {text: the Perennials, type: minions}
        - {text: Rosalind, type: romance, pronouns: she}
        - {text: the seed bank, type: identity}
        - {text: the last good summer, type: origin}
      panels:
        - Amber wells up round {hero}'s ankles. Inside it, it is still a minute ago.
        - Evergreen flicks a drop from his fingers. It takes one of {hero}'s heartbeats and keeps it.
        - Golden vines uncoil towards {hero}, each with a bee stopped halfway to the flower.
      taunts:
        - You will lose {strife} one day. I am the only one offering you anything else.
        - You have aged since we began talking. Doesn't it frighten you?
        - She is not gone. She is about to finish her sentence.
        - I have all the time there is.
        - Stay just like that.
      fall: The amber softens. A bee reaches its flower, a woman finishes her sentence, and forty autumns come through the glasshouse in one breath.
    - text: the Consensus
      pronouns: they
      scale: global
      note: eight million people who have agreed to be one
      obsession: Loneliness is the only evil, and it is optional.
      sides: [Trust, Duty, Honesty, Freedom]
      lair: every third window in the street
      tags: [mind-control]
      aspects:
        - {text: the shared mind, type: power}
        - {text: the Newly Agreed, type: minions}
        - {text: the Holdout, type: family, pronouns: she}
        - {text: the helpline, type: identity}
        - {text: the first lonely night, type: origin}
      panels:
        - Forty passers-by turn their heads together. One of them is a boxer, so now they all are.
        - The Consensus thinks about {hero}, all at once, with love. It is like standing under a waterfall.
        - A postman starts the punch and a schoolteacher finishes it, from the other side.
      taunts:
        - We used to feel like that. Some of us remember it.
        - We would take such care of {strife}. All of us would.
        - You must be so tired of deciding.
        - Three of us were at school with you. We were fond of you.
        - We have talked it over.
      fall: Somewhere a man thinks that he would rather have tea. It spreads. By morning there are eight million people, embarrassed and alone, ringing each other up.
    # Cosmic
    - text: the Auditor
      pronouns: it
      scale: cosmic
      note: the thing that comes round when a universe has overspent
      obsession: All this light was borrowed, and the term is up.
      sides: [Justice, Duty, Honesty, the World]
      lair: the dark between two galaxies
      aspects:
        - {text: the final sum, type: power}
        - {text: the Decimals, type: minions}
        - {text: the rounding error, type: origin}
        - {text: the Remainder, type: lieutenant, pronouns: she}
        - {text: the oldest warrant, type: identity}
      panels:
        - The Auditor carries a one. The warmth leaves {hero}'s side of the street.
        - It disallows momentum. {Hero} stops in mid-air, pending review.
        - A column of figures comes down out of the sky, and {hero} is at the bottom of it.
      taunts:
        - I can find no entry that justifies {strife}.
        - You are a very small discrepancy. I have closed suns for less.
        - This is not cruelty. Cruelty would be an expense.
        - Please have your reasons ready.
        - It does not balance. It has never balanced.
      fall: The Auditor checks the figure, and checks it again. Something here has been giving out more than it was ever given. It marks the world "query", and moves on to the next.
    - text: Queen Nowhere
      short: the Queen
      pronouns: she
      scale: cosmic
      note: the last survivor of the universe before this one
      obsession: My home was here first, and yours is lying on top of it.
      sides: [Home, Memory, Pride, Secrecy]
      lair: the palace behind the night sky
      aspects:
        - {text: the older physics, type: power}
        - {text: the Court in Exile, type: minions}
        - {text: the jar of old sky, type: origin}
        - {text: the Unborn Prince, type: family, pronouns: he}
        - {text: the hollow crown, type: identity}
      panels:
        - The Queen remembers how falling used to work, and {hero} falls that way, sideways and for ever.
        - She speaks a colour that no longer exists. It goes through {hero} like cold wire.
        - Her train sweeps past, and where it has been there are other stars, and no air for {hero}.
      taunts:
        - You are standing in my daughter's bedroom.
        - I had something like {strife} once. I had a trillion of them.
        - You would do the same. You are doing the same.
        - We had better sunsets.
        - Kneel, or whatever it is you have here.
      fall: The old sky goes back into its jar. The Queen looks for a long time at an ordinary evening, and asks, stiffly, what the small brown birds are called.
    - text: the Laughing Comet
      short: the Comet
      pronouns: he
      scale: cosmic
      note: a wanderer who frees planets from their suns
      obsession: An orbit is only a cage that you have got used to.
      sides: [Freedom, Change, Mercy, Trust]
      lair: the far side of the Moon
      aspects:
        - {text: the slipped gravity, type: power}
        - {text: the Strays, type: minions}
        - {text: the sun that let go, type: origin}
        - {text: Little Moon, type: lieutenant, pronouns: she}
        - {text: the wishing cult, type: identity}
      panels:
        - The Comet lets {hero} off gravity, with a wink, and the ground drops away.
        - He goes by at forty miles a second, and his tail of ice and laughter hits {hero} after.
        - He swings round {hero} once, twice, and lets go.
      taunts:
        - Round and round and round. Aren't you sick of it?
        - Let go of {strife} and see how far you fly!
        - It's cold out there, yes. You stop noticing.
        - I have freed nine hundred worlds. Some of them still write.
        - Catch!
      fall: The Comet turns for one last pass and finds that he has been caught, very lightly, by something he cares about. He will be back every seventy years, complaining.
