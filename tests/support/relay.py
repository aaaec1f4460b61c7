"""Provides a proxy that can lose a commit's reply, delay replies, or cut some callers off."""

import re
import socket
import time
from contextlib import suppress
from threading import Thread

# In a test of a failover, Redis servers call from these addresses, and the service from 127.0.0.1.
PRIMARY, PEERS = "127.0.0.2", "127.0.0.3"
_URL = re.compile(r"(?m)^(?:[A-Z]+|Referer:) (\S+)")


class Relay:
    """Stands at `port`, in front of a server. With none, `target` must be given a port later."""

    def __init__(self, server=None):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port, self.target = self._listener.getsockname()[1], server and server.port
        self._sockets = [self._listener]
        self._dooms_of_streams = []
        self.url = server and server.url.replace(str(server.port), str(self.port))
        self.source = "127.0.0.1"  # The server sees its callers come from this address.
        self.cut_off = set()  # Nothing passes to or from these addresses.
        self.hangs_up = False  # Their connections are then closed, and not left silent.
        # Each fate loses one commit's reply. "cut" closes the line, and "silence" leaves it open.
        self.fates = []
        self.urls = []  # A proxy would write these to its log, from requests and their Referers.
        self.delay = 0  # Each reply is this many seconds late.
        self.delays = {}  # The replies to each of these addresses have a delay of their own.
        Thread(target=self._accept, daemon=True).start()

    def silence_streams(self):
        for doom in self._dooms_of_streams:
            doom.append("silence")

    def close(self):
        for each in self._sockets:
            shut(each)
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                Thread(target=self._serve, args=(client,), daemon=True).start()

    def _serve(self, client):
        self._sockets.append(client)
        try:
            server = socket.create_connection(
                ("127.0.0.1", self.target or 0), None, (self.source, 0)
            )
        except OSError:
            return shut(client)
        self._sockets.append(server)
        with suppress(OSError):
            for each in (client, server):
                each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        doom = []
        Thread(target=self._to_server, args=(client, server, doom), daemon=True).start()
        return self._to_client(client, server, doom)

    def _to_server(self, client, server, doom):
        with suppress(OSError):
            caller = client.getpeername()[0]
            while data := client.recv(1 << 16):
                self.urls += _URL.findall(data.decode("latin-1"))
                if b"/stream?" in data:
                    self._dooms_of_streams.append(doom)
                if b"receipt_id" in data and self.fates:
                    doom.append(self.fates.pop(0))
                self._pass_on(data, server, caller)
        shut(server)

    def _to_client(self, client, server, doom):
        with suppress(OSError):
            caller = client.getpeername()[0]
            while (data := server.recv(1 << 16)) and doom != ["cut"]:
                time.sleep(self.delays.get(caller, self.delay))
                if not doom:
                    self._pass_on(data, client, caller)
        shut(client)

    def _pass_on(self, data, sink, caller):
        if caller not in self.cut_off:
            sink.sendall(data)
        elif self.hangs_up:
            raise ConnectionAbortedError


def shut(each):
    with suppress(OSError):
        each.shutdown(socket.SHUT_RDWR)
