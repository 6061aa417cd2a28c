# Openings for the villain's enrichment scenes. `win` is the villain's stakes, `lose` the opposition's.
game: power
tables:
  power.schemes:
    - title: The model
      about: plan
      text: At {lair}, {villain} has built {city} in miniature. An architect has been brought here in her nightclothes to check it.
      win: She corrects one street, out of professional pride, and the Plan is perfect.
      lose: She spots the flaw and keeps it to herself.
    - title: The backers
      about: plan
      text: Five people who own a good deal of {city} have come to dinner. Over the cheese, {villain} explains what is needed from them.
      win: All five put their names to it.
      lose: The oldest of them laughs, and asks for her coat.
    - title: The wall
      about: plan
      text: One whole wall is given over to {hero}. {Villain} has hired a retired detective to say what is missing from it.
      win: He puts his finger on the one thing that {hero} cannot do without.
      lose: He sees it at once, and says that he has lost his touch.
    - title: A trial run
      about: [plan, any]
      text: "{Villain} tries out a corner of the Plan on a village that nobody will miss for a day or two."
      win: It works, and by Monday the village remembers nothing odd.
      lose: The postmistress gets one call out before the line goes dead.
    - title: A demonstration
      about: asset
      text: A gang boss has said that {villain} is all talk. {Villain} calls on him at his club, bringing {aspect}.
      win: By the second drink, his people work for {villain}.
      lose: He is terrified, and still says no, in front of everyone.
    - title: Upkeep
      about: asset
      text: Alone at last, {villain} examines {aspect}, and finds a flaw that was not there last week. One craftsman might mend it.
      win: He does the work, and asks no questions.
      lose: He does the work, and leaves a weakness in it on purpose.
    - title: How it began
      about: asset
      text: A flashback, in brown ink. {Villain} is young, and has no use yet for {aspect}. Somebody is about to be unfair.
      win: The memory does its job, and {villain} comes out of it harder.
      lose: "{Villain} remembers, for once, that somebody did try to help."
    - title: The vault
      about: asset
      text: The Plan needs something from the city's deepest vault. There is one night guard, a year from his pension, and {villain} has {aspect}.
      win: He holds the door, and will never be able to say why.
      lose: He swallows the key.
    - title: The scholar
      about: asset
      text: A student has written a thesis on {aspect}, and got it right. {Villain} attends her viva.
      win: She accepts a post, and the thesis is never published.
      lose: She has already sent a copy to {hero}.
    - title: The errand
      about: relationship
      text: "{Villain} has a job for {aspect}: get close to {strife}, and come back with something personal."
      win: It is on {villain}'s desk by midnight.
      lose: A small kindness on the way spoils the whole errand.
    - title: Doubts
      about: relationship
      text: There has been whispering. {Villain} sends for {aspect}, and asks, very gently, whether anything is the matter.
      win: Nothing is the matter, and nothing ever will be again.
      lose: The question gets an honest answer, and {villain} has no reply.
    - title: The reward
      about: relationship
      text: "{Villain} has planned a treat for {aspect}, and has put real thought into it. It is slightly wrong."
      win: It is received with tears, and the bond is tighter than ever.
      lose: It shows how little {villain} has ever listened.
    - title: The spare key
      about: relationship
      text: A caretaker holds the keys to half of {city}. {Villain} sends {aspect} round with a cake.
      win: By the second slice there are wax copies of them all.
      lose: The caretaker counts the keys afterwards, and rings someone.
    - title: What if we lose?
      about: relationship
      text: Late at night, at {lair}, {villain} is asked by {aspect} what happens to them all if {hero} wins.
      win: "{Villain} describes the world to come so well that the question is forgotten."
      lose: It is clear that {villain} has planned one seat in the lifeboat.
    - title: The editor
      about: any
      text: The editor of the evening paper has a story that would ruin everything. {Villain} drops in to talk about {aspect}, and about her mortgage.
      win: The front page is about {hero} instead, and it is not kind.
      lose: She runs it on page nine, where one careful reader will see it.
    - title: In the queue
      about: any
      text: In ordinary clothes, with {aspect} out of sight, {villain} stands behind {self} in a queue and starts a conversation.
      win: "{Self.first} lets slip one small, useful thing."
      lose: "{Self.first} is kind, and {villain} is put off for the rest of the day."
    - title: The inspector
      about: any
      text: A junior inspector of drains has noticed something odd, and has followed it all the way to {aspect}.
      win: The report is filed under the wrong year.
      lose: The inspector keeps a carbon, and keeps digging.
    - title: A rival
      about: any
      text: Another villain has designs on {hero}, and has said some cutting things about {aspect}. They meet on neutral ground.
      win: The rival leaves {city} by the first train, and leaves the luggage.
      lose: The rival withdraws, and sends {hero} a note out of spite.
    - title: The recruit
      about: any
      text: Somebody whom {hero} once failed to save in time is sitting alone in a canteen. {Villain} brings over two teas, and mentions {aspect}.
      win: The Plan gains its most willing pair of hands.
      lose: "“At least {hero} came,” says the stranger, and leaves the tea."
    - title: The speech
      about: any
      text: "{Villain} is rehearsing the victory speech to a cleaner, and has reached the part about {aspect}."
      win: The cleaner stops mopping, and finds that it makes sense.
      lose: The cleaner asks, “And then what?”, and there is no next page.
    - title: The shortage
      about: any
      text: Everything is late, and {aspect} cannot make up for it. {Villain} goes in person to see the dockers who will not unload the crates.
      win: The crates are ashore by dawn.
      lose: The dockers sit down on the crates and get out their lunch.
    # What the GM holds
    - title: The first evening
      about: captive
      text: "{Villain} has cleared a whole evening to spend on {aspect}, and begins by being reasonable."
      win: "{Villain} finds the place where it will give."
      lose: Nothing gives tonight, and {villain} breaks a glass.
    - title: The cuttings
      about: captive
      text: "{Villain} has collected every time that {hero} put something else before {aspect}, and goes through them one by one."
      win: By the last cutting, the case is unanswerable.
      lose: One cutting, read properly, proves the opposite.
    - title: An outing
      about: captive
      text: "{Villain} shows off {aspect} in public, at noon, to see whether {city} will object."
      win: People look, and look away, and get used to it.
      lose: One stallholder says loudly that it is not right.
    - title: The specialist
      about: captive
      text: A specialist has been flown in to advise on {aspect}. She lays out her notebooks and asks what result is wanted.
      win: She halves the time it will take.
      lose: She returns the fee, and leaves a door unlocked.
    - title: The night watch
      about: captive
      text: The youngest of {villain}'s people has been left to watch over {aspect}, and has started to wonder.
      win: "{Villain} arrives in time, and makes the lesson stick."
      lose: A message gets out, in a laundry bag.
    - title: A likeness
      about: captive
      text: Working late on {aspect}, {villain} is reminded of something {villain.they} once had, and lost.
      win: "{Villain} puts the feeling to use."
      lose: "{Villain} stops for the night, and cannot say why."
    - title: The keepsake
      about: captive
      text: "{Villain} is choosing a token of {aspect} to send to {hero}, and wants it to hurt."
      win: It arrives at breakfast, and it does.
      lose: The wrapping says more about {villain}'s whereabouts than was meant.
    - title: Dress rehearsal
      about: captive
      text: It is time to see whether {aspect} will serve. {Villain} has the lights lowered and the doors locked.
      win: For nine seconds, the Plan works.
      lose: Something of {hero} is still in there, and it jams.
    - title: The forgery
      about: captive
      text: "{Villain} has had a recording made in which {hero} gives up {aspect} as a bad job. It is very good."
      win: It is played until it might as well be true.
      lose: The forger has used a word that {hero} would never say.
