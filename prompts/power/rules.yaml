# Rules, each taught the first time it matters; hints; and the GM's reasons.
game: power
words:
  power.rule.struggle: Every story has a Struggle, two good things that your hero cannot both have. At the end, the cards will show which you chose.
  power.rule.aspects: A hero is three to six aspects, the things that matter most. You need something that you have, something that you live by, and someone. Enter takes any suggestion.
  power.rule.origin: Four questions about how it began. Skip any that you would rather find out in play.
  power.rule.plot: Now the Plan. You know it from the start, but the comic lets it out a part at a time.
  power.rule.bench: Aspects come back as you left them, with their Suffering wiped. One that you bench waits for a later story.
  power.rule.directing: Set the scene. Take both suggestions and the GM opens it for you.
  power.rule.thought: A thought balloon is for the reader alone. /think adds one at any time.
  power.rule.write: Skip a panel and the rest of this fight is drawn for you. The move menu can still write any of them.
  power.rule.pace: At this pace, each fight fills two spaces of the Story Arc.
  power.rule.strife: The villain will come for one aspect above all. That is your strife aspect.
  power.rule.goal:
    - text: In about {count} scenes, this ends in one of three ways. You break the villain's Plan, by winning four fights. Or {villain} takes {strife} and changes {strife.them} for good. Or you win {strife.them} back, and {villain} gets away.
      when: not is_motto
    - text: In about {count} scenes, this ends in one of three ways. You break the villain's Plan, by winning four fights. Or {villain} makes you give up {strife} for good. Or you find your way back to those words, and {villain} gets away.
      when: is_motto
  power.rule.splash: The comic opens on your strife aspect, which the villain is after. Once shown it is Primed, or in the story.
  power.rule.ladder: "An aspect suffers by steps: Primed, Risked, Threatened, Imperiled, and then Devastated, when the villain takes it captive. Each step earns you more cards than the last."
  power.rule.enrichment: In your own scenes, letting an aspect suffer draws cards, and easing it a step costs them.
  power.rule.second.splash: There is room to Prime a second aspect. Only a Primed one can later earn you cards, by suffering.
  power.rule.second: A second aspect changes too, but the GM's card will count 2 higher when the stakes are decided.
  power.rule.penalty: With two aspects in a scene, the card played against it counts 2 higher.
  power.rule.risk: The stakes are the two ways that this can end. Risk a high card to get yours, or a low one to lose the scene and gain a card for the fights ahead. Aces are high, and wild cards higher.
  power.rule.tie: On a tie both sides want more, and risk another card. The loser keeps all of them.
  power.rule.meanwhile: The villain has scenes too. You speak for whoever stands in the way, and the GM's card is played against the top of her deck.
  power.rule.losing: Expect to lose the first fights, since she has more cards than you. Each loss fills the Story Arc, a track of five spaces that strips her advantages one by one. Yielding early is no disgrace.
  power.rule.ready: You draw 2 cards for a fight, plus 1, 2 or 3 for each aspect that is Risked, Threatened or Imperiled. Then you keep 7.
  power.rule.open: Any card opens a fight. A low one from your longest suit leaves you room to climb.
  power.rule.respond: "Answer or yield. Escalate: a higher card of her suit. Cancel: the same card. Change style: any two cards of one other suit."
  power.rule.change: To change style you play the lower card and discard the higher, and the top card of that suit must then be yours.
  power.rule.assess: Before each answer you may let one aspect suffer, to draw cards.
  power.rule.style: This shapes the panel that is drawn for you, and never the cards.
  power.rule.choosing: Since the Hero's Call, you choose which cards you lose.
  power.rule.victor: The victor makes one of the loser's aspects suffer, and steals cards. Hurt the Plan four times and you win, but the fourth must wait until the Story Arc is full. It can never be eased below where you leave it.
  power.rule.vanquished: The victor makes one of the loser's aspects suffer, and steals cards. You draw back all but one.
  power.rule.why: Why did she play that way? Type /why.
  power.rule.plan: Each time the Plan is hurt worse than before, another of its four parts comes out.
  power.rule.captive: That aspect is her captive now, and she draws more cards for it. But your 2s are wild, then 3s and 4s with each further loss. Once the Story Arc is full, winning a fight can bring a captive back.
  power.rule.captive.strife: She has what the Plan needs, but it is not over. Once the Story Arc is full, you can fight to get it back. Each aspect that she holds makes another rank of your low cards wild, 2s first.
  power.rule.pressed: "A captive sinks through Overcome and Beaten to Undone. Then a late win lets her Transform it, which changes it for good."
  power.rule.finale: This is the turn of the story, and about half is still to come. From here, winning a fight can Redeem a captive, which brings it back, or break an Imperiled Plan. You will be told when a fight can be the last.
  power.rule.rescue: You can Redeem your strife aspect only while the Plan is Threatened or worse. After that, the first fight that you lose ends the story, and the villain gets away.
  power.rule.redeemed: A Redeemed aspect comes back Primed and can never be taken again, but something about it must change.
  power.rule.letters: The comic closes with two letters. You write the fan's. The pundit counts how often you let each side of the Struggle suffer, and says that you chose the other.

  power.hint: "{words}. {reason}"
  power.hint.elsewhere: "Undo, and look for this: {words}."
  power.hint.open: It leaves you the most answers.
  power.hint.escalate: It costs one card and keeps the rest of your hand useful.
  power.hint.cancel: It costs one card, and you take one of hers in its place.
  power.hint.change: It is the best of what you have, though it costs two.
  power.hint.open.wild: It spends a wild card, and leaves her very few answers.
  power.hint.escalate.wild: It spends a wild card, and leaves her very few answers.
  power.hint.cancel.wild: It spends a wild card, but it undoes her play and leaves her a card short.
  power.hint.change.wild: It spends two wild cards, but nothing cheaper will do.
  power.hint.raise: Aspects in play are where your cards come from.
  power.hint.raise.grave: It is a last resort. You have no answer, and the story could end on this fight.
  power.hint.ease: Every step down is one more fight that she has to win.
  power.hint.feature: Save your Suffering for the fights.
  power.hint.ready: It is cheap now, and pays in every fight after this.
  power.hint.target: Only hurting the Plan wins the story. Anything else weakens her hand.
  power.hint.redeem: Bring it home while you can.
  power.hint.relieve: It buys time.
  power.hint.risk: Your low cards are no loss, and losing gains you hers.
  power.hint.shed: Low cards answer least.
  power.hint.pass: Nothing here is worth its price yet.
  power.hint.yield:
    - {text: "The Arc will move your way. Keep your strength for later.", when: not is_late}
    - {text: "More cards would cost more than this fight is worth.", when: is_late}

  power.why.only: "{names}: she had no other answer."
  power.why.cancel: "{names}: a cancel costs her nothing, because it takes a card from you."
  power.why.corner: "{names}: from the size of your hand and the cards she saw you take, she thought you might have no answer."
  power.why.thrift: "{names}: enough for now, with her better cards kept back."
  power.why.turn: "{names}: worth two cards, to move the fight to a suit that served her."
  power.why.stuck: "{names}: she had no answer, and assessed to find one."
  power.why.stock: "{names}: she had an answer, but wanted more cards in hand for a long fight."
  power.why.prime: "{names}: she needed no cards, so she brought it into the story for later."
  power.why.rest: "{names}: she had cards to spare, and eased it so as to draw on it again."
  power.why.press: "{names}: it must be Undone before she can Transform it, so she presses at every chance."
  power.why.beaten: She yielded because she had no answer left.
  power.why.strife: "{names}: it is what the Plan needs, and it steals one card more."
  power.why.capture: "{names}: a captive feeds her hand for the rest of the story."
  power.why.drain: "{names}: each step she forces is cards that you can no longer draw from it."
  power.why.rash: "{names}: the villain was showing off, and did not stop to think."
  power.why.proud: She yielded though she could have assessed. The villain would rather leave than be seen to struggle.
  power.why.mercy: "{names}: she could have gone for your strife aspect, and the villain held back."
