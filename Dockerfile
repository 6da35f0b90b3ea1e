FROM python:3.12-slim AS build
RUN pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/kubik UV_COMPILE_BYTECODE=1 UV_PYTHON_DOWNLOADS=never
WORKDIR /src
# The dependencies first, so that a change to the code does not fetch them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --extra postgres --no-install-project
COPY . .
RUN uv sync --frozen --no-dev --extra postgres --no-editable

FROM python:3.12-slim
RUN useradd --uid 10001 --no-create-home kubik && install -d -o kubik -g kubik -m 700 /data
COPY --from=build /opt/kubik /opt/kubik
ENV PATH=/opt/kubik/bin:$PATH
USER kubik
# The default database, kubik.db, is made in the working folder.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["kubik"]
CMD ["run"]
