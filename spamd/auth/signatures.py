"""Verifying DKIM signatures (RFC 6376, RFC 8463): dkimpy reads them, and `cryptography` does the arithmetic.

The header is verified before the body and apart from it. That spares hashing for a made-up signature, and tells a
message that was changed on its way from one that the domain never signed.
"""

import asyncio
import hashlib
import re
import time
from base64 import b64decode
from concurrent.futures import Executor
from functools import lru_cache
from typing import Literal, NamedTuple

from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from cryptography.hazmat.primitives.asymmetric.padding import PKCS1v15
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPublicKey
from cryptography.hazmat.primitives.serialization import load_der_public_key
from dkim import ValidationError, validate_signature_fields
from dkim.canonicalization import CanonicalizationPolicy, InvalidCanonicalizationPolicyError, Relaxed
from dkim.util import InvalidTagValueList, parse_tag_value

from spamd.auth.body_hash import BodyHash, hash_body
from spamd.auth.fields import Field, Header
from spamd.auth.names import aligned, dns_name
from spamd.auth.resolver import Lookups

MAX_SIGNATURES = 5  # verified; honest mail has up to two each from its author and a service or list
MAX_SIGNATURES_READ = 20  # to find the author's among them
MAX_SIGNATURE_BYTES = 8 * 1024  # one by the largest key takes 2 KiB
MIN_RSA_BITS, MAX_RSA_BITS = 1024, 8192  # RFC 8301, and a bound on the time that one key can cost
INLINE_BODY_BYTES = 128 * 1024  # a larger body is hashed off the event loop

# altered: the domain signed this header, give or take a list's changes, but not the message as it is now.
# no key: it is not published, or is revoked or unusable. unknown: DNS did not say, or time ran out.
Status = Literal["pass", "altered", "fail", "invalid", "no key", "unknown"]
Key = RSAPublicKey | Ed25519PublicKey

_SIGNATURE_VALUE = re.compile(rb"((?:\A|;)\s*b\s*=)[^;]*")
_SUBJECT_TAG = re.compile(rb"\[[^\[\]]{1,60}\] ?")


class Verified(NamedTuple):
    status: Status
    domain: str = ""
    selector: str = ""


class _Signature(NamedTuple):
    field: Field
    domain: str
    selector: str
    key_type: str
    hash_name: str
    relaxed_header: bool
    relaxed_body: bool
    signed_keys: list[bytes]
    value: bytes
    body_digest: bytes
    body_length: int | None


class Verifier:
    """The signatures of one message."""

    def __init__(self, raw: bytes, header: Header, lookups: Lookups, hasher: Executor) -> None:
        self._fields = header.fields if header.body_start is not None else []
        self._body = memoryview(raw)[header.body_start :]
        self._lookups, self._hasher = lookups, hasher
        self._body_hashes: dict[tuple[bool, str, int | None], BodyHash] = {}

    async def verify(self, from_domain: str) -> list[Verified]:
        found = [field for field in self._fields if field.key == b"dkim-signature"]
        # The author's own signature is the lowest, and others must not crowd it out.
        read = [_read_signature(field) for field in found[-MAX_SIGNATURES_READ:]]
        signatures = sorted(filter(None, read), key=lambda signature: not aligned(signature.domain, from_domain))
        verified = await asyncio.gather(*map(self._verify, signatures[:MAX_SIGNATURES]))
        return verified + [Verified("invalid")] * (None in read)

    async def _verify(self, signature: _Signature) -> Verified:
        return Verified(await self._status(signature), signature.domain, signature.selector)

    async def _status(self, signature: _Signature) -> Status:
        records = await self._lookups.records(f"{signature.selector}._domainkey.{signature.domain}", "TXT")
        if records is None:
            return "unknown"
        key = next(filter(None, map(_read_key, records)), None)
        if key is None:
            return "no key"
        if not _signs(key, signature, self._fields):
            return "altered" if _signs(key, signature, _before_a_list(self._fields)) else "fail"
        try:
            body_hash = await self._hash_body(signature)
        except TimeoutError:
            return "unknown"
        return "pass" if body_hash == (signature.body_digest, True) else "altered"

    async def _hash_body(self, signature: _Signature) -> BodyHash:
        how = (signature.relaxed_body, signature.hash_name, signature.body_length)
        if len(self._body) <= INLINE_BODY_BYTES:
            return self._hash_once(how)
        hashing = asyncio.get_running_loop().run_in_executor(self._hasher, self._hash_once, how)
        return await asyncio.wait_for(hashing, self._lookups.deadline - time.monotonic())

    def _hash_once(self, how: tuple[bool, str, int | None]) -> BodyHash:
        if how not in self._body_hashes:
            self._body_hashes[how] = hash_body(self._body, *how)
        return self._body_hashes[how]


