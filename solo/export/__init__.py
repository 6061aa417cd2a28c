"""Making a book of a journal. Each format is a function from a Book to the files that hold it."""
