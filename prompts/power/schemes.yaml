# Openings for the villain's enrichment scenes. Each is a different method of getting {need}, which has just been
# named and may be a thing, a person, a place, knowledge or time. `win` is the villain's stakes, `lose` the opposition's.
# An opening ties its method to the Plan, and gives the villain no past. One that names {strife} is passed over
# while that is a captive, so each group keeps several that do not.
game: power
tables:
  power.schemes:
    # The Plan
    - title: A share
      about: plan
      text: One official could arrange it, and takes no bribes. {Villain} offers a share in {aspect}, payable once {strife} is taken.
      win: The official turns out to have a price, and {villain} gets {need}.
      lose: The official asks to have that offer in writing, and talks end there.
    - title: Signed and sealed
      about: plan
      text: An order from the very top would do it. The forger is on the ninth draft, and has asked what {villain} wants with {strife}.
      assumes: [whimsy]
      win: Nobody dares to query the order, and {villain} gets {need}.
      lose: The order is correctly spelt, which the real ones never are.
    - title: The long wait
      about: plan
      text: Six panels, all alike. Without this, {villain} can get no nearer {strife}, and sooner or later somebody will be careless.
      win: In the seventh panel somebody is careless, and {villain} has {need}.
      lose: The seventh panel is the same as the sixth, and the chance has gone.
    - title: An old favour
      about: plan
      text: Somebody who could arrange it owes {villain} an old favour. It is called in now, for the sake of {aspect}.
      win: The debt is paid in full, and {villain} has {need}.
      lose: The debtor would sooner be called ungrateful, and says so.
    - title: Proper channels
      about: plan
      text: It turns out that one can simply apply. Under “Purpose”, {villain} gives a very dull description of {aspect}.
      assumes: [steam, modern, future, whimsy]
      win: The application is approved unread, and {villain} is granted {need}.
      lose: A junior clerk reads to the end, and sends it back with questions.
    - title: Small errands
      about: plan
      text: "{Villain} cuts this step into small, harmless errands. Nobody could tell from any one of them that they lead to {strife}."
      win: Nobody does anything wrong, and {villain} ends up with {need}.
      lose: Two of the errands cross, and somebody puts them together.
    - title: The whole truth
      about: plan
      text: "The person in the way sees through every lie. {Villain} tries the reason behind {aspect}: “{obsession}”"
      win: It makes a dreadful kind of sense, and the convert supplies {need}.
      lose: The listener asks, “And then what?”, and there is no next page.
    - title: Expert opinion
      about: plan
      text: "{Villain} shows a vain old scholar what is intended for {strife}, remarking that this step is, of course, impossible."
      assumes: [whimsy]
      win: Purely to prove a point, the scholar provides {need}.
      lose: The scholar agrees that it is impossible, and goes back to lunch.
    - title: The wrong draft
      about: plan
      text: A false draft of {aspect} is left where the authorities will find it. They should soon be guarding all the wrong things.
      win: With every guard posted elsewhere, {villain} quietly secures {need}.
      lose: One guard, too idle to move, stays exactly where it matters.
    - title: Divide and rule
      about: plan
      text: Two old rivals could each oblige. {Villain} lets each of them hear that the other has been asked to join {aspect}.
      win: They race each other to provide {villain} with {need}.
      lose: The rivals speak for the first time in years, and both refuse.
    - title: What is known
      about: plan
      text: An inquiry about {strife} has turned up a secret about somebody else, who could be useful. {Villain} sends them the first half of it.
      win: The second half is never told, and {villain} gets {need}.
      lose: The victim confesses to everybody, and is no further use.
    - title: A good cause
      about: plan
      text: Under a kinder name, {aspect} could pass for a way of protecting {strife}. {Villain} appeals to {city} for help.
      win: "{City} gives generously, and the proceeds run to {need}."
      lose: Somebody at the back asks, “From whom?”, and the appeal folds.
    - title: The one who agrees
      about: plan
      text: "Somebody well placed has always thought as {villain} does, and never heard it said: “{obsession}”"
      win: Glad not to be alone, the stranger provides {need}.
      lose: Said aloud, it sounds quite different, and the stranger is cured.
    - title: Doing without
      about: plan
      text: "{Villain} goes through {aspect} from the end backwards, looking for a way round this step. There is none, but there is a way through."
      win: It was there all along, in an earlier step, and {villain} has {need}.
      lose: Looking so closely, {villain} finds a second thing missing.

    # One of her Assets
    - title: A demonstration
      about: asset
      text: Those who could arrange it doubt that {villain} will ever get near {strife}. They are given one panel's acquaintance with {aspect}.
      win: By the next panel they are falling over themselves to offer {need}.
      lose: They are terrified, and they still say no.
    - title: Security
      about: asset
      text: A broker can get what the Plan needs, but never on trust. Asked for security, {villain} pledges {aspect}.
      win: The broker takes the pledge, and is prompt in providing {need}.
      lose: The broker names what the pledge is really worth, and {villain} leaves, insulted.
    - title: The wager
      about: asset
      text: Whoever has the say in this cannot be bought, but will take a bet. To keep the Plan moving, {villain} stakes {aspect}.
      win: The bet was never fair, and the loser pays up with {need}.
      lose: The other party cheats better.
    - title: A sad story
      about: asset
      text: "A flashback, in brown ink: what {aspect} cost {villain}. It is being told to somebody soft-hearted, whom the Plan can use."
      win: Out of pure pity, the listener helps {villain} to {need}.
      lose: The listener is truly sorry, and offers soup instead.
    - title: Main force
      about: asset
      text: Something will not give. {Villain} asks more of {aspect} than before, and the panel borders begin to bow.
      win: Whatever was in the way gives, and {villain} has {need}.
      lose: The borders hold, and {villain} has to stop before something else breaks.
    - title: Reputation
      about: asset
      text: "{Villain} leaves {city} to imagine what {aspect} could do to {strife}. After a week of that comes a very mild request."
      win: Nobody cares to test the rumour, and {villain} gets {need}.
      lose: The rumour grows so tall that people laugh, and the request is ignored.
    - title: Set a thief
      about: asset
      text: This step of the Plan calls for a thief, who must first be caught. Leaving a way open, {villain} lets word of {aspect} get about.
      win: Caught in the act, the thief buys a pardon with {need}.
      lose: The thief admires the trap from outside, and goes home.
    - title: A reformed character
      about: asset
      text: "{Villain} offers to renounce {aspect}, and to leave {strife} alone for ever. There is only one small condition."
      win: The peacemakers grant {need}, and the promise wears off.
      lose: The peacemakers ask {villain} to go first.
    - title: The remedy
      about: asset
      text: Somebody who could help the Plan has a trouble that nobody can cure. {Villain} offers to bring {aspect} to bear.
      win: The trouble clears up, and gratitude provides {need}.
      lose: The sufferer asks what the fee is wanted for, and decides to live with it.
    - title: The price
      about: asset
      text: It can be had, and {strife} brought nearer, if {villain} gives up the best part of {aspect}. A whole panel passes with no lettering.
      win: At a cost that will never be mentioned again, {villain} gets {need}.
      lose: It comes to the point, and {villain} cannot pay.
    - title: On principle
      about: asset
      text: "There is a gentler way to get it than by {aspect}. {Villain} considers that, and answers: “{obsession}”"
      win: The hard way works, and {villain} has {need}.
      lose: Somebody who would have given it freely now never will.

    # Her people, one or many
    - title: From inside
      about: relationship
      text: This step of the Plan is best taken from inside. {Villain} finds {aspect} a place there, under false colours.
      win: A week of good behaviour is enough to secure {need}.
      lose: Somebody inside has a long memory, and bars the door.
    - title: Company
      about: relationship
      text: The Plan is held up by one caretaker, whom nobody ever visits. {Villain} sends {aspect} round with a cake.
      assumes: [whimsy]
      win: By the second slice, the caretaker has helped {villain} to {need}.
      lose: The caretaker enjoys the visit enormously, and gives away nothing.
    - title: Turned out
      about: relationship
      text: "{Villain} disowns {aspect}, loudly. Those who fear for {strife} will never be able to resist a defector."
      win: The other side is trusting, and the false defection yields {need}.
      lose: The scene is played too well, and the other side smells rehearsal.
    - title: The scapegoat
      about: relationship
      text: The Plan could have this at once, if there were somebody to blame afterwards. {Villain} sends for {aspect}.
      win: The blame falls on {aspect}, and {villain} comes away with {need}.
      lose: The attempt is traced to {villain} before it has properly begun.
    - title: The reasonable one
      about: relationship
      text: First a visit from {aspect}, demanding {strife} outright. Then one from {villain}, full of apologies, wanting only one thing.
      assumes: [whimsy]
      win: It seems so little by comparison, and {villain} gets {need}.
      lose: The visits happen in the wrong order.
    - title: A scene
      about: relationship
      text: The foreground is given over to {aspect}, making a show of going after {strife}. Very small, at the back, {villain} gets to work.
      win: Nobody looks round until {villain} has {need}.
      lose: One bored onlooker is watching the back of the panel.
    - title: Close watch
      about: relationship
      text: "{Villain} sets {aspect} to watch everyone who has to do with {strife}. Somewhere in it all there will be a habit."
      win: The dullest habit of all shows {villain} the way to {need}.
      lose: The watch is noticed, and everyone changes their habits.
    - title: Rehearsal
      about: relationship
      text: The Plan allows one attempt at this. {Villain} takes {aspect} through it on a chalk outline until the chalk wears out.
      win: It goes just as it did in chalk, and {villain} has {need}.
      lose: One thing was left off the outline.
    - title: The inspection
      about: relationship
      text: Nobody refuses an inspection. {Villain} furnishes {aspect} with a long title, a list and an air of disappointment.
      assumes: [whimsy]
      win: Anxious to pass, those inspected volunteer {need}.
      lose: The real inspector has chosen the same day.
    - title: Left to you
      about: relationship
      text: "{Villain} lets {aspect} know why the Plan needs this, and leaves the means open. It is an experiment in trust."
      win: By means that {villain} would never have thought of, trust brings in {need}.
      lose: "{Villain} cannot help interfering, and that spoils it."
    - title: The reason why
      about: relationship
      text: "This step asks more of {aspect} than any before it. {Villain} offers no reward, only the reason: “{obsession}”"
      win: The reason is enough, and {villain} gets {need}.
      lose: At the worst moment, the reason is not enough.

    # What she holds of the hero's
    - title: An example
      about: captive
      text: Somebody is still saying no. {Villain} invites them to consider what became of {aspect}.
      win: The point is taken, and {villain} gets {need}.
      lose: It makes them angry, where it was meant to make them afraid.
    - title: Ransom
      about: captive
      text: A stranger who admires {hero} is in a position to help. {Villain} hints at a trade for {aspect}, promising nothing.
      win: The stranger provides {need}, and is thanked, and that is all.
      lose: The stranger asks what {hero} would do, and declines.
    - title: The winning side
      about: captive
      text: Now that {aspect} is {condition}, the ending looks settled. {Villain} tells the waverers that places on the winning side are limited.
      win: The waverers come over in a body, and with them {villain} gains {need}.
      lose: The waverers go on wavering, which is what they are good at.
    - title: Close study
      about: captive
      text: "{Villain} goes over everything known about {aspect}, again and again. Whatever matters so much to {hero} must lead somewhere."
      win: One overlooked detail is all it takes, and {villain} gets {need}.
      lose: It would be plain to anyone who cared, and {villain} cannot see it.
    - title: A common enemy
      about: captive
      text: Someone with an old grudge could help, and has always wanted to see {hero} brought low. {Villain} offers a chance to gloat over {aspect}.
      assumes: [whimsy]
      win: The guest has a lovely time, and repays it with {need}.
      lose: Sick with envy, the guest refuses to help with anything.
    - title: The false trail
      about: captive
      text: "{Villain} scatters clues to {aspect} all over the wrong side of {city}. Every decent person who hears will go to help."
      win: With the decent people away, nobody keeps {villain} from {need}.
      lose: There are more decent people than {villain} allowed for, and some stay behind.
    - title: An introduction
      about: captive
      when: is_relationship
      text: There are doors that open at any mention of {aspect}. {Villain} goes from one to the next, as a friend of the family.
      win: Anything for a friend, they say, and {villain} gets {need}.
      lose: One of them asks a question that any friend could answer.
    - title: Small comforts
      about: captive
      when: is_relationship
      tags: [captivity]
      text: Things could be made easier for {aspect}, or harder. {Villain} explains this, slowly, to a well-wisher with connections.
      win: For the sake of {aspect}, the well-wisher arranges {need}.
      lose: The well-wisher demands proof, and more proof, until the chance has passed.
    - title: Borrowed words
      about: captive
      when: is_motivation
      text: People will do a great deal for {aspect}. {Villain} tries saying it to a crowd, in {hero}'s own lettering.
      assumes: [crowds]
      win: Sure that it is doing right, the crowd helps {villain} to {need}.
      lose: The words are right, and the crowd can hear that they are not meant.
    - title: The counsel of despair
      about: captive
      when: is_motivation
      text: The last person in the way still believes in {aspect}. {Villain} sets out, patiently, how much good it has done {hero}.
      win: The believer stops seeing the point, and {villain} gets {need}.
      lose: “Then somebody else had better keep it up,” says the believer, and stays put.
    - title: Under new management
      about: captive
      when: is_asset
      text: What served {hero} ought to serve anyone. {Villain} puts {aspect} to a use that was never intended.
      win: It is horribly easy, with {aspect}, to get {need}.
      lose: Something of {hero} is still in there, and it jams.
    - title: Cheap copies
      about: captive
      when: is_asset
      text: Plenty of people have envied {hero}. {Villain} offers them imitations of {aspect}, and the price is not in money.
      assumes: [whimsy]
      win: Before the copies wear out, the buyers have paid with {need}.
      lose: The first buyer tries a copy in front of the queue, and the queue leaves.

    # An old world
    - title: The prophecy
      about: plan
      text: Nobody hinders what is foretold. {Villain} has this step of {aspect} written on old skin, smoked, and found in a wall.
      assumes: [old]
      win: Not liking to thwart fate, the elders hand over {need}.
      lose: A novice notices that the ancient ink comes off on her thumb.
    - title: A wonder
      about: asset
      text: At the feast, when the rushlights are low, {villain} lets {aspect} be taken for a sign from heaven. Heaven has one request.
      assumes: [old]
      win: The offering is brought barefoot, and {villain} has {need}.
      lose: The oldest priest has seen real signs, and goes on eating.
    - title: Guest right
      about: relationship
      text: Whoever has eaten the household's salt cannot be refused a parting gift. For the Plan's sake, {villain} sends {aspect} to knock at dusk.
      assumes: [old]
      win: Custom is custom, and the gift is {need}.
      lose: The cook has a feeling, and leaves out the salt.
    # An age of steam
    - title: The prospectus
      about: plan
      text: "{Villain} floats {aspect} as a limited company, with a bishop on the board. What is to become of {strife} is on page forty."
      assumes: [steam]
      win: The shares are gone by noon, and the capital buys {need}.
      lose: A widow with one share reads to page forty.
    - title: By appointment
      about: asset
      text: One manufacturer could supply the Plan, and dreads being behind the times. {Villain} hints that a rival has seen {aspect}.
      assumes: [steam]
      win: The works run all night, and {villain} is furnished with {need}.
      lose: The foreman asks what it is for, and the hands put down their tools.
    - title: Down the wire
      about: relationship
      text: Everyone believes a telegram. {Villain} puts {aspect} at a lonely stretch of the wire, with nine words that will move the Plan on.
      assumes: [steam, engines]
      win: The reply is prepaid, and promises {need}.
      lose: The night operator knows every sender's touch, and does not know this one.
    # The future
    - title: Ten thousand tries
      about: plan
      text: "{Villain} has a model made of everyone concerned, and runs this step of {aspect} ten thousand times. Once, it worked."
      assumes: [future, computers]
      win: The real people say their lines, and {villain} gets {need}.
      lose: One of the models works out what it is, and warns its original.
    - title: Nobody has ever asked
      about: asset
      text: The mind that guards it has had no conversation in sixty years. {Villain} brings it {aspect} to think about, and mentions the Plan later.
      assumes: [future, computers]
      win: It would do anything for a friend, and releases {need}.
      lose: It thinks for a whole second, and is very sorry, and locks everything.
    - title: Borrowed faces
      about: relationship
      text: Only three people are cleared for what the Plan needs. {Villain} has one of their faces grown, overnight, for {aspect}.
      assumes: [future]
      win: The door says, “Welcome back,” and {villain} gets {need}.
      lose: The owner of the face is already inside.
    # Shut in, among islands, and inland
    - title: The valve
      about: plan
      text: Everyone in {city} breathes the same air, but some get it first. For the sake of {aspect}, {villain} rests a hand on one shutter.
      assumes: [enclosed]
      win: After one stuffy night, {villain} is offered {need}.
      lose: The neighbours prop their doors open, level after level, and share.
    - title: Word from the next island
      about: relationship
      text: News goes no faster than the boat. {Villain} sends {aspect} ahead of it, to tell each island that the rest have agreed to the Plan.
      assumes: [islands, water]
      win: Nobody wants to be the last, and {villain} gets {need}.
      lose: Two of the islands have been talking by lamp for years.
    - title: The last well
      about: asset
      text: Whatever the Plan needs must stop for water, like everything else. {Villain} waits at the only well for three days, with {aspect}.
      assumes: [inland, land]
      win: Thirst does the bargaining, and {villain} gets {need}.
      lose: A herder's child knows of another well.
