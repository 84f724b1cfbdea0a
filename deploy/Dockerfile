FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npx -y pnpm@10.34.11 run bundle && npm pack --ignore-scripts --pack-destination /tmp \
  && npm install --prefix /opt/slipway --omit=dev /tmp/slipway-*.tgz

FROM node:22-bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates git openssh-client \
  && rm -rf /var/lib/apt/lists/* && install -d -o node -g node -m 700 /data
COPY --from=build /opt/slipway /opt/slipway
ENV PATH=/opt/slipway/node_modules/.bin:$PATH SLIPWAY_DATA_DIR=/data
# The image's `node` user, by number, so that Kubernetes can verify runAsNonRoot.
USER 1000:1000
EXPOSE 7007
ENTRYPOINT ["slipway"]
CMD ["serve", "--host", "0.0.0.0"]
