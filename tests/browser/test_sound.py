"""What a player hears. Each note that the page starts is written down."""

from itertools import pairwise

import pytest

LISTEN = """{
  window.notes = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (time) {
    notes.push({ hertz: this.frequency.value, wave: this.type });
    start.call(this, time);
  };
}"""
LOWEST_ON_A_PHONE = 392


@pytest.fixture
def player(play):
    player = play(script=LISTEN)
    player.press("sound")
    player.start([12, 14, 15])
    heard(player)
    return player


def heard(player):
    """The notes since it was last called."""
    return [note["hertz"] for note in player.page.evaluate("notes.splice(0)")]


def rises(notes):
    return all(low < high for low, high in pairwise(notes))


def test_the_pitch_rises_with_each_safe_cell(player):
    player.open(*range(12))
    notes = heard(player)
    assert (len(notes), rises(notes)) == (12, True)


@pytest.mark.parametrize(("cells", "length"), [(1, 2), (12, 8)])
def test_a_larger_gain_has_a_longer_rising_tune(player, cells, length):
    player.open(*range(cells))
    heard(player)
    player.press("bank")
    notes = heard(player)
    assert (len(notes), rises(notes)) == (length, True)


def test_a_mine_falls_in_pitch_and_a_phone_s_speaker_can_play_it(player):
    player.open(15)
    assert player.page.evaluate("notes.map((note) => note.wave)") == ["sawtooth"] * 2
    first, second = heard(player)
    assert LOWEST_ON_A_PHONE > first > second


def test_a_return_below_the_stake_gets_one_low_note(play):
    player = play("lyndon-fold", script=LISTEN)
    player.press("sound")
    heard(player)
    player.rig("10110011")
    player.press("start")
    player.says("(net −6.28)")
    start, end = heard(player)
    assert end < start
