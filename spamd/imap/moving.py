"""The one way in which spamd moves mail. A move is written to the journal first, so that it can be finished after a
crash at any step, and so that its arrival is never taken for a move of the user's.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby

from spamd.imap.connection import Connection, RefusedError
from spamd.imap.download import download
from spamd.imap.folders import Folders
from spamd.imap.journal import Journal, Move, Reason, Route
from spamd.imap.summaries import MOVED_KEYWORD, Summary, batches, summarise
from spamd.learning.fingerprints import fingerprint

_UNTOUCHED = "UNDELETED UNANSWERED UNFLAGGED"


class Mover:
    """Use it during a turn of the journal."""

    def __init__(self, connection: Connection, journal: Journal, folders: Folders) -> None:
        self._connection, self._journal, self._folders = connection, journal, folders
        self.problem = ""  # why a move is left for the next turn

    def move(self, keys: Mapping[int, bytes], source: str, validity: int, target: str, reason: Reason) -> set[int]:
        """Move the messages with these UIDs and keys, and return the UIDs of those that went."""
        moved: set[int] = set()
        for batch in batches(list(keys)):
            route = Route(source, validity, target, self._connection.mark(target), reason)
            moves = [self._journal.open_move(keys[uid], uid, route) for uid in batch]
            if reason != "category":
                for move in moves:
                    self._journal.set_status(move.key, "junk" if self._folders.roles[target] == "junk" else "kept")
            self._journal.commit()
            moved |= self._attempt(route, moves, resumed=False)
        return moved

    def resume(self) -> None:
        """Finish the moves that a crash, a lost connection or a refusal left open."""
        for route, moves in groupby(self._journal.open_moves(), lambda move: move.route):
            self._attempt(route, list(moves), resumed=True)

    def _attempt(self, route: Route, moves: Sequence[Move], resumed: bool) -> set[int]:
        try:
            return self._carry_out(route, self._settle_copied(route, moves) if resumed else moves)
        except RefusedError as error:  # a full mailbox, say, must not keep other mail from being judged
            self.problem = f"the server refused a move to {route.target}: {error}"
            return set()

    def _carry_out(self, route: Route, moves: Sequence[Move]) -> set[int]:
        uids: list[int] = []
        if moves and route.target in self._folders.roles and self._open_source(route):
            uids = sorted(self._movable(route, moves))
        with self._connection.changing:
            if uids:
                if route.reason == "spam":
                    self._connection.add_keyword(uids, MOVED_KEYWORD)
                self._connection.move(uids, route.target)
            for move in moves:
                self._close(move, done=move.uid in uids)
            self._journal.commit()
        return set(uids)

    def _settle_copied(self, route: Route, moves: Sequence[Move]) -> list[Move]:
        """Finish the moves whose message is in the target already, and return the others."""
        copies = self._copies(route, {move.key for move in moves})
        if not copies:
            return list(moves)
        source_is_open = self._open_source(route)
        uids = [move.uid for move in moves] if source_is_open else []
        sizes = {summary.uid: summary.size for summary in summarise(self._connection, uids)}
        claimed = sizes.keys() - self._movable(route, moves) if sizes else set()  # answered or flagged meanwhile
        pairs: dict[Move, int] = {}
        for move in moves:
            if copy := next((copy for copy in copies[move.key] if copy.size == sizes.get(move.uid, copy.size)), None):
                copies[move.key].remove(copy)
                pairs[move] = copy.uid
        with self._connection.changing:
            if source_is_open and (originals := [move.uid for move in pairs if move.uid not in claimed]):
                self._connection.remove_copied(originals)
            spare = [uid for move, uid in pairs.items() if move.uid in claimed]
            if spare and self._connection.open(route.target, writable=True).validity == route.target_mark.validity:
                self._connection.remove_copied(spare)
            for move in pairs:
                self._close(move, done=move.uid not in claimed)
            self._journal.commit()
        return [move for move in moves if move not in pairs]

    def _copies(self, route: Route, keys: set[bytes]) -> dict[bytes, list[Summary]]:
        """Known by their text, since an original is removed on the strength of this."""
        copies: dict[bytes, list[Summary]] = defaultdict(list)
        if route.target not in self._folders.roles:
            return copies
        mark = self._connection.open(route.target)
        first = route.target_mark.next_uid if mark.validity == route.target_mark.validity else 1
        arrived = summarise(self._connection, self._connection.search_between(first, mark))
        headings = self._journal.headings(keys)
        for mail in download(self._connection, [summary for summary in arrived if summary.heading in headings]):
            if (known := self._journal.recognise(mail.summary, fingerprint(mail.message))) and known.key in keys:
                copies[known.key].append(mail.summary)
        return copies

    def _open_source(self, route: Route) -> bool:
        """False if the move's UIDs no longer mean anything."""
        exists = route.source in self._folders.roles
        return exists and self._connection.keep_open(route.source, writable=True).validity == route.validity

    def _movable(self, route: Route, moves: Sequence[Move]) -> set[int]:
        criteria = "UNDELETED" if route.reason == "request" else _UNTOUCHED
        return self._connection.among([move.uid for move in moves], criteria)

    def _close(self, move: Move, done: bool) -> None:
        if done:
            self._journal.finish_move(move)
            return
        self._journal.drop_move(move)
        if move.route.reason == "spam":
            self._journal.set_status(move.key, "judged")
