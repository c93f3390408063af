"""The controller: input becomes moves, and positions become markup. See docs/architecture.md."""
