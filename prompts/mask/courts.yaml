# The quiet places: Jack, Queen, King and Ace.
game: mask

words:
  mask.peaceful.place:
    - text: Nothing needs saving in {district} just now. Where does {hero} stop?
      when: [not again, not grieved]
    - text: "{Grieved.First} is gone, and the days go on. Where in {district} does someone come looking for {hero}?"
      when: not again
      weight: 20
    - text: Someone has asked to see {hero} in {district}. Where?
      when: not again
    - "{Person} needs {hero} again. At {again}, as before?"
  mask.peaceful.note.clubs: "{allies.fighter}"
  mask.peaceful.note.diamonds: "{allies.protege}"
  mask.peaceful.note.hearts: "{allies.friend}"
  mask.peaceful.note.spades: "{allies.rival}"
  mask.peaceful.who:
    - text: Someone has a fight too big for one. Who?
      when: [clubs, not again]
    - text: Someone needs showing the way. Who?
      when: [diamonds, not again]
    - text: Someone needs to be heard. Who?
      when: [hearts, not again]
    - text: Someone needs stopping, and may be thankful for it. Who?
      when: [spades, not again]
    - Someone at {place} needs {hero}, and will be an Ally. Is it {again}, or someone else?
    - This could be the day that {again} becomes an Ally. Is it, or who else needs {hero}?
    - Who needs help at {place}, and will return it? Could it be {again}?
    - text: There is a place beside {hero}. Is it for {again}, or another?
      when: not spades
  mask.peaceful.opens:
    - text: "At {place}, someone needs help in a fight: {person}, {person.note}."
      when: [clubs, not met_before, not predecessor]
    - text: "At {place}, someone needs showing the way: {person}, {person.note}."
      when: [diamonds, not met_before, not predecessor]
    - text: "At {place}, someone needs to be heard: {person}, {person.note}."
      when: [hearts, not met_before, not predecessor]
    - text: "At {place}, someone needs stopping: {person}, {person.note}."
      when: [spades, not met_before, not predecessor]
    - text: The Ally here was once {predecessor}. Now, at {place}, there is {person}, {person.note}.
      when: not met_before
    - text: "{Person} is at {place}, and still stands with {hero}."
      when: met_before
    - text: The Downfall has not taken everyone. At {place} there is {person}.
      when: met_before
  mask.peaceful.city:
    - text: What fight has {person.first} taken on that is too big for one?
      when: [clubs, not met_before]
    - text: What is {person.first} trying to become, and what keeps going wrong?
      when: [diamonds, not met_before]
    - text: What has {person.first} told nobody, and how does it start to come out?
      when: [hearts, not met_before]
    - text: What is {person.first} about to do, and who will be hurt by it?
      when: [spades, not met_before]
    - text: How has {person.first} been living since the Downfall, and what {person.does/do} {person.they} need now?
      when: met_before
    - text: What has {person.first} kept safe for {hero} all this time?
      when: met_before
    - text: What has the Downfall changed in {person.first}, that {hero} sees at once?
      when: met_before
    - text: What has {person.first} taken on since the Downfall, that {hero} used to do?
      when: met_before
    - text: What news of {villain} does {person.first} bring, and what did it take to get it?
      when: met_before
    - text: Whom has {person.first} been looking after since the Downfall, and what is running short?
      when: met_before
    # Rows that recall.
    - text: "Earlier, when {person.first} came up, you wrote: “{person.quote}” What has changed for {person.them} since, and what {person.does/do} {person.they} need from {hero} now?"
      when: person.known
      weight: 10
    - text: It is known in {district} that {hero} saved {rescued}, and that is why {person.first} has asked. What {person.does/do} {person.they} need?
      when: [rescued_near, not spades, not met_before, not person.known]
    - text: "{Person.First} needs help, and the trouble runs into this: “{thread}”. Where do the two meet, and what does that change?"
      when: [thread, not thread_ripe, not spades]
    - text: "Still open: “{thread}”. What is {person.first} about to do about it, and who will be hurt?"
      when: [thread, not thread_ripe, spades, not met_before]
  mask.peaceful.hero:
    - text: You stand beside {person.first}. How does it go, and when do you know that you trust each other?
      when: [clubs, not met_before]
    - text: What do you teach {person.first} that nobody taught you?
      when: [diamonds, not met_before]
    - text: You cannot fight this. How do you listen to {person.first}, and what do you admit in return?
      when: [hearts, not met_before]
    - text: How do you stand in {person.first}'s way, and why {person.does/do} {person.they} thank you for it?
      when: [spades, not met_before]
    - text: Does {person.first} blame you for the Downfall? What do you do for each other, either way?
      when: met_before
    - text: What do you and {person.first} plan, with the little you have left?
      when: met_before
    - text: What does {person.first} say that nobody else has dared to, since you lost?
      assumes: [speech]
      when: met_before
    - text: What do you ask of {person.first} for the fight to come, and what is the answer?
      when: met_before
    - text: For an hour, {person.first} is the strong one. What is that like?
      when: met_before
    # Rows that recall.
    - How do you help {person.first}, and what do you pass on that you had from {cherished}?
    - text: How do you help {person.first}? {threads.return}
      when: thread
  # In place of the usual question, in the first quiet scene after someone dear has died.
  mask.peaceful.grief:
    - It is the first quiet since you lost {grieved.first}. How do you help {person.first}, and where in it do you miss {grieved.first} most?
    - You help {person.first}, though {grieved.first} is gone. How does it go, and when does it catch up with you?
  mask.personal.grief:
    - It is the first quiet since you lost {grieved.first}. What do you tell {person.first} about {grieved.them}, and what can you not say yet?
    - What do you still do as if {grieved.first} were alive, and what does {person.first} do on noticing?
  mask.private.grief:
    - Before any secret, there is the loss of {grieved.first}. What does {person.first} ask about {grieved.them}, and what can {hero} bear to answer?
    - "{Person.First} has something to tell, and can see what losing {grieved.first} has done to {hero}. What shows, and how does the talk go?"
  mask.peaceful.villain:
    - text: You are still in the shadows. While {hero} is taken up at {place}, what do you quietly move into position?
      when: not wounded
    - text: What small wrong thing happens in {district} meanwhile, that nobody connects with anything?
      when: not wounded
    - text: Nobody knows of you yet. Who is drawn to your side while {hero} is busy with {person.first}?
      when: not wounded
    - text: Nobody has seen your face yet. What do you buy, steal or unseal, while {hero} is busy elsewhere?
      when: not wounded
    - text: You leave them alone at {place}. What do you take meanwhile?
      when: wounded
    - text: What new rule do you lay on {district} while {hero} is with {person.first}?
      when: wounded
    - text: "{Hero} has made a friend, and you are watching unseen. What do you do with that?"
      when: not wounded
    - text: "{Hero} thinks that you do not know about {place}. Why do you let it be?"
      when: [wounded, not revisited]
    - text: You have wrecked {place} once already, and here they are, meeting in it. Why do you let them?
      when: scarred
      weight: 10
    - text: Whom do you send for meanwhile, and what do they leave with?
      when: wounded
    # Rows that recall.
    - While {hero} is busy with {person.first}, you are asking about {cherished}. What do you find out?
    - While {hero} is at {place}, you pay a call at {haunt}. What do you leave there?

  mask.personal.place:
    - text: The mask stays at home today. Where in {district} does {self} go?
      when: not again
    - text: "Where in {district} would {self} be missed?"
      when: not again
    - text: Where in {district} can {self} do without the mask?
      when: not again
    - "{Self.First} needs to see {person}. At {again}, as before?"
  mask.personal.note.clubs: "{loved.family}"
  mask.personal.note.diamonds: "{loved.work}"
  mask.personal.note.hearts: "{loved.heart}"
  mask.personal.note.spades: "{loved.origin}"
  mask.personal.who:
    - text: Who is family to {self.first}, by blood or otherwise?
      when: [clubs, not again]
    - text: Who shares ordinary days with {self.first}?
      when: [diamonds, not again]
    - text: Who has the heart of {self.first}, or a good part of it?
      when: [hearts, not again]
    - text: Who knows where {self.first} came from?
      when: [spades, not again]
    - Who is this time for? Is it {again}, or someone else?
    - With the mask off, whom does {self.first} want to be near? Is it {again}?
    - Someone at {place} knows {hero} as {self}. Is it {again}, or another?
    - Could {self.first} spend this hour with {again}? If not, with whom?
  mask.personal.opens:
    - text: No mask today. {Self} is at {place} with {person}, {person.note}.
      when: not met_before
    - text: For a while {city} can look after itself. This time belongs to {person}, {person.note}.
      when: not met_before
    - text: At {place} there is no call for {hero}. There is {self}, and there is {person}, {person.note}.
      when: not met_before
    - text: Some things are not rescues. One is time at {place} with {person}, {person.note}.
      when: not met_before
    - text: "{Self} and {person} are at {place}, on the far side of the Downfall."
      when: met_before
    - text: "{Villain} has won, and there is still {person}."
      when: met_before
  mask.personal.city:
    - text: What old habit do {person.first} and {self.first} fall back into at {place}?
      when: [clubs, not met_before]
    - text: What does the mask leave {self.first} no time for, and how does that fall on {person.first}?
      when: [diamonds, not met_before]
    - text: What has {self.first} missed lately, and how does {person.first} not quite mention it?
      when: [hearts, not met_before]
    - text: What does {person.first} know of how {self.first} came to be this way, and tell differently?
      when: [spades, not met_before]
    - text: Where was {person.first} during the Downfall, and what has {person.first} not yet told {self.first} about it?
      when: met_before
    - text: What ordinary thing does {person.first} insist on, in spite of everything?
      when: met_before
    # Rows that recall.
    - text: "Earlier, when {person.first} came up, you wrote: “{person.quote}” What has changed between {person.them} and {self.first} since, and how does it show at {place}?"
      when: person.known
      weight: 10
    - "{Person.First} has {cherished} in mind. What {person.does/do} {person.they} want {self.first} to know?"
    - text: Suppose {person.first} has heard how {hero} saved {rescued}. Which part gets back to {self.first}, and why that part?
      when: [not hearts, not spades, not person.known]
    - "What has changed in {self.first} since {missed} went, and what does {person.first} do about it at {place}?"
    - What would it mean to let {person.first} have the keeping of {keepsake}, and how near does {self.first} come to it?
    - text: "{Person.First} can tell that something is on {self.first}'s mind. It is this: “{thread}”. What {person.does/do} {person.they} know that makes it harder?"
      when: thread_worsens
    - text: "{Self.First} is still carrying this: “{thread}”. What would {person.first} have {self.first} do about it, and by when?"
      when: thread_presses
    - "{Missed} is gone. What does {person.first} ask {self.first} about it that nobody else has thought to?"
  mask.personal.hero:
    - text: What does {person.first} say that you will still have with you when the mask is back on?
      assumes: [speech]
    - text: What do you almost tell {person.first}, and what do you say instead?
      when: not person.knows
    - For a moment at {place} you are only {self.first}. What is that like, and why do you still get up to go?
    - What does {person.first} do, without thinking, that reminds you what the mask is for?
    - You tell {person.first} about {last_lost}. What is the answer?
    - text: "If {person.first} asked you not to face {villain} again, what would you say?"
      weight: 5
    - text: "{Person.First} can see what the Downfall did to you. What do you finally admit?"
      when: wounded
      weight: 5
    - text: "{Person.First} knows about the mask. What can you say here that you can say nowhere else?"
      when: person.knows
      weight: 5
    # Rows that recall.
    - What do you tell {person.first} about {cherished} that you have kept from everyone?
    - text: What good does this hour with {person.first} do you? {threads.return}
      when: thread
    - "At the very beginning you wrote: “{hero.quote}” How much of that day does {person.first} know, and what do you let {person.them} see now?"
    - "Earlier, when {last_lost} came up, you wrote: “{last_lost.quote}” Now {last_lost.they} {last_lost.is/are} gone. What do you need {person.first} to know about {last_lost.them}?"

  mask.protected.place:
    - text: There is somewhere in {district} that most people never get into. Where?
      when: not again
    - text: Where in {district} does trouble never seem to reach?
      when: [not again, not wounded]
    - "{Person} sends for {hero}. To {again}, as before?"
  mask.protected.note.clubs: "{enemies.political}"
  mask.protected.note.diamonds: "{enemies.wealthy}"
  mask.protected.note.hearts: "{enemies.admired}"
  mask.protected.note.spades: "{enemies.criminal}"
  mask.protected.who:
    - text: Who makes the rules here, and is above them?
      when: [clubs, not again]
    - text: Who is too rich to touch?
      when: [diamonds, not again]
    - text: Who is too well loved to be accused?
      when: [hearts, not again]
    - text: Whom is everyone too frightened to name?
      when: [spades, not again]
    - Someone at {place} is out of reach, and against {hero}. Is it {again}, or someone else?
    - Who is the Enemy in {district}? Could it be {again}?
    - All this answers to someone. To {again}, or to another?
  mask.protected.opens:
    - text: "At {place}, the law will not touch {person}, {person.note}."
      when: [clubs, not met_before, not predecessor]
    - text: "At {place}, nothing is too dear for {person}, {person.note}."
      when: [diamonds, not met_before, not predecessor]
    - text: "At {place}, nobody would dream of accusing {person}, {person.note}."
      when: [hearts, not met_before, not predecessor]
    - text: "At {place}, it is dangerous to cross {person}, {person.note}."
      when: [spades, not met_before, not predecessor]
    - text: The Enemy here was once {predecessor}. Now it is {person}, {person.note}.
      when: not met_before
    - text: The Downfall has come and gone, and {person} is still out of reach.
      when: met_before
    - text: "{City} has {villain} now, and at {place} it still has {person}."
      when: met_before
  mask.protected.warned:
    - "{Hero} does have one friend on the inside here: {confidante}."
    - It is as well that {hero} has met {confidante}.
  mask.protected.city:
    - What is there at {place} that the rest of {district} goes without?
    - Who cleans up at {place}, and what do they see on the way home?
    - What is the most expensive thing at {place}, and who really paid for it?
    - What can you not hear, at {place}?
    - text: How has the Downfall treated {place}, compared with the rest of {district}?
      when: wounded
      weight: 5
    - text: Who comes begging to {place} now, and how long are they kept waiting?
      when: wounded
      weight: 5
    - text: What did {confidante} try to tell {hero} about {person}, and how does one look at {place} bear it out?
      when: not met_before
      weight: 5
    # Rows that recall.
    - text: "{Rescued} was saved here in {district}, where {person} has power. What hold could {person} have over {rescued.them}, and how does it show at {place}?"
      when: rescued_near
    - text: "{Haunt} is in the same district as {place}. What does the one go without, for the comfort of the other?"
      when: [haunt_near, not scarred]
    - text: "Still open: “{thread}”. Part of it leads to {place}, and to {person}. Which part, and what would it take to get at it?"
      when: [thread, not thread_ripe]
    - text: "Earlier, when {person} came up, you wrote: “{person.quote}” What does {hero} see at {place} that puts it in a new light?"
      when: person.known
      weight: 10
  mask.protected.villain:
    - text: Speak as {person}. What have you done, and which friends in office make it legal?
      when: [clubs, not met_before]
    - text: Speak as {person}. What have you done, and whom have you bought so that {hero} cannot touch you?
      when: [diamonds, not met_before]
    - text: Speak as {person}. What have you done, and why would nobody believe {hero}?
      when: [hearts, not met_before]
    - text: Speak as {person}. What have you done, and who gets hurt if {hero} lifts a finger?
      when: [spades, not met_before]
    - text: Speak as {person}. What did it take to get where you are, and why is it nothing that {hero} can prove?
      when: not met_before
    - text: Speak as {person}. How do you stand with {villain}, and what do you offer {hero} for staying down?
      when: met_before
    - text: Speak as {person}. What can you do now that you did not dare before?
      when: met_before
    # Rows that recall.
    - text: Speak as {person}. What have you done, and what do you let drop about {cherished} so that {hero} will not touch you?
      when: not met_before
    - Speak as {person}. What have you done, and what happens to {someone} if {hero} makes it known?
    - text: "Speak as {person}. You know about this: “{thread}”. What have you done, and what do you offer {hero} for looking away?"
      when: [thread, not thread_ripe]

  mask.private.place:
    - text: A message, unsigned. Where in {district} does it say to come?
      when: not again
    - text: Someone wants a word where nobody will see. Where in {district}?
      when: not again
    - "{Person} wants another word. At {again}, as before?"
  mask.private.note.clubs: "{confidantes}"
  mask.private.note.diamonds: "{confidantes}"
  mask.private.note.hearts: "{confidantes}"
  mask.private.note.spades: "{confidantes}"
  mask.private.who:
    - text: Who knows more than is safe, and wants to talk?
      when: not again
    - text: Who is taking a risk to be here?
      when: not again
    - text: Who is a friend to {hero} on the inside?
      when: not again
    - text: Who has seen how {district} is really run?
      when: not again
    - Someone has something to tell {hero} in private. Is it {again}, or someone else?
    - Who knows more than they have let on? Could it be {again}?
    - "{Hero} has a friend on the inside. Is it {again}, or another?"
    - Who wants a quiet word at {place}? Is it {again}, or another?
  mask.private.opens:
    - text: At {place}, {hero} meets in private with {person}, {person.note}.
      when: not met_before
    - text: This meeting is not for everyone's ears. It is with {person}, {person.note}.
      when: not met_before
    - text: "{Hero} has a friend on the inside, and at {place} they meet: {person}, {person.note}."
      when: not met_before
    - text: "At {place}, there is a chance to talk with {person}, {person.note}."
      when: not met_before
    - text: It is more dangerous now, and {person} has come to {place} anyway.
      when: met_before
    - text: "{Person} and {hero} meet again, at {place}."
      when: met_before
  mask.private.quiet.told:
    - They no longer have {fallen} to watch out for.
  mask.private.quiet:
    - text: What do {person.first} and {hero} share at {place}, and what does {person.first} start to say, and think better of?
      assumes: [speech]
      when: not fallen
    - text: "{Person.First} has noticed something wrong, high up in {district}. What is the one detail that will not go away?"
      when: not fallen
    - text: "{Person.First} and {hero} pass an hour over nothing much. What does {person.first} leave behind, as if by accident?"
      when: not fallen
    - text: What does {person.first} hope {district} could be, and whose name makes {person.them} change the subject?
      when: not fallen
    - What has changed in {district} since {fallen} fell, and what, to {person.first}, is just the same?
    - text: What has {person.first} overheard about {villain}, that is too small to use and too odd to forget?
      weight: 5
    # Rows that recall.
    - "{Person.First} has come across the name of {cherished} where it had no business to be. Where, and how {person.does/do} {person.they} break it to {hero}?"
    - Somebody has been asking questions about {rescued}. What has {person.first} overheard, and what {person.does/do} {person.they} want {hero} to do?
    - What has become of {rescued} since the rescue, and why does {person.first} think that {hero} should know?
    - What does {person.first} know about {missed} that {hero} was never told?
    - "{Confined} is shut away. What word of {confined.them} has {person.first} been able to get?"
    - text: "Still open: “{thread}”. What has {person.first} stumbled on that {hero} will not like?"
      when: thread_worsens
    - text: "Still open: “{thread}”. {Person.First} has learned that somebody else is about to act on it. Who, and how long does {hero} have?"
      when: thread_presses
    - text: "Still open: “{thread}”. {Person.First} has brought what could settle it. What is it, and does {hero} take it?"
      when: thread_ripe
    - text: "Earlier, when {person.first} came up, you wrote: “{person.quote}” What {person.has/have} {person.they} found out since, and how much of it comes out at {place}?"
      when: person.known
      weight: 10
  mask.private.weakness:
    - What is the one thing that can bring down {enemy}?
    - "{Enemy} is not quite untouchable. What has been overlooked?"
    - "{Person.First} knows where {enemy} is soft. What is it?"
  mask.private.secret.told:
    - "{Person.First} knows what could bring down {enemy}: {weakness}."
    - "{Enemy} has one weakness, and {person.first} knows it: {weakness}."
  mask.private.secret:
    - How did {person.first} come by the secret, and what will it cost {person.them} to have told?
    - How long has {person.first} known this about {enemy}, and why tell it now?
    - What does {person.first} ask of {hero} in return for the secret?
    # Rows that recall.
    - In digging up the weakness of {enemy}, {person.first} found something about {cherished} as well. What?
    - text: "Still open: “{thread}”. Does the secret of {enemy} touch that too, and what must {hero} now decide?"
      when: [thread, not thread_ripe]
    - "Earlier, when {enemy} came up, you wrote: “{enemy.quote}” What does {person.first} know that lay behind it, and how did {person.they} find out?"
  mask.private.topple:
    - How do you bring {enemy} down, and who is there to see it?
    - Tell the moment when {enemy} understands that it is over.
    - You could do it quietly or in front of all {district}. How does {enemy} fall?
    # Rows that recall.
    - "Earlier, when {enemy} came up, you wrote: “{enemy.quote}” How is {enemy} finished for good, and what stops when it is done?"

  mask.sacrifice: "{Enemy} can wait for another day. Carry on?"
  mask.sacrifice.keep: Carry on, and keep {ally} safe
  mask.sacrifice.sacrifice: Sacrifice {ally} for good, to bring down {enemy} now
  mask.sacrifice.told:
    - "{Ally} goes to finish {enemy}, and will not be back."
    - It takes {ally} to end {enemy}, and it takes everything.
  mask.sacrifice.hero:
    - What does {ally} give up to finish {enemy}, and what is the last thing that passes between you?
    - How does {ally} bring down {enemy}, and what {ally.does/do} {ally.they} leave for you to find?
    # Rows that recall.
    - "Earlier, when {ally} came up, you wrote: “{ally.quote}” How {ally.does/do} {ally.they} bring down {enemy}, and how does that line read once {ally.they} {ally.is/are} gone?"
