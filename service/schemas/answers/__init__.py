"""Answers, each made from a state, a viewer and a language.

A class names every field that goes out, so a field of the state is private until one names it.
Its name, docstring and annotations are also its OpenAPI component.
"""
