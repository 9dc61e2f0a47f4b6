"""The commands. Each is a function `run_NAME`, from the parsed arguments to the exit status."""
