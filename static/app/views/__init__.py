"""Pure functions from a scene to markup. They run in the page, and in the build."""
