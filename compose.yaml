# Two nodes behind nginx, on PostgreSQL and Redis. See docs/hosting.md.
x-node: &node
  build: .
  restart: unless-stopped
  stop_grace_period: 15s
  environment:
    DATABASE_URL: postgres://tablee@postgres/tablee
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for PostgreSQL}
    REDIS_URL: redis://redis
    TABLEE_TRUST_PROXY: 172.30.83.200
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started

services:
  node-1: *node
  node-2: *node

  nginx:
    image: nginx:1.28-alpine
    restart: unless-stopped
    ports: ['8080:80']
    depends_on: [node-1, node-2]
    networks:
      default:
        ipv4_address: 172.30.83.200
    configs:
      - source: nginx
        target: /etc/nginx/conf.d/default.conf

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: tablee
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for PostgreSQL}
    volumes: ['games:/var/lib/postgresql/data']
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, tablee]
      interval: 2s
      retries: 30

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: [redis-server, --save, '']

configs:
  nginx:
    content: |
      resolver 127.0.0.11 valid=5s;
      upstream tablee {
        zone tablee 64k;
        server node-1:3000 resolve max_fails=0;
        server node-2:3000 resolve max_fails=0;
      }
      server {
        listen 80;
        location / {
          proxy_pass http://tablee/;
          proxy_http_version 1.1;
          proxy_connect_timeout 1s;
          proxy_set_header Upgrade $$http_upgrade;
          proxy_set_header Connection $$http_connection;
          proxy_set_header Host $$http_host;
          proxy_set_header X-Forwarded-Host $$http_host;
          proxy_set_header X-Forwarded-For $$proxy_add_x_forwarded_for;
          proxy_set_header X-Forwarded-Proto $$scheme;
        }
      }

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.83.0/24

volumes:
  games:
