# Edu Pyramid on HTTPS. See "Reachable from home" in docs/operators.md.
name: edu-pyramid

services:
  app:
    build:
      context: ..
      dockerfile: deploy/Containerfile
    restart: unless-stopped
    init: true
    # The app makes a last backup as it stops.
    stop_grace_period: 2m
    # No port is published: the app believes its proxy, so nothing but Caddy may reach it.
    environment:
      EDU_PYRAMID_PUBLIC_URL: https://${SITE:?Put SITE=your.domain in deploy/.env}
      EDU_PYRAMID_PROXIES: "1"
      EDU_PYRAMID_SIGN_UPS: ${SIGN_UPS:-closed}
    volumes:
      - data:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - app
    environment:
      SITE: ${SITE}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
