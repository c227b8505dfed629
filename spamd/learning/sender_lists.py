"""Allow and block lists of addresses and domains. A domain covers its subdomains."""

from collections.abc import Iterable


class SenderList:
    def __init__(self, entries: Iterable[str]) -> None:
        self._entries = frozenset(entry.lower().lstrip("*").lstrip("@.") for entry in entries)

    def match(self, address: str) -> str | None:
        """The entry that covers `address`."""
        if not self._entries:
            return None
        labels = address.rpartition("@")[2].split(".")[-10:]
        candidates = (address, *(".".join(labels[start:]) for start in range(len(labels))))
        return next((candidate for candidate in candidates if candidate in self._entries), None)
