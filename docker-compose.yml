# POSTGRES_PASSWORD=$(openssl rand -hex 16) docker compose up
# Ports open on loopback only. The portal prints its sign-in link in its log.
services:
  portal:
    build: { context: ., dockerfile: deploy/Dockerfile }
    init: true
    ports: ['127.0.0.1:7007:7007']
    environment:
      DATABASE_URL: postgresql://slipway:${POSTGRES_PASSWORD:?choose one, of letters and digits}@postgres/slipway
      SLIPWAY_CONFIG: /etc/slipway/slipway.yaml
    volumes: ['portal:/data', './deploy/compose:/etc/slipway:ro']
    depends_on:
      postgres: { condition: service_healthy }
  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: slipway
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose one, of letters and digits}
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck: { test: [CMD, pg_isready, -h, 127.0.0.1, -U, slipway], interval: 2s, retries: 30 }
  registry:
    image: registry:3
    ports: ['127.0.0.1:5000:5000']
    volumes: ['registry:/var/lib/registry']
volumes:
  portal:
  postgres:
  registry:
