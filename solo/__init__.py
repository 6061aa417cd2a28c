"""Three superhero journaling games for one player. Nothing in this package is a public interface."""
