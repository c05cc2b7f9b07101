FROM node:22-bookworm-slim AS node

FROM maven:3.9-eclipse-temurin-17 AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/node
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 --mount=type=cache,target=/root/.npm \
    mvn -B -q -Dquick -Dmaven.test.skip -pl backend/app -am package

FROM eclipse-temurin:17-jre-noble
RUN groupadd --gid 10001 tickscope \
    && useradd --uid 10001 --gid 10001 --no-create-home --home-dir /data tickscope \
    && install -d -o tickscope -g tickscope -m 700 /data
COPY --from=build /source/backend/app/target/tickscope.jar /opt/tickscope/
COPY --chmod=755 docker/start docker/health /opt/tickscope/
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=120s CMD ["/opt/tickscope/health"]
ENTRYPOINT ["/opt/tickscope/start"]
