"""What every route shares: reading a request, and wrapping an answer or a problem."""
