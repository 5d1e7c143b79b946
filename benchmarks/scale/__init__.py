"""The targets for 100,000 learners, on both databases."""
