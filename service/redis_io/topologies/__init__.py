"""Finds the server that holds a key: the only one, the primary under Sentinel, or in a Cluster."""
