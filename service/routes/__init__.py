"""HTTP: one blueprint for each resource, and what they share."""
