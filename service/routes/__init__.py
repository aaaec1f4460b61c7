"""HTTP: one blueprint for each resource."""
