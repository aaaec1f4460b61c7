"""The rules of Ristiklappi: immutable values and pure functions."""
