"""The host's settings, from the environment or `.env`."""

import re
from typing import Annotated, Self

from pydantic import Field, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.store.database import async_url


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
        hide_input_in_errors=True,
    )

    discord_token: SecretStr | None = None
    database_url: str = Field(default="sqlite+aiosqlite:///kubik.db", repr=False)
    message_content: bool = True
    """Whether to ask Discord for the message content intent."""
    shard_count: int | None = Field(default=None, ge=1, le=4096)
    """How many shards the bot has in all, over every process."""
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    """Those that this process runs; by default, all."""
    delete_removed_after_days: int | None = Field(default=None, ge=1, le=36_500)
    """How long a server's campaigns are kept once it has removed the bot; by default, for ever."""

    @field_validator("database_url")
    @classmethod
    def _usable(cls, url: str) -> str:
        async_url(url)
        return url

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _listed(cls, ids: object) -> object:
        return re.findall(r"[^\s,;\[\]]+", ids) if isinstance(ids, str) else ids

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids is None:
            return self
        if self.shard_count is None:
            raise ValueError("SHARD_IDS needs SHARD_COUNT, the number of shards over all processes")
        self.shard_ids = sorted(set(self.shard_ids))
        if not self.shard_ids or not set(self.shard_ids) <= set(range(self.shard_count)):
            raise ValueError(f"SHARD_IDS must list numbers from 0 to {self.shard_count - 1}, such as 0,1")
        return self

    @property
    def shards(self) -> list[int]:
        return self.shard_ids or list(range(self.shard_count or 1))
