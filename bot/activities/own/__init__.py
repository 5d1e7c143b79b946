"""A learner's own courses: bringing them in, having them written, and looking after them."""
