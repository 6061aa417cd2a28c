# Plans, two for each type of strife aspect. Any villain may take up any of them.
game: power
tables:
  power.plans:
    - text: The Engine
      type: power
      target: "{Villain} has built a machine with a hollow at its heart, and the hollow is the exact shape of {strife}."
      capture: Every fight is a measurement. When there are enough of them, {villain} will draw {strife} out of {hero} like a splinter.
      transform: Tamed and wired in, {strife} will run day and night for whoever holds the switch.
      why: With that engine turning, {villain} need never persuade anyone of anything again.
      taken: "{Hero} reaches for {strife} and finds a clean, cold socket. Far off, something starts to turn."
      becomes: "{Strife} is a fuel now, metered and obedient, and does not know {hero} at all."
      triumph: The engine comes up to speed. All over {city} people stop in the street, and then go on, in a direction that {villain} has chosen.
    - text: The Accident
      type: power
      target: "{Villain} is collecting every report of damage ever done by {strife}."
      capture: A little tampering will make {strife} slip in public, so badly that {hero} will not dare use it again.
      transform: Left unused, it will go wild, and become the disaster that everyone feared.
      why: A frightened city will sign anything, and {villain} has the only cure, and the contract.
      taken: It slips, in front of everyone. {Hero} shuts {strife} away, and {villain} quietly pockets the key.
      becomes: "{Strife} is the name of a catastrophe now, and comes only when it is not wanted."
      triumph: "{City} begs to be protected from its hero. {Villain} lets it beg for a day, and then agrees."
    - text: The Other Version
      type: origin
      target: "{Villain} has found someone else who was there, and who knows about {strife}."
      capture: The witness will be produced, the story will crack, and {villain} will walk off with {strife} as evidence.
      transform: Retold often enough, {strife} will be the proof that {hero} caused it all.
      why: The blame for that day belongs to {villain}, who cannot begin the great work until someone else is carrying it.
      taken: The witness speaks, and it is nearly true. When {hero} looks for {strife}, there is only a numbered tag.
      becomes: "{Strife} is Exhibit A, and even {hero} remembers it that way now."
      triumph: Cleared of everything, {villain} is given the thanks of {city} and a free hand.
    - text: The Second Time
      type: origin
      target: "{Villain} has been measuring the place where {hero} began, and asking after {strife}."
      capture: A replica will be left in its place, good enough to fool anyone who does not love it.
      transform: "{Strife} will be used to make that day happen again, on purpose, to order."
      why: One accident made {hero}. A thousand will make an army, and {villain} does not mind how many fail.
      taken: "{Hero} turns to {strife} for strength, and sees the maker's mark. It has been a copy for days."
      becomes: "{Strife} is a procedure now, with a waiting list."
      triumph: They come out in rows, with {hero}'s own look in their eyes, and every one of them turns to {villain} for orders.
    - text: The Replacement
      type: identity
      target: Someone has been asking {self}'s colleagues small, friendly questions about {strife}.
      capture: "{Villain} will keep {hero} busy until {strife} falls vacant, and has a candidate ready."
      transform: The stand-in will be better at it, and {strife} will become a door that opens for {villain}.
      why: There is one thing in {city} that nobody guards, because only {self} was ever trusted near it.
      taken: "{Self} arrives late once more, and somebody pleasant is already there. The locks on {strife} have been changed."
      becomes: "{Strife} belongs to a stranger, and people have trouble recalling that it was ever otherwise."
      triumph: The stand-in signs one form. By the time anybody reads it, {city} has belonged to {villain} for a week.
    - text: The Unmasking
      type: identity
      target: "{Villain} has a list of nine people who might be {hero}, and has started to watch {strife}."
      capture: Emergencies will be staged at the worst hours, until the absences can mean only one thing.
      transform: "{Strife} will be kept up as a puppet show, with {self} doing as {hero.they} {hero.is/are} told."
      why: A hero who can be sent anywhere with one telephone call is worth more to {villain} than a dead one.
      taken: An envelope is waiting at {strife}, addressed to {hero}. Inside it says only, "Carry on as normal."
      becomes: "{Strife} is a lead, and {villain} holds the other end."
      triumph: The telephone rings. {Hero} listens, and flies the other way, and behind {hero.them} {villain} begins.
    - text: A Thousand Alarms
      type: duty
      target: "{Villain} has written out {hero}'s promise, {strife}, and is checking it for loopholes."
      capture: There will be more calls than anyone could answer, until the promise is broken in front of witnesses.
      transform: Then {villain} will take up the same words, and keep them, at a price.
      why: People will give anything to whoever turns up. {Villain} means to be given everything.
      taken: Eleven alarms, and {hero} reaches ten. By morning {strife} is painted on a wall with a line through it.
      becomes: "{Strife} is {villain}'s slogan now, and it is on the side of the buses."
      triumph: "{City} has never been so well looked after. The bill comes monthly, and it is not in money."
    - text: To the Letter
      type: duty
      target: "{Villain} needs someone who will never walk away, and has heard {hero} swear it: {strife}."
      capture: "{Villain} will get hold of the very thing that {hero} is sworn to, so that any blow will land on it."
      transform: To keep the oath, {hero} will have to stand guard over {villain}.
      why: The last stage takes a year and cannot be hidden. It needs a sentry whom nobody can pass.
      taken: "{Villain} explains the new arrangement. To hold to {strife}, {hero} must now step aside. {Hero.They} {hero.steps/step} aside."
      becomes: "{Strife} means guarding {villain}'s door, and it is still, horribly, the same promise."
      triumph: Others come to stop it, brave ones. {Hero} turns them all back, and behind the door the work is finished.
    - text: The Demonstration
      type: conviction
      target: "{Villain} cannot sleep while one person goes about believing {strife}."
      capture: A test is being built, with real people in it, where acting on that belief will do the most harm.
      transform: "{Hero} will be brought to say the opposite, in public, and mean it."
      why: Half of {city} believes it only because {hero} does. When they stop, nothing stands between them and {villain}.
      taken: The test is run, and it comes out as {villain} said it would. {Hero} tries to say {strife} and the words will not come.
      becomes: "{Strife} is something {hero} used to say, and winces to hear from children."
      triumph: Nobody is conquered. People just shrug, one after another, and {villain} walks in through the gap.
    - text: The Convert
      type: conviction
      target: "{Villain} has begun quoting {hero} with approval: {strife}."
      capture: One outrage after another will be done in the name of those words, until they belong to {villain}.
      transform: Pushed to its end, the belief will demand something monstrous, and {hero} will agree.
      why: "{Villain} has the means already, and lacks only a creed that good people will march for."
      taken: A crowd is chanting {strife}, and breaking windows in time to it. They do not recognise {hero}.
      becomes: "{Strife} is an oath of loyalty to {villain}, and not a word of it has changed."
      triumph: They march at dawn, decent people with shining faces, and {villain} hardly has to steer.
    - text: The Inheritance
      type: family
      target: "{Villain} has drawn up {self}'s family tree, and ringed one name: {strife}."
      capture: An offer will come, of all that {self} has been too busy to give. {Strife} will go willingly.
      transform: What woke in {hero} is asleep in {strife}. {Villain} will wake it, and be there to be thanked.
      why: The last lock in the Plan opens only to that family, and {hero} would never turn the key.
      taken: There is a note on the table, in {strife}'s writing. It says not to worry, and that {strife.they} {strife.has/have} eaten.
      becomes: "{Strife} has a mask of {strife.their} own now, and calls {villain} family."
      triumph: "{Strife} lays a hand on the last lock, and looks round to see if {villain} is proud."
    - text: Next of Kin
      type: family
      target: Someone who works for {villain} has started sitting next to {strife} on the bus.
      capture: "{Strife} will be shown how many of {self}'s excuses were lies, and offered somewhere safe to think."
      transform: "{Strife} will stand up before the whole of {city} and disown {hero}."
      why: No enemy could make the city give up its hero. It will take someone who plainly loves {hero.them}.
      taken: "{Strife} lays out the lies on the kitchen table, in order. Then a car comes, and {strife.they} {strife.gets/get} into it."
      becomes: "{Strife} leads the campaign against masks, and speaks of {self} in the past tense."
      triumph: The vote is not close. With every hero barred from {city}, {villain} does not even hurry.
    - text: The Better Offer
      type: romance
      target: "{Villain} has a photograph of {strife}, taken on an evening when {self} did not come."
      capture: Each time {hero} is called away, {villain} will be there instead, listening.
      transform: "{Strife} will come to see the world as {villain} does, and improve on the Plan."
      why: "{Villain} has never been able to finish it alone. {Strife} sees what people need, and that is the missing piece."
      taken: "{Self} gets there two hours late. The chair is still warm, and the waiter says that {strife} left with a friend."
      becomes: "{Strife} stands at {villain}'s right hand, clear-eyed, and wishes {self} well."
      triumph: It is a gentler conquest than {villain} had designed, and for that reason it will last.
    - text: The Anchor
      type: romance
      tags: [captivity]
      target: "{Villain} has noticed that {hero} always leaves a fight in the same direction, and that {strife} lives there."
      capture: "{Strife} will be lifted out of an ordinary afternoon, so neatly that the tea is still hot."
      transform: Every memory of {self} will be drawn out of {strife.them}, and spun into a line.
      why: A line like that will pull {hero} anywhere. Hitched to it, a hero can be made to tow the whole Plan home.
      taken: The door is open and the radio is on. {Strife}'s cup is on the arm of the chair, still steaming.
      becomes: "{Strife} is home and well, and asks politely whether {strife.they} and {self} have met."
      triumph: "{Hero} comes when the line is pulled, as anyone would, and drags the last piece into place."
    - text: The Promotion
      type: partner
      target: "{Villain} has worked out who does half of {hero}'s work for none of the thanks: {strife}."
      capture: A lead will be dropped where only {strife} will find it, and {strife.they} will follow it alone.
      transform: Praised, equipped and listened to, {strife} will become the hero that {villain} needs.
      why: "{Strife} knows every signal, bolt-hole and weak place in the city's defence, having set up most of them."
      taken: "{Strife}'s last message says that {strife.they} can handle this one. After that the channel is open, and empty."
      becomes: "{Strife} is {city}'s official protector, and takes instructions from {villain}."
      triumph: The alarms are switched off in the right order, by someone who knows where they all are.
    - text: The Scapegoat
      type: partner
      tags: [captivity]
      target: "{Villain} has been leaving {strife}'s fingerprints in interesting places."
      capture: The arrest will be quite legal, and the van will never reach the station.
      transform: Told daily that {hero} believed the charge, {strife} will confess, and then live up to it.
      why: While {city} hunts a traitor, nobody will look at what {villain} is building in plain sight.
      taken: They take {strife} away in front of the cameras. {Strife.They} {strife.looks/look} round once for {hero}, who has hesitated.
      becomes: "{Strife} is the most wanted name in the country, and has started to earn it."
      triumph: Every siren in {city} is going the wrong way when {villain} cuts the ribbon.
    - text: The First Customer
      type: friend
      target: "{Villain} wants one ordinary, well-liked person with a problem, and has settled on {strife}."
      capture: The problem will be made worse, on a night when {self} is not answering. Then help will knock.
      transform: "{Strife} will be remade as the happy proof that {villain}'s way works."
      why: Nobody would take it from {villain}. Everybody will take it from {strife}.
      taken: There are six missed calls from {strife}. The seventh is a message, very calm, to say that it has all been sorted out.
      becomes: "{Strife} smiles from every hoarding in {city}, and has no problems of any kind."
      triumph: The queue goes twice round the square. {Strife} walks down it with a clipboard, reassuring people.
    - text: The Confidant
      type: friend
      target: There is one person who knew {self} before all this, and {villain} has found the name. It is {strife}.
      capture: "{Strife} will be asked to help with a tribute to an old friend, at a quiet house out of town."
      transform: Story by story, {strife} will be turned into an instrument that predicts {hero} exactly.
      why: The Plan has a single moment of weakness, and {villain} must know where {hero} will be when it comes.
      taken: A postcard comes from {strife}. Everyone is being so nice, it says, and they want to hear all about you.
      becomes: "{Strife} knows what {self} will say before it is said, and no longer finds any of it interesting."
      triumph: The moment of weakness comes and goes. {Hero} is across town, exactly where {strife} said.
  # For a hero whose own life is the strife aspect.
  power.plans.life:
    - text: The Martyr
      type: identity
      target: "{Villain} needs {hero} dead, and needs it to be seen."
      capture: Every trouble is set a little further out of reach, so that one day {hero} will go too far.
      transform: "{Villain} will be the one to say what that death meant."
      why: "{City} will believe anything, of someone who can no longer deny it."
      taken: ""
      becomes: ""
      triumph: There is a monument to {hero}, and {villain} chose the words on it.
