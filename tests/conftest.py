import os

from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# As in the app. On a busy machine, threads that share such small matrices only wait for each other.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
