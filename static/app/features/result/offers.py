"""What to do after a game, chosen for this player."""

from collections.abc import Sequence

from app.core.state import State
from app.core.value import Value
from app.core.view import Offer
from app.features.daily.actions import PlayDaily
from app.features.opponents.actions import PlayOpponent
from app.features.result.actions import Outcome, ShareResult, ShowHabit
from app.features.result.outcome import outcome, own_seats
from app.features.result.standing import Standing, standing_on_table
from app.features.result.words import describe_streak
from app.shared.habits import HabitFound
from app.shared.levels import level_name
from app.shared.opponents import face, opponent_name
from app.shared.results import Reviewed
from app.text.i18n import _
from app.ui.widgets import icon
from yams.coach.teach.habits import GAMES


class Confirmation(Value):
    """Whether the Share button says that the result has been copied."""

    shown: bool = False


def share_offer(state: State) -> Offer:
    if state.part(Confirmation).shown:
        return Offer(ShareResult(), _("Copied"), icon("check"))
    return Offer(ShareResult(), _("Share"), icon("share"))


def lesson_offer(state: State) -> Offer | None:
    """The lesson against a mistake of this game, and of as many before it as are looked at."""
    habit, is_reviewed = state.part(HabitFound).habit, state.part(Reviewed).is_of(state.match)
    if is_reviewed and habit and (habit.latest, habit.games) == (state.match.record.id, GAMES):
        return Offer(ShowHabit(habit), _("Lesson"), icon("guide"), hook="lesson")
    return None


def ranked_offers(state: State, added: Sequence[Offer]) -> tuple[Offer | None, list[Offer]]:
    """The main offer, or None to play the same again, and the others from the likeliest down.

    `added` are those of other features. In a challenge, the first sends the result.
    """
    standing, record, share = standing_on_table(state), state.match.record, share_offer(state)
    others = [*added, share]
    if record.rivals:
        return others[0], others[1:]
    if standing.day:
        if standing.streak and standing.next_games and standing.next_games.is_daily_due:
            return _daily(standing.streak), others  # That was yesterday's.
        return share, list(added)
    is_alone = len(own_seats(state)) == 1 == len(standing.people)
    if not (is_alone and standing.next_games) or state.table.mode.has_real_dice:
        return None, others
    main, second = _leading_offers(state, standing)
    return main, [second, *others] if second else others


def _leading_offers(state: State, standing: Standing) -> tuple[Offer | None, Offer | None]:
    """For someone playing by themselves: the game to lead with, or else one to mention."""
    assert standing.next_games
    level, is_newcomer, is_daily_due, streak = standing.next_games
    opponent, levels = _opponent(state, level), state.match.record.levels
    daily = _daily(streak) if is_daily_due else None
    if len(state.game.players) > 1:
        has_climbed = outcome(state) in (Outcome.WIN, Outcome.BEST) and level not in levels
        return (opponent, None) if has_climbed else (None, daily)
    if is_newcomer:
        return opponent, None
    return (daily, None) if daily and streak else (None, daily or opponent)


def _opponent(state: State, level: str) -> Offer:
    rules, label = state.game.rules, _("Play {name}", name=opponent_name(level))
    detail = " · ".join([_("Computer"), level_name(level, rules)])
    return Offer(PlayOpponent(rules, level), label, face(level), detail, "opponent")


def _daily(streak: int) -> Offer:
    detail = describe_streak(streak) if streak else ""
    return Offer(PlayDaily(), _("Daily Yams"), icon("daily"), detail, "daily")
