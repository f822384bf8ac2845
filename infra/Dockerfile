# From the repository's root: docker build --file infra/Dockerfile --tag under-par .
# Debian, because the data folder's lock has no build for Alpine's musl.
FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp
WORKDIR /app
# The optional packages are Next's compiler and image optimiser, which serving never loads.
RUN npm install --prefix /app --omit=optional --no-audit --no-fund /tmp/under-par-*.tgz \
  && find node_modules -name '*.map' -delete

FROM node:24-slim
RUN install -d -o node -g node -m 700 /data
COPY --from=build /app/node_modules /app/node_modules
ENV NODE_ENV=production HOST=0.0.0.0 DATA_DIR=/data PATH=/app/node_modules/.bin:$PATH
# The image's `node`, by number, so that Kubernetes can tell that it is not root.
USER 1000:1000
EXPOSE 3000
HEALTHCHECK --interval=5s --timeout=8s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT ?? 3000}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["under-par"]
CMD ["serve"]
