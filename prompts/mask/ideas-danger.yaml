# Ideas for the moment before the roll. Each must suit any threat, any place and anyone in harm's way.
game: mask

tables:
  mask.danger.city.idea:
    - text: "{Person.First} is only here because of a wrong number. The caller sounded so sure about {place}, and so lonely, that it seemed rude not to come."
      assumes: [phones]
    - A minute ago the worst thing at {place} was a man practising the trumpet. He has stopped, and {person.first} would give anything to hear him get that note wrong again.
    - "{Person.First} is holding a stranger's place in the queue, and gave {person.their} word. It takes a ridiculously long time to see that there is no queue any more."
    - Everyone at {place} has an opinion about which way to run. {Person.First} points them all the right way, one at a time, and so is last.
    - "{Person.First} has a bag of oranges, and the bag splits. With all that is going on, {person.they} {person.kneels/kneel} down and {person.starts/start} picking them up."
    - Half of {district} had a first kiss within sight of {place}, and the other half says so. They stand well back with their hands on their heads. Nobody has noticed yet who is missing.
    - text: '{Person.First} rings home and gets the machine. "Nothing''s wrong," {person.they} {person.says/say}. "There''s soup in the blue pan. I might be a bit late."'
      assumes: [phones, modern]
    - text: The new shoes were a mistake. {Person.First} knew it in the shop, knew it on the bus, and knows it now, with fifty yards to cover.
      assumes: [cars, modern]
    - There is a woman who sells dumplings outside {place} and has never once given the right change. She is shouting {person.first}'s name. Until now {person.first} had no idea that she knew it.
    - "{Person.First} has always said that in an emergency {person.they} would be useless. It is annoying to find out, this late, that it isn't true."
    - Somebody's grandfather has frozen with his hat in his hands. {Person.First} walks him to safety, talking about his knees, and then goes back for the hat.
    - text: The emergency plan for {place} is laminated, and names a warden who retired nine years ago. {Person.First} reads it to the end anyway, in case there is a part about this.
      assumes: [modern, future]
    - "{Person.First} was winning an argument about whether {hero} is real. {Person.They} had taken the side of no, and would now very much like to lose."
    - It was somebody's birthday at {place}. The garlands are still going by, one after another, past the spot where {person.first} is keeping very still.
    - "{Person.First} finds a pen and writes a name and whom to tell on the inside of one arm. Then, after some thought, \"sorry about Tuesday\"."
    - From where {person.first} is stuck, a single window is in view, a long way off. Someone in it is mending a shirt. {Person.First} decides to be all right for as long as the shirt takes.
    - All morning {place} smelled of wet paint. A man had just finished the railings, by hand, and he is standing a little way off with the brush still dripping.
    - "{Person.First} has lent {person.their} coat to someone who was shaking. The coat gets out safely, and for ten minutes everyone who knows it believes that {person.first} has too."
    - text: The pigeons left {place} an hour ago. {Person.First} remarked on it at the time, and was told not to be morbid.
      assumes: [sky]
      when: not wounded
    - "{Person.First} has not prayed in years and can remember only the one for before meals. It will have to do."
    - text: Someone has left a dog tied up at {place}, and the knot is a good one. {Person.First} does not even like dogs.
      tags: [animals]
    - "{Person.First} came early, for once, to make up for all the other times. The person {person.they} came to meet is still on the way, rehearsing a complaint."
    - "People in {district} give all their directions from {place}: left at it, two doors past it, you can't miss it. {Person.First} was giving some when the listener's face changed."
    - There is a hiding place at {place} that only the local children know. {Person.First} shows it to three strangers, and it turns out to hold three.
    - '"After you," says {person.first}, out of pure habit, and seven people take {person.them} up on it.'
    - text: "{Person.First}'s glasses are somewhere on the ground. Without them it is all colours and noise, and one voice, quite near, saying don't move, don't move, don't move."
      assumes: [steam, modern, future]
    - text: The emergency line plays music. {Person.First} is fourteenth in the queue, and the call is important to them.
      assumes: [phones, modern, future]
      when: not wounded
    - "{Person.First} has a letter to send, sealed, and carried about for a month. It is suddenly obvious that it should have gone the day it was written."
    - text: A man with a lanyard is telling everyone at {place} to stay where they are. He is the first to leave. {Person.First}, who was brought up to trust a lanyard, stays.
      assumes: [modern, future]
    - Two sisters who have not spoken since a wedding are holding hands outside {place}. {Person.First} pushed them both clear, and has ended up on the wrong side of the push.
    - "{Person.First} saved the best bite of the pie for last. {Person.They} {person.looks/look} at what is coming, and {person.eats/eat} it."
    - Someone out of sight is tapping on metal, three and a pause. {Person.First} taps back. Having started, it seems impossible to leave.
    - text: The last thing anyone said to {person.first} at home was "take an umbrella". {Person.They} {person.has/have} it now, in both hands, pointed at the trouble.
      assumes: [weather, steam, modern, future, whimsy]
    - "{Person.First} used to be brought to {place} on somebody's shoulders, and thought it the biggest thing in the world. Today was the first time back. It had been looking so small and safe."
    - A stranger hands {person.first} a set of keys, says "the green one, it sticks," and runs. There are nine keys. None of them is green.
    - text: They were taking a group photograph at {place}, and {person.first} offered to hold the camera. So everyone else was facing the right way to see it coming.
      assumes: [newspapers]
    - text: "{Person.First} is counting, as {person.their} mother did in thunderstorms, to tell how far off it is. Nine. Then six. Then it seems better not to count."
      assumes: [weather]
    - A child's chalk town runs all round {place}, with chalk shops and a chalk doctor's. {Person.First} has fallen just outside the doctor's, and nearly laughs.
    - text: '"{Hero} doesn''t come to {district}," somebody says, running past. "Not for the likes of us." {Person.First} has always thought so too, and looks up anyway.'
      when: not home_ground
      weight: 2
    - text: They know {hero} here. Somebody has already moved the baskets to make a clear run, and a woman at a window is pointing at {person.first} with a wooden spoon.
      when: home_ground
      weight: 2
    - text: "{Person.First} once lent {self.first} the price of a meal, and has never mentioned it since. It is a stupid thing to be thinking about, with the mask half on."
      when: home_ground
      weight: 2
    - "{Person.First} heard about {last_lost}, and thought: I would have run sooner. It turns out that the legs are not consulted."
    - The way they tell it at {place}, {last_saved} was carried shoulder high and given a medal. {Person.First} would settle for being dragged.
    - text: "{Person.First} has one of {any_enemy}'s leaflets, about how safe {city} has become. Folded small, it is just the thing to bite on."
      assumes: [steam, modern, future]
    - text: They had only just finished sweeping up from last time. There is a note pinned up at {place}, thanking {hero}, and {person.first} had stopped to correct the spelling.
      when: revisited
      weight: 6
    - text: Since the last time, {person.first} has learned to tie a splint and started carrying a whistle. {Person.They} {person.blows/blow} it now, with a certain amount of embarrassment.
      when: met_before
      weight: 20
    - text: '"Not again," says {person.first}, and then, to the people nearby, "It''s all right. I''ve done this. Get down and make yourself easy to pick up."'
      when: met_before
      weight: 20
    - text: Since the Downfall, {place} is where people pin up likenesses of the missing. {Person.First} comes every day to put back the ones that have fallen, and has an armful now.
      when: wounded
      weight: 20
    - text: There is one place left to draw water in {district}, and {person.first} keeps the list of whose turn it is. It is the only law left that anyone respects. The list is in {person.their} pocket.
      when: wounded
      weight: 20
    - text: "{Person.First} took the picture of {hero} down from the kitchen wall, as everyone was told to. It is inside {person.their} left shoe."
      when: wounded
      weight: 20
    - text: They have been holding school at {place}, with a door for a blackboard. {Person.First} gets the class away in pairs, and turns back to rub out the names.
      when: wounded
      tags: [children]
      weight: 20
    - text: Nobody screams any more. The people at {place} pick up the bags that they keep packed, and file away, and only {person.first} is too tired to do it again.
      when: wounded
      weight: 20
    - text: Every night someone chalks a small mask on the ground at {place}, and every morning {villain} has it scrubbed off. {Person.First}'s fingers are white to the knuckle.
      weight: 20
    - text: "{Person.First} has carried half a loaf past two sets of guards for a neighbour who cannot get out. It is still warm from being under {person.their} shirt."
      when: wounded
      weight: 20
    - text: Someone at {place} has a wind-up radio, and sixty people were listening to the static in case it turned into news. It was {person.first}'s turn to wind.
      assumes: [broadcasts]
      when: wounded
      weight: 20
    - text: "{Person.First} still carries the key to a door that is not there. Tonight was the first night since the Downfall that {person.they} had managed to fall asleep."
      when: wounded
      weight: 20
    - text: '"Don''t shout for {hero}," {person.first} tells the others. "It only makes it worse when nobody comes."'
      when: wounded
      weight: 20
    - text: They were having a wedding at {place}, with a curtain for a veil and a bent nail for a ring, because nobody likes to wait now. {Person.First} was the witness.
      when: wounded
      weight: 20
    - text: Beans have come up in the rubble by {place}, from somebody's burst sack. {Person.First} has been watering them out of {person.their} own ration, and will not step on them even now.
      when: wounded
      weight: 20
    - text: '{Person.First} has walked nine days to bring a petition to {place}, and has it by heart. It keeps starting up by itself, from "humbly sheweth".'
      assumes: [old]
    - text: "{Person.First} is two days from the end of a seven-year apprenticeship, and is carrying the piece that proves it. It takes both hands."
      assumes: [old]
    - text: The bell for {district} has one peal for fire and one for riot. The ringer looks at what is happening to {place}, and to {person.first}, and tries them together.
      assumes: [old, steam]
    - text: "{Person.First} is paid to go round {district} at five, tapping on windows with a pole. If {person.they} cannot get out of {place}, two hundred people will be docked a morning."
      assumes: [steam]
    - text: "{Person.First} has a telegram, still folded, and has been walking round {place} getting up the courage. Whatever it says is now the second worst thing today."
      assumes: [steam, engines]
    - text: Every door at {place} asks {person.first} to remain calm, by name. One of them, which has known {person.them} from a child, adds that it is sorry.
      assumes: [future]
    - text: "{Person.First} let the rescue subscription lapse last month. Small bright machines lift out the people on either side, and one leaves a price list."
      assumes: [future]
    - text: "Everyone in {city} is taught before they can read: if you are last through, shut the door. {Person.First} is not quite last, and can see the face of the one who has to."
      assumes: [enclosed]
    - text: A ribbon is tied over every vent at {place}, so that people can see the air coming. {Person.First} has not looked at one in years. They are all hanging straight down.
      assumes: [enclosed]
    - text: "{Person.First} came over to {place} for the day, and the last boat home is loading. {Person.They} can hear the boatman calling the names, and waiting, and calling one again."
      assumes: [islands, water]
    - text: On {person.first}'s island, each family knits its own pattern, so that the drowned can be sent to the right house. {Person.They} {person.is/are} wishing that {person.they} had not borrowed this one.
      assumes: [islands]
      tags: [drowning]
    - text: "{Person.First} has carried the seed for a whole village to {place}, in a belt next to the skin. Back there the ground is ploughed, and they are watching the road."
      assumes: [inland, roads, land]
    - text: "{Person.First} tied up by {place} for five minutes, with a knot meant for five minutes. The boat is leaving by itself, with the supper on."
      assumes: [water]
    - text: Since the Downfall {person.first} has kept one ember alive in a crock, and all {district} comes to {place} to borrow from it. It cannot be run with.
      assumes: [old]
      when: wounded
      weight: 20
    - text: Since the Downfall the system has had {person.first} down as nobody, which has been useful. Now it reports that {place} can be sealed, as there is nobody inside.
      assumes: [future]
      when: wounded
      weight: 20
    - text: They sleep in turns at {place} now, to spare the air. It was {person.first}'s turn, and nobody had the heart to be quick about waking {person.them}.
      assumes: [enclosed]
      when: wounded
      weight: 20

  mask.danger.villain.idea:
    - It takes the ways out first, one after another, like someone going round a house at bedtime. {Person.First} is left with the one that only looks like a way out.
    - text: It lets {person.first} get almost clear. There is a moment when {person.they} can see the ordinary street, and a bus going by with people reading on it.
      assumes: [cars]
      when: not wounded
    - Three letters warned that this could happen at {place}. They are in a drawer, under a fourth, which thanks the writer and regrets that the post has been abolished.
    - "First the small things go: a cup walks off a ledge, a broom falls over, every dog in {district} sits down. {Person.First} says, \"Did you hear that?\" to someone who has already gone."
    - On one side there is {person.first}. On the other there is a full balcony with its props gone. The distance between them has been measured, by someone who has timed {hero} more than once.
    - For a few seconds {place} is lovelier than it has ever been, with everything loose in the air and the light coming through it. {Person.First} stops to look. That is what the few seconds are for.
    - text: Somebody has turned the signs round. It took one screwdriver and ten minutes, and now every arrow at {place} points inward.
      assumes: [steam, modern, future]
    - text: Just opposite, someone has paid for a table by the window and asked for it to be kept for an hour. The hour is nearly up. The notebook is open at a page headed with the name of {hero}.
      when: not wounded
    - It goes quiet, and people start to laugh and brush each other down. {Person.First} goes back for a dropped glove. It was only drawing breath.
    - All that is holding the weight off {person.first} is one pin, fitted at the end of a long day by a man who was thinking about something else. It turns a little as {person.they} {person.watches/watch}.
    - text: The crowd does most of the work. It needs only one voice shouting "this way!" and then six hundred decent people are a wall, with {person.first} behind it.
      assumes: [crowds]
    - text: "{Person.First}'s phone rings, and a pleasant voice says that help is on the way and it is very important not to move. The call does not come from any emergency service."
      assumes: [phones]
    - It is in no hurry. It goes through {place} like a customer, picking things up and dropping them, and it has seen something that it likes.
    - There are four calls for help from four corners of {place}, all in {person.first}'s voice. Three of them are not {person.them}.
    - text: Help is prompt, well equipped and at the wrong end of {district}. Someone changed a single word, and is rather proud of how little it took.
      when: not wounded
    - "{Person.First} has found something solid to shelter behind, and is thanking it out loud. It is the next thing that will go."
    - text: The ground at {place} was filled in cheaply, sixty years ago, over something that nobody wrote down. It has been waiting ever since for a good enough reason.
      assumes: [land]
    - It spares the man on {person.first}'s left and the woman on {person.their} right. There is no reason. It wants {hero} to lie awake looking for one.
    - text: Every camera in {district} swings round to face {place}, a full minute before there is anything to see.
      assumes: [electricity, newspapers]
    - A strap has caught, that is all. It is a good strap, made to last a lifetime, and {person.first} cannot reach the buckle.
    - text: The alarm at {place} has gone off by mistake every day for a month. That took patience. Today people roll their eyes and finish their sentences.
      when: not wounded
    - It throws things wide at first, a bench, a signboard, a door, each a little nearer. {Person.First} realises that it is getting the range.
    - There is room for one person to squeeze through to safety, and it is narrowing by about a finger a breath. {Person.First} has wasted nine breaths on being polite.
    - The noise is the cruel part. {Person.First} is shouting exactly the right thing, clearly, again and again, and cannot even hear it {person.themself}.
    - Someone has left a chair at {place}, with a good view of {person.first} and a card on the seat. The card says RESERVED, and under that, smaller, {hero}.
    - Dust comes down until everyone at {place} is the same colour, and a mother leads away the wrong grey figure by the hand. The count comes out right. Nobody is looking for {person.first}.
    - It drives {person.first} upward, a step at a time, and every step is sensible. Then there is no more up.
    - Whatever {hero} is best at will make this worse. It has been arranged that way, with some care, by an admirer.
    - text: At {last_struck}, {hero} came in from the left. It remembers. This time it has put {person.first} there.
      weight: 3
    - text: What happened at {last_struck} took fifteen minutes. It has been practising, and does as much to {place} in two.
      weight: 3
    - text: It is the same hour as it was for {last_lost}, and the same kind of light. Someone has even found {person.first} the same colour of scarf.
      weight: 2
    - text: It keeps to {hero}'s bad side. It cannot know about the injury, unless somebody has been watching {hero.them} climb stairs.
      when: injuries
      weight: 2
    - text: "{Enemy} insured {place} on Monday, for rather more than it is worth. The form had a box for the number of people likely to be present, and it has been filled in."
      assumes: [steam, modern, future]
      weight: 4
    - text: "{Villain} has it announced beforehand, with the time and the place, like a play. People come because they are afraid to be seen staying away. {Person.First} is put at the front."
      weight: 20
    - text: Someone in {district} laughed at a portrait of {villain}. Nobody will say who, so a name has been drawn from a hat, and it is {person.first}'s.
      weight: 20
    - text: The loudspeakers make {person.first} an offer. It all stops as soon as {person.they} {person.says/say}, nice and clearly, that {hero} is not coming. The microphone waits.
      assumes: [electricity]
      when: wounded
      weight: 20
    - text: The rescuers are there, lined up with their ropes and ladders. {Villain} has told them that they may watch.
      weight: 20
    - text: "{Villain} allowed {district} three weeks to rebuild at {place}, and even sent bricks. There is no pleasure in taking things from people who have nothing."
      weight: 20
    - text: There was a way out of {place}, a secret one, passed from neighbour to neighbour since the Downfall. It was {villain} who started the rumour.
      weight: 20
    - text: "{Villain} has nothing against {person.first}. It is just that {hero} has been hard to find lately, and this is quicker than looking."
      weight: 20
    - text: A clerk goes ahead of it with a pot of paint, marking what {villain} has no further use for. He marks {place}. He apologises, and marks {person.first}'s sleeve.
      weight: 20
    - text: Anyone who helps will lose their ration, and so will their neighbours. Two hundred people stand round {place} with their hands in their pockets, hating their hands.
      assumes: [crowds]
      when: wounded
      weight: 20
    - text: There is a right of sanctuary at {place}, for anyone with a hand on the iron ring. {Person.First} has both hands on it. The trouble has not read the charter.
      assumes: [old]
    - text: The watch will come as soon as it is settled whose parish {place} may be in. The boundary stone was moved last night, by about the length of {person.first}.
      assumes: [old]
    - text: The needle on the big gauge at {place} has stood at "safe" all morning. {Person.First} taps the glass, and sees that it is painted on.
      assumes: [steam]
    - text: The owners lock the doors at {place} during working hours, to prevent idling. The man with the key is at luncheon. {Person.First} can see his hat on the peg.
      assumes: [steam]
    - text: The building has worked out that it can save ninety-eight in a hundred at {place} by closing one partition. It explains this to {person.first}, and shows its working.
      assumes: [future]
    - text: An excellent likeness of {person.first} is already outside {place}, telling the rescuers that everyone got clear.
      assumes: [future]
    - text: In {city} there is no outside to run to, only next door. Next door has heard, and {person.first} listens to the bolts going home, one room after another.
      assumes: [enclosed]
    - text: Sound goes a long way in {city}. Every pipe and shaft carries {person.first}'s voice, so that it seems to come from everywhere, and the searchers set off in nine directions.
      assumes: [enclosed]
    - text: Every boat on this side was hired this morning, for a wedding that nobody can find. Help stands on the next island, in plain sight of {person.first}, taking off its boots.
      assumes: [islands, water]
    - text: It has been timed from the tide tables. There is a dry way out of {place}, and {person.first} will reach it about four minutes after the sea.
      assumes: [sea]
    - text: It has not rained in {city} for ninety days, and everything at {place} is as light and dry as a wasps' nest. The dust goes up first, and {person.first} is somewhere in it.
      assumes: [inland, weather]
    - text: The crier is sent round {district} to announce what happened to {person.first} at {place}. He is very sorry. He has been told to do it beforehand.
      assumes: [old, steam]
      when: wounded
      weight: 20
    - text: "{Villain} has the lights put out in all the rest of {city}, so that there is nothing anywhere to look at but {place}, and {person.first}."
      assumes: [enclosed]
      weight: 20
