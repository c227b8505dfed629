"""What each of an account's folders is for: from the settings, its special use (RFC 6154), or else its name."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from spamd.config.imap import Account
from spamd.errors import ConfigError

INBOX = "INBOX"

Role = Literal["inbox", "junk", "trash", "sent", "archive", "all", "other", "ignored"]
Listed = tuple[tuple[bytes, ...], bytes | None, str]  # attributes, delimiter and name, as LIST gives them

_USES: dict[bytes, Role] = {
    rb"\junk": "junk",
    rb"\trash": "trash",
    rb"\sent": "sent",
    rb"\archive": "archive",
    rb"\all": "all",
    rb"\drafts": "ignored",
    rb"\flagged": "ignored",
    rb"\important": "ignored",
}
_USUAL_NAMES: dict[Role, str] = {
    "junk": "junk,spam,junk e-mail,junk email,junk mail,junk-e-mail,bulk mail,spamverdacht,courrier indésirable,"
    "indésirables,correo no deseado,posta indesiderata,lixo eletrônico,ongewenste e-mail,спам,迷惑メール,垃圾邮件",
    "trash": "trash,bin,deleted,deleted items,deleted messages,papierkorb,gelöscht,gelöschte elemente,"
    "gelöschte objekte,corbeille,éléments supprimés,papelera,elementos eliminados,cestino,posta eliminata,lixeira,"
    "itens excluídos,prullenbak,verwijderde items,kosz,корзина,удаленные,ゴミ箱,ごみ箱,已删除,expunged",
    "sent": "sent,sent items,sent messages,sent mail,gesendet,gesendete elemente,gesendete objekte,envoyés,"
    "éléments envoyés,enviados,posta inviata,verzonden items,отправленные,送信済み,已发送",
    "archive": "archive,archives,archiv",
    "ignored": "drafts,templates,outbox",
}
_NAMES = {name: role for role, names in _USUAL_NAMES.items() for name in names.split(",")}
_INHERITED = ("junk", "trash", "archive")


class Folders(NamedTuple):
    roles: dict[str, Role]
    junk: str | None  # where spam goes

    def having(self, *roles: Role) -> list[str]:
        """In the order of `roles`."""
        return [name for role in roles for name, its_role in self.roles.items() if its_role == role]


def find_folders(listing: Iterable[Listed], account: Account, is_gmail: bool = False) -> Folders:
    """Raises ConfigError if the settings name a folder that the server does not have."""
    settings: dict[str | None, Role] = {
        account.sent_folder: "sent",
        account.trash_folder: "trash",
        account.junk_folder: "junk",
    }
    roles: dict[str, Role] = {INBOX: "inbox"}
    junk: list[tuple[bool, bool, str]] = []
    for listed_attributes, separator, name in sorted(listing, key=lambda listed: listed[2]):  # parents first
        attributes = {attribute.lower() for attribute in listed_attributes}
        if name.upper() == INBOX or attributes & {rb"\noselect", rb"\nonexistent"}:
            continue
        *parents, leaf = name.split(separator.decode()) if separator else [name]
        use = next((role for attribute, role in _USES.items() if attribute in attributes), None)
        guess = _NAMES.get(leaf.lower()) if [parent.upper() for parent in parents] in ([], [INBOX]) else None
        role = settings.get(name) or use or guess
        if role == "junk":
            junk.append((name != account.junk_folder, use != "junk", name))
        above = roles.get(name[: -len(leaf) - 1]) if parents else None
        role = role or (above if above in _INHERITED else "other")
        # Only Gmail's view of all mail is known to leave out Junk and Trash.
        roles[name] = "ignored" if role == "all" and not is_gmail else role
    for named in (*filter(None, settings), *account.categories.values()):
        if named not in roles or named == INBOX:
            raise ConfigError(
                f"there is no folder `{named}`; besides the Inbox there are: {', '.join(list(roles)[1:])}"
            )
    for named in account.categories.values():
        if roles[named] not in ("other", "archive"):
            raise ConfigError(f"`categories` cannot file wanted mail in `{named}`")
    return Folders(roles, min(junk)[2] if junk else None)
