"""The sounds: their waves, and which is heard when."""

import asyncio
from itertools import combinations

import numpy as np
import pytest

from app.features.feedback import sounds, synthesis
from app.features.feedback.cues import ENDINGS
from app.features.feedback.synthesis import RATE, Tone
from app.features.result.actions import Ended, Outcome
from tests.positions import played
from yams.match import Match
from yams.record import Record

TUNES = {
    name: getattr(sounds, name) for name in ("YAMS", "BONUS", "WIN", "LOSS", "BEST", "ORDINARY")
}
EVERY_SOUND = {
    **TUNES,
    **{name: getattr(sounds, name) for name in ("HOLD", "WRITE", "ZERO")},
    **{f"{dice} dice": sounds.clatter(dice) for dice in range(1, 7)},
    "five alike": sounds.clatter(6) + sounds.FIVE_ALIKE,
}


def wave(sound):
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        return runner.run(synthesis.samples(sound))


def spectrum(sound):
    """The strength of each pitch, in steps of half a hertz, scaled to a length of 1."""
    strengths = abs(np.fft.rfft(wave(sound), 2 * RATE))
    return strengths / np.linalg.norm(strengths)


def heard(tab, *click):
    """The first wave that a click plays."""
    waves = []
    tab.device.play_sound = lambda samples, _rate: waves.append(samples)
    tab.click(*click)
    return waves[0]


def after(*moves):
    return Match.of(Record("yams", ("Ana",), moves, seed="a"))


def test_a_tone_has_its_pitch():
    assert spectrum((Tone(0.1, 440, 0.5, 0.1),)).argmax() == 2 * 440


@pytest.mark.parametrize("name", EVERY_SOUND)
def test_a_sound_is_audible_does_not_clip_and_begins_and_ends_in_silence(name):
    samples = np.abs(wave(EVERY_SOUND[name]))
    assert 0.05 < samples.max() < 0.5
    assert max(samples[0], *samples[-24:]) < 0.001
    assert all(tone.pitch < RATE / 2 for tone in EVERY_SOUND[name])


def test_a_yams_and_the_bonus_are_over_within_a_second():
    for name in ("YAMS", "BONUS", "five alike"):
        assert len(wave(EVERY_SOUND[name])) < RATE


def test_no_two_tunes_are_alike():
    for one, other in combinations(TUNES, 2):
        assert spectrum(TUNES[one]) @ spectrum(TUNES[other]) < 0.9, (one, other)
    assert len({ENDINGS[outcome].sound for outcome in Outcome}) == len(Outcome)


@pytest.mark.parametrize("dice", range(1, 7))
def test_each_die_is_heard_when_it_lands(dice):
    samples, moment = np.abs(wave(sounds.clatter(dice))), RATE // 500
    for flight in sounds.FLIGHTS[:dice]:
        at = int(RATE * flight * sounds.LANDINGS[0])
        assert samples[at : at + moment].max() > 2 * samples[at - moment : at].max()


def test_the_clatter_is_of_the_dice_that_are_thrown_and_is_made_once(browser):
    tab = browser.open("?rules=yams&seed=pips")
    assert heard(tab, "roll") is wave(sounds.clatter(5))
    for place in (0, 1, 4):
        assert heard(tab, "hold", place) is wave(sounds.HOLD)
    assert heard(tab, "roll") is wave(sounds.clatter(2))


def test_a_yams_and_the_bonus_have_their_own_sounds(browser):
    tab = browser.open(match=after("write sixes 30", "write fives 25", "roll 4 4 4 4 4"))
    for cell, sound in (("yams", sounds.YAMS), ("fours", sounds.BONUS), ("ones", sounds.ZERO)):
        assert heard(tab, "cell", cell) is wave(sound)
        tab.click("undo")


@pytest.mark.parametrize("outcome", Outcome)
def test_the_end_of_a_game_is_heard_unless_sound_is_off(browser, outcome):
    for sound, cues in ((True, ["sound", "vibration"]), (False, ["vibration"])):
        tab = browser.open(match=played(), settings={"sound": sound})
        tab.send(Ended(outcome))
        assert tab.device.cues == cues
