"""The settings screen. Each change takes effect at once."""
