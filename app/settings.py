"""Settings, all read from the environment."""

from pathlib import Path

import platformdirs
from pydantic import Field, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="PROOFDESK_", env_ignore_empty=True, populate_by_name=True)

    data: Path = Field(
        default_factory=lambda: platformdirs.user_data_path("proofdesk", appauthor=False),
        description="The folder that holds the database and the secret key.",
    )
    database_url: str | None = Field(
        None, validation_alias="DATABASE_URL", description="A PostgreSQL address, to use in place of SQLite."
    )
    base_url: str | None = Field(
        None,
        pattern=r"^https?://[^/?#\s]+/?$",
        description="The address at which people reach Proofdesk, such as https://proofdesk.example.com.",
    )

    @field_validator("base_url")
    @classmethod
    def _without_slash(cls, base_url: str | None) -> str | None:
        return base_url and base_url.rstrip("/")

    @property
    def folder(self) -> Path:
        return self.data.expanduser().absolute()
