"""Connections to the next hop that are free for another client, since Postfix opens a session for each message."""

import asyncio

from spamd.servers.proxy_next_hop import NextHop

# From when a connection was opened. Each one holds a process of the next hop, and its settings as they then were.
REUSE_SECONDS = 2.0


class Spares:
    def __init__(self) -> None:
        self._young: set[NextHop] = set()
        self._idle: list[NextHop] = []

    def adopt(self, hop: NextHop) -> None:
        """Let a new connection be shared. Never one that stands for a single client, as after XCLIENT."""
        self._young.add(hop)
        asyncio.get_running_loop().call_later(REUSE_SECONDS, self._retire, hop)

    def take(self) -> NextHop | None:
        return self._idle.pop() if self._idle else None

    def release(self, hop: NextHop) -> None:
        """Keep it or close it. Only a delivery leaves nothing of this client at the next hop, not even its errors."""
        if hop in self._young and hop.just_delivered and hop.usable:
            self._idle.append(hop)
        else:
            hop.close()

    def _retire(self, hop: NextHop) -> None:
        self._young.remove(hop)
        if hop in self._idle:
            self._idle.remove(hop)
            hop.close()
