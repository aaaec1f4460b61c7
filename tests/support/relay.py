"""Provides a proxy that can lose a commit's reply, delay replies, or stay open but silent."""

import re
import socket
import time
from contextlib import suppress
from threading import Thread

_URL = re.compile(r"(?m)^(?:[A-Z]+|Referer:) (\S+)")


class Relay:
    def __init__(self, server):
        self.port = server.port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = [self._listener]
        self._dooms_of_streams = []
        self.url = server.url.replace(str(server.port), str(self._listener.getsockname()[1]))
        # Each fate loses one commit's reply. "cut" closes the line, and "silence" leaves it open.
        self.fates = []
        self.urls = []  # A proxy would write these to its log, from requests and their Referers.
        self.delay = 0  # Each reply is this many seconds late.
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
                server = socket.create_connection(("127.0.0.1", self.port))
                self._sockets += [client, server]
                doom = []
                for pump in (self._to_server, self._to_client):
                    Thread(target=pump, args=(client, server, doom), daemon=True).start()

    def _to_server(self, client, server, doom):
        with suppress(OSError):
            while data := client.recv(1 << 16):
                self.urls += _URL.findall(data.decode("latin-1"))
                if b"/stream?" in data:
                    self._dooms_of_streams.append(doom)
                if b"receipt_id" in data and self.fates:
                    doom.append(self.fates.pop(0))
                server.sendall(data)

    def _to_client(self, client, server, doom):
        with suppress(OSError):
            while (data := server.recv(1 << 16)) and doom != ["cut"]:
                time.sleep(self.delay)
                if not doom:
                    client.sendall(data)
        shut(client)


def shut(each):
    with suppress(OSError):
        each.shutdown(socket.SHUT_RDWR)
