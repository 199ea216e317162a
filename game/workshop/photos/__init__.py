"""Reads a puzzle from a screenshot, a scan or a photo. See docs/photos.md.

Only `entries`, `reading` and `worker_jobs` may be imported by the window, as the other modules load numpy and Pillow.
"""

import os

# The matrices are small, so more threads would only cost memory and a slower start.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
