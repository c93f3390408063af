"""What the student averages, and what each principle is worth. `tools.worth` writes this file."""

from typing import Any

MEASURED: dict[str, dict[str, Any]] = {
    "yams": {
        "games": 60,
        "digest": "f813cf10f36acd66",
        "average": 241.1,
        "worth": {
            "take_big": 14.8,
            "take_full_house": 3.3,
            "four_in_a_row": 3.6,
            "top_up": 0.2,
            "three_alike": 3.2,
            "open_pair": 7.3,
            "high_pair": 0.8,
            "three_for_a_straight": 0.4,
            "two_pairs": 0.3,
            "one_short": 0.9,
            "spare_pair": 0.7,
            "open_face": 5.3,
            "middle_dice": 0.8,
            "high_dice": 1.0,
            "nothing_fits": 0.1,
            "beat_par": 17.8,
            "chase_bonus": 7.0,
            "seal_bonus": 0.9,
            "stay_on_track": 0.3,
            "long_shots": 0.4,
        },
    },
}
