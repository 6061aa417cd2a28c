# Ideas for the moment before the roll. Each must suit any threat, any place and anyone in harm's way.
game: mask

tables:
  mask.danger.city.idea:
    - "{Person.First} is only here because of a wrong number. The caller sounded so sure about {place}, and so lonely, that it seemed rude not to come."
    - A minute ago the worst thing at {place} was a man practising the trumpet. He has stopped, and {person.first} would give anything to hear him get that note wrong again.
    - "{Person.First} is holding a stranger's place in the queue, and gave {person.their} word. It takes a ridiculously long time to see that there is no queue any more."
    - Everyone at {place} has an opinion about which way to run. {Person.First} points them all the right way, one at a time, and so is last.
    - "{Person.First} has a bag of oranges, and the bag splits. With all that is going on, {person.they} {person.kneels/kneel} down and {person.starts/start} picking them up."
    - text: Half of {district} had a first kiss within sight of {place}, and the other half says so. They stand at the end of the street with their hands on their heads. Nobody has noticed yet who is missing.
      assumes: [roads]
    - '{Person.First} rings home and gets the machine. "Nothing''s wrong," {person.they} {person.says/say}. "There''s soup in the blue pan. I might be a bit late."'
    - text: The new shoes were a mistake. {Person.First} knew it in the shop, knew it on the bus, and knows it now, with fifty yards to cover.
      assumes: [cars]
    - There is a woman who sells tea outside {place} and has never once given the right change. She is shouting {person.first}'s name. Until now {person.first} had no idea that she knew it.
    - "{Person.First} has always said that in an emergency {person.they} would be useless. It is annoying to find out, this late, that it isn't true."
    - Somebody's grandfather has frozen with his hat in his hands. {Person.First} walks him to safety, talking about the football, and then goes back for the hat.
    - The emergency plan for {place} is laminated, and names a warden who retired nine years ago. {Person.First} reads it to the end anyway, in case there is a part about this.
    - "{Person.First} was winning an argument about whether {hero} is real. {Person.They} had taken the side of no, and would now very much like to lose."
    - It was somebody's birthday at {place}. The paper plates are still going by, one after another, past the spot where {person.first} is keeping very still.
    - text: '{Person.First} finds a pen and writes a name and a telephone number on the inside of one arm. Then, after some thought, "sorry about Tuesday".'
      assumes: [phones]
    - From where {person.first} is stuck, a single window is in view, a long way off. Someone in it is ironing. {Person.First} decides to be all right for as long as the shirt takes.
    - text: All morning {place} smelled of wet paint. A man had just finished the railings, by hand, and he is standing across the road with the brush still dripping.
      assumes: [roads]
    - "{Person.First} has lent {person.their} coat to someone who was shaking. The coat gets out safely, and for ten minutes everyone who knows it believes that {person.first} has too."
    - text: The pigeons left {place} an hour ago. {Person.First} remarked on it at the time, and was told not to be morbid.
      assumes: [sky]
      when: not wounded
    - "{Person.First} has not prayed in years and can remember only the one for before meals. It will have to do."
    - text: Someone has left a dog tied up at {place}, and the knot is a good one. {Person.First} does not even like dogs.
      tags: [animals]
    - text: "{Person.First} came early, for once, to make up for all the other times. The person {person.they} came to meet is still on the tram, rehearsing a complaint."
      assumes: [trains]
    - "People in {district} give all their directions from {place}: left at it, two stops past it, you can't miss it. {Person.First} was giving some when the listener's face changed."
    - There is a hiding place at {place} that only the local children know. {Person.First} shows it to three strangers, and it turns out to hold three.
    - '"After you," says {person.first}, out of pure habit, and seven people take {person.them} up on it.'
    - "{Person.First}'s glasses are somewhere on the ground. Without them it is all colours and noise, and one voice, quite near, saying don't move, don't move, don't move."
    - text: The emergency line plays music. {Person.First} is fourteenth in the queue, and the call is important to them.
      when: not wounded
    - "{Person.First} has a letter to post, stamped, and carried about for a month. It is suddenly obvious that it should have gone the day it was written."
    - A man with a lanyard is telling everyone at {place} to stay where they are. He is the first to leave. {Person.First}, who was brought up to trust a lanyard, stays.
    - Two sisters who have not spoken since a wedding are holding hands outside {place}. {Person.First} pushed them both clear, and has ended up on the wrong side of the push.
    - "{Person.First} saved the best bite of the sandwich for last. {Person.They} {person.looks/look} at what is coming, and {person.eats/eat} it."
    - Someone out of sight is tapping on metal, three and a pause. {Person.First} taps back. Having started, it seems impossible to leave.
    - text: The last thing anyone said to {person.first} at home was "take an umbrella". {Person.They} {person.has/have} it now, in both hands, pointed at the trouble.
      assumes: [weather]
    - "{Person.First} used to be brought to {place} on somebody's shoulders, and thought it the biggest thing in the world. Today was the first time back. It had been looking so small and safe."
    - A stranger hands {person.first} a set of keys, says "the green one, it sticks," and runs. There are nine keys. None of them is green.
    - text: They were taking a group photograph at {place}, and {person.first} offered to hold the camera. So everyone else was facing the right way to see it coming.
      assumes: [newspapers]
    - text: "{Person.First} is counting, as {person.their} mother did in thunderstorms, to tell how far off it is. Nine. Then six. Then it seems better not to count."
      assumes: [weather]
    - text: A child's chalk road runs all round {place}, with chalk shops and a chalk hospital. {Person.First} has fallen just outside the hospital, and nearly laughs.
      assumes: [roads]
    - text: '"{Hero} doesn''t come to {district}," somebody says, running past. "Not for the likes of us." {Person.First} has always thought so too, and looks up anyway.'
      when: not home_ground
      weight: 2
    - text: They know {hero} here. Somebody has already moved the bins to make a clear run, and a woman at a window is pointing at {person.first} with a wooden spoon.
      when: home_ground
      weight: 2
    - text: "{Person.First} once lent {self.first} a bus fare, and has never mentioned it since. It is a stupid thing to be thinking about, with the mask half on."
      assumes: [cars]
      when: home_ground
      weight: 2
    - "{Person.First} read about {last_lost} in the paper, and thought: I would have run sooner. It turns out that the legs are not consulted."
    - text: The way they tell it at {place}, {last_saved} was carried over the rooftops and given a medal. {Person.First} would settle for the pavement.
      assumes: [sky, roads]
    - "{Person.First} has one of {any_enemy}'s leaflets, about how safe {city} has become. Folded small, it is just the thing to bite on."
    - text: They had only just taken the tape down from last time. There is a card on the railings at {place}, thanking {hero}, and {person.first} had stopped to correct the spelling.
      when: revisited
      weight: 6
    - text: Since the last time, {person.first} has taken a first aid course and started carrying a whistle. {Person.They} {person.blows/blow} it now, with a certain amount of embarrassment.
      when: met_before
      weight: 20
    - text: '"Not again," says {person.first}, and then, to the people nearby, "It''s all right. I''ve done this. Get down and make yourself easy to pick up."'
      when: met_before
      weight: 20
    - text: Since the Downfall, {place} is where people pin up photographs of the missing. {Person.First} comes every day to put back the ones that the wind takes, and has an armful now.
      assumes: [newspapers]
      when: wounded
      weight: 20
    - text: There is one working tap in {district}, and {person.first} keeps the list of whose turn it is. It is the only law left that anyone respects. The list is in {person.their} pocket.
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
    - text: "{Person.First} has carried half a loaf across two checkpoints for a neighbour who cannot get out. It is still warm from being under {person.their} shirt."
      when: wounded
      weight: 20
    - text: Someone at {place} has a wind-up radio, and sixty people were listening to the static in case it turned into news. It was {person.first}'s turn to wind.
      assumes: [broadcasts]
      when: wounded
      weight: 20
    - text: "{Person.First} still carries the key to a street that is not there. Tonight was the first night since the Downfall that {person.they} had managed to fall asleep."
      assumes: [roads]
      when: wounded
      weight: 20
    - text: '"Don''t shout for {hero}," {person.first} tells the others. "It only makes it worse when nobody comes."'
      when: wounded
      weight: 20
    - text: They were having a wedding at {place}, with a curtain for a veil and a washer for a ring, because nobody likes to wait now. {Person.First} was the witness.
      when: wounded
      weight: 20
    - text: Tomatoes have come up in the rubble by {place}, from somebody's dropped lunch. {Person.First} has been watering them out of {person.their} own ration, and will not step on them even now.
      when: wounded
      weight: 20

  mask.danger.villain.idea:
    - It takes the ways out first, one after another, like someone going round a house at bedtime. {Person.First} is left with the one that only looks like a way out.
    - text: It lets {person.first} get almost clear. There is a moment when {person.they} can see the ordinary street, and a bus going by with people reading on it.
      assumes: [cars]
      when: not wounded
    - Three letters warned that this could happen at {place}. They are in a drawer, under a fourth, which thanks the writer and regrets that the post has been abolished.
    - text: 'First the small things go: a cup walks off a ledge, a bicycle falls over, every dog in {district} sits down. {Person.First} says, "Did you hear that?" to someone who has already gone.'
      assumes: [engines]
    - text: On one side there is {person.first}. On the other there is a full bus with its brakes gone. The distance between them has been measured, by someone who has timed {hero} with a stopwatch.
      assumes: [cars]
    - For a few seconds {place} is lovelier than it has ever been, with everything loose in the air and the light coming through it. {Person.First} stops to look. That is what the few seconds are for.
    - Somebody has turned the signs round. It took one screwdriver and ten minutes, and now every arrow at {place} points inward.
    - text: Across the road, someone has paid for a table by the window and asked for it to be kept until four. It is five to. The notebook is open at a page headed with the name of {hero}.
      assumes: [roads]
      when: not wounded
    - It goes quiet, and people start to laugh and brush each other down. {Person.First} goes back for a dropped glove. It was only drawing breath.
    - All that is holding the weight off {person.first} is one bolt, fitted on a Friday by a man who was thinking about something else. It turns a little as {person.they} {person.watches/watch}.
    - The crowd does most of the work. It needs only one voice shouting "this way!" and then six hundred decent people are a wall, with {person.first} behind it.
    - text: "{Person.First}'s phone rings, and a pleasant voice says that help is on the way and it is very important not to move. The call does not come from any emergency service."
      assumes: [phones]
    - It is in no hurry. It goes through {place} like a customer, picking things up and dropping them, and it has seen something that it likes.
    - There are four calls for help from four corners of {place}, all in {person.first}'s voice. Three of them are recordings.
    - text: The ambulances are prompt, well equipped and at the wrong address. Someone changed a single digit, and is rather proud of how little it took.
      assumes: [engines]
      when: not wounded
    - "{Person.First} has found something solid to shelter behind, and is thanking it out loud. It is the next thing that will go."
    - The ground at {place} was filled in cheaply, sixty years ago, over something that nobody wrote down. It has been waiting ever since for a good enough reason.
    - It spares the man on {person.first}'s left and the woman on {person.their} right. There is no reason. It wants {hero} to lie awake looking for one.
    - text: Every camera in {district} swings round to face {place}, a full minute before there is anything to see.
      assumes: [newspapers]
    - A strap has caught, that is all. It is a good strap, with a lifetime guarantee, and {person.first} cannot reach the buckle.
    - text: The alarm at {place} has gone off by mistake every day for a month. That took patience. Today people roll their eyes and finish their sentences.
      when: not wounded
    - text: It throws things wide at first, a bench, a signboard, a parked van, each a little nearer. {Person.First} realises that it is getting the range.
      assumes: [cars]
    - There is room for one person to squeeze through to safety, and it is narrowing by about a finger a breath. {Person.First} has wasted nine breaths on being polite.
    - The noise is the cruel part. {Person.First} is shouting exactly the right thing, clearly, again and again, and cannot even hear it {person.themself}.
    - Someone has left a folding chair at {place}, with a good view of {person.first} and a card on the seat. The card says RESERVED, and under that, in pencil, {hero}.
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
      weight: 4
    - text: "{Villain} has it announced beforehand, with the time and the place, like a concert. People come because they are afraid to be seen staying away. {Person.First} is put at the front."
      weight: 20
    - text: Someone in {district} laughed at a poster of {villain}. Nobody will say who, so a name has been drawn from a hat, and it is {person.first}'s.
      weight: 20
    - text: The loudspeakers make {person.first} an offer. It all stops as soon as {person.they} {person.says/say}, nice and clearly, that {hero} is not coming. The microphone waits.
      assumes: [electricity]
      when: wounded
      weight: 20
    - text: The fire crews are there, lined up with their engines running. {Villain} has told them that they may watch.
      assumes: [engines]
      weight: 20
    - text: "{Villain} allowed {district} three weeks to rebuild at {place}, and even sent bricks. There is no pleasure in taking things from people who have nothing."
      weight: 20
    - text: There was a way out of {place}, a secret one, passed from neighbour to neighbour since the Downfall. It was {villain} who started the rumour.
      weight: 20
    - text: "{Villain} has nothing against {person.first}. It is just that {hero} has been hard to find lately, and this is quicker than looking."
      weight: 20
    - text: A clerk goes ahead of it with a pot of paint, marking what {villain} has no further use for. He marks {place}. He apologises, and marks {person.first}'s sleeve.
      weight: 20
    - text: Anyone who helps will lose their ration card, and so will their street. Two hundred people stand round {place} with their hands in their pockets, hating their hands.
      assumes: [roads]
      when: wounded
      weight: 20
