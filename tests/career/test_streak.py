import time
from dataclasses import replace
from datetime import date
from random import Random

import pytest

from big2.career import streak
from big2.career.clock import Moment
from big2.career.progress import Progress
from big2.career.streak import Day
from tests.support.clocks import Device


class Regular(Device):
    """A player who opens the game, as the app would on this device."""

    def __init__(self, *arguments, days=0, restarts=False, **options):
        super().__init__(*arguments, **options)
        self.progress, self.restarts = Progress(), restarts
        for day in range(days):
            self.sleep(24 if day else 0)
            self.play()

    def sleep(self, hours):
        self.wait(hours)
        if self.restarts:
            self.restart()

    def look(self):
        now = self.read().continuing(self.progress.clock)
        self.progress = self.progress.observed(now)
        return now

    def keep(self, days):
        self.progress = replace(self.progress, days=days)
        self.look()

    def play(self, hours=0.05):
        """False if today's deal has been taken."""
        now = self.look()
        if streak.todays(self.progress.days, now):
            return False
        match_id = f"daily-{len(self.progress.days)}"
        self.keep(streak.begun(self.progress.days, match_id, now.day, 5, now))
        self.wait(hours)
        later = self.look()
        self.keep(streak.finished(self.progress.days, match_id, Day(now.day, 5, 7), later))
        return True

    @property
    def streak(self):
        now = self.look()
        return streak.current_streak(self.progress.days, now)


@pytest.fixture(params=[False, True], ids=["always-on", "restarted-nightly"])
def player(request):
    return Regular(days=3, restarts=request.param)


def test_a_streak_grows_daily_and_ends_with_a_missed_day(player):
    assert (player.streak, player.play()) == (3, False)
    player.sleep(27.5)  # Just before the next day's midnight.
    assert player.streak == 3
    player.sleep(1)
    assert player.streak == 0
    player.play()
    assert (player.streak, streak.best_streak(player.progress.days)) == (1, 3)


def test_a_deal_counts_for_the_day_it_was_begun_unless_it_is_left_for_days():
    player = Regular("2027-03-01T23:50", days=1)
    player.wait(24)
    player.play(hours=0.5)
    assert (player.streak, player.play(hours=60), player.streak) == (2, True, 0)
    assert [day.own for day in player.progress.days] == [7, 7, 7]
    assert streak.best_streak(player.progress.days) == 2


def test_putting_the_clock_forward_wins_nothing_and_loses_nothing(player):
    for _ in range(4):
        player.move_clock(24)
        assert player.play()
        assert player.streak <= 3
    player.move_clock(-4 * 24)
    assert player.streak == 3
    for length in (4, 5, 6):
        player.sleep(24)
        assert (player.play(), player.streak) == (True, length)


@pytest.mark.parametrize("hours", [-26 * 365 * 24, -72, 72, 5 * 365 * 24])
def test_a_clock_that_is_wrong_for_a_while_breaks_nothing(player, hours):
    player.sleep(20)
    player.look()
    player.move_clock(hours)
    assert player.streak == 3
    player.move_clock(-hours)
    assert (player.play(), player.streak) == (True, 4)


@pytest.mark.parametrize("years", [-26, 5])
def test_a_device_that_starts_with_the_wrong_year_breaks_nothing(years):
    player = Regular(days=3, restarts=True)
    player.sleep(10)
    player.move_clock(years * 365 * 24)
    player.play()
    player.sleep(10)
    player.move_clock(-years * 365 * 24)
    assert (player.play(), player.streak) == (True, 4)


def test_putting_the_clock_back_does_not_make_up_a_missed_day(player):
    player.sleep(48)
    assert player.streak == 0
    player.move_clock(-24)
    player.play()
    player.move_clock(24)
    player.play()
    assert player.streak == 1


def test_changing_zone_wins_no_day_and_revives_no_streak(player):
    player.zone = 14
    assert (player.play(), player.streak) == (True, 3)
    player.sleep(47)
    assert player.streak == 0
    player.zone = -11
    assert player.streak == 0


@pytest.mark.parametrize("restarts", [False, True])
def test_a_traveller_who_plays_on_each_day_they_live_keeps_the_streak(restarts):
    for seed in range(25):
        rng = Random(seed)
        player, lengths = Regular(zone=rng.randint(-11, 13), days=1, restarts=restarts), []
        for _ in range(12):
            # The next play is at any hour of the next date, in the old zone or in the new.
            before, old = player.read(), player.zone
            player.zone = rng.choice([old, rng.randint(-11, 13)])
            midnight = 24 - (before.at + before.offset) % 86_400 / 3600
            hours = midnight + rng.uniform(0, 23.9) + rng.choice([0, old - player.zone])
            player.sleep(max(hours, 0.1))
            if not player.play():
                break
            lengths.append(player.streak)
        assert lengths == sorted(lengths), seed
        assert all(length <= day for day, length in enumerate(lengths, 2))


def test_the_date_line_may_swallow_a_whole_day():
    player = Regular("2027-03-01T07:00", zone=-8, days=3)
    player.zone = 8
    player.wait(45)
    assert (player.play(), player.streak) == (True, 4)
    assert [day.day.day for day in player.progress.days] == [1, 2, 3, 5]


def test_a_long_streak_keeps_the_details_of_its_latest_days_only():
    player = Regular(days=45, restarts=True)
    assert player.streak == 45
    assert sum(day.attempt is not None for day in player.progress.days) == 40


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be set")
def test_the_real_clock_follows_the_time_zone(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "HKT-8")
        time.tzset()
        first, second, today = Moment.now(""), Moment.now(""), date.today()
    time.tzset()
    assert (second.offset, second.day, second.follows(first)) == (8 * 3600, today, True)
