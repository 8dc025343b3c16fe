# The shop on PostgreSQL, and with COMPOSE_PROFILES=https behind Caddy. docs/operate/going-live.md#with-docker has the steps.
#
#   Read the log           docker compose logs --follow shop
#   Apply a changed .env   docker compose up --detach
#   Run a command          docker compose exec shop porunai check
#   Copy the backups out   docker compose cp shop:/backups .
#   Restore one            docker compose stop shop
#                          docker compose run --rm shop porunai restore /backups/NAME --force
#
# The data is in the volumes below, and `docker compose down --volumes` deletes all of it.
# The container cannot see your files, so give FIREBASE_SERVICE_ACCOUNT the key file's content, in single quotes.
# For a demo, set only POSTGRES_PASSWORD in .env, and run `docker compose up --build`.
x-service: &service
  restart: unless-stopped
  security_opt: ['no-new-privileges:true']
  logging:
    driver: local

services:
  shop:
    <<: *service
    build: .
    init: true
    cap_drop: [ALL]
    stop_grace_period: 30s
    ports:
      - '${HOST:-127.0.0.1}:${PORT:-3000}:3000'
    # Every setting in .env reaches the shop, except those that the container must decide.
    env_file:
      - path: .env
        required: false
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      DATA_DIR: /data
      BACKUP_DIR: /backups
      DATABASE_URL: postgres://porunai:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@database:5432/porunai
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${PORT:-3000}}
      # These may also come from the shell that runs Compose. A new setting needs no line here.
      SHOP_MODE:
      ADMIN_EMAIL:
      ADMIN_PASSWORD:
      SAMPLE_DATA:
      RATE_LIMITS:
      CLOUDINARY_URL:
      RAZORPAY_KEY_ID:
      RAZORPAY_KEY_SECRET:
      RAZORPAY_WEBHOOK_SECRET:
      HOLD_SECONDS:
      TRUST_PROXY:
      SMTP_URL:
      MAIL_FROM:
      MSG91_AUTH_KEY:
      MSG91_CODE_TEMPLATE:
      MSG91_CODE_TEMPLATE_TA:
      MSG91_ORDER_TEMPLATE:
      MSG91_ORDER_TEMPLATES:
      MSG91_ORDER_TEMPLATES_TA:
      MSG91_WEBHOOK_SECRET:
      ORDER_SMS_PER_DAY:
      WHATSAPP_TOKEN:
      WHATSAPP_PHONE_ID:
      WHATSAPP_APP_SECRET:
      WHATSAPP_VERIFY_TOKEN:
      ORDER_WHATSAPP_PER_DAY:
      CODES_PER_DAY:
      FIREBASE_PROJECT_ID:
      FIREBASE_API_KEY:
      FIREBASE_AUTH_DOMAIN:
      FIREBASE_SERVICE_ACCOUNT:
    volumes:
      - shop-data:/data
      - backups:/backups
    # Its health check is the image's.
    depends_on:
      database:
        condition: service_healthy

  database:
    <<: *service
    image: postgres:15-bookworm
    environment:
      POSTGRES_USER: porunai
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database-data:/var/lib/postgresql/data
    healthcheck:
      test: ['CMD', 'pg_isready', '--host', '127.0.0.1', '--username', 'porunai']
      interval: 3s
      retries: 20

  proxy:
    <<: *service
    profiles: [https]
    image: caddy:2-alpine
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    ports: ['80:80', '443:443', '443:443/udp']
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-https://localhost}
      SHOP_ADDRESS: shop:3000
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    volumes:
      - certificates:/data
    healthcheck:
      test: ['CMD', 'wget', '-q', '-O', '/dev/null', 'http://127.0.0.1:2019/config/']
      interval: 15s
    depends_on:
      shop:
        condition: service_healthy

configs:
  caddyfile:
    file: deploy/Caddyfile

volumes:
  shop-data:
  database-data:
  backups:
  certificates:
