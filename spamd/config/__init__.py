"""The YAML file as typed, validated settings. docs/configuration.md describes each key."""

import os
import re
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from spamd.config.dns import Dns
from spamd.config.imap import Account
from spamd.config.milter import Milter
from spamd.config.proxy import Proxy
from spamd.config.section import Count, Seconds, Section
from spamd.config.spamc import Spamc
from spamd.config.web import Web
from spamd.errors import ConfigError

SYSTEM_CONFIG = Path("/etc/spamd-filter/config.yaml")
SYSTEM_STATE_DIR = Path("/var/lib/spamd-filter")

SpamScore = Annotated[float, Meta(ge=5.0)]  # only spam is ever acted on
SenderPattern = Annotated[str, Meta(pattern=r"^(?:[^\s@*]+@|\*?@|\*?\.)?[^\s@*]+\.[^\s@*]+$")]

CREDENTIALS_FOLDER = "credentials"  # beside the file

_SERVICES = ("milter", "proxy", "spamc", "web", "dns")
_UNKNOWN_KEY = re.compile(r"Object contains unknown field `(.*?)`(?: - at `\$\.(.*)`)?", re.S)


class Actions(Section, frozen=True):
    """What happens to spam beyond tagging. Each is off until it has a score."""

    tag_subject_at: SpamScore | None = None
    hold_at: SpamScore | None = None
    refuse_at: SpamScore | None = None
    subject_tag: Annotated[str, Meta(pattern=r"^[!-~][ -~]{0,39}\Z")] = "[SPAM]"


class Config(Section, frozen=True):
    state_dir: Path | None = None
    model: Path | None = None
    workers: Annotated[int, Meta(ge=1, le=256)] = 2
    deadline_seconds: Seconds = 10.0
    max_connections: Count = 2_000  # of each listener in each worker
    idle_seconds: Seconds = 300.0  # RFC 5321 section 4.5.3.2.7
    log_format: Literal["auto", "json", "text"] = "auto"
    actions: Actions = Actions()
    allow: tuple[SenderPattern, ...] = ()
    block: tuple[SenderPattern, ...] = ()
    milter: Milter | None = None
    proxy: Proxy | None = None
    spamc: Spamc | None = None
    web: Web | None = None
    dns: Dns | None = None
    imap: tuple[Account, ...] = ()

    @property
    def state(self) -> Path:
        if self.state_dir:
            return self.state_dir
        if os.geteuid() == 0 or os.access(SYSTEM_STATE_DIR, os.W_OK):  # root, or the service's own user
            return SYSTEM_STATE_DIR
        return _xdg("XDG_STATE_HOME", ".local/state") / "spamd-filter"


def user_config() -> Path:
    return _xdg("XDG_CONFIG_HOME", ".config") / "spamd-filter" / "config.yaml"


def find_config(named: Path | None = None) -> Path | None:
    return named or next((path for path in (user_config(), SYSTEM_CONFIG) if os.path.exists(path)), None)


def load_config(named: Path | None = None, **overrides: Path | None) -> Config:
    """The file that is named, else the user's, else the system's, else the defaults."""
    path = find_config(named)
    config = _read(path) if path else Config()
    return msgspec.structs.replace(config, **{key: value for key, value in overrides.items() if value})


def _xdg(variable: str, default: str) -> Path:
    return Path(os.environ.get(variable) or os.path.expanduser(f"~/{default}"))


def _credential_copy(path: Path, config_folder: Path) -> Path:
    """Only root may read `credentials/`. The unit's `LoadCredential` gives the daemon copies of what is in it."""
    copies = os.environ.get("CREDENTIALS_DIRECTORY")
    is_copied = path.parent == config_folder / CREDENTIALS_FOLDER
    return Path(copies, f"secret_{path.name}") if copies and is_copied else path


def _read(path: Path) -> Config:
    import yaml

    from spamd.config.strict_yaml import StrictLoader

    def resolve(kind: type, value: Any) -> Path:
        if kind is not Path or not isinstance(value, str):
            raise TypeError("expected a path")
        folder = path.absolute().parent
        return _credential_copy(folder / os.path.expanduser(value), folder)

    try:
        data = yaml.load(path.read_bytes(), StrictLoader) or {}
        if isinstance(data, dict):
            # A bare `milter:` turns that service on; any other bare key keeps its default.
            data = {key: {} if value is None else value for key, value in data.items()
                    if value is not None or key in _SERVICES or key not in Config.__struct_fields__}  # fmt: skip
        return msgspec.convert(data, Config, dec_hook=resolve, strict=False)
    except OSError as error:
        raise ConfigError(f"{path}: {error.strerror}") from error
    except yaml.MarkedYAMLError as error:
        # The library's own text quotes the line, which may hold a secret.
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise ConfigError(f"{path}: {line}not valid YAML: {error.problem}") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise ConfigError(f"{path}: not valid YAML: {str(error).splitlines()[0]}") from error
    except msgspec.ValidationError as error:
        raise ConfigError(f"{path}: {_explain(str(error))}") from error


def _explain(problem: str) -> str:
    unknown = _UNKNOWN_KEY.fullmatch(problem)
    if unknown is None:
        return problem.replace("`$.", "`")
    key, section = unknown.groups()
    known = {field for kind in Section.__subclasses__() for field in kind.__struct_fields__} - {key}
    guesses = "".join(f"; did you mean `{guess}`?" for guess in get_close_matches(key, known, 1))
    return f"unknown key `{key}`{f' in `{section}`' if section else ''}{guesses}"
