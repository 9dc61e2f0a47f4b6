"""Exit statuses, other than 0."""

NO_CODE_FITS = 1
BAD_INPUT = 2
INTERRUPTED = 130
