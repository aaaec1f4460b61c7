"""marshmallow schemas that load bodies and parameters."""
