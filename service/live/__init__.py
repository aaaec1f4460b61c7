"""What happens between requests: streams and long polls."""
