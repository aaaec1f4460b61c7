"""Names the clients that the quotas count. A client is a named app, or else an address."""

from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Network, ip_address

from service.sitting.credentials import digest


@lru_cache(maxsize=4096)
def client_at(address: str) -> str:
    """Returns the name under which an address is counted. It does not show the address."""
    return digest(_network_of(address))


def client_named(app: str) -> str:
    """Returns the name under which a named app is counted, from whatever address it calls."""
    return digest(f"app {app}")


def _network_of(client: str) -> str:
    """Returns the address in one form. An IPv6 client has a whole /64 of addresses.

    Some proxies add the port to an address. All that is no address counts as one client.
    """
    for text in (client, client.rpartition(":")[0]):
        with suppress(ValueError):
            address = ip_address(text.strip("[]"))
            if isinstance(address, IPv4Address):
                return str(address)
            return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return "unknown"
