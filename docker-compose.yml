# `docker compose up`, then open http://localhost:8000. The variables are in docs/elasticsearch.md.
name: wikiwalk

x-app: &app
  build: .
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  elasticsearch:
    image: docker.elastic.co/elasticsearch/elasticsearch:9.4.3
    restart: unless-stopped
    environment:
      discovery.type: single-node
      # It publishes no port, and only the two services below share its network.
      xpack.security.enabled: "false"
      xpack.ml.enabled: "false"
      ES_JAVA_OPTS: -Xms${ES_HEAP:-1g} -Xmx${ES_HEAP:-1g}
    volumes:
      - index:/usr/share/elasticsearch/data
    healthcheck:
      test: [CMD, curl, --fail, --silent, "http://localhost:9200/_cluster/health?wait_for_status=yellow&timeout=4s"]
      interval: 5s
      timeout: 5s
      retries: 12
      start_period: 3m

  indexer:
    <<: *app
    command: build --if-changed ${SOURCE:-sample} --shards ${SHARDS:-1}
    environment:
      WIKIWALK_ES_URL: http://elasticsearch:9200
      WIKIWALK_CONTACT: ${WIKIWALK_CONTACT:-}
      WIKIWALK_MIRROR: ${WIKIWALK_MIRROR:-}
    volumes:
      - model:/data
      - ${DUMPS:-./dumps}:/dumps:ro
    depends_on:
      elasticsearch:
        condition: service_healthy

  web:
    <<: *app
    command: serve --host 0.0.0.0 --port 8000
    restart: unless-stopped
    environment:
      WIKIWALK_ES_URL: http://elasticsearch:9200
      WIKIWALK_HOSTS: ${WIKIWALK_HOSTS:-localhost}
      WIKIWALK_ORIGINS: ${WIKIWALK_ORIGINS:-}
    ports:
      - 127.0.0.1:${PORT:-8000}:8000
    volumes:
      - model:/data
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as web; web.urlopen('http://localhost:8000/api/v1/health')"]
      interval: 30s
      timeout: 10s
      start_period: 2m
    depends_on:
      indexer:
        condition: service_completed_successfully

volumes:
  index:
  model:
