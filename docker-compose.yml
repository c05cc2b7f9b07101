# See docs/deploy.md. A variable comes from the shell, or from a file .env beside this one.
name: tickscope

services:
  tickscope:
    build: .
    ports:
      - "${TICKSCOPE_PUBLISH:-127.0.0.1:8080}:8080"
    environment:
      # Other containers know it as "tickscope".
      TICKSCOPE_HOSTS: "tickscope,${TICKSCOPE_HOSTS:-}"
      TICKSCOPE_TOKEN:
      TICKSCOPE_READ_TOKEN:
      TICKSCOPE_RETENTION_AGE:
      TICKSCOPE_RETENTION_SIZE:
      JAVA_OPTS:
    volumes:
      - data:/data
    restart: unless-stopped
    # Live sessions store their last records and are marked, and then the database closes.
    stop_grace_period: 60s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
