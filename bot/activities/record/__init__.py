"""A learner's record: seeing it, correcting it, joining it up, taking it away and erasing it."""
