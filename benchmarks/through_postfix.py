"""Every message of a folder through Postfix and the Milter: none lost, each scored as `spamd classify` scores its copy.

python -m benchmarks.through_postfix MAIL_FOLDER

Run it as root. It prints counts and each mismatch, and exits 1 if there is one.
"""

import argparse
import json
import queue
import re
import sys
from collections import Counter
from contextlib import suppress

from benchmarks.clients import smtp, timed_calls
from benchmarks.corpus import as_sent
from benchmarks.peers import isolate
from benchmarks.relay import POSTFIX_SETTINGS
from spamd.mail.files import list_files, read_file
from tests.support.postfix import private_postfix
from tests.support.processes import HOST, free_port, open_folder, run_spamd, spamd_daemon

LOST_AFTER_SECONDS = 20
# Postfix's own Received field tells the copies apart, so nothing has to be added to a message.
RECEIVED = re.compile(rb"by mx\.example\.test \(Postfix\) with \w+ id (\w+)\s+for <(\d+)@example\.test>")
TAG = re.compile(rb"^X-Spam-Status: \w+, score=(\S+)", re.M)


def relay_all(mail):
    """The copies that arrived, and the Milter's score by queue id."""
    listen, copies = f"{HOST}:{free_port()}", []
    settings = POSTFIX_SETTINGS | {"smtpd_milters": f"inet:{listen}", "enable_long_queue_ids": "yes"}
    with spamd_daemon(milter={"listen": listen}) as daemon, private_postfix(**settings) as postfix:
        timed_calls(lambda number: smtp(postfix.port, mail[number], b"%d@example.test" % number), range(len(mail)))
        with suppress(queue.Empty):
            while True:
                copies.append(postfix.sink.messages.get(timeout=LOST_AFTER_SECONDS if len(copies) < len(mail) else 1))
        return copies, {line["queue_id"]: line["score"] for line in daemon.events("message")}


def classify_all(copies):
    with open_folder() as folder, open_folder() as state:
        for number, raw in enumerate(copies):
            (folder / f"{number:09}.eml").write_bytes(raw)
        done = run_spamd("classify", "--json", "--state-dir", state, folder)
    assert done.returncode in (0, 1), done.stderr
    return [json.loads(line)["score"] for line in done.stdout.splitlines()]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder")
    options = parser.parse_args()
    isolate()
    stored = [each for name in list_files(options.folder) for each in read_file(name)]
    copies, logged = relay_all([as_sent(each.raw) for each in stored])
    arrivals, problems = Counter(), []
    for copy, score in zip(copies, classify_all(copies), strict=True):
        queue_id, number = RECEIVED.search(copy).groups()
        arrivals[int(number)] += 1
        in_log, in_tag = logged.get(queue_id.decode()), TAG.search(copy)
        # The tag has one decimal, and the log has them all.
        if in_log != score or not in_tag or abs(float(in_tag[1]) - score) > 0.1:
            tagged = in_tag and in_tag[1].decode()
            problems.append(f"{stored[int(number)].path}: logged {in_log}, tagged {tagged}, classified {score}")
    print(f"sent {len(stored)}, arrived {len(arrivals)}, copies {len(copies)}, scores that differ {len(problems)}")
    problems += [f"{each.path}: arrived {arrivals[at]} times" for at, each in enumerate(stored) if arrivals[at] != 1]
    for problem in problems:
        print(problem)
    return int(bool(problems))


if __name__ == "__main__":
    sys.exit(main())
