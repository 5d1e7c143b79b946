"""Other programs' files read as courses. `reading.read` is the way in."""
