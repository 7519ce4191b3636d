# The app on PostgreSQL. Put the variables in .env, then run `docker compose up --build`.
services:
  app:
    build: .
    restart: unless-stopped
    # GitHub must reach this through a proxy that terminates TLS.
    ports: ["127.0.0.1:3000:3000"]
    environment:
      APP_ID: ${APP_ID:?the id of the app}
      PRIVATE_KEY: ${PRIVATE_KEY:?the PEM key of the app, in base64}
      WEBHOOK_SECRET: ${WEBHOOK_SECRET:?the webhook secret of the app}
      DATABASE_URL: postgres://handoff_gate@database/handoff_gate
      PGPASSWORD: ${POSTGRES_PASSWORD:?a password for the database}
      GITHUB_API_URL: ${GITHUB_API_URL:-}
      DASHBOARD_TOKEN: ${DASHBOARD_TOKEN:-}
      PUBLIC_URL: ${PUBLIC_URL:-}
      GITHUB_CLIENT_ID: ${GITHUB_CLIENT_ID:-}
      GITHUB_CLIENT_SECRET: ${GITHUB_CLIENT_SECRET:-}
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:-}
      RETENTION_DAYS: ${RETENTION_DAYS:-}
      SINK_URL: ${SINK_URL:-}
      SINK_TOKEN: ${SINK_TOKEN:-}
      JUDGE_SECONDS: ${JUDGE_SECONDS:-}
      JUDGE_MEMORY_MB: ${JUDGE_MEMORY_MB:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: handoff_gate
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?a password for the database}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "handoff_gate"]
      interval: 2s
      retries: 30

volumes:
  database:
