"""MediaWiki's markup, scanned into clean prose in linear time."""
