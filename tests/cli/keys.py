"""Comparing JSON with what was released, which later releases may add keys to."""

import pytest


def assert_has(found, expected, where="JSON"):
    """Assert that every expected key is there with its value. Floats may be 0.01 out."""
    if isinstance(expected, dict) and expected:
        for key, value in expected.items():
            assert key in found, f"{where} has no {key}"
            assert_has(found[key], value, f"{where}.{key}")
    elif isinstance(expected, list):
        assert len(found) == len(expected), where
        for index, pair in enumerate(zip(found, expected, strict=True)):
            assert_has(*pair, f"{where}[{index}]")
    elif isinstance(expected, float):
        assert found == pytest.approx(expected, abs=0.01), where
    else:
        assert (type(found), found) == (type(expected), expected), where
