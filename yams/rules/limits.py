"""The limits on the size of a sheet."""

MAX_BOXES = 24
MAX_COLUMNS = 12
MAX_WAYS = 6  # Of making one box.
