"""A referee for Ristiklappi, served over HTTP."""
