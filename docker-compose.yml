# The shop on PostgreSQL. Set POSTGRES_PASSWORD in .env, then: docker compose up --build
services:
  shop:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    ports:
      - '${HOST:-127.0.0.1}:${PORT:-3000}:3000'
    environment:
      DATABASE_URL: postgres://porunai:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@database:5432/porunai
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${PORT:-3000}}
      SHOP_MODE: ${SHOP_MODE:-}
      ADMIN_EMAIL: ${ADMIN_EMAIL:-}
      ADMIN_PASSWORD: ${ADMIN_PASSWORD:-}
      SAMPLE_DATA: ${SAMPLE_DATA:-}
      RATE_LIMITS: ${RATE_LIMITS:-}
      CLOUDINARY_URL: ${CLOUDINARY_URL:-}
      RAZORPAY_KEY_ID: ${RAZORPAY_KEY_ID:-}
      RAZORPAY_KEY_SECRET: ${RAZORPAY_KEY_SECRET:-}
      RAZORPAY_WEBHOOK_SECRET: ${RAZORPAY_WEBHOOK_SECRET:-}
      HOLD_SECONDS: ${HOLD_SECONDS:-}
      MSG91_ORDER_TEMPLATE: ${MSG91_ORDER_TEMPLATE:-}
      TRUST_PROXY: ${TRUST_PROXY:-}
      SMTP_URL: ${SMTP_URL:-}
      MAIL_FROM: ${MAIL_FROM:-}
      MSG91_AUTH_KEY: ${MSG91_AUTH_KEY:-}
      MSG91_CODE_TEMPLATE: ${MSG91_CODE_TEMPLATE:-}
      MSG91_CODE_TEMPLATE_TA: ${MSG91_CODE_TEMPLATE_TA:-}
      MSG91_ORDER_TEMPLATE_TA: ${MSG91_ORDER_TEMPLATE_TA:-}
      CODES_PER_DAY: ${CODES_PER_DAY:-}
      FIREBASE_PROJECT_ID: ${FIREBASE_PROJECT_ID:-}
      FIREBASE_API_KEY: ${FIREBASE_API_KEY:-}
      FIREBASE_AUTH_DOMAIN: ${FIREBASE_AUTH_DOMAIN:-}
      FIREBASE_SERVICE_ACCOUNT: ${FIREBASE_SERVICE_ACCOUNT:-}
    volumes:
      - shop-data:/data
    healthcheck:
      test:
        [
          'CMD',
          'node',
          '-e',
          "fetch('http://127.0.0.1:3000/api/health').then((r) => process.exit(r.ok ? 0 : 1))",
        ]
      interval: 15s
      start_period: 90s
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:15-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: porunai
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database-data:/var/lib/postgresql/data
    healthcheck:
      test: ['CMD', 'pg_isready', '--host', '127.0.0.1', '--username', 'porunai']
      interval: 3s
      retries: 20

volumes:
  shop-data:
  database-data:
