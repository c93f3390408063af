"""The most that a sheet may have."""

MAX_BOXES = 24
MAX_COLUMNS = 12
MAX_WAYS = 6  # Of making one box.
