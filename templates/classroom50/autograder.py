"""Classroom 50 runs this in the student's checkout. labkit writes result.json there."""
import shutil
import subprocess
import sys
from pathlib import Path

BUNDLE = Path(__file__).resolve().parent
CONTACT_STAFF = "The grader failed, so no score was recorded. Please contact the course staff."


def fail(cause):
    print(f"::error::{CONTACT_STAFF} ({cause})")
    sys.exit(1)


# A result that the student committed must not outlive a failure below.
if not Path("result.json").is_dir():
    Path("result.json").unlink(missing_ok=True)

node, npm = shutil.which("node"), shutil.which("npm")
if node is None or npm is None:
    fail('Node is missing: add "node": "24" to the assignment\'s runtime block')
if subprocess.run([npm, "ci", "--ignore-scripts"], cwd=BUNDLE).returncode != 0:
    fail("npm ci failed")

grade = [node, BUNDLE / "grader/cli/main.js", "grade", ".", "--format", "classroom50"]
if subprocess.run(grade).returncode != 0:
    fail("labkit failed")
