"""A second scorer, written from the rules' wording, that shares nothing with the first."""

from collections import Counter

UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"]


def naive_score(box, dice, throw, *, kare="five_40", kenta="by_throw"):
    counts, ordered = Counter(dice), sorted(dice)
    shown = "".join(str(face) for face in sorted(counts))
    if box in UPPER:
        face = UPPER.index(box) + 1
        return face * min(counts[face], 5)

    def alike(number):
        return max((face for face in counts if counts[face] >= number), default=0)

    houses = [
        3 * three + 2 * two
        for three in counts
        for two in counts
        if three != two and counts[three] >= 3 and counts[two] >= 2
    ]
    five_in_a_row = "12345" in shown or "23456" in shown
    fifth = max((counts - Counter({alike(4): 4})).elements())
    kares = {"five_40": fifth + 40, "four_40": 40, "four_50": 50}
    kentas = {"by_throw": {1: 66, 2: 56}.get(throw, 46), "35_45": 45 if "23456" in shown else 35}
    made, points = {
        "three_of_a_kind": (alike(3), sum(dice)),
        "four_of_a_kind": (alike(4), sum(dice)),
        "full_house": (houses, 25),
        "small_straight": ("1234" in shown or "2345" in shown or "3456" in shown, 30),
        "large_straight": (five_in_a_row, 40),
        "yams": (alike(5), 50),
        "chance": (True, sum(dice)),
        "maximum": (True, sum(ordered[-5:])),
        "minimum": (True, sum(ordered[:5])),
        "kenta": (five_in_a_row, kentas[kenta]),
        "triling": (alike(3), 3 * alike(3) + 20),
        "full": (houses, max(houses, default=0) + 30),
        "kare": (alike(4), 4 * alike(4) + kares[kare]),
        "yamb": (alike(5), 5 * alike(5) + 50),
    }[box]
    return points if made else 0


def naive_total(sheet):
    """From the points in the cells, and the sheet as it is written in a file."""
    data, total = sheet.rules.to_dict(), sheet.extra
    bonus = data.get("bonus", {"points": 0, "target": 0})
    for column in data.get("columns", [{"name": "free"}]):
        points = {
            cell.box.name: n
            for cell, n in sheet.points.items()
            if str(cell.column) == column["name"]
        }
        written = [(box, points[box["name"]]) for box in data["boxes"] if box["name"] in points]
        upper = {box["face"]: n for box, n in written if "face" in box}
        middle = {box["middle"]: n for box, n in written if "middle" in box}
        worth = sum(n for box, n in written if "middle" not in box)
        worth += bonus["points"] * (sum(upper.values()) >= bonus["target"])
        if data.get("middle") == "ordered":
            worth += sum(middle.values())
        elif middle.get("high") and middle.get("low"):
            term = middle["high"] - middle["low"]
            term *= upper.get(1, 0) if data["middle"] == "times_ones" else 1
            worth += max(term, 0) if data.get("negative_middle") == "zero" else term
        total += worth * column.get("times", 1)
    return total
