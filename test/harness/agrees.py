"""Requires that the fast paths change no finding.

    agrees.py BINDCHECK STATUS [ARGUMENT...]

Checks the project here with the cache as it is, then again, then with every
file parsed in full. Prints what the first run said.
"""

import subprocess
import sys

bindcheck, status, *arguments = sys.argv[1:]
first = None
for extra in (["--verbose"], ["-j1"], ["--all", "--no-cache", "-j3"]):
    done = subprocess.run([bindcheck, "-p", ".", *arguments, *extra],
                          capture_output=True, check=False)
    first = first or done
    if done.returncode != int(status) or done.stdout != first.stdout:
        sys.stderr.buffer.write(first.stdout + first.stderr + b"---\n" +
                                done.stdout + done.stderr)
        sys.exit(f"with {extra}: other findings, or status {done.returncode}")
sys.stdout.buffer.write(first.stdout + first.stderr)
