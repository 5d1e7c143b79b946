"""Prometheus metrics. No label identifies a learner, channel or workspace."""

import asyncio
from collections.abc import Collection, Iterator
from datetime import date, timedelta

from prometheus_client import CollectorRegistry, Histogram, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from adapters.relay.event_limiter import Refusal
from adapters.relay.relay import Relay, wall_clock
from bot.store.database import StoreError
from bot.store.reminders import Outcome
from bot.tutor import Tutor

QUERY_SECONDS = 5
BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60)


class Metrics:
    """This process's own metrics, plus those read from the database at each scrape."""

    def __init__(self, tutor: Tutor, platforms: Collection[str], relays: list[Relay]) -> None:
        """Monitor the configured `platforms`. `relays` holds the ones that are connected."""
        self._deps, self._platforms, self._relays = tutor.deps, platforms, relays
        self._registry = CollectorRegistry()
        ProcessCollector(registry=self._registry)
        self._turns = Histogram(
            "tutorbot_turn_seconds",
            "From taking up an event to committing its last step",
            ["platform"],
            registry=self._registry,
            buckets=BUCKETS,
        )

    def time_turns(self, relay: Relay) -> None:
        relay.observe_turn_seconds = self._turns.labels(relay.platform.name).observe

    async def exposition(self) -> bytes:
        """Return all metrics, or only the in-process ones if the database is down."""
        try:
            async with asyncio.timeout(QUERY_SECONDS):
                stored = [*await self._queues(), *await self._outcomes(), *await self._model_use()]
        except (StoreError, TimeoutError):
            stored = []
        snapshot = _Snapshot([*stored, self._refusals(), self._degraded(database=not stored)])
        return generate_latest(self._registry) + generate_latest(snapshot)

    async def _queues(self) -> list[Metric]:
        queues, labels = self._deps.store.queues, ["queue", "platform"]
        length = GaugeMetricFamily("tutorbot_queue_length", "Entries waiting", labels=labels)
        age = GaugeMetricFamily("tutorbot_queue_age_seconds", "The longest wait", labels=labels)
        for platform in self._platforms:
            for name, read in (("events", queues.events), ("messages", queues.messages)):
                queue = await read(platform)
                length.add_metric([name, platform], queue.length)
                age.add_metric([name, platform], queue.age)
            queue = await queues.reminders(platform, wall_clock())
            length.add_metric(["reminders", platform], queue.length)
            age.add_metric(["reminders", platform], queue.age)
        for name, count in (await queues.background()).items():
            length.add_metric([name, ""], count)
        return [length, age]

    async def _outcomes(self) -> list[Metric]:
        store = self._deps.store
        reminders = GaugeMetricFamily(
            "tutorbot_reminders", "Reminders that fell due in the last day", labels=["outcome"]
        )
        counts = await store.reminders.outcomes(wall_clock() - timedelta(days=1))
        for outcome in Outcome:
            reminders.add_metric([outcome], counts.get(outcome, 0))
        aside = GaugeMetricFamily(
            "tutorbot_set_aside", "Given up, and not pruned", labels=["queue"]
        )
        aside.add_metric(["events"], await store.inbox.count_failed())
        aside.add_metric(["messages"], await store.outbox.count_failed())
        return [reminders, aside]

    async def _model_use(self) -> list[Metric]:
        calls, failures, tokens, cost = families = [
            CounterMetricFamily(f"tutorbot_model_{name}", about, labels=["purpose", "model"])
            for name, about in (
                ("calls", "Calls to a language model"),
                ("failures", "Calls that gave no usable reply"),
                ("tokens", "Tokens in and out"),
                ("cost_dollars", "The cost of the calls whose price is known"),
            )
        ]
        for use in await self._deps.store.usage.since(date.min):
            labels = [use.purpose, use.model]
            calls.add_metric(labels, use.calls)
            failures.add_metric(labels, use.failures)
            tokens.add_metric(labels, use.tokens_in + use.tokens_out)
            cost.add_metric(labels, use.cost)
        return [*families]

    def _refusals(self) -> Metric:
        refused = CounterMetricFamily(
            "tutorbot_refused_events", "Events past a limit", labels=["platform", "limit"]
        )
        for relay in self._relays:
            for why in Refusal:
                labels = [relay.platform.name, why.name.lower()]
                refused.add_metric(labels, relay.limiter.refused[why])
        return refused

    def _degraded(self, *, database: bool) -> Metric:
        deps, served = self._deps, {relay.platform.name for relay in self._relays}
        down = {
            "database": database,
            "model": bool(deps.settings.llm.model) and not deps.model.available,
            "memory": deps.settings.memory.enabled and deps.memory.mem0 is None,
            "sandbox": deps.sandbox.degraded,
            **{platform: platform not in served for platform in self._platforms},
        }
        degraded = GaugeMetricFamily("tutorbot_degraded", "1 while it is down", labels=["part"])
        for part, is_down in down.items():
            degraded.add_metric([part], is_down)
        return degraded


class _Snapshot(CollectorRegistry):
    """Metrics that were fetched in advance, since a collector cannot await a query."""

    def __init__(self, metrics: list[Metric]) -> None:
        super().__init__()
        self._metrics = metrics

    def collect(self) -> Iterator[Metric]:
        return iter(self._metrics)
