# What makes a hero's life hard. The first five belong to the archetypes, which find them by name.
game: crisis
tables:
  crisis.adversities:
    - name: Bad Press
      effect: harder 2
      until: win
      text: The morning paper has a photograph of {hero} at the worst possible instant, under one word in very large type. Doors that used to open stay shut.
      ask: What does the headline say, and which part of it is true?
      idea: THUG. The man in the picture had a knife, which has been cropped out. The look on {hero}'s face has not been touched at all.
      again:
        - The paper has found someone who was at school with {hero}, or says so.
        - A phone-in asks whether {hero} does more harm than good. The lines are jammed.
        - The paper prints a correction, on page forty, and a fresh accusation on page one.
        - A columnist has added up the damage and divided it by the number of taxpayers.
    - name: Berserk!
      effect: more-dice 2, block wits, no-counters
      text: It starts as a ringing in the ears. By the time {hero} is in costume, everything in {city} looks breakable.
      ask: What set it off this time, and what do you break first?
      idea: A man on the tram, being unkind to his son in a low, practised voice. {Civilian.first} gets off two stops early, and finds the handrail has come too.
      again:
        - The ringing is back. {Hero} has stopped trying to count to ten.
        - "{Civilian.first} picks up a cup, and it is powder. It is going to be one of those days."
        - "{Loved.first} takes one look at {civilian.first} this morning and quietly leaves the room."
        - The anger is there on waking, like a dog that has slept on the bed.
    - name: "Wanted: Dead or Alive"
      effect: no-upgrades, harder 1
      until: win
      text: There is a price on {hero}, posted on every lamp post, and it is more than most people here earn in ten years. Anything recognisable would be a mistake.
      ask: What are you supposed to have done, and who is tempted by the money?
      idea: The bullion job, because who else could have been in and out so fast? The man at the paper stall says he would never. He has folded one of the posters into his wallet.
      again:
        - The reward has been doubled. There are strangers at the station with long, thin luggage.
        - New posters are up, and the likeness is getting better.
        - Somebody has been paid for the address of {hero}'s favourite roof.
        - A cry for help turns out to be a recording, under a net.
    - name: Hated and Feared
      effect: harder 2
      until: counter
      text: A woman whom {hero} pulled from a wreck has scrubbed the arm that was touched. She is not the only one. There are meetings now.
      ask: What do they think you are, and where do you hear it said?
      idea: Not a person, is the gist. Something that got in. {Civilian.first} hears it in the queue at the chemist's, from someone who then holds the door.
      again:
        - A sign has gone up in the cafe window, with {hero}'s mask and a red line through it.
        - The meetings have outgrown the church hall. They have armbands now.
        - A child waves at {hero}, and has the hand pulled down.
        - Somebody has been at the mural with a hammer. Only the face.
      tags: [bigotry]
    - name: Secret Identity
      effect: fewer-dice 1, burn 1
      text: "{Loved.first} has started keeping a list of the times when {civilian.first} was out, and another of the times when {hero} was seen."
      ask: How do you throw {loved.first} off the scent, and what does the lie cost?
      idea: "{Civilian.first} confesses to something smaller and shabbier, involving cards. {Loved.first} believes it at once, which stings."
      again:
        - "{Loved.first} has found a glove in the washing, and has left it on the table without a word."
        - "{Civilian} is expected at a christening, in the front row, all day."
        - A colleague remarks that {civilian.first} and {hero} have the same black eye.
        - "{Loved.first} has asked to meet {hero}, and wants {civilian.first} to come too."
    - name: Fading Powers
      effect: fewer-dice 1
      until: wits
      text: This morning, for the length of a held breath, {hero} was an ordinary person a long way above the ground.
      ask: What fails first, and what would you be without it?
      idea: The certainty goes before the strength does. {Civilian.first} stands at the kerb and, for the first time in years, waits for the lights.
      again:
        - It flickers again, and stays off for longer.
        - "{Civilian.first} cannot get the lid off a jar."
        - A paper cut from Tuesday has still not healed.
    - name: Behind on the Rent
      effect: burn 1
      text: Saving {city} pays nothing, and there is a red envelope under {civilian.first}'s door.
      ask: What do you sell?
      idea: The watch. The man at the counter asks whether {civilian.first} wants the inscription ground off, and says most people do.
      again:
        - The electricity has been cut off. {Civilian.first} takes an extra shift.
        - There is a man measuring the flat.
        - "{Loved.first} has paid the arrears without asking, which is worse."
    - name: Someone to Look After
      effect: limit 3
      until: restraint
      text: "{Loved.first} has had a fall, and cannot be left for long. Nobody else has a key."
      ask: What does {loved.first} need from you that no power can help with?
      idea: Someone to sit through the quiz at four and not look at the window. {Civilian.first} manages two rounds.
      again:
        - The clinic has rung about {loved.first}, and would rather not say on the phone.
        - "{Loved.first} has had a bad night and is pretending otherwise."
        - The carer has given notice.
      tags: [illness]
    - name: An Old Guilt
      effect: no-weakness
      until: counter
      text: There was one that {hero} got wrong, early on. Today the face is on every second person in the street.
      ask: Who was it, and what should you have done?
      idea: A boy on a ledge who said he was fine. {Hero} had somewhere to be, and took his word for it.
      again:
        - A card arrives, as it does each year, with nothing written in it.
        - "{Hero} has the dream again, and is a step too slow again."
        - The way to work is closed, and the diversion goes past the very spot.
      tags: [death]
    - name: The Copycat
      effect: lure
      text: Somebody is going about in {hero}'s costume, badly, and keeps needing to be rescued. Today the trail leads to {place}.
      ask: Who is inside the other costume, and what do they want from you?
      idea: A dentist of fifty-three, whom {hero} once carried down a staircase. He only wants to be that useful, one time.
      again:
        - The copycat has left a note, and gone to deal with {threat} alone.
        - The copycat has a new cape and has been seen on the bus to {place}.
        - The radio says that {hero} is trapped at {place}. It is news to {hero}.
    - name: On Probation
      effect: resist violence
      until: reshuffle
      text: A court has ruled that {hero} may carry on, with an observer, using no more force than a reasonable postman.
      ask: Who is the observer, and what do they write down?
      idea: A Mrs Adeyemi, in flat shoes, who keeps up. She writes down everything, including, once, the word oh.
      again:
        - There has been a complaint. The observer is back, with a new notebook.
        - The order has been renewed, with two more pages.
        - The observer has brought a trainee.
