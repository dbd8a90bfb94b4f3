"""Speaks the protocol by hand, and makes the mistake that its argument names in round 2 of its first battle.

It notes each start and each message in `heard`.
"""

import json
import os
import subprocess
import sys
import time

mistake = sys.argv[1]
heard = open("heard", "a", buffering=1)
heard.write('{"type": "start"}\n')


def say(text):
    print(text, flush=True)


def go_wrong():
    if mistake == "crash":
        return [][1]
    if mistake == "exit":
        sys.exit(0)
    if mistake == "chatter":
        say("thinking...")
    if mistake == "dance":
        say('{"order": "advanse", "metres": 1}')
    if mistake == "half":
        say('{"order": "advance", "metres": 1.5}')
    if mistake == "unfinished":
        os.write(1, b'{"order": "fire"}')
    if mistake == "enormous":
        say(json.dumps({"order": "fire", "note": "x" * 10_000_000}))
    while mistake == "endless":
        os.write(1, b"x" * 1000)
    while mistake == "flood":
        os.write(1, b'{"order": "fire"}\n' * 100)
    while mistake == "flood-log":
        os.write(2, b"again\n" * 100)
    if mistake == "closed":
        os.close(1)
    if mistake == "family":
        import fcntl

        alive = open("alive", "w")
        fcntl.flock(alive, fcntl.LOCK_EX)
        for leaves_the_group in {False, sys.platform == "linux"}:
            subprocess.Popen(["sleep", "600"], pass_fds=[alive.fileno()], start_new_session=leaves_the_group)
        heard.write('{"type": "family"}\n')
    if mistake == "runaway":
        subprocess.Popen(["/bin/sh", "-c", "while [ -e heard ]; do sleep 1; done"], env={}, start_new_session=True)
    time.sleep(600)


for line in sys.stdin:
    heard.write(line)
    message = json.loads(line)
    if message["type"] == "hello":
        say('{"name": "Bad", "build": {"attack": 7.0, "defense": 1, "speed": 2}}')
    elif message["type"] == "turn":
        if message["battle"]["round"] == 2 and mistake != "none" and not os.path.exists("done"):
            open("done", "w").close()
            go_wrong()
        say('{"order": "fire"}')
heard.write('{"type": "bye"}\n')
