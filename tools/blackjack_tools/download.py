"""Fetches one file from the web."""

import http.client
import ssl
import sys
import urllib.request

import truststore

from .errors import UserError

_TIMEOUT_SECONDS = 30


def download(url: str, most: int, other_way: str) -> bytes:
    """At most so many bytes. If that fails, the error ends with `other_way` to get the file."""
    print(f"Downloading {url}", file=sys.stderr)
    # These are the system's own certificates: python.org's Python for the Mac comes with none.
    trusted = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        with urllib.request.urlopen(url, timeout=_TIMEOUT_SECONDS, context=trusted) as response:
            data: bytes = response.read(most)
    except (OSError, ValueError, http.client.HTTPException) as error:
        cause = getattr(error, "reason", error)
        raise UserError(f"couldn't download {url} ({cause}): {other_way}") from None
    return data
