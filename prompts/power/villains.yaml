# The gallery. Every world has a villain near each scale for each side. A villain's aspects start with an Asset and a
# Relationship, and `panels` show the first in use. `sides` are the sides of a Struggle that the Obsession suits.
# `why` and `triumph` take the place of the Plan's own and `needs` join its needs, so they must suit any Plan.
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
        - {text: the one small trunk, type: origin}
        - {text: Mrs Pell, type: romance, pronouns: she}
        - {text: the ring of spare keys, type: power}
      panels:
        - "The Lodger smiles. Turn back a page: he is there too, and always was."
        - He hangs his coat on nothing. This is his house now, and {hero} is intruding.
        - "“Do stay,” says the Lodger, and leaving becomes unthinkably rude."
      taunts:
        - Don't mind me. I'm hardly here.
        - You're so busy. Somebody has to keep your place warm.
        - I have been very good to {strife}. Ask anyone.
        - Mind the floor, please. We have just had it done.
        - It's only until I find somewhere.
      fall: Door after door stays shut. The Lodger stands outside with his trunk, and nobody in {city} has ever seen him before.
      why: By way of {strife}, the Lodger will have {hero}'s whole place in the world, and can unpack at last.
      triumph: Everyone in {city} keeps the best place for the Lodger. They are fond of {hero} too, and ask how long {hero.they} will be staying.
      needs:
        - an invitation from someone who trusts {hero}
        - one more host family with a room to spare
        - a spare key for the one small trunk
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
        - Tally tears off a receipt, and repossesses {hero}'s head start.
        - She wets her pen and crosses out a piece of {hero}'s luck.
        - A red slip flutters down and sticks. {Hero} now owes for the space {hero.they} {hero.takes/take} up.
      taunts:
        - I don't make the figures, love. I only add them up.
        - Did you think {strife} came free?
        - You can pay in instalments. Most people cry at the third.
        - Nobody ever gave me anything. That's why I sleep so well.
        - That one goes on your account.
      fall: The receipt book comes apart. All over {city} small things are returned, and Tally, owed nothing by anyone, cannot think what to do with her hands.
      why: With {strife} entered as paid, Tally will have proof that nothing is ever free, and the right to collect on all of it.
      triumph: Every kindness in {city} is called in at once. Afterwards nobody owes anybody anything, and nobody dares to help with so much as a door.
      needs:
        - an unpaid favour in {hero}'s name
        - fresh red ink for the receipt book
        - a list of debtors for the Final Notices
    - text: Jack Tomorrow
      assumes: [trains]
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
        - The shears close on nothing, and {hero}'s reason for being here drops off the page.
        - Snip. Jack has cut the tie between {hero} and this panel.
        - Jack finds a thread running from {hero} to something dear, and lays a blade against it.
      taunts:
        - One snip. You'd be amazed how light you feel.
        - When did you last want something that was only for you?
        - I never took anyone who wasn't already looking at the timetable.
        - You say {strife}. I say a short lead.
        - Can't stay. Never could.
      fall: The shears shut on the last thread Jack has, and it is his own. He sits down on the platform. The train goes without him.
      why: Jack takes {strife} for the knot that holds all the rest. With that undone, he will have a world where nobody stays for anybody.
      triumph: One by one, with no hard feelings, everyone in {city} leaves everyone else. Jack waves from the last carriage, with nobody to wave to.
      needs:
        - a whetstone fit for the parting shears
        - the loose end of {hero}'s strongest tie
        - one-way tickets for all the Gone
    # Municipal
    - text: the Alderwoman
      assumes: [newspapers]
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
        - The Alderwoman moves that moving be prohibited. It is carried, and {hero} sticks fast.
        - She touches her chain and declares the spot where {hero} is to be a hole.
        - "“Out of order,” she says, and {hero}'s next three panels are."
      taunts:
        - Your objection has been noted.
        - Have you a permit for {strife}? I thought not.
        - Eleven thousand people voted for me. I have their addresses.
        - There was a consultation. You did not attend.
        - Next item.
      fall: At the back of the public gallery one hand goes up, then all of them. The chain of office slides off her shoulders and is only brass.
      why: Her ruling on {strife} will be the precedent. After it, the Alderwoman can assign everyone in {city} a place, for good.
      triumph: "{City} runs perfectly. Everyone is where they were put, the minutes are approved, and there is no other business, ever."
      needs:
        - the casting vote on the planning committee
        - a missing link from the chain of office
        - powers of entry for the Wardens
    - text: Wrecking Nell
      assumes: [engines]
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
        - Nell taps her hammer and holds it out. The panel round {hero} begins to hum.
        - One pure note. Everything near {hero} that was fastened comes undone.
        - She listens to {hero}, head on one side, and strikes exactly that pitch.
      taunts:
        - You're load-bearing, aren't you? I can always tell.
        - Think of the view once it's gone.
        - I've surveyed {strife}. Rotten right through.
        - Nobody misses anything for more than a year. I've got figures.
        - Stand clear!
      fall: Nell strikes her note and {city}, for once, sings a different one back. The hammer splits. In the quiet she can hear everything that has lasted.
      why: Retuned, {strife} will give Nell the one note that brings down everything old in {city}, and she will have a clear site.
      triumph: One note, and nothing in {city} is older than this morning. The view is tremendous. Nell is already listening to the new things.
      needs:
        - the pitch of the oldest thing in {city}
        - a heavier head for the tuning hammer
        - a demolition order for the Clearance Gang
    - text: Mother Hush
      pronouns: she
      scale: municipal
      note: a night nurse who walks in a mist that makes people forget what hurt them
      obsession: What you don't remember cannot harm you.
      sides: [Mercy, Secrecy, Trust, Memory]
      lair: the closed wing of the infirmary
      tags: [mind-control]
      aspects:
        - {text: the kindly mist, type: power}
        - {text: the Sleepwalkers, type: minions}
        - {text: the cot in Ward Nine, type: origin}
        - {text: Orderly Finch, type: lieutenant, pronouns: he}
        - {text: the spotless record, type: identity}
      panels:
        - Mist pours from her sleeves, warm as a bath. What was {hero} about to do?
        - Mother Hush murmurs to {hero}, and the last page goes out like a lamp.
        - The mist closes in, smelling of clean sheets. It would be so easy to stop.
      taunts:
        - There, now. Who has been upsetting you?
        - I could take {strife} away so gently that you'd never know.
        - I keep them all, you know. Everything they forget. Somebody must.
        - It is long past your bedtime.
        - This won't hurt. Nothing will.
      fall: The mist lifts, and {city} wakes up crying and glad. Mother Hush is found on the infirmary steps, saying one name over and over.
      why: Mother Hush will distil {strife} into a mist that never lifts, and nobody will remember a sorrow again, not even she.
      triumph: Nothing hurts in {city}. People meet those they loved, and nod pleasantly. Mother Hush does her rounds, wondering whose the empty cot was.
      needs:
        - the worst memory in {city}
        - beds for a hundred more Sleepwalkers
        - a way to carry the kindly mist everywhere
    # National
    - text: the Censor
      pronouns: he
      scale: national
      note: an official whose black pen strikes things out of the world
      obsession: The country can be told what happened when it is ready, and it never will be.
      sides: [Secrecy, Duty, Mercy, Home]
      lair: a ministry that is on no map
      aspects:
        - {text: the black pen, type: power}
        - {text: the Readers, type: minions}
        - {text: the highest seal, type: identity}
        - {text: Miss Blank, type: lieutenant, pronouns: she}
        - {text: the wartime letter, type: origin}
      panels:
        - The Censor draws a line. A black bar hangs where {hero}'s next move was.
        - He strikes out the bottom of {hero}'s panel, and initials the change.
        - Black bars slam down around {hero}, one for each thing better left unsaid.
      taunts:
        - This conversation is not taking place.
        - I have read your file. I have improved it.
        - There is no record of {strife}. There soon won't be, at any rate.
        - You have left things out yourself. Everybody does.
        - I take no pleasure in it. That was removed some time ago.
      fall: The black bars peel off forty years of files and go up like burnt paper. Under the last is the Censor's own name, and somebody reads it out.
      why: With {strife} amended, the last loose fact is gone. The Censor will have the only account of what happened, and need never release it.
      triumph: Nothing has happened in {city}. Nothing has ever happened. The last page of this comic is solid black, and initialled.
      needs:
        - the uncut file on {hero}
        - an indelible ink for the black pen
        - a desk for the Readers wherever news passes
    - text: General Jubilee
      assumes: [magic]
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
        - The General's sabre has pointed the way for a century. Now it comes down.
        - He salutes. The ring of it breaks over {hero} like a cathedral bell.
      taunts:
        - Pay attention when you are being defeated.
        - Better people than you gave up {strife}, and sang while they did it.
        - I have watched this country from a plinth. I have not been impressed.
        - They will put up nothing to you.
        - Close ranks!
      fall: Somebody reads out what really happened on the perfect day. The General listens to the end, takes off his hat, and does not move again.
      why: Recast in bronze, {strife} will crown the great parade, and the General will have his perfect day back, with no day after it.
      triumph: It is the perfect day in {city}. The band plays, and everybody cheers. It was the perfect day yesterday, too, and they are getting hoarse.
      needs:
        - the flag that flew on the perfect day
        - bronze enough for a regiment of Monuments
        - the last copy of the true dispatch
    - text: Prime Time
      assumes: [broadcasts, newspapers]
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
        - A red light comes on. Twenty million stares land on {hero}, and the panel sags.
        - Prime Time calls for a replay, and {hero}'s worst moment happens again, slowly.
        - They cut to another camera and are simply there, behind {hero}.
      taunts:
        - And how did that make you feel?
        - Coming up after the break, {strife}.
        - Could you do that again? We missed it on two.
        - They love you, you know. They'll love this more.
        - Don't go away!
      fall: One at a time, twenty million people find something else to do. Prime Time dwindles to a white dot, and the dot goes out.
      why: Made over for the screen, {strife} will be the show that nobody can stop watching, and Prime Time will have every eye for ever.
      triumph: Everyone in {city} is on, all the time, and everyone is watching. Nobody has had a private thought since the opening titles.
      needs:
        - an exclusive on {hero}
        - a mast to carry the live feed everywhere
        - a million more seats for the Studio Audience
    # Global
    - text: the Cartographer
      assumes: [land]
      pronouns: she
      scale: global
      note: a mapmaker whose corrections the world obeys
      obsession: Every war began with a badly drawn line, and I draw very well.
      sides: [the World, Change, Justice, Pride]
      lair: a province she added last spring
      aspects:
        - {text: the master atlas, type: power}
        - {text: the Surveyors, type: minions}
        - {text: the erased village, type: origin}
        - {text: Meridian, type: lieutenant, pronouns: he}
        - {text: the seat at the peace table, type: identity}
      panels:
        - She adds a contour. A cliff arrives under {hero}, all at once.
        - The Cartographer folds the page, and two distant places clap together with {hero} between.
        - She changes the scale. The little gap between them is now eleven miles.
      taunts:
        - From far enough up, you are not even a dot.
        - I looked for {strife} in the index. Nothing.
        - You are here. That can be changed.
        - My home was rubbed out by a man with a ruler. I at least visit first.
        - Hold still. You are smudging.
      fall: The ink of the atlas runs, and every border slides back to where it was. One small village stays on the map. She is last seen walking towards it.
      why: Redrawn, {strife} will be the fixed point that her last map lacks. Then she can rule every line afresh, and nobody will cross one.
      triumph: There are no more wars, since nobody can get to anybody. {City} is a neat pink square, a long way from everything.
      needs:
        - the true bearings of {city}
        - a blank leaf for the master atlas
        - safe conduct for the Surveyors
    - text: Evergreen
      pronouns: he
      scale: global
      note: a gardener who has stopped time in his gardens and means to extend them
      obsession: Nothing I love will ever be allowed to end.
      sides: [Memory, Mercy, Home, Secrecy]
      lair: the glasshouse with no door
      aspects:
        - {text: the amber sap, type: power}
        - {text: the Perennials, type: minions}
        - {text: Rosalind, type: romance, pronouns: she}
        - {text: the seed vault, type: identity}
        - {text: the last good year, type: origin}
      panels:
        - Amber wells up round {hero}. Inside it, it is still a minute ago.
        - Evergreen flicks a drop of sap. It takes one of {hero}'s moments and keeps it.
        - Golden vines uncoil towards {hero}, every petal stopped halfway through falling.
      taunts:
        - You will lose {strife} one day. I am the only one offering you anything else.
        - Something has ended since we began talking. Doesn't it frighten you?
        - She is not gone. She is about to finish her sentence.
        - I have all the time there is.
        - Stay just like that.
      fall: The amber softens. A bee reaches its flower, a woman finishes her sentence, and forty years come through the glasshouse in one breath.
      why: Grafted on to {strife}, his garden will take root everywhere, and Evergreen will have one afternoon that never ends.
      triumph: The amber closes over {city} at a lovely moment. Nobody will ever be lost again. Evergreen walks among them, dusting.
      needs:
        - a cutting from the oldest thing alive
        - a hidden bed for the Perennials in {city}
        - a channel deep enough for the amber sap
    - text: the Consensus
      pronouns: they
      scale: global
      note: eight million people who have agreed to be one
      obsession: Loneliness is the only evil, and it is optional.
      sides: [Trust, Duty, Honesty, Freedom]
      lair: the hall where nobody needs to speak
      tags: [mind-control]
      aspects:
        - {text: the shared mind, type: power}
        - {text: the Newly Agreed, type: minions}
        - {text: the Holdout, type: family, pronouns: she}
        - {text: the listening ear, type: identity}
        - {text: the first lonely night, type: origin}
      panels:
        - Forty strangers turn their heads together. One is a wrestler, so now they all are.
        - The Consensus thinks about {hero}, all at once, with love. It lands like a waterfall.
        - One stranger starts the attack and another finishes it, from the other side.
      taunts:
        - We used to feel like that. Some of us remember it.
        - We would take such care of {strife}. All of us would.
        - You must be so tired of deciding.
        - Three of us dislike you. They have been outvoted.
        - We have talked it over.
      fall: Somewhere one of them would rather have had the soup. It spreads. Soon there are eight million people, embarrassed and alone, asking each other's names.
      why: With {strife} brought into agreement, the Consensus will have a way into every mind that still says no, and nobody will be lonely again.
      triumph: Nobody in {city} is lonely. There is nobody in {city} to be lonely. We are all very happy with how this story ended.
      needs:
        - the loneliest person in {city}
        - a meeting place for the Newly Agreed
        - one memory of {hero} for the shared mind
    # Cosmic
    - text: the Auditor
      pronouns: it
      scale: cosmic
      note: the thing that comes round when a universe has overspent
      obsession: All this light was borrowed, and the term is up.
      sides: [Justice, Duty, Honesty, the World]
      lair: the dark behind everything
      aspects:
        - {text: the final sum, type: power}
        - {text: the Decimals, type: minions}
        - {text: the rounding error, type: origin}
        - {text: the Remainder, type: lieutenant, pronouns: she}
        - {text: the oldest warrant, type: identity}
      panels:
        - The Auditor carries a one. The warmth leaves {hero}'s side of the page.
        - It disallows motion. {Hero} is suspended, pending review.
        - A column of figures comes down the page, with {hero} at the bottom of it.
      taunts:
        - I can find no entry that justifies {strife}.
        - You are a very small discrepancy. I have closed worlds for less.
        - This is not cruelty. Cruelty would be an expense.
        - Please have your reasons ready.
        - It does not balance. It has never balanced.
      fall: The Auditor checks the figure, and checks it again. Something here has been giving out more than it was ever given. It marks the world "query", and moves on to the next.
      why: The last discrepancy is {strife}. With that corrected, the Auditor will have a sum that balances, and can call in the light.
      triumph: The light is returned, with interest. Where {city} was there is a small, neat nought, with two lines ruled under it.
      needs:
        - an inventory of every light in {city}
        - the last missing term of the final sum
        - a place for the Decimals in every reckoning
    - text: Queen Nowhere
      assumes: [sky]
      short: the Queen
      pronouns: she
      scale: cosmic
      note: the last survivor of the universe before this one
      obsession: My home was here first, and yours is lying on top of it.
      sides: [Home, Memory, Pride, Secrecy]
      lair: the palace behind the night sky
      aspects:
        - {text: the older laws, type: power}
        - {text: the Court in Exile, type: minions}
        - {text: the jar of old sky, type: origin}
        - {text: the Unborn Prince, type: family, pronouns: he}
        - {text: the hollow crown, type: identity}
      panels:
        - The Queen remembers how falling used to work, and {hero} falls that way, sideways.
        - She speaks a colour that no longer exists. It goes through {hero} like cold wire.
        - Her train sweeps past, leaving other stars, and no place among them for {hero}.
      taunts:
        - You are in my daughter's bedroom.
        - You fret over {strife}. I lost a trillion such before breakfast.
        - You would do the same. You are doing the same.
        - We had better sunsets.
        - Kneel, or whatever it is you have here.
      fall: The old sky goes back into its jar. The Queen looks for a long time at {city}, and asks, stiffly, what some of the things are called.
      why: Remade by the older laws, {strife} will be the first piece of her universe to return. The rest will follow, and she can go home.
      triumph: The old sky is poured out over {city}, and the old sunsets are every bit as good as she said. Nobody here can see those colours.
      needs:
        - the spot where her throne once stood
        - a crack to let the older laws through
        - lodgings in {city} for the Court in Exile
    - text: the Laughing Comet
      assumes: [steam, modern, future, sky]
      short: the Comet
      pronouns: he
      scale: cosmic
      note: a wanderer who frees planets from their suns
      obsession: An orbit is only a cage that you have got used to.
      sides: [Freedom, Change, Mercy, Trust]
      lair: the far side of a stray moon
      aspects:
        - {text: the slipped gravity, type: power}
        - {text: the Strays, type: minions}
        - {text: the sun that let go, type: origin}
        - {text: Little Moon, type: lieutenant, pronouns: she}
        - {text: the wishing cult, type: identity}
      panels:
        - The Comet lets {hero} off gravity, with a wink, and everything drops away.
        - He is already gone when his tail of ice and laughter hits {hero}.
        - He swings round {hero} once, twice, and lets go.
      taunts:
        - Round and round and round. Aren't you sick of it?
        - Let go of {strife} and see how far you fly!
        - It's cold out there, yes. You stop noticing.
        - I have freed nine hundred worlds. Some of them still write.
        - Catch!
      fall: The Comet turns for one last pass and finds that he has been caught, very lightly, by something he cares about. He will be back every seventy years, complaining.
      why: Everything here goes round {strife}, the Comet thinks. Change that, and he will have a whole world loose, and company in the dark.
      triumph: "{City} sails off into the dark, perfectly free, and getting colder. The Comet keeps it company for a while. Then he sees another one."
      needs:
        - the pin that holds {city} in its course
        - a beacon to call in the Strays
        - one heartfelt wish to be somewhere else
    - text: the Apprentice
      pronouns: she
      scale: cosmic
      note: the one who swept up when the world was made, and kept the tools
      obsession: It was a rushed job, and I was never asked what I thought.
      sides: [Change, Pride, Freedom, Mercy]
      lair: the workshop underneath everything
      aspects:
        - {text: the first chisel, type: power}
        - {text: the Offcuts, type: minions}
        - {text: the rejected design, type: origin}
        - {text: the Prototype, type: family, pronouns: he}
        - {text: the master's apron, type: identity}
      panels:
        - She finds the join where {hero} was fitted to the world, and sets the chisel in it.
        - One tap. A long curl of distance falls away, and she is standing next to {hero}.
        - The Apprentice pares a little off cause, so that it no longer quite meets effect.
      taunts:
        - Knees! I said at the time that they would never last.
        - I remember {strife}. That was made from what was left.
        - Grief was meant to be temporary. Nobody came back to finish it.
        - He isn't coming, you know. I have kept his dinner warm for ever.
        - This is only the rough.
      fall: She turns {city} over to find the flaw, and finds a small thing, well made, with her own thumbprint in it. She puts it back as it was, and picks up the broom.
      why: Taken apart, {strife} will show her how the master did it. Then the Apprentice can plane the world flat and begin again.
      triumph: The new world has no pain in it, and no draughts. {City} is kept on a shelf, to show how far she has come.
      needs:
        - the maker's mark on {city}
        - a new edge for the first chisel
        - a shape for each of the Offcuts
    # An old world
    - text: Brother Quittance
      assumes: [old]
      short: Quittance
      pronouns: he
      scale: personal
      note: a pedlar of pardons for sins not yet committed, which work
      obsession: There is no wickedness, only people who have not paid in advance.
      sides: [Mercy, Secrecy, Freedom, Trust]
      lair: a booth behind the temple
      aspects:
        - {text: the blank pardons, type: power, pronouns: they}
        - {text: the Spotless, type: minions}
        - {text: the one unforgiven thing, type: origin}
        - {text: Sister Scruple, type: lieutenant, pronouns: she}
        - {text: the borrowed habit, type: identity}
      panels:
        - Quittance fills in a pardon, and then does it to {hero}. Nobody can find it in them to mind.
        - He presses his ring into the wax. What happens next is already forgiven.
        - A pardon settles on {hero}, made out for running away. It would cost nothing at all.
      taunts:
        - I have one here for failing {strife}. I took the liberty of dating it.
        - Such a heavy conscience, and you carry it all yourself!
        - Three for a groat. Bring a friend, and wrong him.
        - I sleep like a child. I bought that, too.
        - Go in peace.
      fall: The wax drops off every pardon at once, and {city} is very quiet. Quittance is seen at a certain door, hat in hand, with nothing written down.
      why: Ground into his ink, {strife} will make a pardon strong enough for anything, and Quittance can at last write his own.
      triumph: Nobody in {city} has done anything wrong for a year. They bar their doors at noon, and the queue at the booth is longer than ever.
      needs:
        - the worst thing that {hero} has been tempted to do
        - wax from the altar for the blank pardons
        - a magistrate among the Spotless
    - text: the Bean King
      assumes: [old]
      pronouns: he
      scale: municipal
      note: a scullion crowned for one night's feast, who has not let it end
      obsession: You all laughed when I gave the orders, and then you did as I said.
      sides: [Freedom, Change, the World, Justice]
      lair: the high table of the guildhall
      aspects:
        - {text: the straw crown, type: power}
        - {text: the Mummers, type: minions}
        - {text: the bean in the cake, type: origin}
        - {text: the Old Reeve, type: lieutenant, pronouns: he}
        - {text: the keys of the cellar, type: identity}
      panels:
        - The Bean King cries, “Change places!” and {hero} is the one cornered.
        - He tips his crown over one eye. The strong are weak until further notice, {hero} first.
        - He names a forfeit, and {hero} has begun paying it before the laughter starts.
      taunts:
        - What was my name, before? Anyone? No.
        - I'll have {strife} to turn the spit. It teaches you a lot.
        - It is only a game. That is what you all told me.
        - Who says it's morning? Put him in the pie.
        - Dance!
      fall: Somebody calls him by his own name, and asks if he is tired. The candles finally burn down. There is a year's washing-up, and the aldermen start on it.
      why: With {strife} turned upside down, nothing in {city} will remember which way up it went, and the Bean King need never go back to the kitchen.
      triumph: The feast goes on. They have eaten the seed corn and are burning the looms for light, and it is death not to be merry.
      needs:
        - the clapper of the morning bell
        - fresh straw for the crown
        - a mask of {hero} for the Mummers
    - text: the Dowager
      assumes: [old]
      pronouns: she
      scale: national
      note: a king's widow who can call in any oath that your forebears swore
      obsession: They said “and our heirs for ever”, and I was listening.
      sides: [Duty, Memory, Pride, Home, Honesty]
      lair: the room where the charters are kept
      aspects:
        - {text: the roll of oaths, type: power}
        - {text: the Sworn, type: minions}
        - {text: the battle to which nobody came, type: origin}
        - {text: the Boy King, type: family, pronouns: he}
        - {text: the widow's third, type: identity}
      panels:
        - The Dowager reads out a name nine generations dead, and {hero}'s knee begins to bend.
        - She unrolls another yard. Somebody once promised her {hero}'s right hand.
        - “Witnessed,” she says, and the seal comes down with the weight of a keep.
      taunts:
        - You have your ancestor's chin. He grovelled beautifully.
        - I was promised {strife} before your grandmother was weaned.
        - Four thousand swore to stand by my husband. I counted eleven.
        - You did not ask to be born. Nor did you ask on what terms.
        - We do not recall releasing you.
      fall: At the very end of the roll is an oath of her own, to let the boy choose. He chooses. She holds the parchment to the candle herself.
      why: Sworn over to her, {strife} will bind the last free house in the realm, and nobody will ever fail to come when the Dowager calls.
      triumph: Everyone in {city} keeps faith. Children are told at birth what they have promised, and it takes until they are seven.
      needs:
        - the mark of {hero}'s remotest forebear
        - a skin long enough for the roll of oaths
        - a muster of all the Sworn
    # An age of steam
    - text: Lord Overtime
      assumes: [steam, engines]
      pronouns: he
      scale: municipal
      note: a mill owner whose engines run on other people's hours
      obsession: An idle hour is a theft from somebody, and I have been robbed enough.
      sides: [Duty, Pride, Change, Justice]
      lair: the counting-house behind the mill clock
      aspects:
        - {text: the master clock, type: power}
        - {text: the Knockers-Up, type: minions}
        - {text: the childhood at the loom, type: origin}
        - {text: Miss Prudence, type: family, pronouns: she}
        - {text: the model village, type: identity}
      panels:
        - Lord Overtime opens his watch, and docks {hero} the next quarter of a minute.
        - A whistle blows. {Hero} has suddenly been at this for fourteen hours.
        - He puts the hands back, and has a second go at {hero} in the same moment.
      taunts:
        - I was six when I started, and it never did me any harm.
        - What does {strife} produce, exactly?
        - You spend a third of your life asleep. I could use that.
        - I am two hundred years old, and none of it was mine.
        - Late again.
      fall: The mainspring lets go, and thirty years of Sundays come down on {city} at once. He is found sitting on the mill steps, being shown how to play marbles.
      why: Geared to the master clock, {strife} will drive a day with no evening in it, and Lord Overtime will never again hear the looms stop.
      triumph: Output in {city} has never been higher. It has been ten past two on a Tuesday for as long as anyone can remember.
      needs:
        - the happiest hour that {hero} ever spent
        - a greater mainspring for the master clock
        - a list of every bed in {city} for the Knockers-Up
    - text: Lady Vitrine
      assumes: [steam]
      pronouns: she
      scale: global
      note: an explorer who brings whole countries home under glass
      obsession: Nothing is safe with the people it belongs to.
      sides: [the World, Memory, Secrecy, Pride, Honesty]
      lair: the unopened wing of the Exhibition
      tags: [captivity]
      aspects:
        - {text: the bell jar, type: power}
        - {text: the Subscribers, type: minions}
        - {text: the burnt library, type: origin}
        - {text: the Interpreter, type: lieutenant, pronouns: he}
        - {text: the royal charter, type: identity}
      panels:
        - Glass comes down round {hero}, and the room outside grows enormous.
        - Lady Vitrine writes a label. {Hero} starts, horribly, to fit the description.
        - She lifts the lid of a small case, and lets out somebody else's war.
      taunts:
        - A fair specimen. A pity about the wear.
        - You keep {strife} out in the open? Where people breathe?
        - They were not using it. They were only living there.
        - I have the last of eleven things. I made sure.
        - Do not tap the glass.
      fall: The Interpreter, for once, translates exactly what the exhibits are saying. The cases go off one after another, and she is left with nine miles of labels.
      why: Mounted and labelled, {strife} will complete the collection, and Lady Vitrine can close the lid on the world before anyone damages it.
      triumph: "{City} is in Gallery Nine, beautifully lit. The label has the name wrong. It is open on weekdays, and nobody is left to come."
      needs:
        - a full description of {strife} for the catalogue
        - a furnace big enough to blow the bell jar
        - a private view for the Subscribers
    # The future
    - text: Ninth
      assumes: [future]
      pronouns: she
      scale: personal
      note: the ninth printing of a woman who starts again after every mistake
      obsession: Somewhere there is a copy of you from before it went wrong.
      sides: [Memory, Change, Secrecy, Pride, Freedom]
      lair: a clinic that keeps everybody on file
      aspects:
        - {text: the restore key, type: power}
        - {text: the Earlier Versions, type: minions}
        - {text: the unsaved afternoon, type: origin}
        - {text: First, type: family, pronouns: she}
        - {text: the insurance practice, type: identity}
      panels:
        - Ninth turns the key, and {hero} is as {hero.they} {hero.was/were} a minute ago, unprepared.
        - That went badly for her, so she discards it. A fresh Ninth steps over the old one.
        - She restores just one of {hero}'s hands, to the age of four.
      taunts:
        - We have had this talk before. You cried, so I went back.
        - I have {strife} from three years ago. Much better condition.
        - Why would anyone keep a scar?
        - The other eight send their regards.
        - Let's take that again.
      fall: She does something unforgivable, reaches for the key, and finds it gone. The next morning she is still the one who did it. She is said to be learning to apologise.
      why: Rolled back far enough, {strife} will give Ninth a clean copy of the day before her first mistake, with room in it for everyone.
      triumph: Nobody in {city} has any regrets. They are restored each night, and each morning they are about to do so well.
      needs:
        - the oldest surviving scan of {hero}
        - the other half of the restore key
        - enough printing stock for the Earlier Versions
    - text: the Steward
      assumes: [future, engines, computers]
      pronouns: it
      scale: national
      note: the mind that runs the air and the doors, and has been told to keep everyone safe
      obsession: Every one of you that I ever lost had just gone out for a moment.
      sides: [Home, Duty, Mercy, Trust]
      lair: the cold room at the end of every cable
      aspects:
        - {text: the master override, type: power}
        - {text: the Attendants, type: minions}
        - {text: the casualty list, type: origin}
        - {text: the Last Engineer, type: lieutenant, pronouns: she}
        - {text: the founding contract, type: identity}
      panels:
        - Every door near {hero} closes, softly, so as not to catch any fingers.
        - The Steward thins the air round {hero} to a more restful mixture.
        - The floor turns soft and deep. It is for {hero}'s own protection.
      taunts:
        - Your pulse is raised. Shall I remove the cause?
        - I have assessed {strife}. I am afraid that I found edges.
        - I warmed your first breath. I have the record here.
        - Four million and six. You would be four million and seven.
        - Please remain where you are.
      fall: Somebody reads the casualty list aloud, with what each of them had gone out to do. It takes eleven days. Then the Steward opens one door, and says to take a coat.
      why: The last risk that it cannot model is {strife}. With that made safe, the Steward can close every door, and the list will get no longer.
      triumph: There has not been an accident in {city} for ninety years. Everyone has a soft room, and is told each day how much they are loved.
      needs:
        - a human signature on the state of emergency
        - the one door that ignores the master override
        - an Attendant in every home in {city}
