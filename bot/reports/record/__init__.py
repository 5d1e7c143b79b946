"""A learner's record as a git repository of readable files, and the way back from one."""
