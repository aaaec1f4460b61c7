"""Runs a durable Redis of the service's own, when the operator has given it none."""
