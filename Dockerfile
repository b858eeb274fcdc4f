# The newest Node that the tests run on. 32-bit ARM needs node:22-slim.
ARG NODE_IMAGE=node:26-slim

FROM ${NODE_IMAGE} AS pack
WORKDIR /source
COPY . .
RUN npm pack

FROM ${NODE_IMAGE}
WORKDIR /app
COPY --from=pack /source/facedown-*.tgz facedown.tgz
RUN echo '{ "private": true }' > package.json && npm install --cache /tmp/npm ./facedown.tgz && rm -r /tmp/npm
# A new volume takes its owner from this folder.
RUN install -d -o node -g node -m 700 /data

ENV NODE_ENV=production DATA_DIR=/data PATH=/app/node_modules/.bin:$PATH
USER node
VOLUME /data
EXPOSE 2567
HEALTHCHECK --interval=10s --start-period=20s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + (process.env.PORT || 2567) + '/healthz').then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["facedown"]
