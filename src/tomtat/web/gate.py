"""What every request passes before a route sees it: who sent it, whether there is room, and how large it is."""

import asyncio
import logging
import traceback

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tomtat.web import limits
from tomtat.web.access import Access
from tomtat.web.responses import refusal

_KEYED = ("/api/", "/page/")  # LibreTranslate's routes check the key themselves, since it is among their fields
_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'"
_SWAGGER_POLICY = f"{_POLICY}; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'"
_HEADERS = {"X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin", "Cache-Control": "no-store"}


class Gate:
    """ASGI middleware. Only POST has a body that is read, and only POST waits for a worker."""

    def __init__(self, app: ASGIApp, access: Access, room: int) -> None:
        self._app, self._access, self._room = app, access, room

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                policy = _SWAGGER_POLICY if scope["path"] == "/docs" else _POLICY
                MutableHeaders(scope=message).update({**_HEADERS, "Content-Security-Policy": policy})
            await send(message)

        try:
            await self._admit(Request(scope, receive), send_with_headers)
        except HTTPException as error:
            await refusal(error.status_code, error.detail, error.headers)(scope, receive, send_with_headers)
        except ClientDisconnect:
            pass
        except Exception as error:
            _log_without_text(error)
            await refusal(500, "tomtat failed on this request. Please report it.")(scope, receive, send_with_headers)

    async def _admit(self, request: Request, send: Send) -> None:
        self._access.check_site(request.headers)
        keyed = request.scope["path"].startswith(_KEYED)
        if keyed:
            self._access.check_key(request.headers)
        if request.method != "POST":
            return await self._app(request.scope, request.receive, send)
        most = limits.BODY if keyed else limits.LIBRETRANSLATE_BODY
        _check_size(int(request.headers.get("content-length", 0)), most)
        if self._room == 0:
            raise HTTPException(503, "The server is busy. Try again in a moment.", {"Retry-After": "1"})
        self._room -= 1
        try:
            waiting = [{"type": "http.request", "body": await _body(request, most)}]

            async def receive() -> Message:
                return waiting.pop() if waiting else await request.receive()

            await self._app(request.scope, receive, send)
        finally:
            self._room += 1


async def _body(request: Request, most: int) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                _check_size(len(body), most)
    except TimeoutError:
        raise HTTPException(408, "The request took too long to arrive. Send it again.") from None
    return bytes(body)


def _check_size(size: int, most: int) -> None:
    if size > most:
        raise HTTPException(413, f"The request is over the limit of {most / 1e6:g} MB. Split it into parts.")


def _log_without_text(error: Exception) -> None:
    """An exception's message may quote a document, so only its type and place are logged."""
    frames = traceback.format_tb(error.__traceback__)
    logging.getLogger("tomtat").error("A request failed with %s\n%s", type(error).__name__, "".join(frames))
