"""Settings: `config.yaml`, overridden by `TUTORBOT_*` variables. Secrets are not settings."""

import os
import re
from datetime import time
from pathlib import Path
from typing import Annotated, Literal

import yaml
from platformdirs import user_cache_path, user_data_path
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import (
    BaseSettings,
    NoDecode,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
    SettingsError,
)

Folder = Annotated[Path, AfterValidator(Path.expanduser)]
Ids = Annotated[frozenset[str], NoDecode]
TimeOfDay = Annotated[time, BeforeValidator(lambda v: v.zfill(5) if isinstance(v, str) else v)]


class SetupError(Exception):
    """A problem that the operator must fix. The message is one line."""


class Section(BaseModel):
    """A group of settings."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class ReviewSettings(Section):
    """Review settings. `sitting` is the number of questions asked in a row."""

    sitting: int = Field(default=10, ge=1, le=100)


class ReminderSettings(Section):
    """How reminders are sent. Each learner can change their own hour."""

    hour: TimeOfDay = time(19)
    tick_seconds: float = Field(default=30, gt=0, le=3600)


class PaceSettings(Section):
    """Messages per second that one token may send, across all workers. 0 is no limit."""

    discord: float = Field(default=45, ge=0)
    slack: float = Field(default=5, ge=0)


class DiscordSettings(Section):
    """The Discord shard that this worker connects to. With `none`, it connects to none."""

    shards: int = Field(default=1, ge=1)
    shard: Annotated[int | None, BeforeValidator(lambda v: None if v == "none" else v)] = Field(
        default=0, ge=0
    )

    @field_validator("shard")
    @classmethod
    def _exists(cls, shard: int | None, given: ValidationInfo) -> int | None:
        if shard and shard >= given.data.get("shards", shard + 1):
            raise ValueError("must be less than `discord.shards`, since shards count from 0")
        return shard


class MemorySettings(Section):
    """Whether Mem0 is used."""

    enabled: bool = True


class SupportSettings(Section):
    """What someone in distress is told, besides an international directory of helplines."""

    helpline: str = ""


class ModelSettings(Section):
    """Which language model is used, if any, and within what limits."""

    model: str | None = None
    strong_model: str | None = None
    api_base: str | None = None
    api_key: SecretStr | None = None
    timeout_seconds: float = Field(default=30, gt=0, le=600)
    reasoning_effort: Literal["none", "minimal", "low", "medium", "high"] | None = None
    vision: bool | None = None
    learner_daily_tokens: int = Field(default=60_000, ge=0)
    daily_tokens: int = Field(default=5_000_000, ge=0)
    tracing: Literal["opentelemetry", "langfuse"] | None = None
    trace_text: bool = False


class Limits(Section):
    """Size and rate limits per learner, per channel and overall. A rate of 0 is no limit."""

    message_characters: int = Field(default=8000, ge=100, le=40_000)
    file_megabytes: int = Field(default=200, ge=1, le=200)
    learner_events_a_minute: int = Field(default=120, ge=0)
    pipe_events_a_minute: int = Field(default=300, ge=0)
    group_events_a_minute: int = Field(default=6000, ge=0)
    memories: int = Field(default=1000, ge=1)
    waiting_each: int = Field(default=200, ge=1)
    waiting_in_all: int = Field(default=20_000, ge=1)
    waiting_files: int = Field(default=20, ge=1)


class Retention(Section):
    """For how many days things are kept."""

    handled_days: int = Field(default=30, ge=1, le=36_500)
    idle_days: int = Field(default=0, ge=0, le=36_500)
    uninstalled_days: int = Field(default=7, ge=0, le=36_500)


def _id_list(pattern: str, example: str) -> BeforeValidator:
    def read(given: object) -> list[str]:
        listed = given if isinstance(given, list | frozenset) else [given]
        ids = [name for each in listed for name in re.findall(r"[^\s,\[\]\"']+", str(each))]
        for name in ids:
            if not re.fullmatch(pattern, name):
                raise ValueError(f"`{name}` is not an id, such as {example}")
        return ids

    return BeforeValidator(read)


class Allowed(Section):
    """Where the tutor may be used. An empty list allows everywhere on that platform."""

    discord_servers: Annotated[Ids, _id_list("[0-9]+", "81384788765712384")] = frozenset()
    slack_workspaces: Annotated[Ids, _id_list("T[0-9A-Z]+", "T024BE7LD")] = frozenset()

    def has_workspace(self, team: str) -> bool:
        return not self.slack_workspaces or team in self.slack_workspaces


class SlackSettings(Section):
    """Who has a manager's rights in Slack's channels, besides a workspace's admins and owners."""

    managers: Annotated[Ids, _id_list("[UW][0-9A-Z]+", "U024BE7LH")] = frozenset()


class Monitoring(Section):
    """The address of `serve`'s health endpoints. Port 0 picks a free port."""

    enabled: bool = True
    host: str = "127.0.0.1"
    port: int = Field(default=9464, ge=0, le=65535)


