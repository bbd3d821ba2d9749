"""`python -m woundlib`."""

import sys

from woundlib.cli import main

sys.exit(main())
