"""The manual against the code: its links, keys, defaults, commands and layers."""

import re
import tomllib

import msgspec
import pytest

from spamd.cli import COMMANDS
from spamd.config import Config
from spamd.config.section import Section
from tests.support.mail import REPOSITORY

PAGES = sorted(
    path for pattern in ("*.md", "docs/*.md", "models/*.md", "data/*.md") for path in REPOSITORY.glob(pattern)
)
PAGE_OF_SECTION = {
    "Config": "configuration",
    "Actions": "configuration",
    "Milter": "postfix",
    "Proxy": "proxy",
    "Spamc": "spamassassin",
    "Web": "web",
    "Dns": "authentication",
    "DnsList": "authentication",
    "Account": "imap",
}


def prose(path):
    return re.sub(r"^ *```.*?^ *```", "", path.read_text(), flags=re.M | re.S)


def anchors(path):
    """As GitHub names them."""
    titles = re.findall(r"^#+ (.*)", prose(path), re.M)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def table_rows(page):
    """Each as the names that its first cell quotes, and its second cell."""
    rows = re.findall(r"^\|(.*?)\|(.*?)\|", prose(REPOSITORY / f"docs/{page}.md"), re.M)
    return [(re.findall(r"`(.*?)`", first), second) for first, second in rows]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(REPOSITORY)))
def test_relative_links_resolve(page):
    broken = []
    for name, anchor in re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)", prose(page)):
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{name}#{anchor}")
    assert broken == []


@pytest.mark.parametrize("section", Section.__subclasses__(), ids=lambda section: section.__name__)
def test_every_key_is_in_a_table_with_its_default(section):
    rows = table_rows(PAGE_OF_SECTION[section.__name__])
    for name, default in ((field.name, field.default) for field in msgspec.structs.fields(section)):
        cells = [cell for names, cell in rows if name in names]
        assert cells, name
        if isinstance(default, str | int | float):
            shown = f"{default:g}" if isinstance(default, float) else str(default).lower()
            assert any(re.search(rf"(?<![\w.]){re.escape(shown)}(?!\w)", cell.lower()) for cell in cells), name


def test_the_configuration_page_names_no_other_key():
    known = {*Config.__struct_fields__, *Config().actions.__struct_fields__}
    assert {name for names, _ in table_rows("configuration") for name in names} <= known


def test_every_command_is_listed():
    assert set(COMMANDS) <= {name for names, _ in table_rows("commands") for name in names}


def test_the_architecture_page_has_the_enforced_layers_and_real_paths():
    settings = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())
    layers = [layer.split(" | ") for layer in settings["tool"]["importlinter"]["contracts"][0]["layers"]]
    assert [names for names, _ in table_rows("architecture") if names not in ([], ["spamd/"])] == layers
    for path in re.findall(r"`([\w/]+(?:\.py|/))`", prose(REPOSITORY / "docs/architecture.md")):
        assert (REPOSITORY / "spamd" / path).exists() or (REPOSITORY / path).exists(), path
