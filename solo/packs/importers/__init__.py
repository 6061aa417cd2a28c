"""Other tools' random tables. Each format's reader fills a Source, and `convert` makes a pack of them."""
