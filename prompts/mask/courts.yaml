# The quiet places: Jack, Queen, King and Ace.
game: mask

words:
  mask.peaceful.place:
    - text: For once {district} is quiet. Where do you stop?
      when: not again
    - text: Someone has asked to see {hero} in {district}. Where?
      when: not again
    - "{Person} needs you again. At {again}, as before?"
  mask.peaceful.note.clubs: "{allies.fighter}"
  mask.peaceful.note.diamonds: "{allies.protege}"
  mask.peaceful.note.hearts: "{allies.friend}"
  mask.peaceful.note.spades: "{allies.rival}"
  mask.peaceful.who:
    - text: Waiting there is {note}. Who?
      when: not again
    - Someone from the old days is waiting. Is it {again}?
    - text: "You have company: {note}. Who?"
      when: not again
    - text: The one who needs you is {note}. What is the name?
      when: not again
  mask.peaceful.opens:
    - text: At {place}, someone needs a second pair of fists. This is {person}, {person.note}.
      when: [clubs, not met_before, not predecessor]
    - text: At {place}, someone needs showing the way. This is {person}, {person.note}.
      when: [diamonds, not met_before, not predecessor]
    - text: At {place}, someone needs to be heard. This is {person}, {person.note}.
      when: [hearts, not met_before, not predecessor]
    - text: At {place}, someone needs stopping, and half knows it. This is {person}, {person.note}.
      when: [spades, not met_before, not predecessor]
    - Someone has taken up where {predecessor} left off. {Person} is waiting at {place}.
    - text: "{Person} is at {place}, thinner than before, and still here."
      when: met_before
    - text: "{Person} has waited at {place} every night since the Downfall."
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
  mask.peaceful.hero:
    - text: You stand beside {person.first}. How does it go, and when do you know that you trust each other?
      when: [clubs, not met_before]
    - text: What do you teach {person.first} that nobody taught you?
      when: [diamonds, not met_before]
    - text: You cannot punch this. How do you listen to {person.first}, and what do you admit in return?
      when: [hearts, not met_before]
    - text: How do you stand in {person.first}'s way, and why {person.does/do} {person.they} thank you for it?
      when: [spades, not met_before]
    - text: "{Person.First} does not blame you. What do you do for {person.them}, and what do you let {person.them} do for you?"
      when: met_before
    - text: What do you and {person.first} plan, with the little you have left?
      when: met_before
  mask.peaceful.villain:
    - text: While {hero} rests at {place}, what do you quietly move into position?
      when: not wounded
    - text: What small wrong thing happens in {district} tonight, that nobody connects with anything?
      when: not wounded
    - text: Who comes to work for you while {hero} is busy with {person.first}?
      when: not wounded
    - text: What do you buy, steal or dig up, this one calm evening?
      when: not wounded
    - text: You let them have their hour at {place}. What do you take while they do?
      when: wounded
    - text: What new rule is posted in {district} by morning?
      when: wounded
    - text: "{Hero} has made a friend. What do you do with that?"
      when: not wounded
    - text: "{Hero} thinks that you do not know about {place}. Why do you let it be?"
      when: wounded
    - text: Whom do you send for tonight, and what do they leave with?
      when: wounded

  mask.personal.place:
    - text: The mask stays at home today. Where in {district} does {self} go?
      when: not again
    - text: "{Self} promised to be somewhere in {district}. Where?"
      when: not again
    - You need to see {person}. At {again}, as always?
  mask.personal.note.clubs: "{loved.family}"
  mask.personal.note.diamonds: "{loved.work}"
  mask.personal.note.hearts: "{loved.heart}"
  mask.personal.note.spades: "{loved.origin}"
  mask.personal.who:
    - text: Glad to see you is {note}. Who?
      when: not again
    - Someone will be glad to see you. Is it {again}?
    - text: You have been neglecting {note}. Who?
      when: not again
    - text: Today belongs to {note}. What is the name?
      when: not again
  mask.personal.opens:
    - text: No mask today. {Self} is at {place} with {person}, {person.note}.
      when: not met_before
    - text: "{Self} is late, as usual. Already at {place} is {person}, {person.note}."
      when: not met_before
    - text: "For one afternoon {city} can look after itself. {Self} has promised it to {person}, {person.note}."
      when: not met_before
    - text: There is someone who never says {hero}, only {self.first}. It is {person}, {person.note}.
      when: not met_before
    - text: "{Self} finds {person} at {place}, alive. For a while neither says anything."
      when: met_before
    - text: Through all of it, {person} has gone on expecting {self.first} at {place}.
      when: met_before
  mask.personal.city:
    - text: What does {person.first} remember about {self.first} as a child, and bring up now?
      when: [clubs, not met_before]
    - text: What does {self.first} do for a living, and what has {person.first} been covering up at work?
      when: [diamonds, not met_before]
    - text: What has {self.first} missed lately, and how does {person.first} not quite mention it?
      when: [hearts, not met_before]
    - text: "{Person.First} was there when it all began. What {person.does/do} {person.they} remember differently?"
      when: [spades, not met_before]
    - text: What did {person.first} do on the night of the Downfall, not knowing if {self.first} was alive?
      when: met_before
    - text: What ordinary thing does {person.first} insist on, in spite of everything?
      when: met_before
  mask.personal.hero:
    - What does {person.first} say that you will take back out into the night?
    - What do you almost tell {person.first}, and what do you say instead?
    - For a moment at {place} you are only {self.first}. What is that like, and why do you still get up to go?
    - What does {person.first} do, without thinking, that reminds you what the mask is for?
    - You tell {person.first} about {last_lost}. What is the answer?
    - text: "{Person.First} asks you not to face {villain} again. What do you say?"
      weight: 5
    - text: "{Person.First} can see what the Downfall did to you. What do you finally say aloud?"
      when: wounded
      weight: 5

  mask.protected.place:
    - text: There is a door in {district} that most people never see behind. Where?
      when: not again
    - text: The trail leads to the best address in {district}. Which?
      when: not again
    - "{Person} sends for you. To {again}, as before?"
  mask.protected.note.clubs: "{enemies.political}"
  mask.protected.note.diamonds: "{enemies.wealthy}"
  mask.protected.note.hearts: "{enemies.admired}"
  mask.protected.note.spades: "{enemies.criminal}"
  mask.protected.who:
    - text: At ease here is {note}. Who?
      when: not again
    - An old enemy has found a way back. Is it {again}?
    - text: All this answers to {note}. Who?
      when: not again
    - text: You are shown in to {note}. What is the name?
      when: not again
    - text: Nobody here dares to interrupt {note}. Who is that?
      when: not again
  mask.protected.opens:
    - text: Every law in {district} bends a little near {place}. The reason is {person}, {person.note}.
      when: [clubs, not met_before, not predecessor]
    - text: The money of {district} runs uphill to {place}, and to {person}, {person.note}.
      when: [diamonds, not met_before, not predecessor]
    - text: Nobody in {district} will hear a word against {person}, {person.note}.
      when: [hearts, not met_before, not predecessor]
    - text: People in {district} lower their voices for {person}, {person.note}.
      when: [spades, not met_before, not predecessor]
    - The chair that {predecessor} left was not empty for long. {Person} has it now.
    - text: "{Person} has done very well out of the Downfall."
      when: met_before
    - text: The Downfall has not left a speck on {place}. {Person} has come to terms with {villain}.
      when: met_before
  mask.protected.warned:
    - "{Confidante} tried to say that this was coming."
    - So this is who {confidante} was afraid to name.
  mask.protected.city:
    - What is there at {place} that the rest of {district} goes without?
    - Who cleans up at {place}, and what do they see on the way home?
    - What is the most expensive thing at {place}, and who really paid for it?
    - What can you not hear, at {place}?
    - text: The rest of {district} is rubble. How do they keep the dust from {place}?
      when: wounded
      weight: 5
    - text: Who comes begging to {place} now, and how long are they kept waiting?
      when: wounded
      weight: 5
  mask.protected.villain:
    - text: Speak as {person}. What have you done, and which friends in office make it legal?
      when: [clubs, not met_before]
    - text: Speak as {person}. What have you done, and whom have you bought so that {hero} cannot touch you?
      when: [diamonds, not met_before]
    - text: Speak as {person}. What have you done, and why would nobody believe {hero}?
      when: [hearts, not met_before]
    - text: Speak as {person}. What have you done, and who gets hurt if {hero} lifts a finger?
      when: [spades, not met_before]
    - text: Speak as {person}. What has {villain} given you, and what do you offer {hero} for staying down?
      when: met_before
    - text: Speak as {person}. What can you do now that you did not dare before?
      when: met_before

  mask.private.place:
    - text: A message, unsigned. Where in {district} does it say to come?
      when: not again
    - text: Someone wants a word where nobody will see. Where in {district}?
      when: not again
    - "{Person} leaves the usual signal. At {again}?"
  mask.private.note.clubs: "{confidantes}"
  mask.private.note.diamonds: "{confidantes}"
  mask.private.note.hearts: "{confidantes}"
  mask.private.note.spades: "{confidantes}"
  mask.private.who:
    - text: Keeping out of the light is {note}. Who?
      when: not again
    - You know that way of standing. Is it {again}?
    - text: Taking a risk to be here is {note}. Who?
      when: not again
    - text: The message came from {note}. What is the name?
      when: not again
  mask.private.opens:
    - text: The message says to be at {place}, alone. It is from {person}, {person.note}.
      when: not met_before
    - text: Someone has walked past {place} three times. It is {person}, {person.note}.
      when: not met_before
    - text: At {place}, watching the way in, is {person}, {person.note}.
      when: not met_before
    - text: "{Hero} arrives early at {place}. Earlier still is {person}, {person.note}."
      when: not met_before
    - text: It is more dangerous now, and {person} has come to {place} anyway.
      when: met_before
    - text: "{Person} is at {place} again, and has stopped looking over {person.their} shoulder."
      when: met_before
  mask.private.quiet.told:
    - text: There is no secret tonight, or none that is ready.
      when: not fallen
    - text: It is only talk, so far.
      when: not fallen
    - With {fallen} gone, there is nothing to whisper about.
  mask.private.quiet:
    - text: What do {person.first} and {hero} share at {place}, and what does {person.first} start to say about work?
      when: not fallen
    - text: "{Person.First} has noticed something wrong, high up in {district}. What is the one detail that will not go away?"
      when: not fallen
    - text: They talk about nothing for an hour. What does {person.first} leave behind, as if by accident?
      when: not fallen
    - text: What does {person.first} hope {district} could be, and whose name makes {person.them} change the subject?
      when: not fallen
    - What has changed in {district} since {fallen} fell, and what does {person.first} say has not?
    - text: What has {person.first} overheard about {villain}, that is too small to use and too odd to forget?
      weight: 5
  mask.private.weakness:
    - What is the one thing that can bring down {enemy}?
    - "{Enemy} is not quite untouchable. What has been overlooked?"
    - "{Person.First} knows where {enemy} is soft. What is it?"
  mask.private.secret.told:
    - "{Person.First} has brought the end of {enemy}: {weakness}."
    - "{Enemy} has one weakness, and {person.first} knows it: {weakness}."
  mask.private.secret:
    - How did {person.first} come by it, and what will it cost {person.them} to have told?
    - "{Person.First} has known about {enemy} for a long time. Why tonight?"
    - What does {person.first} ask of {hero} before handing it over?
  mask.private.topple:
    - How do you bring {enemy} down, and who is there to see it?
    - Tell the moment when {enemy} understands that it is over.
    - You could do it quietly or in front of all {district}. How does {enemy} fall?

  mask.sacrifice: "{Ally} could stop {enemy} for good, and would not come back from it."
  mask.sacrifice.keep: No. Not at that price
  mask.sacrifice.sacrifice: Let {ally} go. {Enemy} falls
  mask.sacrifice.told:
    - "{Ally} goes to find {enemy}, and does not say goodbye."
    - "{Ally} has already decided."
  mask.sacrifice.hero:
    - What does {ally} give up to finish {enemy}, and what is the last thing {ally.they} {ally.says/say} to you?
    - How does {ally} bring down {enemy}, and what {ally.does/do} {ally.they} leave for you to find?
