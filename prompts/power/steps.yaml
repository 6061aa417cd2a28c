# The Plan, step by step: what it needs next, and how that follows from the last step.
game: power
words:
  power.step.free: First, the Plan needs {need}.
  power.step.held:
    - {text: "{Villain} has {strife}. Now the Plan needs {need}.", when: not is_motto}
    - {text: "{Villain} has broken {hero}'s faith in {strife}. Now the Plan needs {need}.", when: is_motto}
  power.step.freed:
    - {text: "{Villain} has lost {strife}. To recover, the Plan needs {need}.", when: not is_motto}
    - {text: "{Hero} lives by {strife} again. To recover, the Plan needs {need}.", when: is_motto}
  power.step.gained:
    - "{Villain} has {last_need}. Next, the Plan needs {need}."
    - "{Villain} has got {last_need}. The Plan still lacks {need}."
    - "The Plan has {last_need}. Now it needs {need}."
  power.step.again:
    - The Plan is still short of {need}. {Villain} tries another way.
    - "{Villain} has not given up on {need}."
    - The Plan cannot go on without {need}.
  power.step.dropped:
    - "{Villain} never did get {last_need}. Everything now hangs on {need}."
    - "{Villain} has twice been denied {last_need}. That leaves {need}."
  # The player has just named it.
  power.step.named:
    - "Next on {villain}'s list: {need}."
    - "{Villain} turns to the next thing: {need}."
    - "Still wanting, for the Plan: {need}."
    - "Today {villain} is after {need}."
    - The Plan calls for {need}.
  power.step.next: Next, the Plan needs {need}.

tables:
  # For when a Plan's own needs have run out. Each reads after "needs", "has" and "gets".
  power.needs.free:
    - {text: "a way to get near {strife}", when: not is_motto}
    - {text: "a case in which {hero} would make an exception", when: is_motto}
    - {text: "the truth about {strife}", when: not is_motto}
    - {text: "the story behind {hero}'s motto", when: is_motto}
    - somebody whom {hero} trusts
    - a place where {hero} will not look
    - the measure of {hero}'s strength
    - a day when {hero} is needed elsewhere
    - the silence of a witness
    - a friend in authority
    - a reason for {city} to look away
    - an accomplice whom nobody suspects
    - something that {hero} has touched
    - a key to the last door
  power.needs.held:
    - {text: "a safer place to keep {strife}", when: not is_motto}
    - {text: "a witness to {hero}'s doubts", when: is_motto}
    - {text: "the weak point in {strife}", when: not is_motto}
    - {text: "a new meaning for the old words", when: is_motto}
    - time to work undisturbed
    - the last piece of the apparatus
    - a false trail for {hero}
    - the one person who knows how it is done
    - a trial on something smaller
    - an audience for the day
    - the obedience of {city}'s guardians
    - a hold over whoever is helping {hero}
    - the right hour for the change
    - a way to make it permanent
  power.needs.freed:
    - {text: "a way back to {strife}", when: not is_motto}
    - {text: "a harder test for {hero}", when: is_motto}
    - {text: "something to take the place of {strife}", when: not is_motto}
    - {text: "somebody easier to break", when: is_motto}
    - text: a road out of {city}
      assumes: [roads]
    - whatever is left of the work
    - a new hiding place
    - somebody to take the blame
    - one more chance at {hero}
