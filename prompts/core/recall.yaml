# What a question can bring back. Each of these slots is empty until the story has one that is due.
slots:
  thread: An open thread, in the player's words. Put it in quotation marks.
  thread_worsens: Whether this return should complicate the thread.
  thread_presses: Whether it should press for something to be done.
  thread_ripe: Whether it should offer to settle it.
  threads: The open threads, each in quotation marks. For a finale.
  gift: The hero's gift, in the player's words.
  rescued: Someone whom the hero saved, and has not seen for a while.
  rescued_from_this: Whether it was from this scene's threat that they were saved.
  rescued_near: Whether they were saved in this district.
  rescued_at: Where they were saved.
  cherished: Someone whom the player added. They may be living or not, near or far.
  someone: An Ally, a confidante or a loved one who has not been seen for a while.
  missed: Someone who is lost or gone.
  missed_from_this: Whether they were lost to this scene's threat.
  confined: Someone who is shut away.
  haunt: A place that the player named, other than this one.
  haunt_near: Whether it is in this district.
  keepsake: A thing that the player added.

tables:
  # To follow a game's own lead-in, in the hero's voice.
  threads.return:
    - text: "Still unfinished: “{thread}”. What do you learn, before the day is out, that makes it harder?"
      when: thread_worsens
    - text: "And there is still this: “{thread}”. Somebody else turns out to have a stake in it. Who, and what do they want?"
      when: thread_worsens
    - text: "You have not forgotten: “{thread}”. One thing that you were sure of is wrong. Which, and how do you find out?"
      when: thread_worsens
    - text: "Still unfinished: “{thread}”. How does today's trouble make it worse?"
      when: thread_worsens
    - text: "And there is still this: “{thread}”. It has begun to cost somebody other than you. Who, and how?"
      when: thread_worsens
    - text: "You have not forgotten: “{thread}”. A piece of it turns up where you least want it. What is it?"
      when: thread_worsens
    - text: "Still unfinished: “{thread}”. It will not wait much longer. What tells you so, and what do you do?"
      when: thread_presses
    - text: "And there is still this: “{thread}”. Somebody asks you about it outright. Who, and what do you answer?"
      when: thread_presses
    - text: "You have not forgotten: “{thread}”. You get one chance to move it on, at a bad moment. Do you take it?"
      when: thread_presses
    - text: "Still unfinished: “{thread}”. What have you been doing instead, and who has noticed?"
      when: thread_presses
    - text: "And there is still this: “{thread}”. What is the next step, and what would you have to give up to take it?"
      when: thread_presses
    - text: "You have not forgotten: “{thread}”. You could get nearer to it today by letting something else go. What do you choose?"
      when: thread_presses
    - text: "Still unfinished: “{thread}”. It could end today, well or badly. Does it, and how?"
      when: thread_ripe
    - text: "And there is still this: “{thread}”. The last piece is within reach. Do you take it, or leave it a while longer?"
      when: thread_ripe
    - text: "You have not forgotten: “{thread}”. What would settle it? Tell how that happens, or how it slips away."
      when: thread_ripe
    - text: "Still unfinished: “{thread}”. You could lay it down now, finished or not. Do you?"
      when: thread_ripe
  threads.idea:
    - "I have been telling myself that it can wait: “{thread}”. Today somebody says it aloud, in almost those words, and then looks to see what my face does."
    - "I write it down, “{thread}”, to see if it is any smaller on paper. It is not. But written down it has an edge, and I can see where to start."
    - "Somebody has been asking the same questions as I have, a day ahead of me. So “{thread}” is not only mine any more."
    - "I go over it again: “{thread}”. One detail has never fitted, and I have always stepped round it. This time I stop."
    - "There is a message waiting, unsigned. It says nothing about “{thread}”, and could be about nothing else."
    - "I could leave it. Nobody would blame me, and “{thread}” would be one more thing that I used to think about. I give that a fair hearing, and then I go out."
    - "The person who could tell me most about “{thread}” is the one I have been careful not to ask. I get as far as the door."
    - "It comes out by accident, in the middle of something else. So that is the truth about “{thread}”, or half of it. I liked the other version better."
