"""What the student averages, and what each principle is worth. `tools.worth` writes this file."""

from typing import Any

MEASURED: dict[str, dict[str, Any]] = {
    "yams": {
        "games": 10,
        "digest": "1662cc814ef8b861",
        "average": 215.6,
        "worth": {
            "take_big": 17.6,
            "four_in_a_row": 24.0,
            "collect": 94.3,
            "par": 28.9,
        },
    },
}
