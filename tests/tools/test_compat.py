"""The check of the oldest browsers finds what they lack."""

import pytest

from tools.compat import problems


@pytest.mark.parametrize(
    ("source", "suffix", "found"),
    [
        ("js.navigator.userActivation", ".py", {"navigator.userActivation": ["firefox"]}),
        (
            "Object.groupBy(dice, Number)",
            ".js",
            {"Object.groupBy": ["chrome", "firefox", "safari"]},
        ),
        ("die.checkVisibility()", ".js", {"die.checkVisibility": ["safari"]}),
        ("a:user-invalid {}", ".css", {"user-invalid": ["chrome", "safari"]}),
        ("document.querySelector('p').closest('div')", ".js", {}),
    ],
)
def test_what_is_too_new(source, suffix, found):
    assert problems(source, suffix) == found
