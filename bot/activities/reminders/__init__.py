"""Agreeing when the tutor may write first, and doing so."""
