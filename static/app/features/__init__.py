"""One folder a feature. None imports another, and `app.wiring` lists them."""
