"""Messages out of a request's body, within limits."""

import asyncio
import io
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager
from itertools import islice

from aiohttp import web
from aiohttp.http import HttpProcessingError

from spamd.errors import DataError
from spamd.mail.files import StoredMessage, read_stream
from spamd.mail.message import split
from spamd.servers.web.site import SITE

MAX_UPLOAD_BYTES = 40 * 1024 * 1024  # room for the 25 MB of attachments that providers allow, in base64
MAX_MESSAGES = 1_000  # in one upload, which then takes some seconds
UPLOAD_SECONDS = 120.0  # for the body to arrive; a stalled client must not keep others waiting for longer
TOO_LARGE = f"That is more than {MAX_UPLOAD_BYTES >> 20} MiB. Use `spamd classify` or `spamd learn` for larger files."
TOO_MANY = f"That is more than {MAX_MESSAGES:,} messages. Use `spamd classify` or `spamd learn` for larger mailboxes."


@asynccontextmanager
async def uploaded(request: web.Request, as_form: bool) -> AsyncIterator[list[StoredMessage]]:
    """At least one message, from the Check form or from a raw body. Raises DataError."""
    if (size := request.content_length or 0) > MAX_UPLOAD_BYTES:
        raise web.HTTPRequestEntityTooLarge(MAX_UPLOAD_BYTES, size, text=TOO_LARGE)
    if request.headers.get("Content-Encoding", "identity") != "identity":
        raise web.HTTPUnsupportedMediaType(text="Send the message uncompressed.")
    if not as_form and request.content_type == "multipart/form-data":
        raise web.HTTPUnsupportedMediaType(text="Send the message itself as the body, as `curl --data-binary` does.")
    async with request.app[SITE].uploads:
        roomy = request.clone(client_max_size=MAX_UPLOAD_BYTES)
        try:
            async with asyncio.timeout(UPLOAD_SECONDS):
                if as_form:
                    found = _from_form(*_form_parts(await read_form(roomy)))
                else:
                    found = read_stream(io.BytesIO(await roomy.read()), "the request")
        except web.HTTPRequestEntityTooLarge as error:
            error.text = TOO_LARGE
            raise
        except TimeoutError as error:
            raise web.HTTPRequestTimeout(text=f"The upload took more than {UPLOAD_SECONDS:.0f} seconds.") from error
        messages = await asyncio.to_thread(lambda: list(islice(found, MAX_MESSAGES + 1)))
        if len(messages) > MAX_MESSAGES:
            raise web.HTTPRequestEntityTooLarge(MAX_MESSAGES, len(messages), text=TOO_MANY)
        if not messages:
            raise DataError("Paste a message or choose a file first.")
        yield messages


async def in_turn(messages: list[StoredMessage]) -> AsyncIterator[StoredMessage]:
    """Other requests, and the daemon's check for a stuck worker, get their turn between two messages."""
    for message in messages:
        yield message
        await asyncio.sleep(0)


async def read_form(request: web.Request) -> Mapping[str, object]:
    try:
        return await request.post()
    except (ValueError, LookupError, AssertionError, RuntimeError, HttpProcessingError) as error:
        raise DataError("The form arrived damaged.") from error


def _form_parts(form: Mapping[str, object]) -> tuple[str, list[web.FileField]]:
    text = form.get("text")
    return text if isinstance(text, str) else "", [each for each in form.values() if isinstance(each, web.FileField)]


def _from_form(text: str, files: list[web.FileField]) -> Iterator[StoredMessage]:
    if text.strip():
        yield from _from_text(io.BytesIO(text.encode(errors="replace")), "pasted")
    for upload in files:
        read = _from_text if upload.filename.lower().endswith(".txt") else read_stream
        yield from read(io.BytesIO(upload.file.read()), upload.filename)


def _from_text(stream: io.BufferedIOBase, name: str) -> Iterator[StoredMessage]:
    """Text with no field that spamd knows is all body, though it may begin like a header: `URGENT: pay now`."""
    for path, raw in read_stream(stream, name):
        yield StoredMessage(path, raw if split(raw)[0] or raw.startswith((b"\n", b"\r\n")) else b"\n" + raw)
