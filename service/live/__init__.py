"""What happens between requests: streams, long polls, the webhook and unattended clocks."""
