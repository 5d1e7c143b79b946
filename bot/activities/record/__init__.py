"""A learner's record: seeing, correcting, linking, exporting and erasing it."""
