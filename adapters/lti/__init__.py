"""LTI 1.3 Advantage: the tutor as a tool inside Canvas, Moodle and Open edX."""
