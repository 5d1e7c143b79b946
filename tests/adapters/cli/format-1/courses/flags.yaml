name: "flags"
title: "flags"
deck: true
concepts:
- id: "deck"
  title: "Deck"
  questions:
  - id: "f21b0ef89d8ee5da-0"
    kind: "text"
    prompt: "Whose flag?"
    answer: "Peru"
    pictures: ["4e27e1f355325927f676ffdd5258b33f812edf7296b072e4d2a6075c0498fdf5"]
    note: "f21b0ef89d8ee5da"
  - id: "711430f6164e9380-0"
    kind: "text"
    prompt: "Capital of Chad?"
    answer: "N'Djamena"
    note: "711430f6164e9380"