def _origin(url: str) -> str:
    if not (found := re.fullmatch(r"(https?://[a-z0-9.-]+)(:\d{1,5})?/?", url.strip().lower())):
        raise ValueError("must be like https://tutor.example.org, with no path")
    is_default_port = found[2] == (":443" if found[1].startswith("https") else ":80")
    return found[1] + ("" if is_default_port else found[2] or "")


class WebSettings(Section):
    """The tutor in a browser. Without `public_url` it can be reached from this machine alone."""

    enabled: bool = False
    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    public_url: Annotated[str, AfterValidator(_origin)] | None = None
    proxies: str = "127.0.0.1,::1"
    guests: bool = False
    guests_use_model: bool = False
    new_guests_an_hour: int = Field(default=500, ge=1)
    new_guests_an_hour_each_address: int = Field(default=60, ge=1)
    guest_file_megabytes: int = Field(default=20, ge=1, le=200)
    streams: int = Field(default=5000, ge=1)
    push_hosts: Annotated[Ids, _id_list(r"[a-z0-9.-]+", "push.example.org")] = frozenset()

    @property
    def admits_guests(self) -> bool:
        return self.guests or not self.public_url


def _postgres_url(url: SecretStr) -> SecretStr:
    # A password with a bare / or ? would be read as the host, and so be shown in messages.
    pattern = r"postgres(ql)?://([^/?#@]*@)?[^/?#@]*(/[^?#@]*)?(\?[^#@]*)?"
    if not re.fullmatch(pattern, url.get_secret_value()):
        raise ValueError(
            "must be like postgresql://USER:PASSWORD@HOST/NAME, "
            "with any @ / ? # in the password written as %40 %2F %3F %23"
        )
    return url


class Settings(BaseSettings):
    """Everything that an operator can set. `config.yaml` describes each one."""

    model_config = SettingsConfigDict(
        env_prefix="TUTORBOT_", env_nested_delimiter="__", env_ignore_empty=True, frozen=True
    )

    data_dir: Folder = Field(default_factory=lambda: user_data_path("tutorbot"))
    cache_dir: Folder = Field(default_factory=lambda: user_cache_path("tutorbot"))
    database_url: Annotated[SecretStr, AfterValidator(_postgres_url)] | None = None
    courses_dir: Folder | None = None
    log_level: Annotated[
        Literal["debug", "info", "warning", "error"], BeforeValidator(lambda v: str(v).lower())
    ] = "info"
    log_format: Literal["json", "text"] | None = None
    reviews: ReviewSettings = ReviewSettings()
    reminders: ReminderSettings = ReminderSettings()
    pace: PaceSettings = PaceSettings()
    discord: DiscordSettings = DiscordSettings()
    slack: SlackSettings = SlackSettings()
    web: WebSettings = WebSettings()
    memory: MemorySettings = MemorySettings()
    support: SupportSettings = SupportSettings()
    llm: ModelSettings = ModelSettings()
    limits: Limits = Limits()
    monitoring: Monitoring = Monitoring()
    retention: Retention = Retention()
    allowed: Allowed = Allowed()

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return env_settings, init_settings


def load_settings(file: Path | None = None) -> Settings:
    """Read the settings from the given file, or from `config.yaml` here if there is one."""
    path = file or Path("config.yaml")
    values = _read(path) if file or path.exists() else {}
    try:
        return Settings(**values)  # type: ignore[arg-type]
    except ValidationError as error:
        detail = error.errors()[0]
        parts = [str(part) for part in detail["loc"]]
        variable = "TUTORBOT_" + "__".join(parts).upper()
        source = variable if variable in os.environ else path
        cause = "no such setting" if detail["type"] == "extra_forbidden" else detail["msg"]
        cause = cause.removeprefix("Value error, ")
        raise SetupError(f"{source}: `{'.'.join(parts)}`: {cause}") from None
    except SettingsError as error:
        raise SetupError(f"{error}; set its parts, such as TUTORBOT_REMINDERS__HOUR") from None


def _read(path: Path) -> dict[str, object]:
    try:
        # Every value is read as text, or YAML would turn 19:00 into the number 1140.
        values = yaml.load(path.read_bytes(), yaml.BaseLoader) or {}  # noqa: S506
    except OSError as error:
        raise SetupError(f"{path}: cannot be read: {error.strerror}") from None
    except yaml.YAMLError as error:
        raise SetupError(f"{path}: not valid YAML: {' '.join(str(error).split())}") from None
    if not isinstance(values, dict):
        raise SetupError(f"{path}: must be made of `setting: value` lines")
    for name in values:
        if name not in Settings.model_fields:
            raise SetupError(f"{path}: `{name}`: no such setting")
    if isinstance(llm := values.get("llm"), dict) and llm.get("api_key"):
        raise SetupError(f"{path}: `llm.api_key`: keys go in TUTORBOT_LLM__API_KEY, not in a file")
    if values.get("database_url"):
        raise SetupError(f"{path}: `database_url`: it goes in TUTORBOT_DATABASE_URL, not in a file")
    return _without_blanks(values)


def _without_blanks(section: dict[str, object]) -> dict[str, object]:
    return {
        name: _without_blanks(value) if isinstance(value, dict) else value
        for name, value in section.items()
        if value != ""
    }
