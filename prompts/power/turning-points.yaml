# The questions at a fight's turning points and at an aspect's fate, and those that bring back what the player wrote.
game: power
words:
  power.write.escalate:
    - Your panel. How do you go further than {foe}?
    - Your panel. You raise it. How?
    - Your panel. What do you do that tops that?
    - Your panel. How do you press harder?
    - Your panel. What do you risk next?
    - Your panel. How do you take the lead back?
    - {when: is_duel, text: "Your panel. What do you do that {villain} has not planned for?"}
    - {when: is_duel, text: "Your panel. What weakness of {villain}'s do you try?"}
    - {when: is_duel, text: "Your panel. What is there at {ground} that you can use?"}
    - {when: is_duel, text: "Your panel. How do you keep {villain} from {need}?"}
    - {when: is_quarrel, text: "Your panel. How do you try to reach {foe}?"}
    - {when: is_disaster, text: "Your panel. What do you save next?"}
  power.write.cancel:
    - Your panel. How do you stop that dead?
    - Your panel. That does not work on you. Why not?
    - Your panel. How do you turn that aside?
    - Your panel. How do you make that come to nothing?
    - {when: is_duel, text: "Your panel. What has {villain} got wrong about you?"}
  power.write.change:
    - Your panel. How do you turn this into another kind of fight?
    - Your panel. You change tack. To what?
    - Your panel. What do you try that is quite different?
    - Your panel. How do you move onto ground that suits you?
    - {when: is_duel, text: "Your panel. What do you do that {villain} would never think of?"}
  power.think:
    - Before the cards decide, what is in your thought balloon?
    - What are you thinking, and not saying?
    - A thought balloon. What are you afraid of, just now?
    - Only the reader sees this. What do you really want?
    - What goes through your mind?
    - One thought, in a balloon. What is it?

  power.defeat:
    - How does {foe} stop you?
    - You yield. What is the moment when you cannot go on?
    - The defeat is yours to draw. What does it look like?
    - What finally breaks your resistance?
    - Show yourself losing. What could you not answer?
    - How does the fight end for you?
    - {when: is_duel, text: "What does {villain} understand about you that decides it?"}
    - {when: is_duel, text: "What would it take to beat {villain} today, and why do you not do it?"}
    - {when: is_quarrel, text: "What does {foe} do that you have no answer to?"}
  power.spoils:
    - You have won your stakes. Show it happening.
    - How does {foe} give way, and how do your stakes come true?
    - The fight is yours. How do you come by what you fought for?
    - Draw the moment when you get what you came for.
    - {when: is_duel, text: "When does {villain} know that it is lost, and what do you gain?"}
    - {when: is_duel, text: "What turns it against {villain}, and how do your stakes come true?"}
  power.hurt:
    - What do you do that sets back {aspect}?
    - You press your advantage. How does {aspect} suffer for it?
    - How do you get at {aspect}, and how will {villain} feel it?
    - What mark does this leave on {aspect}?
  power.wreck: This is the end of {aspect}, as far as {villain} is concerned. How do you bring it about?
  power.reach:
    - {text: "{Aspect} is still {villain}'s, but you get through for a moment. How, and what good does it do?", when: not is_motivation}
    - {text: "For a moment you mean it again: {aspect}. What brings that back, and what good does it do?", when: is_motivation}
  power.rescue:
    - {text: "You get {aspect} back from {villain}. Show it.", when: not is_motivation}
    - {text: "You can live by {aspect} again, in spite of {villain}. Show it.", when: is_motivation}

  power.capture:
    - {text: "{Villain} takes {aspect}. Write the scene. How is it done, and where are you?", when: is_relationship}
    - {text: "{Villain} takes {aspect} from you. Write the scene. How is it done?", when: is_asset}
    - {text: "You can no longer live by {aspect}, and it is {villain}'s doing. Write the scene.", when: is_motivation}
  power.condition:
    - {text: "This will hold for the rest of the story. Finish the sentence: {Aspect} is...", when: not is_motivation}
    - {text: "This will hold for the rest of the story. Finish the sentence: Those words are...", when: is_motivation}
  power.condition.told:
    - {text: "{Aspect} is {condition}", when: not is_motivation}
    - {text: "Those words are {condition}", when: is_motivation}
  power.transform:
    - {text: "{Villain} has changed {aspect} for good. What is different?", when: not is_motivation}
    - {text: "Thanks to {villain}, you will never again mean {aspect} as you did. What is different?", when: is_motivation}
  power.transform.became: Put the change in one sentence, for the sheet. What is true of {aspect} now?

  power.doom: You see that stopping {villain} is going to cost you your life. How do you come to know it?
  power.condition.final: forfeit
  power.condition.returns: over, as far as anyone knows
  power.death.taken: This is the death of {hero}. How does it happen, and who sees it?
  power.death.redeemed: This is the death of {hero}, and it is on your own terms. What do you spend it on?
  power.death.transformed: This is the death of {hero}, on {villain}'s terms. How does it happen?
  power.death.told: "{Hero} is dead."
  power.death.redeemed.told: "{Hero} died, and chose how."
  power.death.transformed.told: "{Hero} died, on {villain}'s terms."
  power.heir: "{Names} is dead, and the story is not over. Who goes on as {hero}?"
  power.heir.sequel: "{Names} is dead. Who goes on under that name?"
  power.heir.told: From here on, {hero} is {self}.
  power.rebirth.redeemed: You come back from the dead. How, and what has changed in you?
  power.rebirth.transformed: You come back from the dead, and it is {villain}'s doing. What has changed in you?
  power.rebirth.told: "{Hero} is alive."
  power.rebirth.redeemed.told: "{Hero} died, and was won back."
  power.rebirth.transformed.told: "{Hero} died, and {villain} had the shaping of what came back."
  power.last.dead:
    - One more scene, without {hero}. What has become of {villain}, and who carries on?
    - "One more scene, without {hero}. Still open: {threads}. Who is left to see to that, and what has become of {villain}?"

  power.play.sequel: Open on that loose end. What does the first page show, and where does {aspect} come into it?
  power.play.again:
    - The reader knows {aspect} of old. What has changed since the last story?
    - Bring {aspect} back on stage. What is the same as ever, and what is not?
    - Here is {aspect} again. What did the last story leave unsettled?
  power.play.feared: "{Aspect} suffers when {fear}. That happens here. How?"
  power.price.feared: "{Aspect} suffers when {fear}. To stay in this fight, you let it happen. How?"
  power.play.captive:
    - "{Aspect} is {condition}. Where do you feel it most?"
    - "{Aspect} is {condition}. What do you try here, and why is it not enough?"
    - {when: not is_motivation, text: "{Villain} has {aspect}. Play the scene around the gap."}
    - {when: is_motivation, text: "Once you would have gone by {aspect}. What do you go by here?"}
    - "{Aspect} is {condition}. What at {place} keeps reminding you?"
    - {when: not is_motivation, text: "What have you come to {place} to do, with {aspect} in {villain}'s hands?"}
    - What do you do here that you would not, if {aspect} were not {condition}?
  power.play.since:
    - "This has come true: “{stakes}” Play the scene. What has it led to?"
    - "This once went your way: “{stakes}” What does that make possible now, or harder?"
    - "“{stakes}” That came true. What is left of it in this scene?"
    - “{stakes}” That happened. What comes of it, at {place}?
  power.scheme.won.since:
    - "{Villain} has been crossed before: “{stakes}” This time {villain.they} {villain.gets/get} {need}. How is that setback answered?"
    - "“{stakes}” That came true once. In spite of it, how does {villain} get {need}?"
    - "The Plan once met with this: “{stakes}” Does it change the way {villain} takes {need}?"
  power.scheme.lost.since:
    - "First there was this: “{stakes}” Now {villain} is crossed again. What is it doing to {villain.them}?"
    - “{stakes}” That came true once. Does it play a part in this new failure?
    - "{Villain} has been crossed before: “{stakes}” What {villain.does/do} {villain.they} do about it, now that it has happened again?"
  power.after.won.since:
    - "Earlier, this came true: “{stakes}” Looking back from this win, what has come of it?"
    - "“{stakes}” That was an earlier victory. What can you build on the two together?"
  power.after.lost.since:
    - "You have lost. But there was this: “{stakes}” What is it worth to you now?"
    - "Earlier, this came true: “{stakes}” What is left of that, after today?"
    - "“{stakes}” That happened, whatever has happened since. How does it get you up again?"
  power.feared:
    - "It is what {hero} feared for {aspect}: {fear}."
    - "The harm reaches {aspect}: {fear}."
    - "{Aspect} pays for it: {fear}."
    - "An inset panel shows what this does to {aspect}: {fear}."
    - "It tells on {aspect}: {fear}."
    - "The cost falls on {aspect}: {fear}."
  power.pundit.choices: "{Hero} spared {side}, and let {other_side} pay. Steps of Suffering, on balance: {other_side} {most}, {side} {count}."

tables:
  power.condition.relationship: ["held by {villain}", "shut away where {hero} cannot follow", "under {villain}'s influence"]
  power.condition.asset: ["in {villain}'s hands", "out of {hero}'s reach", "turned against {hero}"]
  power.condition.motivation: [in doubt, "hollow to {hero}", "twisted to {villain}'s purpose"]
