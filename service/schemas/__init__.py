"""What requests must look like and what answers do look like: the source of openapi.yaml."""
