"""Random score sheets that can be played, in JSON's types, for Hypothesis."""

from hypothesis import strategies as st

FACES = st.integers(1, 6)
POINTS = st.integers(0, 60)
RARELY = st.sampled_from([False, False, False, True])
LABELS = st.sampled_from(["", "", "<b>Ours</b> & {co}", "Đačka škola, a name that is very long"])
FIVE = {"name": "five", "ways": [{"alike": [5], "plus": 50}]}
LATER_YAMS = st.fixed_dictionaries(
    {
        "points": st.just(50),
        "joker": st.sampled_from([True, False, "free"]),
        "paid": st.sampled_from(["anywhere", "upper"]),
    }
)


def ways(counted):
    groups = st.lists(FACES, min_size=1, max_size=3).filter(lambda sizes: sum(sizes) <= counted)
    patterns = st.one_of(
        st.just({}),
        st.fixed_dictionaries({"alike": groups}),
        st.fixed_dictionaries({"row": st.integers(2, counted)}),
        st.fixed_dictionaries({"faces": st.lists(FACES, min_size=1, max_size=counted)}),
    )
    points = {
        "counts": st.sampled_from(["none", "all", "matched"]),
        "plus": POINTS | st.lists(POINTS, min_size=1, max_size=3),
    }
    way = st.builds(dict.__or__, patterns, st.fixed_dictionaries(points))
    return st.lists(way, min_size=1, max_size=2)


@st.composite
def some_boxes(draw, most, counted):
    boxes = [{"name": f"face {it}", "face": it} for it in draw(st.sets(FACES, max_size=most - 1))]
    if most - len(boxes) >= 2 and draw(st.booleans()):
        boxes += [{"name": "high", "middle": "high"}, {"name": "low", "middle": "low"}]
    if most > len(boxes) and draw(st.booleans()):
        boxes.append(dict(FIVE))
    count = draw(st.integers(0 if boxes else 1, most - len(boxes)))
    boxes += [{"name": f"box {at}", "ways": draw(ways(counted))} for at in range(count)]
    draw(st.sampled_from(boxes))["served_wins"] = draw(RARELY)
    return [box | {"label": draw(LABELS)} for box in draw(st.permutations(boxes))]


@st.composite
def some_columns(draw, most):
    column = st.fixed_dictionaries(
        {
            "label": LABELS,
            "order": st.sampled_from(["any", "down", "up", "outward", "inward"]),
            "access": st.sampled_from(["any", "any", "first_throw", "all_thrown"]),
            "times": st.integers(1, 3),
            "last": st.sampled_from([False, False, True]),
            "only_best": RARELY,
        }
    )
    columns = draw(st.lists(column, min_size=1, max_size=most))
    if draw(st.booleans()):
        columns[0] |= {"access": "nominated", "or_all_thrown": draw(st.booleans())}
        if columns[1:] and draw(st.booleans()):
            columns[1] |= {"access": "directed", "order": "any", "solo": draw(st.booleans())}
    return [it | {"name": f"column {at}"} for at, it in enumerate(draw(st.permutations(columns)))]


@st.composite
def sheets(draw, boxes=24, columns=12):
    """A sheet with at most so many boxes and columns."""
    dice = draw(st.integers(5, 6))
    counted = draw(st.integers(5, dice))
    sheet = {
        "name": draw(LABELS),
        "dice": dice,
        "counted": counted,
        "throws": draw(st.integers(1, 5)),
        "last_turn_throws": draw(st.none() | st.integers(1, 5)),
        "boxes": draw(some_boxes(boxes, counted)),
        "columns": draw(some_columns(columns)),
        "bonus": draw(st.none() | st.fixed_dictionaries({"points": POINTS, "target": FACES})),
        "saved_throws": draw(RARELY),
        "passes": draw(st.booleans()),
    }
    names, [column, *others] = [box["name"] for box in sheet["boxes"]], sheet["columns"]
    if "high" in names:
        middles = ["difference", "ordered", *["times_ones"] * ("face 1" in names)]
        sheet["middle"] = draw(st.sampled_from(middles))
    if "five" in names and not (others or column["only_best"]) and column["access"] == "any":
        sheet["later_yams"] = draw(LATER_YAMS)
    return sheet


@st.composite
def sheets_with_later_yams(draw, boxes=24):
    """A sheet on which a later Yams is paid, as few of `sheets` are."""
    sheet = draw(sheets(boxes - 1, columns=1))
    [column] = sheet["columns"]
    others = [box for box in sheet["boxes"] if box["name"] != "five"]
    return sheet | {
        "boxes": draw(st.permutations([*others, dict(FIVE)])),
        "columns": [{"name": "one", "order": column["order"]}],
        "later_yams": draw(LATER_YAMS),
    }
