FROM python:3.14-slim-trixie AS build
WORKDIR /source
RUN python -m venv /opt/wikiwalk
COPY requirements.txt ./
RUN /opt/wikiwalk/bin/pip install --no-cache-dir --requirement requirements.txt
COPY . .
RUN /opt/wikiwalk/bin/pip install --no-cache-dir --no-deps .

FROM python:3.14-slim-trixie
COPY --from=build /opt/wikiwalk /opt/wikiwalk
# A new volume takes its owner from the folder that it is mounted on.
RUN useradd --uid 10001 --home-dir /data --no-create-home wikiwalk && install -d -o wikiwalk -g wikiwalk /data
# The installed code is read-only, so compiled loops and downloads are kept with the model.
ENV PATH=/opt/wikiwalk/bin:$PATH \
    HOME=/data \
    NUMBA_CACHE_DIR=/data/.cache/numba \
    WIKIWALK_MODEL=/data/model
USER 10001
WORKDIR /data
EXPOSE 8000
ENTRYPOINT ["wikiwalk"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
