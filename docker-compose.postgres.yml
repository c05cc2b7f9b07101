# Keeps the sessions in PostgreSQL: docker compose -f docker-compose.yml -f docker-compose.postgres.yml up
services:
  tickscope:
    environment:
      TICKSCOPE_DATABASE_URL: jdbc:postgresql://postgres:5432/tickscope
      TICKSCOPE_DATABASE_USER: tickscope
      TICKSCOPE_DATABASE_PASSWORD: &password "${TICKSCOPE_DATABASE_PASSWORD:-tickscope}"
    networks: [default, database]
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: tickscope
      POSTGRES_PASSWORD: *password
    networks: [database]
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume listens on a Unix socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tickscope]
      interval: 5s
      start_period: 60s
    shm_size: 256mb
    restart: unless-stopped
    stop_grace_period: 60s

networks:
  database:
    internal: true

volumes:
  postgres:
