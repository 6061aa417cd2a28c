# What makes a hero's life hard. The first five belong to the archetypes, which find them by name.
game: crisis
tables:
  crisis.adversities:
    - name: Bad Press
      effect: harder 2
      until: win
      text: There is a story going round about {hero}, caught at the worst possible instant, and it is being told very well. It will shut some doors.
      ask: What does the story say, and which part of it is true?
      idea: That {hero} knocked down an old man. The old man had a knife, which has been left out. The look on {hero}'s face has not been touched at all.
      again:
        - Someone has come forward who knew {hero} in the old days, or says so.
        - There is a public debate on whether {hero} does more harm than good. It is standing room only.
        - There is a new story about {hero}, and it is louder than any correction will be.
        - Somebody has added up the damage and divided it by the number of inhabitants.
    - name: Berserk!
      effect: more-dice 2, block wits, no-counters
      text: Something has got under {hero}'s guard, and today everything in {city} looks breakable.
      ask: What sets it off, and what do you break first?
      idea: A man in the market, being unkind to his son in a low, practised voice. {Civilian.first} keeps hold of a railing until they have gone, and then finds that the railing has come too.
      again:
        - The anger is back, and counting to ten only gives it a run-up.
        - Something breaks before the day has properly begun. It is not going to be the last thing.
        - Here is the anger again. It would be a good day to keep it away from {loved.first}.
        - The anger is there first thing, like a dog that has waited by the door.
    - name: "Wanted: Dead or Alive"
      effect: no-upgrades, harder 1
      until: win
      text: There is a price on {hero}, posted all over {city}, and it is more than most people here earn in ten years. Anything recognisable would be a mistake.
      ask: What are you supposed to have done, and who is tempted by the money?
      idea: Emptying the treasury, because who else could have been in and out so fast? The man at the pie stall says he would never. He has folded one of the notices into his hat.
      again:
        - The reward is on offer again, doubled. Strangers are arriving with long, thin luggage.
        - New notices are up, and the likeness is getting better.
        - Somebody has been paid for a list of the places where {hero} is seen.
        - A cry for help turns out to be bait.
    - name: Hated and Feared
      effect: harder 2
      until: counter
      text: There are people in {city} who will not touch what {hero} has touched. They have found each other, and there are meetings now.
      ask: What do they think you are, and where do you hear it said?
      idea: Not one of us, is the gist. Something that got in. {Civilian.first} hears it in a queue, from someone who then holds the door.
      again:
        - A sign has gone up on a door, with {hero}'s likeness and a red line through it.
        - There is another meeting about {hero}, in a bigger hall. This one has armbands.
        - A child waves at {hero}, and has the hand pulled down.
        - Somebody paints {hero} on a wall. Somebody else takes a hammer to it.
      tags: [bigotry]
    - name: Secret Identity
      effect: fewer-dice 1, burn 1
      text: Somebody who is not meant to know is close to putting {civilian.first} and {hero} together.
      ask: Who is it, and what does it cost you to throw them off the scent?
      idea: A neighbour, who means no harm. {Civilian.first} confesses to something smaller and shabbier, involving cards. It is believed at once, which stings.
      again:
        - Something of {hero}'s turns up where it points straight at {civilian.first}.
        - "{Civilian} is expected somewhere today, in plain view, from start to finish."
        - A stranger has been asking about {hero}, and has now begun asking about {civilian.first}.
        - An invitation has come for {hero}, and another for {civilian.first}. They have been seated together.
    - name: Fading Powers
      effect: fewer-dice 1
      until: wits
      text: Today, for the length of a held breath, whatever makes {hero} more than {civilian.first} was not there.
      ask: What fails first, and what would you be without it?
      idea: The certainty goes before the rest does. {Civilian.first} comes to a small gap, and goes round.
      again:
        - Whatever makes {hero} more than {civilian.first} flickers again.
        - Something that {hero} could do without thinking now takes thought.
        - "{Hero} reaches for the usual strength, and there is less of it."
    - name: Behind on the Rent
      effect: burn 1
      text: While {hero} was busy with {city}, something that {civilian.first} owes has fallen due.
      ask: What do you owe, and what do you part with to meet it?
      idea: Three months, and it takes the one thing with an inscription. The buyer asks whether {civilian.first} wants that ground off, and says most people do.
      again:
        - Another demand comes for {civilian.first}. Money does not take days off.
        - Somebody has been round to put a value on {civilian.first}'s things.
        - A bill arrives for {civilian.first}, and somebody offers to pay it, which is worse.
    - name: Someone to Look After
      effect: limit 3
      until: restraint
      text: "{Loved.first} needs looking after just now, and it falls to {civilian.first}."
      ask: What is the matter, and what does {loved.first} need from you that no power can help with?
      idea: Nothing that has a name yet. {Loved.first} wants someone to stay, and not keep looking at the door. {Civilian.first} manages nearly an hour.
      again:
        - "{Loved.first} needs {civilian.first} again, and it cannot be put off."
        - It is one of the days when {loved.first} should not be left for long.
        - Seeing to {loved.first} falls to {civilian.first} today.
      tags: [illness]
    - name: An Old Guilt
      effect: no-weakness
      until: counter
      text: Everybody has got something wrong. Today everything reminds {hero} of it.
      ask: What did you get wrong, and who paid for it?
      idea: A boy on a ledge who said that nothing was wrong. {Hero} had somewhere to be, and took his word for it.
      again:
        - A reminder of the old mistake arrives, with no name on it. It does not need one.
        - The old mistake is back, with every detail in good repair.
        - Every way across {city} seems to lead back to the old mistake.
      tags: [death]
    - name: The Copycat
      effect: lure
      text: Somebody is going about as {hero}, badly, and keeps needing to be rescued. Today the trail leads to {threat}.
      ask: Who is the copycat, and what do they want from you?
      idea: A barber of fifty-three, whom {hero} once carried down a staircase. He only wants to be that useful, one time.
      again:
        - The copycat has left a note, and gone to deal with {threat} alone.
        - The copycat has been practising, and has been seen asking the way to {threat}.
        - The word is that {hero} has been caught by {threat}. It is news to {hero}.
    - name: On Probation
      effect: resist violence
      until: reshuffle
      text: A court has ruled that {hero} may carry on, with an observer, using no more force than a reasonable nursemaid.
      ask: Who is the observer, and what do they write down?
      idea: A widow named Adeyemi, in flat shoes, who keeps up. She writes down everything, including, once, the word oh.
      again:
        - There has been a complaint. {Hero} is under observation again, in a new notebook.
        - The court's order on {hero} has been renewed, with two more pages.
        - The court wants {hero} watched again, and has thrown in an apprentice.
