"""What /metrics reports."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def gauge(name: str, meaning: str) -> Gauge:
            return Gauge(f"big2_{name}", meaning, registry=registry)

        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(f"big2_{name}", meaning, labels, registry=registry)

        self.players = gauge("players", "Signed-in connections to this node")
        self.tables = gauge("tables", "Tables that this node owns")
        self.loop_lag = gauge("loop_lag_seconds", "How late the event loop runs, smoothed")
        self.moves = counter("moves", "Moves stored")
        self.failed_commits = counter("failed_commits", "Commits that had to be tried again")
        self.leases_lost = counter("leases_lost", "Times that this node's tables were taken over")
        self.denials = counter("denials", "Connections turned away or ended", "reason")
        self.sign_ins = counter("sign_ins", "Sign-ins, by how they ended", "outcome")
        self.bot_moves = counter("bot_moves", "Bots' moves, by the level that chose", "level")
        self.commit_seconds = Histogram(
            "big2_commit_seconds", "Time to commit one group of writes", registry=registry
        )
