"""Works the real scenes through posted events, for the tests, the gallery, the benchmarks and the soaks."""
