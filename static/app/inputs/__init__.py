"""Events in, intents out. Each kind of input listens once, for the life of the page."""
