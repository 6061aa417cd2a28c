# Somewhere in imminent danger, up to the roll. Rows for after the Downfall weigh most, so that they come first.
game: mask

words:
  mask.danger.place:
    - text: Trouble in {district}. Where?
      when: not again
    - text: Sirens, somewhere in {district}. Where are they heading?
      when: [not again, not wounded]
    - text: People in {district} are running. From where?
      when: not again
    - text: Every phone in {district} lights up with the same address. Which?
      when: [not again, not wounded]
    - text: The birds go up all at once over {district}. From where?
      when: not again
    - text: Where in {district} is an ordinary day about to end?
      when: [not again, not wounded]
    - text: You know every sound in {district}, and that one is wrong. Where is it coming from?
      when: [not again, home_ground]
    - text: What is still standing in {district}, and about to be tested?
      when: [not again, wounded]
      weight: 20
    - text: No sirens come to {district} any more. Where are they needed?
      when: [not again, wounded]
      weight: 20
    - Trouble in {district}, and it looks like {again} once more. Is it?
    - You have run this way through {district} before. Is it {again}, or somewhere new?
    - text: A bus in {district} has turned round and is going back the way it came. From where?
      when: [not again, not wounded]
    - text: Someone in {district} is shouting your name, and not in greeting. Where?
      when: not again
    - text: The traffic in {district} has stopped, and drivers are getting out to look. At what?
      when: [not again, not wounded]
    - text: A child tugs your sleeve in {district}, and points. Where?
      when: not again
    - text: Every dog in {district} is barking in one direction. What lies that way?
      when: not again
    - text: The radio breaks off in the middle of a song, and names somewhere in {district}. Where?
      when: [not again, not wounded]
    - text: Where in {district} did you mean only to pass by?
      when: not again
    - text: Someone in {district} is beating a saucepan, which is the signal now. Where?
      when: [not again, wounded]
      weight: 20
    - text: Where in {district} do people still dare to gather?
      when: [not again, wounded]
      weight: 20
    - text: A note comes hand to hand across {district}, with one place written on it. Which?
      when: [not again, wounded]
      weight: 20
    - Smoke or dust, over towards {again}. Is that where it is?
  mask.danger.threat:
    - The first {number} of the story. What danger do you send to {place}?
    - What comes for {place}? It will be back on every {number}.
    - A new number, and so a new danger. What does {a number} bring to {place}?
    - Name the trouble at {place}. From now on, that is what {a number} means.
  mask.danger.who:
    - text: Caught in the middle is {note}. Who?
      when: not again
    - text: In harm's way is {note}. What is the name?
      when: not again
    - text: "Someone will need saving: {note}. Who is that?"
      when: not again
    - text: This is about to happen to {note}. Who?
      when: not again
    - text: "Of everyone at {place}, watch one: {note}. Who?"
      when: not again
    - text: The unlucky one is {note}. Called what?
      when: not again
    - text: One name from today will stay with you. It belongs to {note}. What is it?
      when: not again
    - text: In the wrong place is {note}. Who?
      when: not again
    - text: "There is a face in the crowd: {note}. Put a name to it."
      when: not again
    - text: It comes down to one person, {note}. Who?
      when: not again
    - You know that face. Is it {again}, or someone new?
    - It looks like {again}, in harm's way once more. Is it?

  # A threat may be any length and have commas of its own, so it always ends its sentence.
  # A place may be plural, so it is never the subject of a verb that would show it.
  mask.danger.opens:
    - text: Trouble comes to {place}, in the shape of {threat}.
      when: [not last_struck, not wounded]
    - text: "There is something new at {place} tonight: {threat}."
      when: [not last_struck, not wounded]
    - text: Nobody at {place} has a plan for {threat}.
      when: [not last_struck, not wounded]
    - text: The first call from {place} is taken for a joke. It reports {threat}.
      when: [not last_struck, not wounded]
    - text: "{District} is minding its own business. Then, at {place}: {threat}."
      when: [not last_struck, not wounded]
    - text: "{Hero} is three streets from {place} when the word comes: {threat}."
      when: not last_struck
    - text: It is an ordinary hour at {place}, and then there is {threat}.
      when: [not last_struck, not wounded]
    - text: The papers will need a name for what reaches {place}. For now it is {threat}.
      when: [not last_struck, not wounded]
    - text: "{City} has seen most things, but until today at {place} it had never seen {threat}."
      when: not last_struck
    - text: "It was not finished at {last_struck}. Here it is at {place}: {threat}."
      when: not wounded
    - text: "Again: {threat}. This time, {place}."
      when: last_struck
    - "{Hero} knows the signs from {last_struck}. {District} is about to meet {threat}."
    - text: People in {district} had heard about {last_struck}, and thought it could not happen here. Here is {threat}.
      when: not wounded
    - text: "It is back, and it has found {place}: {threat}."
      when: last_struck
    - "They are still sweeping up at {last_struck} when the call comes from {place}. It is the same again: {threat}."
    - text: By now {city} has a drill for {threat}. At {place}, it does not work.
      when: [last_struck, not wounded]
    - "After {last_struck}, {hero} had hoped never to hear the words again: {threat}."
    - text: The call from {place} is short, because everyone knows the words by now. It is {threat}.
      when: last_struck
    - What happened at {last_struck} was a rehearsal. Now, at {place}, comes {threat}.
    - text: There is a shout from {place}, and {hero} does not need to ask. Once more it is {threat}.
      when: last_struck
    - text: "{District} has had a quiet week. It ends with {threat}."
      when: not wounded
    - Rain on {district}, and under the rain, {threat}.
    - text: It is the busiest hour of the day at {place}, and into it comes {threat}.
      when: not wounded
    - text: "{Hero} is halfway through a meal when the news comes from {place}: {threat}."
      when: not wounded
    - It starts small at {place}, and by the time anyone says the words it is {threat}.
    - The lights dip all over {district}. At {place} they can see why, and it is {threat}.
    - text: "The radio gives it between the traffic and the weather: avoid {place}, owing to {threat}."
      when: not wounded
    - text: Somebody at {place} says, "That's odd." It is {threat}.
      when: not wounded
    - text: "It is a fine evening, and the news from {place} comes in at every open window: {threat}."
      when: not wounded
    - text: "{City} keeps a file on it now, and today the file gets thicker: {threat}."
      when: [last_struck, not wounded]
    - Someone who was at {last_struck} happens to be at {place}, and is the first to run. It is {threat}.
    - text: There are still flowers for {lost_here} at {place}. Over them comes {threat}.
      when: last_lost
      weight: 30
    - text: They still tell the story of {saved_here} at {place}. Today there is {threat}.
      weight: 8
    - text: "{Villain} does not trouble to come to {district}, but sends {threat}."
      weight: 20
    - text: "Half of {district} is dark now. Something is feeling its way towards {place}: {threat}."
      when: wounded
      weight: 20
    - text: People have been sheltering at {place} since the Downfall. Now they have been found by {threat}.
      when: wounded
      weight: 20
    - text: Nobody answers the alarms any more. At {place} one rings and rings, for {threat}.
      when: wounded
      weight: 20
    - text: Under the new flags of {villain}, nothing in {district} is allowed to hinder {threat}.
      weight: 20
    - text: Somehow the Downfall missed {place}. The mistake is put right by {threat}.
      when: [wounded, not scarred]
      weight: 20
    - text: There is little left of {place}. Coming for that little is {threat}.
      when: scarred
      weight: 60
    - text: It is past curfew in {district}, and the only thing moving is {threat}.
      when: wounded
      weight: 20
    - text: The queue for water at {place} is two hours long. Along it comes {threat}.
      when: wounded
      weight: 20
    - text: Ash is still coming down on {district}. Through it, towards {place}, comes {threat}.
      when: wounded
      weight: 20
    - text: Once it would have been on every front page. Now it is only another day at {place}, and {threat}.
      when: wounded
      weight: 20
    - text: They had just got one lamp working at {place}. It shows them {threat}.
      when: wounded
      weight: 20
    - text: "{District} is late with what it owes {villain}. The reminder is {threat}."
      weight: 20
  mask.danger.person:
    - text: In its path is {person}, {person.note}.
      when: not met_before
    - text: Everyone gets clear but {person}, {person.note}.
      when: not met_before
    - text: Still there, when the rest have run, is {person}, {person.note}.
      when: not met_before
    - text: The last to look up is {person}, {person.note}.
      when: not met_before
    - text: "One person is going the wrong way: {person}, {person.note}."
      when: not met_before
    - text: It is a bad day to be {person}, {person.note}.
      when: not met_before
    - text: Somebody is calling for {person}, {person.note}.
      when: not met_before
    - text: Closest of all stands {person}, {person.note}.
      when: not met_before
    - text: "The head count is one short: {person}, {person.note}."
      when: not met_before
    - text: Cut off from the way out is {person}, {person.note}.
      when: not met_before
    - text: And there, of all people, is {person}.
      when: met_before
    - text: "{Person} is there, and has been through this before."
      when: met_before
    - text: Luck has put {person} in the wrong place a second time.
      when: met_before
    - text: Suspecting nothing is {person}, {person.note}.
      when: not met_before
    - text: Five minutes earlier or later, and it would have missed {person}, {person.note}.
      when: not met_before
    - text: In the thick of it is {person}, {person.note}.
      when: not met_before
    - text: Left behind in the rush is {person}, {person.note}.
      when: not met_before
  mask.danger.opposed:
    - "{Enemy} has made a telephone call, and no help is coming."
    - The way in is barred, by order of {enemy}.
    - People who work for {enemy} are here already, and not to help.
    - "{Enemy} stands to gain by this, and has seen to it that {hero} is late."
    - Someone has been paid by {enemy} to get in the way.
    - "{Enemy} is telling the cameras that {hero} is the cause."

  mask.danger.city:
    - What was it like at {place} a minute ago, and what was {person.first} in the middle of?
    - What brought {person.first} to {place} today, when {person.they} had meant to be somewhere else?
    - What would {district} miss if {place} were gone tomorrow?
    - What does {person.first} pick up, when there is time to pick up only one thing?
    - Who is expecting {person.first} home, and what is the last thing they said?
    - What can you smell at {place} on a good day? What can you smell now?
    - Everyone at {place} knows one thing about {person.first}. What is it, and what do they have wrong?
    - What small kindness was going on at {place} just before this?
    - "{Person.First} could have run, and has not. Why?"
    - What can {person.first} see from where {person.they} {person.is/are} trapped?
    - What does {person.first} think of {hero}, having only the talk to go on?
    - What argument was {person.first} winning when it began?
    - Who takes charge at {place} before {hero} arrives, and how badly?
    - text: Everyone at {place} knows {hero} by sight. What do they shout?
      when: home_ground
    - text: "{Self} comes to {place} without the mask. What is the usual errand, and does {person.first} know that face?"
      when: home_ground
    - text: "{District} is not {hero}'s ground, and nobody at {place} trusts a mask. Who taught them that?"
      when: not home_ground
    - What has {person.first} heard about {last_lost}, and what does it make {person.them} do now?
    - How did the story of {last_saved} reach {place}, and what has been added on the way?
    - text: What has changed at {place} since {hero} was last here?
      when: revisited
      weight: 6
    - text: What has {person.first} done with the time that {hero} gave {person.them}?
      when: met_before
      weight: 30
    - text: What goes on at {place} since the Downfall, and what is {person.first} doing to keep it going?
      when: wounded
      weight: 20
    - text: What has {person.first} already lost to {villain}?
      weight: 20
    - text: What is chalked on the walls of {district} now, and who rubs it out?
      when: wounded
      weight: 20
    - text: "{Person.First} has stopped believing that {hero} will come. When did that happen?"
      when: wounded
      weight: 20
    - text: What do the people at {place} share, now that there is not enough?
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
    - text: What has {person.first} had to do, under {villain}, that {person.they} {person.is/are} ashamed of?
      weight: 20
    - text: What is {person.first} hiding from the patrols?
      when: wounded
      weight: 20
    - text: What does a loaf cost in {district} now, and what was {person.first} about to trade for one?
      when: wounded
      weight: 20
  mask.danger.villain:
    - How does it begin at {place}, and what is the first thing to break?
    - Let {person.first} hear it before {person.they} {person.sees/see} it. What is the sound?
    - There is one way out of {place}. What do you do to it?
    - What about {place} makes this so much worse than it would be anywhere else?
    - Give {hero} two things to catch and only time for one. What are they?
    - How long does {person.first} have, and what is counting it down?
    - Who was warned that this could happen at {place}, and what did they do with the warning?
    - Make {place} beautiful for a moment as it goes wrong. What does {person.first} see?
    - What looks like shelter at {place}, and is not?
    - You are watching {place} from somewhere safe. What do you want to learn about {hero}?
    - How is it worse this time than at {last_struck}?
    - What did it learn from {hero} at {last_struck}?
    - How do you make {place} look just like the day {hero} lost {last_lost}?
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
    - How do you make the crowd at {place} part of the danger?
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
    - text: You own {city}, and it is not enough. What do you hope to feel at {place}?
      when: wounded
      weight: 20
    - text: Who at {place} is secretly yours, and what do they do now?
      when: wounded
      weight: 20
