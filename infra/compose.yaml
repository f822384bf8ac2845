# Two nodes behind TLS on one machine. It reads infra/.env: see docs/hosting.md.
name: under-par

x-service: &service
  restart: unless-stopped
  logging: { driver: local }

x-node: &node
  <<: *service
  build: { context: .., dockerfile: infra/Dockerfile }
  environment:
    PUBLIC_URL: ${PUBLIC_URL:?set it in infra/.env, like https://golf.example}
    AUTH_SECRET: ${AUTH_SECRET:?set it in infra/.env}
    DATABASE_URL: postgresql://under_par:${POSTGRES_PASSWORD:?set it in infra/.env}@postgres/under_par
    REDIS_URL: redis://redis
    TRUSTED_PROXIES: &front 172.29.84.0/24
    # No port of a node is published, so only another container can read these.
    METRICS_HOST: 0.0.0.0
    METRICS_PORT: 9464
    # These have no value here, so they come from infra/.env if they are there.
    OPERATOR_NAME:
    OPERATOR_CONTACT:
    ABOUT_TEXT:
    PRIVACY_TEXT:
    WEEKLY_OPEN:
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  networks: [front, back]
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  stop_grace_period: 20s

services:
  proxy:
    <<: *service
    image: caddy:2.11-alpine
    environment:
      PUBLIC_URL: ${PUBLIC_URL}
      NODES: node-a:3000 node-b:3000
    ports: ['80:80', '443:443', '443:443/udp']
    volumes: ['./Caddyfile:/etc/caddy/Caddyfile:ro', 'certificates:/data']
    networks: [edge, front]

  node-a: *node
  node-b: *node

  postgres:
    <<: *service
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: under_par
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ['database:/var/lib/postgresql/data']
    networks: [back]
    shm_size: 256m
    healthcheck:
      # Over TCP, which the server that sets up a new database does not listen on.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=under_par]
      interval: 5s

  redis:
    <<: *service
    image: redis:7-alpine
    # It holds nothing that must last.
    command: [redis-server, --save, '']
    networks: [back]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

networks:
  # Without IPv6 here, Docker relays such visitors, and they all seem to come from its gateway.
  edge:
    enable_ipv6: true
    ipam:
      config: [subnet: 'fd5e:29c4:84a1::/64']
  front:
    ipam:
      config: [subnet: *front]
  back:
    internal: true

volumes:
  certificates:
  database:
