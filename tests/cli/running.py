"""What the tests of several commands share."""

import sys

COMMAND = [sys.executable, "-m", "arrangement"]
NO_UTILITY = "11 > 12 > 13 > 22 > 23 > 14 > 24 > 33 > 34 > 44"
