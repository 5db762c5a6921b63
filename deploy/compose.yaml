# One node on SQLite behind Caddy, with a daily backup. See docs/hosting.md.
# Its own name keeps its volumes apart from those of ../compose.yaml.
name: tablee-site

services:
  tablee:
    build: ..
    restart: unless-stopped
    stop_grace_period: 15s
    environment:
      TABLEE_PUBLIC_URL: https://${TABLEE_DOMAIN:?put the name of the site in deploy/.env}/
      TABLEE_PASSPHRASE: ${TABLEE_PASSPHRASE:-}
      TABLEE_TRUST_PROXY: 172.30.84.200
    volumes: ['data:/data']

  caddy:
    image: caddy:2-alpine
    restart: unless-stopped
    ports: ['80:80', '443:443', '443:443/udp']
    environment:
      TABLEE_DOMAIN: ${TABLEE_DOMAIN}
      TABLEE_UPSTREAM: tablee:3000
    volumes: ['./Caddyfile:/etc/caddy/Caddyfile:ro', 'certificates:/data']
    networks:
      default:
        ipv4_address: 172.30.84.200

  backup:
    build: ..
    restart: unless-stopped
    init: true
    network_mode: none
    depends_on:
      tablee:
        condition: service_healthy
    # After a failure, it tries again in an hour.
    entrypoint:
      - sh
      - -c
      - while true; do if sh deploy/backup.sh /backups 14; then sleep 1d; else sleep 1h; fi; done
    healthcheck:
      disable: true
    volumes: ['data:/data', 'backups:/backups', './backup.sh:/app/deploy/backup.sh:ro']

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.84.0/24

volumes:
  data:
  backups:
  certificates:
