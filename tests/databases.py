"""The database that a test runs on: a SQLite file, or with KUBIK_TEST_POSTGRES, a new database on that server."""

import asyncio
import os
import secrets
from concurrent.futures import ThreadPoolExecutor

import asyncpg
import pytest
from sqlalchemy import make_url

SERVER = os.environ.get("KUBIK_TEST_POSTGRES")
"""The URL of a PostgreSQL server that exists for the tests, as a user who may create databases."""


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite+aiosqlite:///{tmp_path}/kubik.db"


@pytest.fixture
def postgres_url():
    if not SERVER:
        pytest.skip("needs PostgreSQL; .ci/run starts one")
    name = f"kubik_test_{secrets.token_hex(6)}"
    _administer(f"CREATE DATABASE {name}")
    yield make_url(SERVER).set(database=name).render_as_string(hide_password=False)
    _administer(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def database_url(request):
    return request.getfixturevalue("postgres_url" if SERVER else "sqlite_url")


def _administer(statement):
    async def execute():
        connection = await asyncpg.connect(SERVER)
        try:
            await connection.execute(statement)
        finally:
            await connection.close()

    with ThreadPoolExecutor(1) as thread:  # clear of the test's own event loop
        thread.submit(asyncio.run, execute()).result()
