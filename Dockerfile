FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/equerry \
    && /opt/equerry/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.13-slim
RUN useradd --uid 10001 --create-home equerry \
    && install -d -o equerry -g equerry /data
COPY --from=build /opt/equerry /opt/equerry
ENV PATH=/opt/equerry/bin:$PATH \
    EQUERRY_DATABASE=/data/equerry.db \
    PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=90s CMD ["equerry", "health"]
ENTRYPOINT ["equerry"]
CMD ["run"]
