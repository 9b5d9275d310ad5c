"""Stock MicroPython on an emulated RP2040, for tests and benchmarks."""
