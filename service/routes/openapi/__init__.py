"""Builds the OpenAPI document from the routes and the schemas."""
