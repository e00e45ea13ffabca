"""Runs a command and requires its exit status: exits.py STATUS COMMAND..."""

import subprocess
import sys

done = subprocess.run(sys.argv[2:], stdout=subprocess.PIPE,
                      stderr=subprocess.STDOUT, check=False)
sys.stdout.buffer.write(done.stdout)
if done.returncode != int(sys.argv[1]):
    sys.stderr.buffer.write(done.stdout)
    sys.exit(f"exited with {done.returncode}, not {sys.argv[1]}")
