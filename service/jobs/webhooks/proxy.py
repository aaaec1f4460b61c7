"""Finds the proxy for a URL from HTTPS_PROXY, HTTP_PROXY, ALL_PROXY and NO_PROXY."""

from contextlib import suppress
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit
from urllib.request import getproxies_environment, proxy_bypass_environment  # type: ignore[attr-defined]

from service.settings import BadSetting
from service.settings.apps import is_http_url


def proxy_for(url: str) -> str | None:
    """Returns the proxy's URL, or None to connect directly. A bad one raises `BadSetting`."""
    parts, proxies = urlsplit(url), getproxies_environment()
    name = parts.scheme if parts.scheme in proxies else "all"
    host, exceptions = parts.hostname or "", proxies.get("no", "").split(",")
    address = f"{host}:{parts.port or (443 if parts.scheme == 'https' else 80)}"
    if name not in proxies or proxy_bypass_environment(address, proxies):
        return None
    if any(_is_in_network(host, each.strip()) for each in exceptions):
        return None
    proxy = proxies[name].strip()
    proxy = proxy if "://" in proxy else f"http://{proxy}"
    if not is_http_url(proxy):  # The error quotes no value, as a proxy's URL can hold a password.
        raise BadSetting(
            f"{name.upper()}_PROXY must be a URL such as http://proxy:3128, "
            "or NO_PROXY must list the webhook's host."
        )
    return proxy


def _is_in_network(host: str, network: str) -> bool:
    """Matches a host to a network such as 10.0.0.0/8, which urllib does not do for NO_PROXY."""
    with suppress(ValueError):
        return ip_address(host) in ip_network(network, strict=False)
    return False
