"""Import paths and names of earlier releases, kept for other programs.

Nothing in the project uses them. Importing this package makes them work.
"""

import sys

from bot.compat.forwarding import Finder

sys.meta_path.insert(0, Finder())
