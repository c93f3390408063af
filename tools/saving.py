"""Measure the coach as `tools.estimate` does, on sheets with saved throws."""

from tools.estimate import HEAD, chosen, row
from tools.saving_solver import SolvedWithSaving
from yams.coach.values.saving_bonus import saving_estimate
from yams.rules import GAMES, Rules

UPPER = "ones twos threes fours fives sixes"


def cut(name: str, game: str, boxes: str, bonus: tuple[int, int] | None) -> Rules:
    """Some boxes of a built-in game, with saved throws, and a bonus's points and target."""
    sheet = GAMES[game].to_dict()
    kept = [box for box in sheet["boxes"] if box["name"] in boxes.split()]
    terms = bonus and {"points": bonus[0], "target": bonus[1]}
    return Rules.from_dict(
        sheet | {"name": name, "boxes": kept, "bonus": terms, "saved_throws": True}
    )


FITTED = [
    cut("Yams, 10 boxes", "yams", f"{UPPER} full_house large_straight yams chance", (35, 63)),
    cut(
        "Maxi Yatzy, 3 upper and 8 lower boxes",
        "maxi-yatzy",
        "threes fives sixes two_pairs three_pairs four_of_a_kind five_of_a_kind large_straight "
        "tower chance maxi_yatzy",
        (70, 56),
    ),
    cut(
        "Maxi Yatzy, 6 upper and 5 lower boxes",
        "maxi-yatzy",
        f"{UPPER} pair three_of_a_kind villa full_straight maxi_yatzy",
        (100, 84),
    ),
    cut(
        "Maxi Yatzy, 6 upper and 6 lower boxes",
        "maxi-yatzy",
        f"{UPPER} two_pairs four_of_a_kind large_straight full_house tower chance",
        (100, 84),
    ),
    cut(
        "Maxi Yatzy, 10 lower boxes",
        "maxi-yatzy",
        "pair two_pairs three_pairs three_of_a_kind five_of_a_kind small_straight full_house villa "
        "chance maxi_yatzy",
        None,
    ),
]
UNSEEN = [
    cut("Generala", "generala", f"{UPPER} straight full_house four_of_a_kind generala", None),
    cut(
        "Yatzy, 10 boxes",
        "yatzy",
        "twos fours fives sixes pair two_pairs four_of_a_kind small_straight full_house yatzy",
        (50, 54),
    ),
    cut(
        "Maxi Yatzy, 2 upper and 5 lower boxes",
        "maxi-yatzy",
        "fours sixes two_pairs four_of_a_kind large_straight tower maxi_yatzy",
        (50, 40),
    ),
]
SHEETS = [*FITTED, *UNSEEN]


def main() -> None:
    sheets, games = chosen([*SHEETS, GAMES["maxi-yatzy"]], "tools.saving", __doc__)
    print(HEAD)
    for rules in sheets:
        exact = SolvedWithSaving(rules) if rules in SHEETS else None
        print(row(rules, saving_estimate(rules), exact, games), flush=True)


if __name__ == "__main__":
    main()
