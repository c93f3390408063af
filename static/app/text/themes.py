"""What the themes of mistakes and puzzles are called."""

from app.text.i18n import pgettext
from yams.coach.teach.puzzles import Theme


def theme_name(theme: Theme) -> str:
    return {
        Theme.BONUS: pgettext("theme", "The bonus race"),
        Theme.SACRIFICE: pgettext("theme", "What to sacrifice"),
        Theme.STRAIGHTS: pgettext("theme", "Straights"),
        Theme.CHANCE: pgettext("theme", "Chance"),
        Theme.ENDING: pgettext("theme", "The ending"),
        Theme.NOMINATIONS: pgettext("theme", "Nominations"),
        Theme.OTHER: pgettext("theme", "Other decisions"),
    }[theme]
