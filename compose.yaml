services:
  referee:
    build: .
    ports:
      - "127.0.0.1:8000:8000"
    env_file:
      - compose.env
      - path: apps.env # Put your settings in this file, one on each line.
        required: false
    # These four may also come from the shell, and then they win. Each line names its setting only
    # if the shell has a value for it. A plain name would blank the value that apps.env gives.
    environment:
      - ${RISTIKLAPPI_API_KEYS:+RISTIKLAPPI_}API_KEYS
      - ${RISTIKLAPPI_ANONYMOUS_GAMES:+RISTIKLAPPI_}ANONYMOUS_GAMES
      - ${RISTIKLAPPI_WEBHOOK_URL:+RISTIKLAPPI_}WEBHOOK_URL
      - ${RISTIKLAPPI_WEBHOOK_SECRETS:+RISTIKLAPPI_}WEBHOOK_SECRETS
    mem_limit: 2560m # A worker may need 640 MB, and by default there are up to four.
    logging: &rotated
      driver: json-file
      options: {max-size: 10m, max-file: "5"}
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
    logging: *rotated
    volumes:
      - games:/data
    restart: unless-stopped
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 2s
      retries: 60

volumes:
  games:
