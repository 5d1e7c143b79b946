"""Fitting each learner's forgetting as their history grows, in the background."""

import asyncio
import logging

from bot.learner.cards import Card
from bot.learner.evidence import FittedWeights
from bot.learner.fitting import fit
from bot.learner.knowledge import Knowledge, replay
from bot.store.database import ConflictError, StoreError
from bot.store.fit_queue import FitQueue, LearnerSnapshot

log = logging.getLogger(__name__)

BATCH = 10


async def refit(fit_queue: FitQueue) -> None:
    """Fit some of the learners who are due, and adopt whatever predicts them better."""
    for learner in await fit_queue.due(BATCH):
        try:
            snapshot = await fit_queue.claim(learner)
            if snapshot and (entries := await asyncio.to_thread(fit, snapshot.log)):
                await fit_queue.save_fit(
                    snapshot, entries, *await asyncio.to_thread(_replay_with, snapshot, entries)
                )
        except ConflictError:
            await fit_queue.release(
                learner
            )  # They answered meanwhile, so the next tick tries again.
        except StoreError:
            raise
        except Exception:
            log.exception("A learner's forgetting could not be fitted, and stays as it was")


def _replay_with(
    snapshot: LearnerSnapshot, entries: list[FittedWeights]
) -> tuple[Knowledge, dict[tuple[str, str], Card]]:
    """Return what is known with some fits adopted, and the stored cards that they change."""
    knowledge, cards = replay([*snapshot.log, *entries])
    return knowledge, {
        key: new for key, new in cards.items() if snapshot.cards.get(key, new) != new
    }
