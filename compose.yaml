services:
  equerry:
    build: .
    env_file: .env # DISCORD_TOKEN=…
    environment:
      EQUERRY_DATABASE: /data/equerry.db # on the volume, whatever .env says
    volumes:
      - data:/data
    restart: unless-stopped
    logging:
      driver: json-file # the host's default driver may not know max-size
      options:
        max-size: 10m

volumes:
  data:
