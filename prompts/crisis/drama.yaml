# The Director's deck. docs/crisis.md explains each field and effect.
game: crisis
tables:
  crisis.drama:
    # Initial: before the hero picks a Threat.
    - name: No Sleep
      timing: initial
      effect: fewer-dice 1
      text: Tiredness catches up with {hero} all at once, and the edges of things have begun to swim.
    - name: Called Out
      timing: initial
      effect: lure
      text: The matter of {threat} will not keep another day, whatever else {hero} may have had in mind.
    - name: Dinner at Seven
      timing: initial
      effect: limit 3
      text: "{Loved.first} has a claim on part of today. The trouble in {city} has not been told."
      ask: What would you do for {loved.first} if the day were yours, and how much of it do you promise?
      idea: All of it, {civilian.first} says. A little late, at the outside. It is not a lie yet, and there are hours left in which it might not become one.
    - name: The Day Job
      timing: initial
      effect: burn 1
      text: "{Civilian} has more to do than be {hero}, and today the rest wants its turn."
      ask: What else needs you today, and who calls you to account for it?
      idea: It is only a small duty, and somebody else has been quietly doing it for weeks. They do not complain. They just show {civilian.first} where everything is kept now.
    - name: Torn Costume
      timing: initial
      effect: resist gimmick
      text: Something that {hero} relies on picks today to come apart at the seams.
    - name: Bad Knee
      timing: initial
      effect: resist motion
      text: Something hurts today, and it has opinions about hurrying.
      ask: Where does it hurt, and how did you come by it?
      idea: A gap, in the first month, misjudged by very little. Nobody was even in danger. {Civilian.first} has never told it that way.
    - name: Children Watching
      timing: initial
      effect: resist violence
      text: Wherever {hero} goes today, children will get to see it. Whatever they see, they will copy.
    - name: A Head Start
      timing: initial
      effect: harder 2
      text: A warning has gone to somebody who is away until next week. Today's trouble has a head start.
    - name: The Anniversary
      timing: initial
      effect: discard 1
      text: Every day is the anniversary of something. This one is {civilian.first}'s.
      ask: What happened on this day, and where do you go to mark it?
      idea: There is nothing there now to show for it. {Civilian.first} brings enough for two, stays a while, and takes half of it away again.
    - name: An Anonymous Tip
      timing: initial
      effect: token
      text: A message has found its way to {hero}, unsigned. It is all about {threat}, and something in the wording is almost familiar.
      ask: Who might have sent it, and who do you hope did not?
      idea: It ends with mind how you go. {Hero} knows one person who says that, and that person has no business knowing so much about {threat}.
    - name: Bad Air
      timing: initial
      effect: harder 3
      text: The very air has turned on {city}. Everything is cold, dim and slippery to the touch.
    - name: Time to Regroup
      timing: initial
      effect: recover
      text: Bad news. Any damage done to {threat} is starting to mend.

    # Combat: after the cards are committed, before the dice.
    - name: Falling Masonry
      timing: combat
      effect: fewer-dice 2
      counter: [violence, motion]
      text: High overhead, something very heavy lets go. There are people underneath.
      ask: Two tons, and about a second. What do you do?
      idea: "{Hero} meets it at the first floor. It lands in three pieces, and a carved cherub rolls to a stop against somebody's basket."
    - name: In Harm's Way
      timing: combat
      effect: peril, harder 3
      counter: any
      text: "{Bystander}, {bystander.note}, is suddenly in danger from {hazard}."
      ask: How do you get {bystander.first} clear?
      idea: There is no time to be gentle. {Bystander.first} ends up in a heap of old carpet, winded, furious and alive.
    - name: It Was a Trap
      timing: combat
      effect: harder 8
      counter: [wits, gimmick]
      text: Somebody has been here first. Very close to {hero}, something clicks.
      ask: What gave the trap away, just in time?
      idea: Everything here is filthy except one square yard of floor. {Hero} keeps that heel exactly where it is, and steps out of the boot.
    - name: Seen It Before
      timing: combat
      effect: resist attack
      counter: any
      text: "{Hero} has been studied. Today's opening move is expected."
      ask: What do you do that you have never done before?
      idea: Halfway through, {hero} changes hands. It is ugly and it hurts, and nothing could have been ready for it.
    - name: Smoke and Dust
      timing: combat
      effect: harder 6
      counter: [gimmick, wits]
      text: Something comes down somewhere, and the air turns to flour. There is no telling where anything is.
      ask: How do you find your way through it?
      idea: "{Hero} stands still and listens. Everything in here is falling or running away, except one thing."
    - name: The Floor Gives Way
      timing: combat
      effect: fewer-dice 2
      counter: [motion, gimmick]
      text: Nothing here was made to bear this. Whatever is underfoot tilts, thinks about it, and goes.
      ask: What do you catch hold of?
      idea: A hoist rope, still on its drum. It pays out for three floors and then hands {hero} back, at speed.
    - name: Hired Help
      timing: combat
      effect: harder 7
      counter: [violence, wits]
      text: Somebody stands to profit from {threat}, and has sent six large men to protect the investment.
      ask: How do you deal with the six of them?
      idea: "{Hero} lays out the biggest and asks the rest whether they were paid in advance. There is a short meeting. They leave."
    - name: The Weak Spot Moves
      timing: combat
      effect: no-weakness
      counter: any
      text: If there was an easy way in, it closes like an eye.
      ask: How do you force it open again?
      idea: "{Hero} turns away as though beaten, and counts three. On three it is open again, just a crack."
    - name: A Would-Be Sidekick
      timing: combat
      effect: peril, fewer-dice 1
      counter: [wits, motion, violence]
      text: "{Bystander}, {bystander.note}, has put on a home-made mask and come to help, with no thought for {hazard}."
      ask: How do you get {bystander.first} out of the fight without breaking {bystander.their} heart?
      idea: "{Hero} says that somebody has to hold the farthest door, and that it is the most dangerous job. {Bystander.first} holds it beautifully."
    - name: The Mask Slips
      timing: combat
      effect: harder 6
      counter: any
      text: For a moment there is no {hero} at all, only {civilian.first}, in front of everyone. It makes the work no easier.
      ask: What shows for that moment, and how do you get past it?
      idea: The nearest onlooker turns her back. So does the next. It goes round the crowd like a yawn, until nobody has seen a thing.
    - name: Second Wind
      timing: combat
      effect: recover
      counter: [violence, gimmick]
      text: Whatever had been weakening {threat} is wearing off by the second.
      ask: How do you keep your advantage?
      idea: "{Hero} remembers exactly where the crack was, having dreamt of little else, and jams a railing in it."
    - name: Alarms Elsewhere
      timing: combat
      effect: climb
      counter: [motion, wits]
      text: Meanwhile, the alarm is raised somewhere else. {Threat} is not going to wait in line.
      ask: How do you buy time in a place where you are not?
      idea: One message, sent while upside down, to somebody who owes {hero} a favour and owns two hundred barrels. Nothing gets out of {place} for an hour.
    - name: That Voice
      timing: combat
      effect: resist attack
      counter: [wits, violence]
      text: In the thick of it {hero} is suddenly sure that {loved.first} is here, and needs help. It is a trick, and a very good one.
      ask: What tells you that it is not really {loved.first}?
      idea: The voice has the sound exactly, and the wrong name. That is not what {loved.first} would call {civilian.first}, frightened or not.
    - name: Stage Fright
      timing: combat
      effect: no-upgrades, harder 2
      counter: any
      text: All at once it feels as if everyone is watching. {Hero} thinks about how the next part is done, and has no idea.
      ask: What brings it back to you?
      idea: The smell of wet brick, like the yard where it was first got right, with nobody watching. The body goes ahead on its own.
    - name: One Spark
      timing: combat
      effect: harder 7
      counter: [gimmick, violence, motion]
      text: There is a hiss from somewhere below, and a smell of eggs. One spark will take the whole place.
      ask: How do you make it safe?
      idea: "{Hero} finds the crack by nose, in the dark, and stops it with a rolled-up coat. Its owner is told afterwards."
      tags: [fire]
    - name: Friendly Fire
      timing: combat
      effect: fewer-dice 2
      counter: any
      text: Help arrives, a dozen strong and well armed. They take in the scene, and decide that the trouble is {hero}.
      ask: How do you get them out of your way?
      idea: "{Hero} picks the oldest of them and points, just once, at {threat}. She looks, and finds that she has forgotten her orders."
      tags: [police, guns]
    - name: The Crowd Joins In
      timing: combat
      effect: easier 4
      text: Help turns up unasked. Somebody throws a shoe at {threat}, and it catches on.

    # Ending: after the fight.
    - name: Sprung
      timing: ending
      effect: breakout
      text: Something has undone the victory over {threat}. The trouble has started again, and nobody can yet say why.
      ask: You beat {threat} once. What has come undone, and whose doing is it?
      idea: Nobody meant any harm. Somebody had one small thing to see to, every day, and on the ninth day had a cold.
    - name: Meanwhile
      timing: ending
      effect: climb
      text: "{Hero} cannot keep watch at every hour. As soon as nobody is looking, {threat} gets worse."
    - name: Cracked Ribs
      timing: ending
      after: loss
      effect: burn 2
      text: Today's defeat has left {hero} with something that will need seeing to.
      ask: Who patches you up, if anyone, and what goes unsaid?
      idea: A woman who doctors animals, after hours, who charges for a large dog. She says the dog ought to think about retiring.
    - name: Emboldened
      timing: ending
      after: loss
      effect: climb
      text: Word of {hero}'s defeat is everywhere within the hour. It is just the encouragement that {threat} needed.
    - name: The Key to the City
      timing: ending
      after: win
      effect: burn 1
      text: Somebody on the council has found a spare honour, and wants a ceremony for {hero}. Trouble will not wait for it.
      ask: They want a speech from you. What do they get?
      idea: "{Hero} thanks the stretcher-bearers by name, all of them, and asks when they last had their pay raised. The band is told to start."
    - name: A Light Left On
      timing: ending
      effect: discard 1
      text: The fight is over and the day is not. There is still {loved.first} to think of.
      ask: What would {loved.first} like from you tonight, and how much of it can you give?
      idea: "{Loved.first} does not ask where. The question is whether it is going to be like this for ever. {Civilian.first} looks for a kinder answer, and says probably."
    - name: A Lesson Learnt
      timing: ending
      after: loss
      effect: token
      text: Losing has its uses. Somewhere in today's mistakes is an idea that might work on {threat}.
    - name: The Neighbours Organise
      timing: ending
      after: win
      effect: sink
      text: One win is enough to give people ideas. Before long there is a lookout, a soup pot and a barricade, all on account of {threat}.
      ask: What do the people at the barricade make of you, and how can you tell?
      idea: That {hero} is shorter than you would think, and ought to eat more. Someone hands {civilian.first} one end of a bench and says not to just stand there.
    - name: The Bill
      timing: ending
      after: win
      effect: discard 1
      text: Somebody whose property was in the way is waiting with a broom and a list.
      ask: What are you being blamed for, and what do you do about it?
      idea: Thirty years of a cobbler's shop, in about four seconds. {Hero} takes the broom. They sweep until two and neither says it is all right.
    - name: A Bigger Picture
      timing: ending
      after: win
      effect: climb
      text: Afterwards a plan of {city} turns up, with today's date on it. The fight has suited {threat} very well.
    - name: Fan Mail
      timing: ending
      effect: burn 1
      text: A sack of messages turns up for {hero}, not all of them polite.
      ask: Which message do you answer?
      idea: The one in huge, uphill letters, which asks whether {hero} is ever scared, with two boxes. {Hero} ticks yes, and then sits up until morning over the rest of the page.
