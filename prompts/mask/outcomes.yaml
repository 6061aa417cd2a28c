# Somewhere in imminent danger, after the roll.
game: mask

words:
  mask.danger.save.told:
    - "{Hero} is in time."
    - For once, it goes right.
    - Then {hero} is there.
    - "{Person.First} will be home tonight."
    - It is close, and close is enough.
    - Somebody says, "Look."
    - "{Hero} does not slow down."
    - There is one chance, and {hero} takes it.
    - "{District} holds its breath, and gets to let it out."
    - It is over in less time than it takes to tell.
    - Help, when it comes, is out of breath.
    - Not today.
    - text: Beaten or not, {hero} comes.
      when: wounded
      weight: 20
    - text: "{Villain} does not get this one."
      weight: 20
    - text: It is one life. It is a start.
      when: wounded
      weight: 20
    - text: "Word goes round {district} in a whisper: still alive."
      when: wounded
      weight: 20
    - text: There is somebody left to come, after all.
      when: wounded
      weight: 20
    - text: "{Hero} has been knocked down, and knows the way back up."
      when: wounded
      weight: 20
  mask.danger.save:
    - How do you get {person.first} out?
    - Tell it as {person.first} will tell it, years from now.
    - What do you notice at {place} that everyone else has missed?
    - What do you say to make {person.first} let go and trust you?
    - Your gift is {hero.note}. What new use do you find for it here?
    - Somebody takes a photograph of you and {person.first}. What is in it?
    - Tell the three seconds that save {person.first}, slowly.
    - You save {person.first} with something that was lying about at {place}. What, and how?
    - Afterwards {person.first} tries to give you something. What did you do, and do you take it?
    - What part of saving {person.first} are you secretly proud of?
    - Who in the crowd at {place} helps you, and how?
    - How do you make {person.first} laugh, in the middle of all this?
    - What do you know as {self} that saves the day at {place}?
    - What did {last_lost} teach you that saves {person.first}?
    - What trick of {any_ally}'s do you borrow to reach {person.first}?
    - text: You are hurt, and it has to look easy. How do you save {person.first} without letting it show?
      when: injuries
    - text: "{Person.First} saw you fall. What do you do now that shows {person.them} you got up?"
      when: wounded
      weight: 20
    - text: How do you get {person.first} clear under the very eyes of {villain}?
      weight: 20
    - text: It is one life, in a ruined city. How do you save {person.first}, and why does it matter so much?
      when: wounded
      weight: 20
    - What goes wrong with your first plan for {person.first}, and what is the second?
    - What does {person.first} do that makes the rescue possible?
    - How do you reach {person.first}, and what is the first thing either of you says?
    - It is over and {person.first} is safe. What did you do, and what do you do with the next five minutes?
    - text: You are not what you were before the Downfall. How do you save {person.first} anyway?
      when: wounded
      weight: 20
    - text: Where do you take {person.first}, now that nowhere is safe?
      when: wounded
      weight: 20
    - text: Who risks the anger of {villain} to help you reach {person.first}?
      weight: 20
    - text: "{Person.First} asks where you have been. What do you answer, while you work?"
      when: wounded
      weight: 20
    - text: What did losing teach you that saves {person.first}?
      when: wounded
      weight: 20

  mask.danger.triumph.told:
    - "{District} will be telling this one for years."
    - It cannot be done. {Hero} does it.
    - Everyone at {place} will remember where they stood.
    - "{Hero} finds something more."
    - Some days, everything is where {hero} needs it to be.
    - For a moment all of {district} is looking the same way.
    - Nobody told {hero} where the limit was.
    - Then comes the part that nobody will believe.
    - text: It is the first cheer {district} has heard since the Downfall.
      when: wounded
      weight: 20
    - text: "{District} had forgotten what this looks like."
      when: wounded
      weight: 20
    - text: This is not how the beaten are meant to behave.
      when: wounded
      weight: 20
  mask.danger.triumph:
    - What do you do for {person.first} that you did not know you could?
    - Someone watching at {place} decides to be braver. What did they see?
    - What do you say when {person.first} is safe, that is all over {district} by morning?
    - You save {person.first}, and then everything else as well. How?
    - What do you stop being afraid of, halfway to {person.first}?
    - The people at {place} stop watching and join in. What did you do to start it?
    - A child at {place} draws this afterwards. What is in the picture?
    - How do you end it at {place} without a single blow?
    - What does {person.first} do the next day, because of what you did?
    - "Your gift was only ever {hero.note}. What does it become at {place}?"
    - You think of {last_lost}, and refuse. What happens next?
    - What would {any_loved} say, having seen you do this? Tell what you did.
    - text: "{Villain} is watching. What do you do at {place} that plants the first doubt?"
      weight: 20
    - text: What do you give back to {district}, besides {person.first}?
      when: wounded
      weight: 20
    - text: You save {person.first} in plain sight. What does {district} dare to do that night?
      when: wounded
      weight: 20
    - text: How do you turn something of {villain}'s to the saving of {person.first}?
      weight: 20
    - text: For the first time since the Downfall you feel like yourself. What are you doing?
      when: wounded
      weight: 20

  mask.danger.injury.told:
    - "{Hero} gets between {person.first} and the worst of it."
    - "{Person.First} comes out without a mark. {Hero} does not."
    - It has to land on someone.
    - There is no time to do it safely.
    - Something gives, and it is not {hero}'s grip.
    - "{Hero} will feel this one in the morning."
    - It works, and it hurts.
    - text: There is not much of {hero} left unhurt, but it finds some.
      when: wounded
      weight: 20
    - text: "{Hero} was already running on nothing."
      when: wounded
      weight: 20
  mask.danger.injury:
    - What do you take so that {person.first} does not have to?
    - You get {person.first} clear, half a second late. Where does it catch you?
    - How do you stop it at {place}, and what will {self} tell people about the bruise?
    - "{Person.First} sees that you are hurt. How did it happen, and what {person.does/do} {person.they} do about it?"
    - What mistake do you make at {place}, and how does your body pay for it?
    - You hold on for {person.first} longer than you should. To what?
    - Not every wound bleeds. What is said or seen at {place} that you carry home?
    - What can you no longer do tonight, after what you did for {person.first}?
    - Who patches you up after {place}, and what do you tell them happened?
    - text: You were not healed from the Downfall. What opens again as you reach {person.first}?
      when: wounded
      weight: 20
    - text: There are no doctors for the likes of you now. What does saving {person.first} do to you, and who sees to it?
      when: wounded
      weight: 20
    - text: You are tired, hungry and hunted. Which of them makes you slow, as you get {person.first} clear?
      when: wounded
      weight: 20
    - text: "{Villain} knows where you break. How does it find that place, as you shield {person.first}?"
      weight: 20

  mask.danger.collateral.told:
    - "{Person.First} lives. {Place} will not be the same."
    - "{Hero} chooses the person over the place."
    - It is stopped, though not neatly.
    - There will be a bill for this, and {district} will get it.
    - Nobody dies. That is the best that can be said.
    - "It works. Then {hero} turns round and sees how."
    - The dust takes an hour to settle.
    - text: One more ruin, and this one is {hero}'s.
      when: wounded
      weight: 20
    - text: "{District} did not think it had anything left to lose."
      when: wounded
      weight: 20
  mask.danger.collateral:
    - What do you break at {place} to reach {person.first}, and who loved it?
    - "{Person.First} is safe, and furious. What did you do?"
    - You turn the danger aside from {person.first}. Where does it go instead?
    - What will {district} have to do without, after the way you ended this?
    - What does tomorrow's front page show of {place}, and what does it leave out?
    - Whose living do you wreck in saving {person.first}, and what do you say to them?
    - What comes to light at {place}, in the mess you make, that someone needed kept hidden?
    - What promise do you break to get {person.first} out?
    - How will {any_enemy} use what you have just done to {place}?
    - text: "{District} had so little left. What do you take from it to save {person.first}?"
      when: wounded
      weight: 20
    - text: What had they just rebuilt at {place}, and what do you do to it for {person.first}'s sake?
      when: wounded
      weight: 20
    - text: You save {person.first}. How does {villain} make {district} pay for it?
      weight: 20
    - text: What secret of {district}'s do you give away in getting {person.first} out?
      when: wounded
      weight: 20

  mask.danger.rescued.told:
    - "{Hero} is too far away. {Ally} is not."
    - It is already too late, and then there is {ally}.
    - "{Ally} has not forgotten."
  mask.danger.rescued:
    - You were not going to reach {person.first}. What does {ally} do?
    - What does {ally} risk for {person.first}, and what do you say to each other afterwards?
    - How did {ally} know to be at {place}, and how do the two of you finish it?
    - What is it like to be the one who is helped? Tell how {ally} gets to {person.first}.

  mask.danger.loss.told:
    - text: "{Hero} stops it. Not in time."
      when: not losing
    - text: Nearly everyone goes home from {place}.
      when: not losing
    - text: It is a matter of a second, or a yard.
      when: not losing
    - text: Afterwards it is very quiet at {place}.
      when: not losing
    - text: "{Hero} counts the survivors twice."
      when: not losing
    - text: "{Hero} stops it, but not everything can be saved."
      when: losing
    - "{Person.First} lives, but the price is {losing}."
  mask.danger.loss:
    - text: How do you end it at last, and where were you when {person.first} needed you?
      when: not losing
    - text: You stop it, and {person.first} is gone. What is the last thing you saw {person.them} do?
      when: not losing
    - text: Someone has to be told about {person.first}. Whose door do you go to, and how do you say what happened?
      when: not losing
    - text: What did you choose instead of {person.first}? Would you choose it again?
      when: not losing
    - text: What of {person.first}'s do you find at {place} when it is over, and what do you do with it?
      when: not losing
    - text: People at {place} are thanking you. They do not know about {person.first} yet. What happened?
      when: not losing
    - After {last_lost} you swore it would not happen again. How do you lose {person.first}?
    - You stop it, but you fail {person.first}, and it costs {losing}. How?
    - How does it go wrong with {person.first}, and when do you see that the price is {losing}?
    - What would you do differently at {place}, now that it has cost {losing}?
    - text: "{Person.First} lived through the Downfall, and not through this. What happens, and who is left to tell?"
      when: [wounded, not losing]
      weight: 20
    - text: How do you lose {person.first}, and what does {villain} make of it?
      when: not losing
      weight: 20
