"""`ninja gpu-bundle` packs the nvptx tests and benchmarks, for a machine with only a GPU's driver."""
