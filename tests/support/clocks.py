"""A device whose clock, time zone and uptime a test controls."""

from datetime import UTC, datetime

from big2.career.clock import Moment

HOUR = 3600


class Device:
    def __init__(self, local="2027-03-01T20:00", zone=8):
        self.zone, self.boots, self.uptime = zone, 0, 1000.0
        self.clock = datetime.fromisoformat(local).replace(tzinfo=UTC).timestamp() - zone * HOUR

    def wait(self, hours):
        self.clock += hours * HOUR
        self.uptime += hours * HOUR

    def restart(self):
        self.boots, self.uptime = self.boots + 1, 60.0

    def move_clock(self, hours):
        self.clock += hours * HOUR

    def read(self):
        return Moment(self.clock, self.clock, self.zone * HOUR, f"boot{self.boots}", self.uptime)
