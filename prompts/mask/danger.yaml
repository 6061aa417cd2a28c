# Somewhere in imminent danger. A full game has about 27 of these, so this file varies most.
game: mask

words:
  mask.danger.place:
    - text: Trouble in {district}. Where?
      when: not again
    - text: Sirens, somewhere in {district}. Where are they heading?
      when: not again
    - text: People in {district} are running. From where?
      when: not again
    - text: Every phone in {district} lights up with the same address. Which?
      when: not again
    - text: The birds go up all at once over {district}. From where?
      when: not again
    - text: Where in {district} is an ordinary day about to end?
      when: [not again, not wounded]
    - text: You know every sound in {district}, and that one is wrong. Where is it coming from?
      when: [not again, home_ground]
    - text: What is still standing in {district}, and about to be tested?
      when: [not again, wounded]
    - text: No sirens come to {district} any more. Where are they needed?
      when: [not again, wounded]
    - Trouble in {district}, and it looks like {again} once more. Is it?
    - You have run this way through {district} before. Is it {again}, or somewhere new?
  mask.danger.threat:
    - The first {number} of the story. What do you send against {place}?
    - What comes for {place}? It will be back on every {number}.
    - You have not played a {number} before. What is it, and what is coming to {place}?
  mask.danger.who:
    - text: Caught in the middle is {note}. Who?
      when: not again
    - text: Everyone gets clear but {note}. What is the name?
      when: not again
    - text: Nearest to it is {note}. Who is that?
      when: not again
    - text: The last to notice is {note}. Who?
      when: not again
    - text: "One person goes back in: {note}. Who?"
      when: not again
    - You know that face. Is it {again}, or someone new?
    - It looks like {again}, in harm's way once more. Is it?

  mask.danger.opens:
    - text: "{Threat} comes to {place}."
      when: [not last_struck, not wounded]
    - text: "There is something new in {district} tonight: {threat}."
      when: [not last_struck, not wounded]
    - text: Nobody at {place} has a plan for {threat}.
      when: [not last_struck, not wounded]
    - text: The first call from {place} is taken for a joke. It reports {threat}.
      when: [not last_struck, not wounded]
    - text: "{District} is minding its own business when {threat} finds {place}."
      when: [not last_struck, not wounded]
    - text: "{Hero} is three streets away when the word comes: {threat}, at {place}."
      when: not last_struck
    - text: It is an ordinary hour at {place}, and then there is {threat}.
      when: [not last_struck, not wounded]
    - text: "The papers will need a name for what reaches {place}. For now it is {threat}."
      when: [not last_struck, not wounded]
    - text: "{City} has seen most things, but never {threat}. It begins at {place}."
      when: not last_struck
    - text: "It was not finished at {last_struck}. Now {threat} is at {place}."
      when: not wounded
    - text: "Again: {threat}. This time, {place}."
      when: last_struck
    - text: "{Hero} knows the signs from {last_struck}. {Threat} has come to {district}."
    - text: People in {district} had heard about {last_struck}, and thought it could not happen here. Here is {threat}.
      when: not wounded
    - text: "{Threat} is back, and has found {place}."
      when: last_struck
    - text: They are still sweeping up at {last_struck} when {threat} turns up at {place}.
    - text: By now {city} has a drill for {threat}. At {place}, it does not work.
      when: [last_struck, not wounded]
    - text: "{Hero} had hoped never to meet it again after {last_struck}: {threat}."
    - text: The call from {place} is short, because everyone knows the words by now. It is {threat}.
      when: last_struck
    - text: "{Last_struck} was a rehearsal. At {place}, {threat} means it."
    - text: There is a shout from {place}, and {hero} does not need to ask. {Threat}, once more.
      when: last_struck
    - text: "{District} has had a quiet week. {Threat} ends it."
      when: not wounded
    - text: "Rain on {district}, and under the rain, {threat}."
    - text: At the busiest hour of the day, {threat} picks {place}.
      when: not wounded
    - text: "{Hero} is halfway through a meal when {threat} reaches {place}."
      when: not wounded
    - text: It starts small at {place}, and by the time anyone says the words it is {threat}.
    - text: The lights dip all over {district}. At {place} they can see why, and it is {threat}.
    - text: There are still flowers for {lost_here} at {place} when {threat} comes.
      weight: 9
      when: last_lost
    - text: They still tell the story of {saved_here} at {place}. Today there is {threat}.
      weight: 5
    - text: "{Villain} does not trouble to come to {district}. {Threat} is enough."
      weight: 4
    - text: Half of {district} is dark now. In the dark, {threat} finds {place}.
      when: wounded
      weight: 4
    - text: People have been sheltering at {place} since the Downfall. Now {threat} has found them.
      when: wounded
      weight: 4
    - text: Nobody answers the alarms any more. At {place} one rings and rings, for {threat}.
      when: wounded
      weight: 4
    - text: Under the new flags of {villain}, {threat} has the run of {district}.
      weight: 4
    - text: "{Place} came through the Downfall with its roof on. Then comes {threat}."
      when: [wounded, not scarred]
      weight: 4
    - text: There is little left of {place}, and {threat} has come for that.
      when: scarred
      weight: 9
    - text: It is past curfew in {district}, and the only thing moving is {threat}.
      when: wounded
      weight: 4
    - text: The queue for water at {place} is two hours long. Along it comes {threat}.
      when: wounded
      weight: 4
    - text: Ash is still coming down on {district} when {threat} reaches {place}.
      when: wounded
      weight: 4
  mask.danger.person:
    - text: In its path is {person}, {person.note}.
      when: not met_before
    - text: Everyone gets clear but {person}, {person.note}.
      when: not met_before
    - text: Still inside is {person}, {person.note}.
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
    - text: "{Person} is in the way of it."
      when: not met_before
    - text: And there, of all people, is {person}.
      when: met_before
    - text: "{Person} has been saved once already, and knows where to look for help."
      when: met_before
    - text: Luck has put {person} in the wrong place a second time.
      when: met_before
  mask.danger.opposed:
    - "{Enemy} has made a telephone call, and no help is coming."
    - The way in is barred, by order of {enemy}.
    - People who work for {enemy} are here already, and not to help.
    - "{Enemy} stands to gain by this, and has seen to it that {hero} is late."
    - Someone has been paid by {enemy} to get in the way.
    - "{Enemy} is telling the cameras that {hero} is the cause."

  mask.danger.city:
    - What was {place} like a minute ago, and what was {person} in the middle of?
    - What brought {person} to {place} today, when {person.they} had meant to be somewhere else?
    - What would {district} miss if {place} were gone tomorrow?
    - What does {person} pick up, when there is time to pick up only one thing?
    - Who is expecting {person} home, and what is the last thing they said?
    - What does {place} smell of on a good day? What does it smell of now?
    - Everyone at {place} knows one thing about {person}. What is it, and what do they have wrong?
    - What small kindness was going on at {place} just before this?
    - "{Person} could have run, and has not. Why?"
    - What can {person} see from where {person.they} {person.is/are} trapped?
    - What does {person} think of {hero}, having only the talk to go on?
    - What argument was {person} winning when it began?
    - Who takes charge at {place} before {hero} arrives, and how badly?
    - text: Everyone at {place} knows {hero} by sight. What do they shout?
      when: home_ground
    - text: "{Self} comes to {place} without the mask. What is the usual errand, and does {person} know that face?"
      when: home_ground
    - text: "{District} is not your ground, and {place} does not trust a mask. Who taught it that?"
      when: not home_ground
    - What has {person} heard about {last_lost}, and what does it make {person.them} do now?
    - How did the story of {last_saved} reach {place}, and what has been added on the way?
    - text: What has changed at {place} since {hero} was last here?
      when: revisited
      weight: 6
    - text: What has {person} done with the time that {hero} gave {person.them}?
      when: met_before
      weight: 9
    - text: What has {place} become since the Downfall, and what is {person} doing to keep it going?
      when: wounded
      weight: 5
    - text: What has {person} already lost to {villain}?
      weight: 5
    - text: What is chalked on the walls of {district} now, and who rubs it out?
      when: wounded
      weight: 5
    - text: "{Person} has stopped believing that {hero} will come. When did that happen?"
      when: wounded
      weight: 5
    - text: What do the people at {place} share, now that there is not enough?
      when: wounded
      weight: 5
  mask.danger.villain:
    - How does it begin at {place}, and what is the first thing to break?
    - Let {person} hear it before {person.they} {person.sees/see} it. What is the sound?
    - There is one way out of {place}. What do you do to it?
    - What about {place} makes this so much worse than it would be anywhere else?
    - Give {hero} two things to catch and only time for one. What are they?
    - How long does {person} have, and what is counting it down?
    - Who was warned that this could happen at {place}, and what did they do with the warning?
    - Make {place} beautiful for a moment as it goes wrong. What does {person} see?
    - What looks like shelter at {place}, and is not?
    - You are watching {place} from somewhere safe. What do you want to learn about {hero}?
    - How is it worse this time than at {last_struck}?
    - What did it learn from {hero} at {last_struck}?
    - How do you make {place} look just like the day {hero} lost {last_lost}?
    - text: "{Hero} is already hurt. How does the danger at {place} find the sore spot?"
      when: injuries
    - What does {enemy} stand to gain if {place} falls?
    - text: You need not hide any more. How do you sign your work at {place}?
      when: wounded
      weight: 5
    - text: What has {district} done to defy you, and how is this the answer?
      when: wounded
      weight: 5
    - text: What do you offer {person} for giving up on {hero}?
      when: wounded
      weight: 5

  mask.danger.save.told:
    - "{Hero} is in time."
    - For once, it goes right.
    - Then {hero} is there.
    - "{Person} will be home tonight."
    - It is close, and close is enough.
    - Somebody points upward.
    - "{Hero} does not slow down."
    - There is one chance, and {hero} takes it.
    - "{District} holds its breath, and gets to let it out."
    - It is over in less time than it takes to tell.
    - A hand closes on {person.first}'s sleeve.
    - Not today.
    - text: Beaten or not, {hero} comes.
      when: wounded
      weight: 4
    - text: "{Villain} does not get this one."
      weight: 4
  mask.danger.save:
    - How do you get {person} out?
    - Tell it as {person} will tell it, years from now.
    - What do you notice at {place} that everyone else has missed?
    - What do you say to make {person} let go and trust you?
    - Your gift is {hero.note}. What new use do you find for it here?
    - Somebody takes a photograph of you and {person}. What is in it?
    - Tell the three seconds that save {person}, slowly.
    - You save {person} with something that was lying about at {place}. What, and how?
    - Afterwards {person} tries to give you something. What did you do, and do you take it?
    - What part of saving {person} are you secretly proud of?
    - Who in the crowd at {place} helps you, and how?
    - How do you make {person} laugh, in the middle of all this?
    - What do you know as {self} that saves the day at {place}?
    - What did {last_lost} teach you that saves {person}?
    - What trick of {any_ally}'s do you borrow to reach {person}?
    - text: You are hurt, and it has to look easy. How do you save {person} without letting it show?
      when: injuries
    - text: "{Person} saw you fall. What do you do now that shows {person.them} you got up?"
      when: wounded
      weight: 5
    - text: How do you get {person} clear under the very eyes of {villain}?
      weight: 5
    - text: It is one life, in a ruined city. How do you save {person}, and why does it matter so much?
      when: wounded
      weight: 5

  mask.danger.triumph.told:
    - What {hero} does next will be painted on a wall in {district}.
    - It cannot be done. {Hero} does it.
    - Everyone at {place} will remember where they stood.
    - "{Hero} finds something more."
    - Children will play at this for years.
    - For a moment all of {district} is looking the same way.
    - Nobody told {hero} where the limit was.
    - The crowd stops running.
    - text: It is the first cheer {district} has heard since the Downfall.
      when: wounded
      weight: 5
  mask.danger.triumph:
    - What do you do for {person} that you did not know you could?
    - Someone watching at {place} decides to be braver. What did they see?
    - What do you say when {person} is safe, that is all over {district} by morning?
    - You save {person}, and then everything else as well. How?
    - What do you stop being afraid of, halfway to {person}?
    - The people at {place} stop watching and join in. What did you do to start it?
    - A child at {place} draws this afterwards. What is in the picture?
    - How do you end it at {place} without a single blow?
    - What does {person} do the next day, because of what you did?
    - "Your gift was only ever {hero.note}. What does it become at {place}?"
    - You think of {last_lost}, and refuse. What happens next?
    - What would {any_loved} say, having seen you do this? Tell what you did.
    - text: "{Villain} is watching. What do you do at {place} that plants the first doubt?"
      weight: 5
    - text: What do you give back to {district}, besides {person}?
      when: wounded
      weight: 5

  mask.danger.injury.told:
    - "{Hero} gets between {person} and the worst of it."
    - "{Person} comes out without a mark. {Hero} does not."
    - It has to land on someone.
    - There is no time to do it safely.
    - Something gives, and it is not {hero}'s grip.
    - "{Hero} will feel this one in the morning."
    - It works, and it hurts.
  mask.danger.injury:
    - What do you take so that {person} does not have to?
    - You get {person} clear, half a second late. Where does it catch you?
    - How do you stop it at {place}, and what will {self} tell people about the bruise?
    - "{Person} sees that you are hurt. How did it happen, and what {person.does/do} {person.they} do about it?"
    - What mistake do you make at {place}, and how does your body pay for it?
    - You hold on for {person} longer than you should. To what?
    - Not every wound bleeds. What is said or seen at {place} that you carry home?
    - What can you no longer do tonight, after what you did for {person}?
    - Who patches you up after {place}, and what do you tell them happened?
    - text: You were not healed from the Downfall. What opens again as you reach {person}?
      when: wounded
      weight: 5

  mask.danger.collateral.told:
    - "{Person} lives. {Place} will not be the same."
    - "{Hero} chooses the person over the place."
    - It is stopped, though not neatly.
    - There will be a bill for this, and {district} will get it.
    - Nobody dies. That is the best that can be said.
    - "{Hero} needs something to put in the way, and takes the nearest thing."
    - The dust takes an hour to settle.
  mask.danger.collateral:
    - What do you break at {place} to reach {person}, and who loved it?
    - "{Person} is safe, and furious. What did you do?"
    - You turn the danger aside from {person}. Where does it go instead?
    - What will {district} have to do without, after the way you ended this?
    - What does tomorrow's front page show of {place}, and what does it leave out?
    - Whose living do you wreck in saving {person}, and what do you say to them?
    - What comes to light at {place}, in the mess you make, that someone needed kept hidden?
    - What promise do you break to get {person} out?
    - How will {any_enemy} use what you have just done to {place}?
    - text: "{District} had so little left. What do you take from it to save {person}?"
      when: wounded
      weight: 5

  mask.danger.rescued.told:
    - "{Hero} is too far away. {Ally} is not."
    - It is already too late, and then there is {ally}.
    - "{Ally} has not forgotten."
  mask.danger.rescued:
    - You were not going to reach {person}. What does {ally} do?
    - What does {ally} risk for {person}, and what do you say to each other afterwards?
    - How did {ally} know to be at {place}, and how do the two of you finish it?
    - What is it like to be the one who is helped? Tell how {ally} gets to {person}.

  mask.danger.loss.told:
    - text: "{Hero} stops it. Not in time."
      when: not losing
    - text: Nearly everyone goes home from {place}.
      when: not losing
    - text: It is a matter of a second, or a yard.
      when: not losing
    - text: Afterwards, {place} is very quiet.
      when: not losing
    - text: "{Hero} counts the survivors twice."
      when: not losing
    - "{Hero} stops it, and it costs {losing}."
    - "{Person} lives, but the price is {losing}."
  mask.danger.loss:
    - text: How do you end it at last, and where were you when {person} needed you?
      when: not losing
    - text: You stop it, and {person} is gone. What is the last thing you saw {person.them} do?
      when: not losing
    - text: Someone has to be told about {person}. Whose door do you go to, and how do you say what happened?
      when: not losing
    - text: What did you choose instead of {person}? Would you choose it again?
      when: not losing
    - text: What of {person}'s do you find at {place} when it is over, and what do you do with it?
      when: not losing
    - text: People at {place} are thanking you. They do not know about {person} yet. What happened?
      when: not losing
    - After {last_lost} you swore it would not happen again. How do you lose {person}?
    - You stop it, but you fail {person}, and it costs {losing}. How?
    - How does it go wrong with {person}, and when do you see that the price is {losing}?
    - What would you do differently at {place}, now that it has cost {losing}?
