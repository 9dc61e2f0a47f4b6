"""Which codes fit some turns. Start at `census`, which uses `listing` if it can, and `anneal` if not."""
