# Somewhere in imminent danger, up to the roll. Rows for after the Downfall weigh most, so that they come first.
# Nothing can be settled before the roll, so no row here takes a thread that is ripe.
game: mask

words:
  mask.danger.place:
    - text: Trouble in {district}. Where?
      when: not again
    - text: The alarm is raised in {district}. Where?
      when: not again
    - text: People in {district} are running. From where?
      when: not again
    - text: All {district} is passing on the name of one place. Which?
      when: [not again, not wounded]
    - text: Something is about to give way in {district}. Where?
      when: not again
    - text: Where in {district} is an ordinary day about to end?
      when: [not again, not wounded]
    - text: "{Hero} knows every sound in {district}, and that one is wrong. Where is it coming from?"
      when: [not again, home_ground]
    - text: What is still standing in {district}, and about to be tested?
      when: [not again, wounded]
      weight: 20
    - text: Where in {district} is help needed, and least expected?
      when: [not again, wounded]
      weight: 20
    - Trouble in {district}. Is it at {again}, or somewhere else?
    - The card points to {district}, and perhaps to {again}. Is that the place?
    - text: Where in {district} would you least like trouble to come?
      when: not again
    - text: Someone in {district} is shouting for {hero}, and not in greeting. Where?
      when: not again
    - text: Where in {district} has nothing ever gone wrong?
      assumes: [land]
      when: [not again, not wounded]
    - text: Someone stops {hero} in {district}, and points. Where?
      when: not again
    - text: Where in {district} is it hardest to get out in a hurry?
      when: not again
    - text: Where in {district} is it busiest just now?
      when: [not again, not wounded]
    - text: Where in {district} did {hero} mean only to pass by?
      when: not again
    - text: Where in {district} have people gone to feel safe?
      when: [not again, wounded]
      weight: 20
    - text: Where in {district} do people still dare to gather?
      when: [not again, wounded]
      weight: 20
    - text: A note comes hand to hand across {district}, with one place written on it. Which?
      when: [not again, wounded]
      weight: 20
    - This could be a bad day for {again}. Is it there, or elsewhere in {district}?
    - Where is {hero} needed? At {again}, or somewhere else in {district}?
  mask.danger.threat:
    - The first {number} of the story. What danger do you send to {place}?
    - What comes for {place}? It will be back on every {number}.
    - A new number, and so a new danger. What does {a number} bring to {place}?
    - Name the trouble at {place}. From now on, that is what {a number} means.
  mask.danger.who:
    - text: Who is caught in the middle?
      when: not again
    - text: Who is in harm's way at {place}?
      when: not again
    - text: Someone will need saving. Who?
      when: not again
    - text: Who is this about to happen to?
      when: not again
    - text: Of everyone at {place}, watch one. Who?
      when: not again
    - text: Who is the unlucky one?
      when: not again
    - text: One name from today will stay with {hero}. Whose?
      when: not again
    - text: Who is in the wrong place?
      when: not again
    - text: Who has picked today to be at {place}?
      when: not again
    - text: It comes down to one person. Who?
      when: not again
    - Who is in danger at {place}? Is it {again}, or someone else?
    - Someone is in harm's way. Could it be {again}?
    - Would {again} be at {place} today? If not, who is?
    - "It need not be a stranger. Who needs saving: {again}, or someone else?"
    - "Who is caught in this: {again}, or another?"
    - This could fall on {again}. Does it, or on whom?

  # A threat may be any length and have commas of its own, so it always ends its sentence.
  # A place may be plural, so it is never the subject of a verb that would show it.
  mask.danger.opens:
    - text: Trouble comes to {place}, in the shape of {threat}.
      when: [not last_struck, not wounded]
    - text: "Something is wrong at {place}: {threat}."
      when: not last_struck
    - text: "There is trouble at {place}: {threat}."
      when: not last_struck
    - text: "A new danger comes to {place}: {threat}."
      when: not last_struck
    - text: "{District} has a new trouble, at {place}: {threat}."
      when: not last_struck
    - "There is work for {hero} at {place}: {threat}."
    - "Bad news from {place}: {threat}."
    - "{Hero} is needed at {place}, to deal with {threat}."
    - text: "A trouble that {city} has seen before comes to {place}: {threat}."
      when: last_struck
    - text: "{Hero} finds a familiar danger at {place}: {threat}."
      when: last_struck
    - text: Once again there is word of {threat}.
      when: last_struck
    - text: At {place}, {hero} must once more face {threat}.
      when: last_struck
    - "{Hero} has met this trouble before, at {last_struck}: {threat}."
    - "The trouble that came to {last_struck} is back: {threat}."
    - "What happened at {last_struck} is happening again: {threat}."
    - text: "It was at {place} that {hero} failed {lost_here}. Now there is trouble here again: {threat}."
      weight: 30
    - text: It was at {place} that {hero} saved {saved_here}. Today the trouble is {threat}.
      weight: 8
    - text: "{Villain} has won, and still trouble comes to {place}: {threat}."
      weight: 20
    - text: As if {villain} were not enough, {place} must face {threat}.
      weight: 20
    - text: "{Hero} has hardly got up again when there is trouble at {place}: {threat}."
      when: wounded
      weight: 20
    - text: "Beaten or not, {hero} is needed at {place}, to deal with {threat}."
      when: wounded
      weight: 20
    - text: "With {villain} in power, there is more bad news from {place}: {threat}."
      weight: 20
    - text: "{Villain} will have to wait. There is trouble at {place}: {threat}."
      weight: 20
    - text: "Trouble comes to what is left of {place}: {threat}."
      when: scarred
      weight: 60
  mask.danger.person:
    - text: The danger finds {person}, {person.note}.
      when: not met_before
    - text: It is a bad day for {person}, {person.note}.
      when: not met_before
    - text: Trouble closes in on {person}, {person.note}.
      when: not met_before
    - text: The danger catches up with {person}, {person.note}.
      when: not met_before
    - text: The danger falls on {person}, {person.note}.
      when: not met_before
    - text: The danger comes much too close to {person}, {person.note}.
      when: not met_before
    - text: The worst of it falls on {person}, {person.note}.
      when: not met_before
    - text: Time is short for {person}, {person.note}.
      when: not met_before
    - text: Somebody will have to reach {person}, {person.note}.
      when: not met_before
    - text: "{Person} cannot get clear of it."
      when: [person.known, not met_before]
      weight: 6
    - text: It closes in on {person}.
      when: [person.known, not met_before]
      weight: 6
    - text: "{Person} will need help, and soon."
      when: [person.known, not met_before]
      weight: 6
    - text: Danger has found {person} again.
      when: met_before
    - text: Once more, somebody will have to reach {person}.
      when: met_before
    - text: "{Person} will need saving again."
      when: met_before
    - text: "{Hero} has saved {person} before, and must try again."
      when: met_before
    - text: Luck has put {person} in the wrong place again.
      when: met_before
    - text: And {person} cannot get clear this time, either.
      when: met_before
  # They may be in power or fallen.
  mask.danger.foe.told:
    - The danger falls on {person}, of all people.
    - "{Person} has done plenty of harm, and will need saving all the same."
    - "This time {hero} has an Enemy to save: {person}."
  mask.danger.foe.city:
    - "{Person} is used to being out of harm's reach. What brought {person.them} to {place}, and what good is power now?"
    - Who in {district} would be glad to see {person} left to it, and what do they do while there is still time?
    - What does {person} look like, frightened, and what {person.does/do} {person.they} try before calling for {hero}?
  mask.danger.foe.villain:
    - "{Person} has done your kind of work. Why do you turn on {person.them} now, and what would {hero} gain by standing by?"
    - "{Person} is an Enemy of {hero}. How do you make it easy, at {place}, to come a moment too late?"
    - How do you turn what {person} has done against {person.them}, here at {place}?
  # The player's prose may have ruined an Enemy whom the cards have not, so these speak of what was done.
  mask.danger.opposed:
    - What {enemy} has done in this district will not help.
    - The mark of {enemy} is on {district}, and it makes nothing easier.
    - There is the danger, and then there is all that {district} has had from {enemy}.
    - On this ground, the work of {enemy} counts against {hero}.
    - It would be simpler if {district} had never heard of {enemy}.
    - "{District} is not yet clear of what {enemy} began."
    - What {enemy} has done to {district} makes this harder.

  mask.danger.city:
    - What was it like at {place} a minute ago, and what was {person.first} in the middle of?
    - What brought {person.first} to {place} today, and how nearly did it not happen?
    - text: What would {district} miss if {place} were gone tomorrow?
      when: not scarred
    - If only one thing can leave {place} with {person.first}, what must it be?
    - Who is expecting {person.first} somewhere else, and how long before they start to worry?
    - What can you smell at {place} on a good day? What can you smell now?
    - text: Everyone at {place} knows one thing about {person.first}. What is it, and what do they have wrong?
      when: not person.known
    - What small kindness was going on at {place} just before this?
    - "What keeps {person.first} from getting away?"
    - What can {person.first} see from where {person.they} {person.is/are} trapped?
    - text: What does {person.first} think of {hero}, having only the talk to go on?
      when: not person.known
    - What argument was going on around {person.first} when it began, and who was winning?
    - Who takes charge at {place} before {hero} arrives, and how badly?
    - text: This is home ground for {hero}. Who at {place} is first to call for {hero.them}, and what do they shout?
      when: home_ground
    - text: What would bring {self} to {place} without the mask, and would {person.first} know that face?
      when: [home_ground, not person.known]
    - text: This is not home ground for {hero}. Who at {place} does not trust a mask, and who taught them that?
      when: not home_ground
    - text: What has changed at {place} since {hero} was last here?
      when: revisited
      weight: 6
    - text: What has {person.first} done with the time that {hero} gave {person.them}?
      when: met_before
      weight: 30
    - text: What goes on at {place} since the Downfall, and why does {person.first} need it to go on?
      when: wounded
      weight: 20
    - text: What has {person.first} already lost to {villain}?
      weight: 20
    - text: What is said in {district} now, in a low voice, and who says it to {person.first}?
      when: wounded
      weight: 20
    - text: Does anyone near {person.first} still believe that {hero} will come? What settled it?
      when: wounded
      weight: 20
    - text: What has run short at {place} since the Downfall, and how do they share it?
      when: wounded
      weight: 20
    - text: What does {person.first} still do every day, as if {city} were whole?
      when: wounded
      weight: 20
    - text: Who is missing from {place} since the Downfall, and what has {person.first} taken over from them?
      when: wounded
      weight: 20
    - text: What rumour about {hero} is going round {place}, and does {person.first} dare believe it?
      when: wounded
      weight: 20
    - text: What shameful thing has been done, under {villain}, to keep {person.first} alive this long?
      when: not person.known
      weight: 20
    - text: What is {person.first} keeping from {villain}, and where at {place} is it hidden?
      weight: 20
    - text: What has become precious in {district} since the Downfall, and what was {person.first} about to trade for it?
      when: wounded
      weight: 20
    - What is the first sign at {place} that something is wrong, and how near is it to {person.first}?
    - Why is this the worst possible time for it to happen at {place}, and to {person.first}?
    - Where is {hero} when word comes from {place}, and how does it come?
    - Why is {person.first} still at {place} when others have got clear?
    - What has {city} learned to do about this since {last_struck}, and why does it not work at {place}?
    - text: How is {lost_here} remembered at {place}, and what does the danger do to that?
      when: last_lost
      weight: 30
    - text: What has been going on with {person.first} lately that {hero} has missed, and how has it led to {place}?
      when: person.known
      weight: 10
    - text: If this were the last day for {person.first}, at {place}, what would {hero} have left unsaid?
      when: person.known
      weight: 10
    - text: What did the Downfall leave of {place}, and why is {person.first} there?
      when: scarred
      weight: 60
    # Rows that recall.
    - text: "{Rescued} lived through this same danger, at {rescued_at}. What warning {rescued.has/have} {rescued.they} been giving ever since, and why does it not help {person.first}?"
      when: rescued_from_this
    - text: "{Rescued} was saved from this once, and would know the signs. What are they, and how does everyone at {place} come to miss them?"
      when: rescued_from_this
    - text: This is what nearly took {rescued}. What {rescued.does/do} {rescued.they} do on hearing that it is back, and has found {person.first}?
      when: rescued_from_this
    - text: "{Rescued} has been through this, at {rescued_at}. What is the part that {rescued.they} cannot talk about? Show it beginning for {person.first}."
      when: rescued_from_this
    - text: Since this danger came for {rescued}, people think that they know what to do about it. What do they try at {place}, and how does it leave {person.first} worse off?
      when: rescued_from_this
    - text: What mark did this same danger leave on {rescued}, and how near is {person.first} to the like?
      when: rescued_from_this
    - text: Having got through this once, {rescued} might be the best help that {person.first} could have. Why is it too much to ask?
      when: rescued_from_this
    - text: "{Rescued} was saved from this same danger. You wrote: “{rescued.quote}” How {rescued.has/have} {rescued.they} been since, and how {rescued.does/do} {rescued.they} take the news from {place}?"
      when: rescued_from_this
    - text: "{Rescued} was saved here in {district}, at {rescued_at}. How has life gone for {rescued.them} since, and what does today's trouble threaten to undo?"
      when: rescued_near
    - text: "{District} has seen {hero} save {rescued}. What has that led people at {place} to expect, and how does it put {person.first} at risk?"
      when: rescued_near
    - text: The last time {rescued} heard an alarm in {district}, it may have been {rescued.their} own. Here is another. {Rescued.Does/Do} {rescued.they} go towards {place} or away, and why?
      when: rescued_near
    - text: What has {district} done to make itself safer since {rescued} needed saving, and why does it fail {person.first}?
      when: rescued_near
    - text: The saving of {rescued} happened at {rescued_at}. How is it being told today, just before {person.first} is caught up in a worse story?
      when: rescued_near
    - text: "It was in {district} that {hero} saved {rescued}, and you wrote: “{rescued.quote}” What {rescued.has/have} {rescued.they} done with the time since, and how near does today's trouble come to it?"
      when: rescued_near
    - text: "{Rescued} was saved here in {district}. What has life under {villain} made of {rescued.them}, and what will the trouble at {place} take next?"
      when: rescued_near
      weight: 20
    - text: This is the danger that took {missed}. What was promised afterwards, and what does {person.first} find that the promise is worth?
      when: missed_from_this
    - text: People have a name for this danger, since it took {missed}. What is it, and who is first to say it at {place}?
      when: missed_from_this
    - "{Hero} is thinking about {cherished} when word comes from {place}. What was the thought, and how does word of {person.first} break in on it?"
    - text: "{Hero} has this unfinished: “{thread}”. What turns up at {place}, close to {person.first}, that makes it worse?"
      when: thread_worsens
    - text: "Still open: “{thread}”. How might it have reached as far as {person.first}, and put {person.them} in danger?"
      when: thread_worsens
    - text: "Still open: “{thread}”. Something at {place} bears on it, and will not outlast today's trouble. What is it, and how far is it from {person.first}?"
      when: thread_presses
    - text: "{Hero} still has this to see to: “{thread}”. What comes to light at {place}, in all this, that means it cannot wait?"
      when: thread_presses
    - text: "The last time “{thread}” came up, you wrote: “{thread.quote}” What has come of that, here at {place}, and how is {person.first} caught in it?"
      when: [thread, not thread_ripe]
    - "{Hero} may have to risk {keepsake} to reach {person.first}. What about the trouble at {place} makes it so?"
    - "Of {place} you once wrote: “{place.quote}” What is different there today, just before the trouble reaches {person.first}?"
    - text: "Earlier, when {person.first} came up, you wrote: “{person.quote}” What has happened to {person.first} between then and this moment at {place}?"
      when: person.known
      weight: 10
  mask.danger.villain:
    - How does it begin at {place}, and what is the first thing to break?
    - Let the danger reach {person.first} before it can be seen. What comes first?
    - There is one way out of {place}. What do you do to it?
    - What about {place} makes this so much worse than it would be anywhere else?
    - Give {hero} two things to catch and only time for one. What are they?
    - How long does {person.first} have, and what is counting it down?
    - Who was warned that this could happen at {place}, and what did they do with the warning?
    - Make {place} beautiful for a moment as it goes wrong. Where is {person.first} in the picture?
    - What looks like shelter at {place}, and is not?
    - You are watching {place} from somewhere safe. What do you want to learn about {hero}?
    - How is it worse this time than at {last_struck}?
    - What did it learn from {hero} at {last_struck}?
    - text: "{Hero} is already hurt. How does the danger at {place} find the sore spot?"
      when: injuries
    - What does {enemy} stand to gain from the ruin of {place}?
    - text: You need not hide any more. How do you sign your work at {place}?
      when: wounded
      weight: 20
    - text: What has {district} done to defy you, and how is this the answer?
      when: wounded
      weight: 20
    - text: What do you offer {person.first} for giving up on {hero}?
      when: wounded
      weight: 20
    - What should have stopped this at {place}, and why has it failed today?
    - How do you make anyone who tries to help at {place} part of the danger?
    - Give {person.first} a moment of hope. How do you take it back?
    - What will {hero} get wrong about this, at first glance?
    - text: What do you make the people of {district} do while it happens?
      when: wounded
      weight: 20
    - text: You beat {hero} once. What do you bring to {place} as a reminder?
      when: wounded
      weight: 20
    - text: What did {person.first} do to come to your notice?
      when: wounded
      weight: 20
    - text: You have beaten {hero} already. What more can you want, at {place}?
      when: wounded
      weight: 20
    - text: Who at {place} is secretly yours, and what do they do now?
      when: wounded
      weight: 20
    - What do you wait for, at {place}, before you let it begin?
    - text: Is the trouble at {place} your doing, or only your good luck? What do you get from it?
      when: wounded
      weight: 20
    # Rows that recall.
    - text: "{Hero} took {rescued} from this same danger. How have you arranged things at {place} so that the same trick will fail {person.first}?"
      when: rescued_from_this
    - text: "{Rescued} got away from this, at {rescued_at}. What have you changed, so that {person.first} will not?"
      when: rescued_from_this
    - text: This danger had {rescued} once, and let go. How is it hungrier now, as it reaches {person.first}?
      when: rescued_from_this
    - text: This danger let {rescued} slip. How does it come upon {person.first}, so that there is less time?
      when: rescued_from_this
    - text: After what happened to {rescued}, {district} ought to be on its guard. How do you see to it that nobody at {place} is?
      when: rescued_near
    - text: "{District} has been pleased with itself since {rescued} was saved. What do you do at {place} to put a stop to that?"
      when: rescued_near
    - text: "{Rescued} is living proof, here in {district}, that {hero} can win. How is the trouble at {place} your reply?"
      when: [rescued_near, wounded]
      weight: 20
    - text: This is the danger that took {missed}. How do you make sure that {hero} remembers it, at {place}?
      when: missed_from_this
    - You know what {cherished} means to {hero}. How do you use that, at {place}, to slow {hero.them} on the way to {person.first}?
    - text: You have won, and can ask anyone anything. What have you found out about {cherished}, and how do you taunt {hero} with it at {place}?
      when: wounded
      weight: 20
    - text: "{Hero} has this unfinished: “{thread}”. How do you tangle it up with the danger at {place}?"
      when: thread_worsens
    - text: "Still open: “{thread}”. What do you let {hero} glimpse at {place} that puts it in a worse light?"
      when: thread_worsens
    - text: "Still open: “{thread}”. At {place} you put a chance to pursue it on one side, and {person.first} on the other. How?"
      when: thread_presses
    - text: "{Hero} has not finished with this: “{thread}”. What do you do at {place} to make the time run short?"
      when: thread_presses
    - text: "{Hero} relies on this gift: {gift}. What about the danger at {place} makes it nearly useless?"
      when: not wounded
    - "How do you bait {place} so that {hero} makes things worse by using this gift: {gift}?"
    - "{Hero} would know {keepsake} anywhere. How do you use that at {place}?"
    - text: "When {hero} met this danger before, you wrote: “{threat.quote}” How do you see to it that things go otherwise at {place}?"
      when: last_struck
    - "You have studied this gift: {gift}. What have you noticed that it cannot do, and how does everything come to hang on that for {person.first}?"
    - "{Hero} will come to {place} with this: {gift}. What do you have waiting that is its opposite?"
