"""Offering a new release between games. The service worker has fetched it already."""
