"""The host's settings, from the environment or `.env`."""

from pydantic import SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore", str_strip_whitespace=True
    )

    discord_token: SecretStr | None = None
    database_url: str = "sqlite+aiosqlite:///kubik.db"
    message_content: bool = True
    """Whether to ask Discord for the message content intent."""
