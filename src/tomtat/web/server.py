"""Starting the server."""

import signal
import socket
import sys

import uvicorn

from tomtat.batch.choices import Choices
from tomtat.batch.cluster import executor
from tomtat.errors import TomtatError
from tomtat.web import jobs, limits
from tomtat.web.access import Access
from tomtat.web.app import create_app
from tomtat.web.service import Service

_GRACE = 10  # seconds for requests at work when the server is stopped


def serve(host: str, port: int, access: Access, choices: Choices, workers: int | None) -> None:
    """Until Ctrl-C. Port 0 is any free one."""
    with _listening(host, port) as listener, executor(workers, None) as pool:
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # uvicorn passes it on once it has stopped
        service = Service(choices, pool, access)
        for future in [service.submit(jobs.warm_up) for _ in range(pool.count)]:
            pool.result(future)
        config = uvicorn.Config(
            create_app(service),
            http="h11",
            ws="none",
            log_level="error",
            access_log=False,  # some clients put their text in the query string
            h11_max_incomplete_event_size=limits.LIBRETRANSLATE_BODY,
            timeout_graceful_shutdown=_GRACE,
            server_header=False,
        )
        name = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        address = f"http://{f'[{name}]' if ':' in name else name}:{listener.getsockname()[1]}"
        print(f"tomtat is at {address} and its API at {address}/docs (Ctrl-C stops it).", file=sys.stderr, flush=True)
        uvicorn.Server(config).run([listener])


def _listening(host: str, port: int) -> socket.socket:
    """Opened first, so that a port in use is reported before any model is loaded."""
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (")[0]
        raise TomtatError(f"Cannot listen on {host} port {port}: {cause}. Choose another --host or --port.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or an answer's second packet waits for 40 ms
    return listener
