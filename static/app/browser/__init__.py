"""The real browser: the only package that imports `js`. It implements `app.core.ports`."""
