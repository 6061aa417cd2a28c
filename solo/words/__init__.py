"""The library of tables, and turning their rows into words."""
