"""Redis: opaque documents, committed atomically, and wake-ups for those who wait."""
