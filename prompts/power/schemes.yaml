# Openings for the villain's enrichment scenes. Each is a different method of getting {need}, which has just been
# named and may be a thing, a person, a place, knowledge or time. `win` is the villain's stakes, `lose` the opposition's.
game: power
tables:
  power.schemes:
    # The Plan
    - title: A share
      about: plan
      text: One official could arrange it, and has never taken a bribe. {Villain} offers something larger, a share in {aspect}.
      win: The official turns out to have a price, and {villain} gets {need}.
      lose: The official asks to have that offer in writing, and talks end there.
    - title: Signed and sealed
      about: plan
      text: An order from the very top would do it. A forger, told as little as possible about {aspect}, is on the ninth draft.
      win: Nobody dares to query the order, and {villain} gets {need}.
      lose: The order is correctly spelt, which the real ones never are.
    - title: The long wait
      about: plan
      text: Six panels, all alike. Sooner or later somebody will be careless, and {villain} has left room in {aspect} for later.
      win: In the seventh panel somebody is careless, and {villain} has {need}.
      lose: The seventh panel is the same as the sixth, and the chance has gone.
    - title: An old favour
      about: plan
      text: Long before {aspect}, {villain} did somebody a good turn. That somebody has since risen in the world, and had hoped it was forgotten.
      win: The debt is paid in full, and {villain} has {need}.
      lose: The debtor would sooner be called ungrateful, and says so.
    - title: Proper channels
      about: plan
      text: It turns out that one can simply apply. Under “Purpose”, {villain} gives a very dull description of {aspect}.
      win: The application is approved unread, and {villain} is granted {need}.
      lose: A junior clerk reads to the end, and sends it back with questions.
    - title: Forty errands
      about: plan
      text: "{Villain} cuts the job into forty harmless errands. No one of them looks anything like {aspect}."
      win: Forty people do nothing wrong, and {villain} ends up with {need}.
      lose: Number twelve gets talking to number thirty, and both go home.
    - title: The whole truth
      about: plan
      text: The person in the way has seen through every lie so far. {Villain} tries explaining {aspect}, truthfully, from the beginning.
      win: It makes a dreadful kind of sense, and the convert supplies {need}.
      lose: The listener asks, “And then what?”, and there is no next page.
    - title: Expert opinion
      about: plan
      text: "{Villain} shows a vain old scholar one corner of {aspect}, remarking that the next step is, of course, impossible."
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
      text: The groundwork for {aspect} has turned up a secret about somebody useful. {Villain} sends them the first half of it.
      win: The second half is never told, and {villain} gets {need}.
      lose: The victim confesses to everybody, and is no further use.
    - title: A good cause
      about: plan
      text: Under a kinder name, {aspect} could pass for a charity. {Villain} launches an appeal, and all the best people come.
      win: "{City} gives generously, and the proceeds run to {need}."
      lose: Somebody at the back asks to see the accounts, and the appeal folds.

    # One of her Assets
    - title: A demonstration
      about: asset
      text: The people who could arrange it think that {villain} is all talk. They are given one panel's acquaintance with {aspect}.
      win: By the next panel they are falling over themselves to offer {need}.
      lose: They are terrified, and they still say no.
    - title: Security
      about: asset
      text: There is a broker who can get anything, but never on trust. Asked for security, {villain} pledges {aspect}.
      win: The broker takes the pledge, and is prompt in providing {need}.
      lose: The broker names what the pledge is really worth, and {villain} leaves, insulted.
    - title: The wager
      about: asset
      text: Somebody who cannot be bought can never resist a bet. {Villain} proposes a small one, on the subject of {aspect}.
      win: The bet was never fair, and the loser pays up with {need}.
      lose: The other party cheats better.
    - title: A sad story
      about: asset
      text: A flashback, in brown ink, shows what {villain} went through for {aspect}. It is being told to somebody soft-hearted and well placed.
      win: Out of pure pity, the listener helps {villain} to {need}.
      lose: The listener is truly sorry, and offers soup instead.
    - title: Main force
      about: asset
      text: No cleverness this time. {Villain} asks more of {aspect} than ever before, and the panel borders begin to bow.
      win: Whatever was in the way gives, and {villain} has {need}.
      lose: The borders hold, and {villain} has to stop before something else breaks.
    - title: Reputation
      about: asset
      text: "{Villain} starts a rumour about {aspect}, leaving {city} to improve on it for a week. Then comes a very mild request."
      win: Nobody cares to test the rumour, and {villain} gets {need}.
      lose: The rumour grows so tall that people laugh, and the request is ignored.
    - title: Set a thief
      about: asset
      text: The best thief in {city} could manage it, but works for nobody. Leaving a door ajar, {villain} lets word of {aspect} get about.
      win: Caught in the act, the thief buys a pardon with {need}.
      lose: The thief admires the trap from outside, and shuts the door.
    - title: A reformed character
      about: asset
      text: With every sign of remorse, {villain} offers to renounce {aspect} for ever. There is only one small condition.
      win: The peacemakers grant {need}, and the remorse wears off.
      lose: The peacemakers ask {villain} to go first.
    - title: The remedy
      about: asset
      text: Somebody influential has a trouble that nobody can cure. Having caused it, {villain} knows just how to bring {aspect} to bear.
      win: The trouble clears up, and gratitude provides {need}.
      lose: The sufferer notices when the trouble began, and decides to live with it.
    - title: The price
      about: asset
      text: It can be had, says the go-between, for whatever {villain} loves best about {aspect}. A whole panel passes with no lettering.
      win: At a cost that will never be mentioned again, {villain} gets {need}.
      lose: It comes to the point, and {villain} cannot pay.

    # Her people, one or many
    - title: Excellent references
      about: relationship
      text: This is best done from inside. {Villain} writes glowing references for {aspect}, in three different styles.
      win: A week of model employment is enough to secure {need}.
      lose: Somebody takes up the references.
    - title: Company
      about: relationship
      text: It all depends on one caretaker, whom nobody ever visits. {Villain} sends {aspect} round with a cake.
      win: By the second slice, the caretaker has helped {villain} to {need}.
      lose: The caretaker enjoys the visit enormously, and gives away nothing.
    - title: Turned out
      about: relationship
      text: "{Villain} disowns {aspect}, loudly and in public. The other side can never resist a defector."
      win: The other side is trusting, and the false defection yields {need}.
      lose: The scene is played too well, and the other side smells rehearsal.
    - title: The scapegoat
      about: relationship
      text: It could be done at once, if there were somebody to blame afterwards. With unusual kindness, {villain} sends for {aspect}.
      win: The blame falls on {aspect}, and {villain} comes away with {need}.
      lose: The attempt is traced to {villain} before it has properly begun.
    - title: The reasonable one
      about: relationship
      text: First a visit from {aspect}, with outrageous demands. Then one from {villain}, full of apologies, wanting only one thing.
      win: It seems so little by comparison, and {villain} gets {need}.
      lose: The visits happen in the wrong order.
    - title: A scene
      about: relationship
      text: The foreground is given over to {aspect}, making the scene of a lifetime. Very small, at the back of the panel, {villain} gets to work.
      win: Nobody looks round until {villain} has {need}.
      lose: One bored onlooker is watching the back of the panel.
    - title: Close watch
      about: relationship
      text: "{Villain} sets {aspect} to watch everyone concerned, and to report everything, however dull. Somewhere in it there will be a habit."
      win: Page ninety of the report shows {villain} the way to {need}.
      lose: The watch is noticed, and everyone changes their habits.
    - title: Clockwork
      about: relationship
      text: It will take three locked doors and four minutes. {Villain} drills {aspect} on a chalk outline until the chalk wears out.
      win: The job runs to the second, and {villain} has {need}.
      lose: There is a fourth door.
    - title: The inspection
      about: relationship
      text: Nobody refuses an inspection. {Villain} furnishes {aspect} with a long title, a list and an air of disappointment.
      win: Anxious to pass, those inspected volunteer {need}.
      lose: The real inspector has chosen the same day.
    - title: Left to you
      about: relationship
      text: For once there are no orders. Trying the experiment of trust, {villain} leaves the whole matter to {aspect}.
      win: By means that {villain} would never have thought of, trust brings in {need}.
      lose: "{Villain} cannot help interfering, and that spoils it."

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
      text: Another villain could help, and has always wanted to see {hero} brought low. {Villain} offers a chance to gloat over {aspect}.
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
      win: Before the copies wear out, the buyers have paid with {need}.
      lose: The first buyer tries a copy in front of the queue, and the queue leaves.
