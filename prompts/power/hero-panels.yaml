# The hero's stock panels, each made from one of their own moves or aspects.
# A panel shows what is tried. Only a cancel shows a result: the foe's last move is stopped.
game: power
tables:
  # A signature move, with seven words more at most.
  power.panel.move:
    - "{Hero} {move}."
    - "Holding nothing back, {hero} {move}."
    - "No caption. {Hero} {move}."
    - "The page turns, and {hero} {move}."
    - "Between one panel and the next, {hero} {move}."
    - "{Hero} {move}. The artist takes trouble over it."
    - "With no time to be clever, {hero} {move}."
    - "In the thick of it, {hero} {move}."
    - "Ready or not, {hero} {move}."
    - "{Hero} {move}. This one is for the cover."
    - "Drawn in five lines: {hero} {move}."
    - "The background drops away. {Hero} {move}."
    - "Leaving the cost for later, {hero} {move}."
    - "Half out of the frame, {hero} {move}."
    - "{Hero} {move}. The letterer is lost for words."
    - "Since somebody has to, {hero} {move}."
    - "In the only colour on the page, {hero} {move}."
    - "There may be wiser courses. {Hero} {move}."
    - "Without ceremony, {hero} {move}."
    - "{Hero} {move}. It is harder than it looks."
    - "A tall panel, barely wide enough. {Hero} {move}."
    - {when: not is_disaster, text: "Whatever {foe} expected, {hero} {move}."}
    - {when: not is_disaster, text: "Making sure that {foe} notices, {hero} {move}."}
    - {when: not is_disaster, text: "By way of argument, {hero} {move}."}
    - {when: not is_cancel, text: "Very small, in a very large panel, {hero} {move}."}
    - {when: not is_cancel, text: "{Hero} {move}. Now to see if it takes."}
    - {when: not is_cancel, text: "Over three slow panels, {hero} {move}."}
    - {when: not is_cancel, text: "First things first: {hero} {move}."}
    - {when: not is_cancel, text: "On little more than a guess, {hero} {move}."}
    - {when: not is_cancel, text: "Look in the corner, where {hero} {move}."}
    - {when: not is_cancel, text: "{Hero} {move}. The next panel is anybody's."}
    - {when: not is_cancel, text: "Playing for time, {hero} {move}."}
    - {when: not is_cancel, text: "One panel to think. Then {hero} {move}."}
    - {when: not is_cancel, text: "Before the doubts can catch up, {hero} {move}."}
    - {when: not is_cancel, text: "While the caption is still explaining, {hero} {move}."}
    - {when: [not is_cancel, not is_disaster], text: "{Hero} {move}. Over to {foe}."}
    - {when: [not is_cancel, not is_disaster], text: "To see what {foe} will do, {hero} {move}."}
    - {when: [not is_cancel, not is_quarrel], text: "Something like a gap opens, and {hero} {move}."}
    - {when: [not is_cancel, not is_quarrel], text: "Squarely in the path of {foe}, {hero} {move}."}
    - {when: [not is_cancel, not is_quarrel], text: "The panels tilt. Down the slope, {hero} {move}."}
    - {when: [not is_cancel, not is_quarrel], text: "Far too close to {foe}, {hero} {move}."}
    - {when: [not is_cancel, not is_disaster, not is_quarrel], text: "Having given {foe} fair warning, {hero} {move}."}
    - {when: is_cancel, weight: 4, text: "{Hero} {move}, and that is that."}
    - {when: is_cancel, weight: 4, text: "Not this time. {Hero} {move}."}
    - {when: is_cancel, weight: 4, text: "{Hero} {move}. The last panel comes to nothing."}
    - {when: is_cancel, weight: 4, text: "With no margin left at all, {hero} {move}."}
    - {when: is_cancel, weight: 4, text: "{Hero} {move}, stopping {foe} short."}
    - {when: is_cancel, weight: 4, text: "There is an answer to that: {hero} {move}."}
    - {when: is_cancel, weight: 4, text: "{Hero} {move}. The page skips a beat."}
    - {when: is_cancel, weight: 4, text: "It gets no further, because {hero} {move}."}
    - {when: is_cancel, weight: 4, text: "{Hero} {move}. The caption had spoken too soon."}
    - {when: is_cancel, weight: 4, text: "Everything halts at the gutter, where {hero} {move}."}
    - {when: [is_cancel, not is_quarrel], weight: 4, text: "{Hero} {move}. A sound effect ends halfway through."}
    - {when: [is_cancel, not is_quarrel], weight: 4, text: "{Hero} {move}, and the speed lines go slack."}
    - {when: [is_cancel, not is_disaster], weight: 4, text: "{Hero} {move}. So much for {foe}'s point."}
    - {when: [is_cancel, not is_disaster], weight: 4, text: "{Hero} {move}, leaving {foe} without a reply."}
  # A Power of any kind. It may be plural, and no weapon at all.
  power.panel.gift:
    - "{Hero} meets {foe} with {aspect}, and nothing else."
    - "One whole panel is given over to {aspect}."
    - "The colourist has been saving a shade for {aspect}."
    - "{Hero} stops being careful with {aspect}."
    - "No instructions came with {aspect}. {Hero} improvises."
    - "{Hero} brings {aspect} to bear on one small detail."
    - "The panel border bulges, making room for {aspect}."
    - "Of all the things to try against {foe}: {aspect}."
    - "{Hero} trusts to {aspect}, there being no time to check."
    - "Three panels, each closer, of {hero} at work with {aspect}."
    - "{Hero} spends tomorrow's share of {aspect} today."
    - "The ink runs thin wherever {hero} uses {aspect}."
    - {when: not is_disaster, text: "{Hero} lets {foe} see what is really meant by {aspect}."}
    - {when: not is_disaster, text: "{Hero} offers {foe} a demonstration of {aspect}, free of charge."}
    - {when: not is_disaster, text: "Whatever {foe} has heard about {aspect}, {hero} means to improve on it."}
    - {when: not is_cancel, text: "{Hero} starts with the least possible amount of {aspect}."}
    - {when: not is_cancel, text: "Somewhere in all this is a use for {aspect}. {Hero} looks."}
    - {when: not is_cancel, text: "{Hero} asks more of {aspect} than is strictly reasonable."}
    - {when: not is_cancel, text: "An inset, stamp-sized: the first sign of {aspect}."}
    - {when: not is_cancel, text: "With {aspect}, {hero} goes looking for the limits of {foe}."}
    - {when: not is_cancel, text: "{Hero} holds {aspect} in reserve until the very last panel."}
    - {when: not is_cancel, text: "A diagram of {aspect}, with arrows. {Hero} departs from it."}
    - {when: not is_cancel, text: "{Hero} keeps on with {aspect}, patiently, right across the spread."}
    - {when: not is_cancel, text: "{Hero} tries {aspect} on the root of the trouble."}
    - {when: [not is_cancel, not is_disaster], text: "{Hero} makes a show of {aspect}, to draw {foe}'s attention."}
    - {when: [not is_cancel, not is_disaster], text: "{Hero} tries {aspect} on the side that {foe} is not watching."}
    - {when: [not is_cancel, not is_disaster], text: "Through {aspect}, {hero} tries to leave {foe} a way out."}
    - {when: is_cancel, weight: 4, text: "{Foe} gets as far as {aspect}, and no further."}
    - {when: is_cancel, weight: 4, text: "With {aspect}, {hero} unpicks the last panel, line by line."}
    - {when: is_cancel, weight: 4, text: "For once, a problem exactly the shape of {aspect}. Solved."}
    - {when: is_cancel, weight: 4, text: "One touch of {aspect}, well placed, and the whole attempt stalls."}
    - {when: is_cancel, weight: 4, text: "The worst is already pencilled. With {aspect}, {hero} rubs it out."}
    - {when: is_cancel, weight: 4, text: "It takes every scrap of {aspect}, but {hero} stops it."}
    - {when: is_cancel, weight: 4, text: "A sudden white panel: {hero}, {aspect}, and no harm done."}
    - {when: [is_cancel, not is_disaster], weight: 4, text: "{Foe} has allowed for everything except {aspect}."}
    - {when: [is_cancel, not is_disaster], weight: 4, text: "Having let {foe} commit, {hero} spoils it all with {aspect}."}
  # An Origin's relic or place, or a job or standing. It need not be here.
  power.panel.token:
    - "{Hero} puts a lesson from {aspect} to unlikely use."
    - "Behind {hero}, faint as a watermark: {aspect}."
    - "{Hero} draws on {aspect}, hoping that the credit is good."
    - "Take away the heroics, and there is still {aspect}. {Hero} starts there."
    - "{Hero} tries to be worthy of {aspect}, at short notice."
    - "Two panels, composed alike: {aspect}, and {hero} facing {foe}."
    - "With {aspect} for a fixed point, {hero} takes a bearing."
    - "{Hero} handles this as a matter arising from {aspect}."
    - {when: not is_disaster, text: "{Hero} gives {foe} cause to take {aspect} seriously."}
    - {when: not is_disaster, text: "{Foe} sees only {hero}. The reader is shown {aspect} as well."}
    - {when: not is_cancel, text: "A footnote refers the reader to {aspect}. {Hero} needs no reminding."}
    - {when: not is_cancel, text: "{Hero} ransacks the thought of {aspect} for anything useful."}
    - {when: not is_cancel, text: "Something here rhymes with {aspect}. {Hero} follows the rhyme."}
    - {when: not is_cancel, text: "Measured against {aspect}, how big is this? {Hero} decides to find out."}
    - {when: not is_cancel, text: "It is a long way from {aspect} to this. {Hero} goes further."}
    - {when: [not is_cancel, not is_disaster], text: "{Hero} tries the authority of {aspect} on {foe}."}
    - {when: is_cancel, weight: 4, text: "Thanks to {aspect}, {hero} knows just where to stop this."}
    - {when: is_cancel, weight: 4, text: "Anchored by {aspect}, {hero} cannot be shifted. The attempt is wasted."}
    - {when: is_cancel, weight: 4, text: "One detail of {aspect} comes to mind, and it is enough."}
    - {when: is_cancel, weight: 4, text: "An inset of {aspect} lands across {foe}'s panel, blotting it out."}
    - {when: is_cancel, weight: 4, text: "For the sake of {aspect}, {hero} puts a stop to that."}
    - {when: [is_cancel, not is_disaster], weight: 4, text: "{Foe} has reckoned without {aspect}, and the sum comes out wrong."}
  # A motto, which arrives in quotation marks.
  power.panel.creed:
    - "{Aspect}. {Hero} will not be moved from it."
    - "The caption says only {aspect}. {Hero} does the rest."
    - "Anyone can say {aspect}. {Hero} sets about the other part."
    - "Lettered the whole width of the page, behind {hero}: {aspect}."
    - "With everything else in doubt, {hero} acts on {aspect}."
    - "{Aspect}. It does not add “when convenient”."
    - "{Hero} chooses this moment to take {aspect} literally."
    - "The sensible course and {aspect} part company here. {Hero} follows the motto."
    - {when: not is_disaster, text: "{Hero} invites {foe} to find the flaw in {aspect}."}
    - {when: not is_disaster, text: "{Aspect}. {Foe} is not required to agree."}
    - {when: not is_cancel, text: "{Aspect}, in very small letters. {Hero} makes a start."}
    - {when: not is_cancel, text: "{Hero} puts {aspect} to the test, with {foe} for an examiner."}
    - {when: not is_cancel, text: "One word to a panel, {hero} gaining on each: {aspect}."}
    - {when: not is_cancel, text: "{Aspect}. It is not a plan, but {hero} proceeds as if it were."}
    - {when: not is_cancel, text: "A thought balloon, much crossed out. What is left is {aspect}."}
    - {when: not is_cancel, text: "There is a way out. Because of {aspect}, {hero} ignores it."}
    - {when: not is_cancel, text: "{Aspect} will be expensive today. {Hero} does not haggle."}
    - {when: [not is_cancel, not is_disaster], text: "{Hero} tries to hold {foe} to the same standard: {aspect}."}
    - {when: is_cancel, weight: 4, text: "{Aspect}. The full stop is where {foe} stops too."}
    - {when: is_cancel, weight: 4, text: "{Hero} draws the line at {aspect}, and the line holds."}
    - {when: is_cancel, weight: 4, text: "Everything in the panel gives way, except {hero} and {aspect}."}
    - {when: is_cancel, weight: 4, text: "It would have worked on anyone who did not mean {aspect}."}
    - {when: is_cancel, weight: 4, text: "{Aspect}, and therefore no. {Hero} sees to it."}
    - {when: is_cancel, weight: 4, text: "A caption drops across {foe} like a bolt: {aspect}."}
    - {when: [is_cancel, not is_disaster], weight: 4, text: "Counting on a compromise, {foe} runs straight into {aspect}."}
  # A Relationship who is not here. Only the hero's thought is shown.
  power.panel.dear:
    - "The thought of {aspect} keeps {hero} going."
    - "A thought balloon with no words in it, only {aspect}."
    - "{Hero} chooses the course that could be explained to {aspect}."
    - "This one, though nobody is told, is for {aspect}."
    - "With nothing left, {hero} thinks of {aspect}. A little left, then."
    - "In the margin, in soft pencil: {aspect}. In ink: {hero}, trying."
    - {when: not is_disaster, text: "{Hero} shows {foe} a patience that was being saved for {aspect}."}
    - {when: not is_disaster, text: "{Foe} cannot see what has changed. {Hero} has thought of {aspect}."}
    - {when: not is_cancel, text: "{Hero} allows one panel for {aspect}. Then back to work."}
    - {when: not is_cancel, text: "There are things still to tell {aspect}. {Hero} hurries."}
    - For the sake of {aspect}, {hero} takes the harder way.
    - "{Hero} has one good reason to go on, and it is {aspect}."
    - What {hero} does next is done for {aspect}.
    - "{Hero} would give a good deal for {aspect}. Here is some of it."
    - On account of {aspect}, {hero} tries once more.
    - {when: [not is_cancel, not is_disaster], text: "Perhaps {foe} has someone like {aspect}. {Hero} appeals to that."}
    - {when: is_cancel, weight: 4, text: "Thinking of {aspect}, {hero} simply does not allow it."}
    - text: Not while there is {aspect} to fight for. {Hero} stops it.
      when: is_cancel
      weight: 4
    - text: "{Foe} has reckoned without what {aspect} means to {hero}."
      when: [is_cancel, not is_disaster]
      weight: 4
    - {when: is_cancel, weight: 4, text: "Between {foe} and the next panel stands one thought: {aspect}."}
    - {when: [is_cancel, not is_disaster], weight: 4, text: "{Foe} tries to plant despair. The spot is taken, by {aspect}."}
  # In a quarrel. The aspect may be a Power, a motto, a thing or a person.
  power.panel.plea:
    - "{Hero} tries to make {foe} understand about {aspect}."
    - "{Hero} speaks of {aspect}, in the smallest lettering on the page."
    - "No speech this time. {Hero} just tells {foe} about {aspect}."
    - "It may not be fair to bring up {aspect}. {Hero} does."
    - "{Hero} tells {foe} about {aspect}, leaving in the awkward parts."
    - "One long speech balloon about {aspect}, its tail wavering back to {hero}."
    - "{Hero} trusts {foe} with something difficult about {aspect}."
    - "What {hero} says about {aspect} is for {foe}. The balloon is left blank."
    - "Giving up on being right, {hero} talks about {aspect} instead."
    - {when: not is_cancel, text: "Three false starts, three panels. In the fourth, {hero} gets to {aspect}."}
    - {when: not is_cancel, text: "{Hero} asks {foe} one question about {aspect}, leaving room for the answer."}
    - {when: not is_cancel, text: "{Hero} comes round to {aspect} by the longest possible route."}
    - {when: not is_cancel, text: "A gutter runs between them. {Hero} sends word of {aspect} across it."}
    - {when: not is_cancel, text: "{Hero} risks a small joke about {aspect}."}
    - {when: not is_cancel, text: "The words about {aspect} come out in the wrong order. {Hero} perseveres."}
    - {when: not is_cancel, text: "{Hero} tries to show where {foe} and {aspect} both fit."}
    - {when: not is_cancel, text: "Conceding one point, {hero} asks for a hearing on {aspect}."}
    - {when: not is_cancel, text: "{Hero} steers towards {aspect}, well aware of the rocks."}
    - {when: is_cancel, weight: 4, text: "{Hero} mentions {aspect}, and the next panel has no balloons at all."}
    - {when: is_cancel, weight: 4, text: "One plain fact about {aspect}, and that line of argument is closed."}
    - {when: is_cancel, weight: 4, text: "{Hero} agrees with {foe} about {aspect}. The quarrel misses a step."}
    - {when: is_cancel, weight: 4, text: "{Hero}'s speech balloon, about {aspect}, settles gently over the last one."}
    - {when: is_cancel, weight: 4, text: "Before the unforgivable thing can be said, {hero} speaks of {aspect}."}
    - {when: is_cancel, weight: 4, text: "Put beside {aspect}, as {hero} now puts it, the charge falls."}
  # With someone whom the player brought, in any kind of fight. What they do is left open.
  power.panel.ally:
    - "{Hero} makes the opening, for {person} to use."
    - "The panel widens to fit {person} in beside {hero}."
    - "{Hero} does half of something, trusting {person} with the rest."
    - "Putting pride aside, {hero} asks {person} for help."
    - {when: not is_disaster, text: "{Hero} keeps {foe}'s attention, so that {person} can have a moment."}
    - {when: not is_cancel, text: "One small balloon, from {hero} to {person}: the beginnings of a plan."}
    - {when: not is_cancel, text: "{Hero} offers {person} the lead, ready to follow."}
    - {when: not is_cancel, text: "{Hero} takes the harder part, without mentioning it to {person}."}
    - {when: not is_cancel, text: "What has {hero} missed? {hero.They} {hero.puts/put} the question to {person}."}
    - {when: [not is_cancel, not is_quarrel], text: "{Hero} works round, to put {foe} between {hero.themself} and {person}."}
    - {when: is_cancel, weight: 4, text: "It might have worked on {hero} alone. But there is {person}."}
    - {when: is_cancel, weight: 4, text: "With {person} there to count on, {hero} stops {foe} short."}
    - {when: is_cancel, weight: 4, text: "It gets as far as {person}'s panel, where {hero} turns it back."}
    - {when: is_cancel, weight: 4, text: "{Hero} closes ranks with {person}, and nothing gets between."}
  # Getting people clear of a disaster.
  power.panel.shield:
    - "{Hero} gets one more person clear of {foe}."
    - "{Hero} stays between {foe} and whoever is slowest."
    - "One by one, {hero} hurries people over the gutter into a quieter panel."
    - "Whatever else is lost at {ground}, {hero} sees to the people first."
    - {when: not is_cancel, text: "{Hero} counts everyone at {ground}. One short. Back in."}
    - {when: not is_cancel, text: "Somebody will not leave without something. {Hero} goes for both."}
    - {when: not is_cancel, text: "{Hero} looks for a way out that {foe} has not reached."}
    - {when: not is_cancel, text: "A crowded panel, all panic. {Hero} tries to make it a queue."}
    - {when: not is_cancel, text: "{Hero} puts the least frightened in charge of the most."}
    - {when: not is_cancel, text: "At the very edge of the frame, somebody overlooked. {Hero} starts there."}
    - {when: is_cancel, weight: 4, text: "{Foe} arrives in an empty panel. {Hero} has just cleared it."}
    - {when: is_cancel, weight: 4, text: "{Hero} holds {foe} off for exactly as long as the last straggler needs."}
    - {when: is_cancel, weight: 4, text: "The page was going to end badly for somebody. {Hero} removes the somebody."}
    - {when: is_cancel, weight: 4, text: "The worst lands at {ground}, and thanks to {hero}, on nobody."}
