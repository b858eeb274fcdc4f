# docker compose up                            one server, on port 2567
# docker compose --profile https up            with HTTPS on DOMAIN
# docker compose --profile tunnel up           with a tunnel, for a host with no domain or open port
# docker compose --profile cluster up cluster  two servers, PostgreSQL and Redis, with HTTPS on DOMAIN
#
# Settings come from the shell, or from a file .env beside this one. See docs/hosting.md.
name: facedown

x-settings: &settings
  CREATE_PASSWORD:
  KEEP_DAYS:
  KEEP_TITLED_DAYS:
  BACKUP_HOURS:
  BACKUP_KEEP:
  MAX_TABLES:
  AWAY_SECONDS:
  BOT_PACE_MS:
  BOT_THREADS:
  PUSH_SERVICES:
  RATE_LIMITS:
  METRICS_TOKEN:
  LOG_LEVEL:

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-server: &server
  <<: *service
  build:
    context: .
    args:
      NODE_IMAGE: ${NODE_IMAGE:-node:26-slim}
  init: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  healthcheck:
    test:
      - CMD
      - node
      - -e
      - "fetch('http://127.0.0.1:' + (process.env.PORT || 2567) + '/healthz').then((r) => process.exit(r.ok ? 0 : 1))"
    interval: 10s
    start_period: 20s

x-proxy: &proxy
  <<: *service
  image: caddy:2
  ports: ['80:80', '443:443', '443:443/udp']

x-cluster-settings: &cluster-settings
  <<: *settings
  PUBLIC_URL: https://${DOMAIN:-localhost}${PREFIX:-}
  TRUST_PROXY: 1
  DATABASE_URL: postgres://facedown@postgres/facedown
  # Apart from the address, in which some characters would need escaping.
  PGPASSWORD: ${POSTGRES_PASSWORD:-facedown}
  REDIS_URL: redis://redis

x-cluster-server: &cluster-server
  <<: *server
  profiles: [cluster]
  # The inner network has no way out, and notifications are posted to the browsers' push services.
  networks: [inner, outbound]
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  facedown:
    <<: *server
    # With a domain, everyone else comes in through Caddy.
    ports: ['${DOMAIN:+127.0.0.1:}${PORT:-2567}:2567']
    volumes: ['data:/data']
    networks: [default, border-server]
    environment:
      <<: *settings
      PUBLIC_URL: ${PUBLIC_URL:-${DOMAIN:+https://${DOMAIN}${PREFIX:-}}}
      # Caddy and the tunnel, by address: someone who comes straight to the port is not believed.
      TRUST_PROXY: ${TRUST_PROXY:-${SUBNET:-10.25.67}.2,${SUBNET:-10.25.67}.3}

  caddy:
    <<: *proxy
    profiles: [https]
    depends_on: [facedown]
    volumes: ['./deploy/Caddyfile:/etc/caddy/Caddyfile:ro', 'certificates:/data']
    networks:
      default: { ipv4_address: '${SUBNET:-10.25.67}.2' }
      border-proxy:
    environment:
      DOMAIN: ${DOMAIN:-localhost}
      PREFIX:
      SERVER: facedown:2567

  tunnel:
    <<: *service
    profiles: [tunnel]
    image: cloudflare/cloudflared:latest
    depends_on: [facedown]
    # Without a token, it prints a new address at each start.
    command: tunnel --no-autoupdate --url http://facedown:2567 ${TUNNEL_TOKEN:+run}
    networks:
      default: { ipv4_address: '${SUBNET:-10.25.67}.3' }
    environment:
      TUNNEL_TOKEN:

  cluster:
    <<: *proxy
    profiles: [cluster]
    depends_on: [server-a, server-b]
    volumes: ['./deploy/cluster.Caddyfile:/etc/caddy/Caddyfile:ro', 'certificates:/data']
    networks: [default, border-proxy, inner]
    environment:
      DOMAIN: ${DOMAIN:-localhost}
      PREFIX:
      SERVER_A: server-a:2567
      SERVER_B: server-b:2567

  server-a:
    <<: *cluster-server
    environment:
      <<: *cluster-settings
      NODE_URL: https://${DOMAIN:-localhost}${PREFIX:-}/node/a

  server-b:
    <<: *cluster-server
    environment:
      <<: *cluster-settings
      NODE_URL: https://${DOMAIN:-localhost}${PREFIX:-}/node/b

  postgres:
    <<: *service
    profiles: [cluster]
    image: postgres:17
    networks: [inner]
    volumes: ['postgres:/var/lib/postgresql/data']
    environment:
      POSTGRES_USER: facedown
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-facedown}
    healthcheck:
      # Over TCP, which it does not answer while it is still setting itself up.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=facedown]
      interval: 5s
      start_period: 30s

  redis:
    <<: *service
    profiles: [cluster]
    image: redis:7
    networks: [inner]
    # It holds nothing that must last.
    command: [redis-server, --save, '']
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

networks:
  default:
    ipam:
      config:
        - subnet: ${SUBNET:-10.25.67}.0/24
          gateway: ${SUBNET:-10.25.67}.1
          ip_range: ${SUBNET:-10.25.67}.128/25
  # Without IPv6 in a container's network, Docker relays such visitors from one address, and they share its limits.
  # There are two, so that a proxy reaches the server only from the address that TRUST_PROXY names.
  border-proxy:
    enable_ipv6: ${IPV6:-true}
    ipam:
      config: [{ subnet: 'fdfa:ced0:1::${SUBNET:-10.25.67}.0/120' }]
  border-server:
    enable_ipv6: ${IPV6:-true}
    ipam:
      config: [{ subnet: 'fdfa:ced0:2::${SUBNET:-10.25.67}.0/120' }]
  inner:
    internal: true
  outbound:

volumes:
  data:
  certificates:
  postgres:
