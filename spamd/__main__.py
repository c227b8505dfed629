import sys

from spamd.cli import main

sys.exit(main())
