"""Where phones can find this computer. Nothing is sent to find that out."""

import ipaddress
import re
import socket
from typing import Final

Address = tuple[str, int]
EVERYWHERE: Final = "0.0.0.0"
USUAL: Final[Address] = EVERYWHERE, 8765
_NOT_THE_HOME_NETWORK: Final = re.compile(
    r"docker|veth|br-|vir|vbox|vmnet|vmware|tun|tap|wg|tailscale|zt|vpn|wsl", re.I
)


def parse_address(text: str) -> Address:
    """Raises ValueError, which says what is wanted."""
    host, _, port = text.rpartition(":")
    try:
        if port.isascii() and port.isdecimal() and int(port) <= 65535:
            return str(ipaddress.IPv4Address("127.0.0.1" if host == "localhost" else host)), int(port)
    except ValueError:
        pass
    raise ValueError("must be ADDRESS:PORT, an IPv4 address and a port from 0 to 65535, such as 0.0.0.0:8765")


def own_addresses(listening_on: str) -> list[str]:
    """The likeliest to reach a phone first."""
    if listening_on != EVERYWHERE:
        return [listening_on]
    import ifaddr

    found = [
        (adapter.nice_name, ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)
    ]
    return list(dict.fromkeys(address for _, address in sorted(found, key=_unlikeliness))) or ["127.0.0.1"]


def own_names() -> set[str]:
    name = socket.gethostname().lower()
    return {"localhost", name, f"{name}.local"}


def _unlikeliness(found: tuple[str, str]) -> tuple[bool, ...]:
    adapter, address = found[0], ipaddress.IPv4Address(found[1])
    virtual = bool(_NOT_THE_HOME_NETWORK.search(adapter))
    return (
        address.is_loopback,
        address.is_link_local,
        virtual,
        not address.is_private,
        not found[1].startswith("192.168."),
    )
