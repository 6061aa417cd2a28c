# Nudges for a writer who is stuck. Each must suit any scene of any game.
tables:
  sparks:
    - Start with what your hands are doing.
    - Someone here has said your name wrong. Let it stand, or don't.
    - Name the smell that will bring this back in ten years.
    - Write the first thing anyone says, and make it beside the point.
    - Something small has survived that should not have.
    - Tell it as the person at the nearest window saw it.
    - What did you have planned for this hour?
    - Put in one thing you will leave out when you tell this later.
    - text: A radio is still playing somewhere. What is on?
      assumes: [broadcasts]
    - Begin a minute after it is over, and look back.
    - Who is the calmest person here, and why is that worrying?
    - You have been here before, when you were much younger.
    - text: Give tomorrow's headline, then say what it gets wrong.
      assumes: [newspapers]
    - Let someone be kind at a bad moment.
    - Which part of you will hurt tomorrow, and how will you explain it?
    - text: There is something in your pocket that belongs to your other life.
      when: [hero, self]
    - Somebody laughs, and is ashamed of it at once.
    - "Write three short sentences: what you see, what you do, what it costs."
    - Whose advice comes back to you, and how bad was it?
    - Look up. One floor above, somebody is having a quite different evening.
    - A stranger hands you something and does not explain.
    - Say what you nearly did instead.
    - Somebody has written on the wall, and somebody else has corrected it.
    - text: You are dressed for different weather.
      assumes: [weather]
    - Someone is still doing their ordinary job in the middle of this.
    - You make a promise before you have thought about it.
    - Describe one person by their shoes.
    - What do you get wrong at first glance?
    - Write the message that you mean to send afterwards, and never do.
    - For a moment you enjoy this. Admit it.
    - Who will have to clean up?
    - One sound stops, and only then do you notice it.
    - Give the other side one good point.
    - When did you last eat, and what was it?
    - Someone here reminds you of a person you let down.
    - Try it as a list of what was left on the ground.
    - text: What does the mask let you say that you otherwise couldn't?
      when: [hero, self]
    - Ask a question, and have it answered with a different one.
    - Slow one second down until it fills a paragraph.
    - text: A thing you learned at your ordinary work turns out to matter.
      when: [hero, self]
    - Who is watching, and hoping not to be seen?
    - Tell a lie, a small one, and have it believed.
    - What was this place before it was this?
    - Begin with the words "I should have".
    - Let the plan fail at its easiest step.
    - Somebody thanks you for the wrong thing.
    - Take away the light, and write it by touch.
    - Bring back an object from an earlier page.
    - Two people here know each other, and neither has said so.
    - What would you have made of this at ten years old?
    - Write only what is said aloud.
    - You are counting something. What, and how far do you get?
    - An apology arrives years late.
    - text: Show what your power feels like from the inside.
      when: [hero, self]
    - Who is missing who ought to be here?
    - Have someone refuse your help, with reasons.
    - text: Something about the costume was a mistake, and today proves it.
      when: [hero, self]
    - Write the last line first, then get there.
    - What do the neighbours say happened?
    - You catch your reflection in something that is not a mirror.
    - Someone asks how you are and waits for the answer.
    - Pick one colour and let it turn up three times.
    - Which rule of yours bends here?
    - text: A phone is ringing, and you know who it will be.
      assumes: [phones]
    - Give a stranger a name and one thing to be proud of.
    - Say the plain thing you have been writing around.
    - What does it cost, in actual money, and who pays?
    - An animal has noticed something before anyone else.
    - You remember a line of a song, and not the next one.
    - Let somebody else have the good idea.
    - What are you afraid they will ask?
    - text: Put it in the words of an official form, until the form runs out of room.
      assumes: [steam, modern, future]
    - There is food on a table, and nobody is going to eat it.
    - You hear yourself sounding like the person who raised you.
    - What do you take away with you, without quite meaning to?
    - Let a silence go on too long, and see who breaks it.
    - Someone has been expecting you, and has prepared.
    - How do you get home from here?
    - text: Describe the one face in the crowd that is looking the other way.
      assumes: [crowds]
    - What would it take for you to walk away right now?
    - A habit gives you away to anyone who is paying attention.
    - Tell it to someone who is asleep.
    - Something is much heavier than it looks.
    - You do something exactly the way you were taught. By whom?
    - Find the thing here that somebody made with care.
    - You are offered exactly what you want, at the wrong time.
    - Use a word that only your neighbours would know.
    - Skip the hard part. Write what comes just before and just after.
    - One thing carries on exactly as it does every day. Is that a comfort?
    - Somebody has kept a thing you threw away.
    - Change your mind halfway through a sentence.
    - Which moment will you go over in the small hours?
    - Let one thing go better than you deserve.
    - One sentence is enough. Make it the one you would underline.
    - text: A bell is ringing the wrong hour. Who is on the rope?
      assumes: [old]
    - text: Give the verse that the ballad will make of this, then say what it gets wrong.
      assumes: [old]
    - text: Somebody takes this for an omen. Of what?
      assumes: [old]
    - text: There is an inch of candle left. Finish before it does.
      assumes: [old, steam]
    - text: Tell it as a telegram, at a penny a word.
      assumes: [steam, engines]
    - text: The soot has got into something that you meant to keep clean.
      assumes: [steam]
    - text: A works whistle blows. Who has to go, whatever else is happening?
      assumes: [steam]
    - text: A machine offers its opinion, and is tactful about it.
      assumes: [future]
    - text: Something here is old enough to have been made by hand.
      assumes: [future]
    - text: The recording will show something different. What?
      assumes: [future]
    - text: The air tastes different here. What does that tell you?
      assumes: [enclosed]
    - text: Sound carries in this place. Who hears, three levels away?
      assumes: [enclosed]
    - text: Somebody uses an old saying about the outside, and has it slightly wrong.
      assumes: [enclosed]
    - text: Somebody has to leave before the tide turns.
      assumes: [islands, sea]
    - text: You can tell which island they come from. How?
      assumes: [islands]
    - text: There is dust rising a long way off. Who is coming?
      assumes: [inland, land]
    - text: Somebody here is thinking only of the harvest.
      assumes: [inland, land]
