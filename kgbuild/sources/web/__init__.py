"""What comes over the network: pages, search results and the dumps of Wikimedia."""
