"""devmint on and beside other people's tools: `./bootstrap peers` runs these."""
