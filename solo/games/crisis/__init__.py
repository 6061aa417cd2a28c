"""Another Day, Another Crisis, by Jeff R., with an automated Director and cards of our own."""
