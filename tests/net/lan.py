"""A LAN on one machine: network namespaces on a bridge, with no default route."""

import os
import secrets
import shutil
import subprocess
from contextlib import ExitStack


def why_no_namespaces():
    """None if they can be made here."""
    if not shutil.which("ip"):
        return "network namespaces need Linux and its `ip` command"
    try:
        with Lan(0):
            return None
    except subprocess.CalledProcessError as error:
        return f"network namespaces cannot be made here: {error.stderr.strip()}"


def ip(*words):
    subprocess.run(["ip", *words], check=True, capture_output=True, text=True)


class Lan:
    """Machines 1 to `size`, at 10.77.0.N. Stop what runs in them before leaving the `with`."""

    def __init__(self, size):
        self.size = size
        self._name = f"turncoat-{os.getpid()}-{secrets.token_hex(3)}"
        self._made = ExitStack()

    def __enter__(self):
        with ExitStack() as self._made:
            self._add(self._name)
            for bridge in ("br0", "br1"):
                self._switch("add", bridge, "up", "type", "bridge", "mcast_snooping", "0")
            for machine in range(1, self.size + 1):
                space, port = self.namespace(machine), f"p{machine}"
                self._add(space)
                self._switch("add", port, "type", "veth", "peer", "name", "eth0", "netns", space)
                self._switch("set", port, "master", "br0", "up")
                self.ip(machine, "addr", "add", f"{self.address(machine)}/24", "dev", "eth0")
                self.ip(machine, "link", "set", "eth0", "up")
                self.ip(machine, "link", "set", "lo", "up")
            self._made = self._made.pop_all()
        return self

    def __exit__(self, *_):
        self._made.close()

    def namespace(self, machine):
        return f"{self._name}-{machine}"

    def address(self, machine):
        return f"10.77.0.{machine}"

    def prefix(self, machine):
        """Put before a command, to run it on this machine and with mDNS."""
        return ["ip", "netns", "exec", self.namespace(machine), "env", "-u", "TURNCOAT_BIND"]

    def ip(self, machine, *words):
        ip("-n", self.namespace(machine), *words)

    def split(self, *machines):
        """These hear only each other from now on, and nobody is told."""
        for machine in machines:
            self._switch("set", f"p{machine}", "master", "br1")

    def heal(self):
        for machine in range(1, self.size + 1):
            self._switch("set", f"p{machine}", "master", "br0")

    def _add(self, namespace):
        ip("netns", "add", namespace)
        self._made.callback(ip, "netns", "delete", namespace)

    def _switch(self, *words):
        ip("-n", self._name, "link", *words)
