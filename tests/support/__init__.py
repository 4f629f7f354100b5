"""What tests, benchmarks and scripts share: the cast, real servers, and known games."""
