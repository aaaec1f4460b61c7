"""A proxy in front of Redis that can lose the reply to a commit."""

import socket
from contextlib import suppress
from threading import Thread


class Relay:
    def __init__(self, redis):
        self._redis_port = redis.port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = [self._listener]
        self.url = f"redis://127.0.0.1:{self._listener.getsockname()[1]}"
        self.fates = []  # For the next commits: "cut" closes the line, "silence" leaves it open.
        Thread(target=self._accept, daemon=True).start()

    def close(self):
        for each in self._sockets:
            _shut(each)
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                redis = socket.create_connection(("127.0.0.1", self._redis_port))
                self._sockets += [client, redis]
                doom = []
                for pump in (self._to_redis, self._to_client):
                    Thread(target=pump, args=(client, redis, doom), daemon=True).start()

    def _to_redis(self, client, redis, doom):
        with suppress(OSError):
            while data := client.recv(1 << 16):
                if b"receipt_id" in data and self.fates:
                    doom.append(self.fates.pop(0))
                redis.sendall(data)

    def _to_client(self, client, redis, doom):
        with suppress(OSError):
            while (data := redis.recv(1 << 16)) and doom != ["cut"]:
                if not doom:
                    client.sendall(data)
        _shut(client)


def _shut(each):
    with suppress(OSError):
        each.shutdown(socket.SHUT_RDWR)
