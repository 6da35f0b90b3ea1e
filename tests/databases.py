"""The database that a test runs on."""

import pytest


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite+aiosqlite:///{tmp_path}/kubik.db"
