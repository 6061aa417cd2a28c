# The start of a story that follows another.
slots:
  district: A district of the city.

words:
  sequel.follows: The story before
  sequel.label: How the last story left things
  sequel.returns.these: "May return: {typed}."
  sequel.returns.others: "Staying gone: {typed}."
  sequel.knows.these:
    - "In on the secret: {typed}."
    - {text: "In on the secret: nobody, so far as I know.", when: not typed}
  sequel.open.these: "Still open: {typed}."
  sequel: Is that how things stand?
  sequel.keep: Yes, carry on
  sequel.returns: Change who returns
  sequel.knows: Change who knows the secret
  sequel.open: Change which threads are open
  sequel.change: Pick one to change it.
  sequel.change.done: That is all
  sequel.returns.yes: "{typed}: may return"
  sequel.returns.no: "{typed}: stays gone"
  sequel.knows.yes: "{typed}: knows"
  sequel.knows.no: "{typed}: does not know"
  sequel.open.yes: "{typed}: open"
  sequel.open.no: "{typed}: settled"
  sequel.district:
    - The first word of it comes from {district}.
    - It will be felt first in {district}.
    - In {district}, they are already talking about it.
    - "{District} has seen trouble before, and knows the signs."
    - Somebody in {district} has noticed that something is wrong.
    - The rumour of it has got as far as {district}.
    - In {district}, doors are being shut early.
    - "{District} will hear of this before the day is out."
