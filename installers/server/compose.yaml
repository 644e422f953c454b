# Two nodes behind Caddy. Beside this file, put a .env with POSTGRES_PASSWORD and BIG2_PUBLIC_URL.
x-node: &node
  build:
    context: ../..
    dockerfile: installers/server/Containerfile
  environment:
    BIG2_DATABASE_URL: postgresql://big2@postgres/big2
    PGPASSWORD: ${POSTGRES_PASSWORD:?} # In the URL, an @ or a / would have to be escaped.
    BIG2_VALKEY_URL: redis://valkey:6379
    BIG2_TRUSTED_PROXIES: 10.22.88.10
    BIG2_PUBLIC_URL: ${BIG2_PUBLIC_URL:?}
    BIG2_FACEBOOK_APP_ID: ${BIG2_FACEBOOK_APP_ID:-}
    BIG2_FACEBOOK_APP_SECRET: ${BIG2_FACEBOOK_APP_SECRET:-}
    BIG2_FACEBOOK_FRIENDS: ${BIG2_FACEBOOK_FRIENDS:-}
  depends_on:
    postgres: { condition: service_healthy }
    valkey: { condition: service_started }
  restart: unless-stopped
  stop_grace_period: 20s

services:
  caddy:
    image: docker.io/library/caddy:2
    environment:
      BIG2_PUBLIC_URL: ${BIG2_PUBLIC_URL:?}
      BIG2_NODES: 10.22.88.11:22880 10.22.88.12:22880
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    networks: { default: { ipv4_address: 10.22.88.10 } }
    restart: unless-stopped
  one:
    <<: *node
    networks: { default: { ipv4_address: 10.22.88.11 } }
  two:
    <<: *node
    networks: { default: { ipv4_address: 10.22.88.12 } }
  postgres:
    image: docker.io/library/postgres:17
    environment:
      POSTGRES_USER: big2
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["records:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "big2"]
      interval: 2s
      retries: 30
    restart: unless-stopped
  valkey:
    image: docker.io/valkey/valkey:8
    command: ["valkey-server", "--save", ""]
    restart: unless-stopped

networks:
  default:
    ipam:
      config: [{ subnet: 10.22.88.0/24, ip_range: 10.22.88.128/25 }]

volumes:
  records:
  certificates:
