"""The seat at a full terminal. Everything is drawn inline, so the story stays in the scrollback."""
