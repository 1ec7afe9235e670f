"""A thin reader for each format of ordinary documents."""
