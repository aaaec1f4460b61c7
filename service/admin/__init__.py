"""Implements `ristiklappi games`, with which the operator looks at games and deletes them."""
