"""What the coach worked out for the last few sheets that have no value tables: a cache."""

import json
from collections.abc import MutableMapping
from contextlib import suppress
from typing import Any

from yams.coach import valuation_for
from yams.coach.values.parts import ByParts
from yams.rules import Rules

KEY = "yams:estimates"
SHEETS = 3


def restore_estimate(local_storage: MutableMapping[str, str], release: str, rules: Rules) -> bool:
    """Give the coach what was kept for these rules, and say whether it is now prepared."""
    valuation = valuation_for(rules)
    numbers = _stored(local_storage).get(f"{release} {rules.fingerprint}")
    if isinstance(valuation, ByParts) and isinstance(numbers, list):
        valuation.restore([number for number in numbers if isinstance(number, float)])
    return valuation.is_prepared


def keep_estimate(local_storage: MutableMapping[str, str], release: str, rules: Rules) -> None:
    if isinstance(valuation := valuation_for(rules), ByParts):
        numbers = [round(float(number), 3) for number in valuation.numbers]
        kept = _stored(local_storage) | {f"{release} {rules.fingerprint}": numbers}
        with suppress(OSError):
            local_storage[KEY] = json.dumps(dict([*kept.items()][-SHEETS:]), separators=(",", ":"))


def _stored(local_storage: MutableMapping[str, str]) -> dict[str, Any]:
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads(local_storage.get(KEY, "{}")))
    return {}
