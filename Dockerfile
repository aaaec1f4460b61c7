FROM python:3.11-slim AS build
WORKDIR /build
COPY requirements/run.txt requirements/
RUN python3 -m venv /opt/ristiklappi \
    && /opt/ristiklappi/bin/pip install --no-cache-dir --no-deps -r requirements/run.txt
COPY pyproject.toml README.md ./
COPY service service
RUN /opt/ristiklappi/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
COPY --from=build /opt/ristiklappi /opt/ristiklappi
# All that it writes is its workers' heartbeats and metrics. In /dev/shm they need no volume.
ENV RISTIKLAPPI_HOST="*" PORT=8000 TMPDIR=/dev/shm PYTHONDONTWRITEBYTECODE=1
ENV PATH=/opt/ristiklappi/bin:$PATH
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s \
    CMD ["python3", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT']), timeout=4); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
CMD ["ristiklappi", "serve"]
