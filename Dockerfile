FROM node:24-bookworm AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

# The package, with every library at the version that was tested. The scripts are the commands' names in a checkout.
WORKDIR /app
RUN tar -xzOf /tmp/porunai-*.tgz package/dist/package-lock.json > package-lock.json \
  && npm install --no-audit --no-fund /tmp/porunai-*.tgz \
  && npm pkg set scripts.start='exec sh node_modules/porunai/cli/launch/lean.sh start' \
    scripts.check='porunai check' scripts.admin:password='porunai admin-password' \
    scripts.admin:two-step='porunai admin-two-step'

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app /app
RUN install -d -o node -g node -m 700 /data /backups
USER node
ENV PATH=/app/node_modules/.bin:$PATH HOST=0.0.0.0 DATA_DIR=/data BACKUP_DIR=/backups
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=10s --start-period=180s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 3000}/api/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["sh", "node_modules/porunai/cli/launch/lean.sh", "start"]
