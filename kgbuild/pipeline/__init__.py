"""Stage order, shards, executors, resuming and the graph folder."""
