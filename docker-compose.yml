services:
  kubik:
    build: .
    env_file: .env
    restart: unless-stopped
    volumes:
      - data:/data
    # Kubik gives the commands in hand 25 seconds.
    stop_grace_period: 40s
    healthcheck:
      test: ["CMD", "kubik", "health"]
      interval: 60s
      timeout: 20s
      retries: 3
      start_period: 60s
    depends_on:
      postgres:
        condition: service_healthy
        required: false
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: &logging
      driver: local
      options: { max-size: 10m, max-file: "3" }

  # Only with COMPOSE_PROFILES=postgres; see docs/operations.md.
  postgres:
    profiles: [postgres]
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: kubik
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=kubik"]
      interval: 10s
      retries: 6
    logging: *logging

volumes:
  data:
  postgres:
