"""Opens the listening socket. gunicorn would retry a busy port for five seconds, in many lines."""

import resource
import socket

from service.settings import BadSetting

BACKLOG = 8192
# Each of these options is set if the system has it.
_TCP_OPTIONS = {
    "TCP_USER_TIMEOUT": 60_000,  # This drops a client that has vanished, or that never reads.
    # Without this, the kernel keeps megabytes for a client that reads slowly.
    "TCP_NOTSENT_LOWAT": 32 * 1024,
}


def listen(host: str, port: int) -> socket.socket:
    """Listens on the host's address. `*` is every address, of IPv6 too if the system has it."""
    if host == "*":
        host = "::" if socket.has_dualstack_ipv6() else "0.0.0.0"
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        is_dual = address[0] == "::"
        listener = socket.create_server(
            address, family=family, backlog=BACKLOG, dualstack_ipv6=is_dual
        )
    except (OSError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise BadSetting(f"Cannot listen on {host} port {port}: {cause}.") from None
    for name, value in _TCP_OPTIONS.items():
        if option := getattr(socket, name, None):
            listener.setsockopt(socket.IPPROTO_TCP, option, value)
    return listener


def url_of(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def allow_open_files(wanted: int) -> int:
    """Lifts the limit on open files towards `wanted`, and returns the new limit."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return wanted
    most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    while most > soft:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
            return most
        except (ValueError, OSError):  # macOS has a ceiling that `hard` does not show.
            most //= 2
    return soft
