"""The handlers of the lock warning."""

from app.core.feature import Feature
from app.core.state import State
from app.features.lock_warning.actions import Lock, NominateInstead, WarnOfLock
from app.features.lock_warning.view import LockWarning
from yams.match import LockScorecard
from yams.moves import Nominate

feature = Feature()


@feature.on(WarnOfLock)
def warn(state: State, _action: WarnOfLock) -> State:
    return state.open(LockWarning())


@feature.on(NominateInstead)
def nominate(state: State, action: NominateInstead) -> State:
    return state.close(LockWarning).play(Nominate(action.cell.box.name))


@feature.on(Lock)
def lock(state: State, _action: Lock) -> State:
    return state.close(LockWarning).play(LockScorecard())