def _read_signature(field: Field) -> _Signature | None:
    if len(field.value) > MAX_SIGNATURE_BYTES:
        return None
    try:
        # No value that is used here has meaningful white space.
        tags = parse_tag_value(b"".join(field.value.split()))
        validate_signature_fields(tags)
        key_type, _, hash_name = tags[b"a"].decode().partition("-")
        canonical = CanonicalizationPolicy.from_c_value(tags.get(b"c"))
        signature = _Signature(
            field,
            dns_name(tags[b"d"].decode()),
            dns_name(tags[b"s"].decode()),
            key_type,
            hash_name,
            canonical.header_algorithm is Relaxed,
            canonical.body_algorithm is Relaxed,
            tags[b"h"].lower().split(b":"),
            b64decode(tags[b"b"]),
            b64decode(tags[b"bh"]),
            int(tags[b"l"]) if b"l" in tags else None,
        )
    # dkimpy raises IndexError for an i= that is the bare domain.
    except (InvalidTagValueList, ValidationError, InvalidCanonicalizationPolicyError, ValueError, IndexError):
        return None
    return signature if signature.domain and signature.selector and b"from" in signature.signed_keys else None


@lru_cache(maxsize=1024)
def _read_key(record: bytes) -> Key | None:
    try:
        tags = parse_tag_value(b"".join(record.split()))
        if tags.get(b"v", b"DKIM1") != b"DKIM1" or {b"*", b"email"}.isdisjoint(tags.get(b"s", b"*").split(b":")):
            return None
        encoded = b64decode(tags.get(b"p", b"") + b"==")  # some publishers leave the padding out
        if tags.get(b"k") == b"ed25519":
            return Ed25519PublicKey.from_public_bytes(encoded)
        key = load_der_public_key(encoded)
    except (InvalidTagValueList, ValueError, UnsupportedAlgorithm):
        return None
    return key if isinstance(key, RSAPublicKey) and MIN_RSA_BITS <= key.key_size <= MAX_RSA_BITS else None


def _signs(key: Key, signature: _Signature, fields: list[Field]) -> bool:
    if isinstance(key, RSAPublicKey) != (signature.key_type == "rsa"):
        return False
    signed = _signed_bytes(signature, fields)
    try:
        if isinstance(key, RSAPublicKey):
            algorithm = hashes.SHA256() if signature.hash_name == "sha256" else hashes.SHA1()
            key.verify(signature.value, signed, PKCS1v15(), algorithm)
        else:
            key.verify(signature.value, hashlib.sha256(signed).digest())
    except InvalidSignature:
        return False
    return True


def _signed_bytes(signature: _Signature, fields: list[Field]) -> bytes:
    """RFC 6376 section 3.7. From is taken once more than is listed, so that a second one breaks the signature."""
    unused: dict[bytes, list[Field]] = {}
    for field in fields:
        if field is not signature.field:
            unused.setdefault(field.key, []).append(field)
    chosen = [unused[key].pop() for key in (*signature.signed_keys, b"from") if unused.get(key)]
    chosen.append(signature.field._replace(value=_SIGNATURE_VALUE.sub(rb"\1", signature.field.value, 1)))
    if signature.relaxed_header:
        return b"\r\n".join([key + b":" + b" ".join(value.split()) for key, _, value in chosen])
    return b"".join([name + b":" + value for _, name, value in chosen]).removesuffix(b"\r\n")


def _before_a_list(fields: list[Field]) -> list[Field]:
    """The header without a list's own fields and its tag in the subject."""
    return [
        field._replace(value=_SUBJECT_TAG.sub(b"", field.value, 1)) if field.key == b"subject" else field
        for field in fields
        if not field.key.startswith(b"list-") and field.key != b"sender"
    ]
