"""Stands in front of a port, and can cut off or slow down those who call from one address."""

import socket
import time
from contextlib import suppress
from threading import Thread

from tests.support.processes import free_port
from tests.support.relay import shut

# Redis servers call from these addresses, and the service from 127.0.0.1.
PRIMARY, PEERS = "127.0.0.2", "127.0.0.3"


class Junction:
    def __init__(self, target=None):
        self.port, self.target = free_port(), target
        self.cut_off = set()  # Nothing passes to or from these addresses.
        self.hangs_up = False  # Their connections are then closed, and not left silent.
        self.delays = {}  # What goes to each of these addresses is this many seconds late.
        self._sockets = [socket.create_server(("127.0.0.1", self.port))]
        Thread(target=self._accept, daemon=True).start()

    def close(self):
        for each in self._sockets:
            shut(each)
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                caller, (address, _) = self._sockets[0].accept()
                self._sockets.append(caller)
                Thread(target=self._serve, args=(caller, address), daemon=True).start()

    def _serve(self, caller, address):
        try:
            target = socket.create_connection(("127.0.0.1", self.target))
        except (OSError, TypeError):
            return shut(caller)
        self._sockets.append(target)
        for each in (caller, target):
            each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        Thread(target=self._pass_on, args=(caller, target, address, {}), daemon=True).start()
        return self._pass_on(target, caller, address, self.delays)

    def _pass_on(self, source, sink, address, delays):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                time.sleep(delays.get(address, 0))
                if address not in self.cut_off:
                    sink.sendall(data)
                elif self.hangs_up:
                    break
        shut(source)
        shut(sink)
