"""Grade every decision of a game, and split its result into skill and luck."""

import argparse
import json
from collections.abc import Iterator, Mapping
from textwrap import fill
from typing import TYPE_CHECKING

from yams.cli.progress import with_progress
from yams.cli.source import add_file_argument, add_table_argument, read_record, use_table
from yams.display.terminal import printable, table

if TYPE_CHECKING:
    from yams.coach.teach.citing import Citation
    from yams.coach.teach.review import Review, Step

WIDTH = 80  # Of a principle's text.

Citations = Mapping[int, "Citation | None"]  # By the number of the move.


def configure(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)
    add_table_argument(parser)
    parser.add_argument("--all", action="store_true", help="list the best moves too")
    parser.add_argument("--json", action="store_true", help="print JSON, for programs")


def run(args: argparse.Namespace) -> None:
    from yams.coach.teach.citing import cite_step
    from yams.coach.teach.review import Review, reviewed_moves, steps

    record = read_record(args)
    use_table(args, record.rules)
    done, cited, indexes = [], {}, reviewed_moves(record)
    for reviewed in with_progress(steps(record), len(indexes), "moves"):
        step = reviewed._replace(number=indexes[reviewed.number])  # Its place in the file.
        done.append(step)
        cited[step.number] = cite_step(step)  # While its turn is still solved.
    review = Review(tuple(done))
    seats = list(enumerate(record.players))
    if args.json:
        players = [{"name": name, **_as_data(review, cited, seat)} for seat, name in seats]
        print(json.dumps({"exact": review.exact, "players": players}))
    else:
        parts = (_as_text(review, cited, seat, printable(name), args.all) for seat, name in seats)
        print("\n\n".join(text for part in parts for text in part))


def _as_data(review: "Review", cited: Citations, seat: int) -> dict[str, object]:
    decisions = [
        {
            "number": step.number + 1,
            "move": step.move,
            "grade": step.grade,
            "better": step.better,
            "cost": step.cost,
            "chance_lost": step.chance_lost,
            "principle": _citation_as_data(cited[step.number]),
        }
        for step in review.decisions(seat)
    ]
    terms = review.terms(seat)._asdict()
    return {
        "perfect": review.start + terms.pop("correction"),
        **terms,
        "total": review.expected(seat),
        "decisions": decisions,
    }


def _citation_as_data(citation: "Citation | None") -> dict[str, str] | None:
    if not citation:
        return None
    principle, verdict = citation
    return {"name": principle.name, "title": principle.title, "verdict": verdict}


def _as_text(
    review: "Review", cited: Citations, seat: int, name: str, everything: bool
) -> Iterator[str]:
    terms = review.terms(seat)
    rare = {
        "correction to the estimate": terms.correction,
        "turns without dice": terms.no_dice,
        "played for the win": -terms.for_the_win,
        "turns not played" if review.is_cut_short else "locked sheet": -terms.locked,
    }
    changes = {"luck": terms.luck, "mistakes": -terms.mistakes}
    changes |= {label: change for label, change in rare.items() if round(change, 1)}
    yield table(
        [
            [name, "" if review.exact else "estimate"],
            ["  perfect average" if review.exact else "  coach's average", f"{review.start:.1f}"],
            *([f"  {label}", f"{change:+z.1f}"] for label, change in changes.items()),
            ["  total" if review.over(seat) else "  expected", f"{review.expected(seat):.1f}"],
        ]
    )
    decisions = review.decisions(seat)
    best = sum(not step.better for step in decisions)
    yield f"  Best move: {best} of {len(decisions)} decisions."
    if listed := [step for step in decisions if step.better or everything]:
        heads = ["  turn", "dice", "played", "better", "grade", "cost"]
        head, *rows = table([heads, *map(_row, listed)], left=5).splitlines()
        citations = [cited[step.number] for step in listed]
        yield "\n".join([head, *map(_with_citation, rows, citations)])
        missed = (it.principle for it in citations if it and it.verdict == "missed")
        for principle in dict.fromkeys(missed):
            text = f"{principle.title}: {principle}"
            yield fill(text, WIDTH, initial_indent="  ", subsequent_indent="    ")


def _with_citation(row: str, citation: "Citation | None") -> str:
    return f"{row}  {citation.verdict}: {citation.principle.title}" if citation else row


def _row(step: "Step") -> list[str]:
    turn = step.before.turn
    dice = " ".join(map(str, sorted(turn.dice)))
    cost = f"{step.chance_lost:.1%} to win" if step.is_graded_by_win else f"{step.cost:.2f}"
    return [f"  {turn.number}", dice, step.move, step.better or "", str(step.grade), cost]
