import os
import pty
import signal
import subprocess

from tests.cli.running import COMMAND


def test_a_terminal_sees_progress_and_ctrl_c_stops_the_count():
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm"}
    with subprocess.Popen(
        [*COMMAND, "count", "-t2", "-n10"], stderr=theirs, env=environment
    ) as child:
        shown = b""
        while b"orbits" not in shown:
            shown += os.read(ours, 4096)
        child.send_signal(signal.SIGINT)
        while b"interrupted" not in shown:
            shown += os.read(ours, 4096)
    assert child.returncode == 130 and b"Traceback" not in shown
    os.close(ours)
    os.close(theirs)
