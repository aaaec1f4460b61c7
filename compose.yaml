services:
  referee:
    build: .
    ports:
      - "127.0.0.1:8000:8000"
    # This file may hold the RISTIKLAPPI_APP_<NAME>_… settings, one on each line.
    env_file:
      - path: apps.env
        required: false
    environment:
      REDIS_URL: redis://redis:6379
      RISTIKLAPPI_REDIS_WAIT_SECONDS: 600
      RISTIKLAPPI_API_KEYS: ${RISTIKLAPPI_API_KEYS:-}
      RISTIKLAPPI_ANONYMOUS_GAMES: ${RISTIKLAPPI_ANONYMOUS_GAMES:-}
      RISTIKLAPPI_WEBHOOK_URL: ${RISTIKLAPPI_WEBHOOK_URL:-}
      RISTIKLAPPI_WEBHOOK_SECRETS: ${RISTIKLAPPI_WEBHOOK_SECRETS:-}
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    depends_on:
      redis:
        condition: service_healthy

  # It publishes no port, so only the referee can reach it.
  redis:
    image: redis:7.4-alpine
    command:
      - redis-server
      - --appendonly
      - "yes"
      - --appendfsync
      - always
      - --save # A snapshot adds nothing here, and one that failed would stop Redis's writes.
      - ""
      - --maxmemory # Redis gets half of the limit, as rewriting the append-only file forks.
      - 1gb
      - --maxmemory-policy
      - noeviction
    mem_limit: 2g
    volumes:
      - games:/data
    restart: unless-stopped
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 2s
      retries: 60

volumes:
  games:
