"""The hardware. Only this package imports `machine`, and importing it touches nothing."""
