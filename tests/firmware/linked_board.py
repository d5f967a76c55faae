"""The host binary on ESPHome's native API, behind a stretch of network that a test can break."""

import socket
import subprocess
import threading
from contextlib import suppress

from testbed.ports import HOST, free_port
from tests.firmware.host_build import Script, program_environment


class Network:
    """Relays TCP. While it is down nothing passes and nothing is refused, as with Wi-Fi."""

    def __init__(self, board_port):
        self._board_port = board_port
        self._up = threading.Event()
        self._up.set()
        self._sockets = []
        self._server = socket.create_server((HOST, 0))
        self.port = self._server.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def go_down(self):
        self._up.clear()

    def come_back(self):
        """What was sent meanwhile arrives late."""
        self._up.set()

    def hang_up(self):
        """Ends every connection, and loses what was on its way."""
        while self._sockets:
            self._end(self._sockets.pop())

    def close(self):
        self._end(self._server)
        self.hang_up()
        self.come_back()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._server.accept()
                self._up.wait()
                try:
                    far = socket.create_connection((HOST, self._board_port))
                except OSError:
                    near.close()
                    continue
                self._sockets += [near, far]
                for ends in ((near, far), (far, near)):
                    ends[1].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self._pass_on, args=ends, daemon=True).start()

    def _pass_on(self, source, sink):
        with suppress(OSError):
            while data := source.recv(4096):
                self._up.wait()
                sink.sendall(data)
        self._up.wait()
        self._end(sink)

    @staticmethod
    def _end(connection):
        with suppress(OSError):
            connection.shutdown(socket.SHUT_RDWR)
        connection.close()


class LinkedBoard:
    def __init__(self, program, flash):
        self._program = program
        self.port = free_port()
        self._environment = program_environment(flash, RIG_LIVE="1", RIG_PORT=str(self.port))
        self.network = Network(self.port)

    def power_on(self):
        self._process = subprocess.Popen(
            [self._program],
            env=self._environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            text=True,
        )
        self.play(Script().edge(0, touching=False))

    def power_off(self):
        self._process.kill()
        self._process.communicate()

    def play(self, script):
        """Plays a script whose times count from now."""
        self._process.stdin.write(str(script))
        self._process.stdin.flush()
