"""The networks that this computer is on, and which of them the tablets are likely to share."""

import re
from ipaddress import ip_address
from typing import NamedTuple

from edu_pyramid.computer_settings import Settings

# Linux and macOS give an adapter a short name, and Windows gives its maker's description.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cscotun|docker|gpd|ipsec|lxc|lxd|podman|ppp|tap|tun|utun|vbox|veth|virbr|vmnet"
    r"|wg|zt)|anyconnect|hyper-v|nordlynx|tailscale|tunnel|virtual|vmware|vpn|wintun|wireguard"
    r"|zerotier",
    re.IGNORECASE,
)
# On a Mac laptop, en0 is the Wi-Fi.
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
#: Where VirtualBox, Windows' hotspot and Docker put themselves, whatever the adapter is called.
_USUALLY_VIRTUAL = ("192.168.56.", "192.168.137.", "172.17.")


class Network(NamedTuple):
    adapter: str
    address: str

    @property
    def is_virtual(self) -> bool:
        """Whether the adapter leads to a VPN or a virtual machine, where there is no tablet."""
        return bool(_VIRTUAL.search(self.adapter))

    @property
    def is_wireless(self) -> bool:
        return not self.is_virtual and bool(_WIRELESS.search(self.adapter))


def find() -> list[Network]:
    """This computer's networks, with the one that tablets are likeliest to share first."""
    # The home edition loads this module too, and a browser has neither library.
    import ifaddr

    unplugged = _unplugged_addresses()
    found = [
        Network(adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _reaches_others(ip.ip) and ip.ip not in unplugged
    ]
    return sorted(found, key=_unlikeliness)


def for_tablets(settings: Settings) -> Network | None:
    """The one that an adult chose, while the computer is on it, or else the likeliest."""
    return min(
        # A laptop that loses its Wi-Fi must not open up to a VPN by itself.
        (each for each in find() if not each.is_virtual or each.adapter == settings.adapter),
        key=lambda each: (each.adapter != settings.adapter, each.address != settings.address),
        default=None,
    )


def _unplugged_addresses() -> set[str]:
    """The addresses of adapters that are down, which Windows goes on listing."""
    import psutil

    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    adapters = psutil.net_if_addrs()
    return {each.address for name in down for each in adapters.get(name, ())}


def _reaches_others(address: str) -> bool:
    ip = ip_address(address)
    return not (ip.is_loopback or ip.is_link_local)


def _unlikeliness(network: Network) -> tuple[bool, ...]:
    return network.is_virtual, not network.is_wireless, network.address.startswith(_USUALLY_VIRTUAL)
