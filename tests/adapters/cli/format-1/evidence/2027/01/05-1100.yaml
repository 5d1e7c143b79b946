entries:
- kind: "suspension"
  id: "4d2ebca055f94b0da053"
  at: "2027-01-05T11:00:00Z"
  day: "2027-01-05"
  course: "4989c8ce30af45f783b0f24837b7e285"
  concept: "deck"
  item: "711430f6164e9380-0"
  suspended: true
- kind: "imported_reviews"
  id: "4bcc98995cd129b7bc86"
  at: "2027-01-05T11:00:00Z"
  course: "4989c8ce30af45f783b0f24837b7e285"
  concept: "deck"
  item: "f21b0ef89d8ee5da-0"
  reviews: [["2026-12-11", 3]]
- kind: "answer"
  id: "49f19bd5ae1bfe7adb99"
  at: "2027-01-05T11:00:00Z"
  day: "2027-01-05"
  course: "4989c8ce30af45f783b0f24837b7e285"
  concept: "deck"
  item: "f21b0ef89d8ee5da-0"
  version: "41296a166d21"
  difficulty: "medium"
  gauge: {"item": 0.0, "concept": 0.0, "chance": 0.3463967545999057, "cold": 0.30000000000000004, "doubt": 1.5799999999999998, "swing": 0.030514051828076177}
  shown: "Whose flag?"
  options: []
  key: "Peru"
  authored: true
  said: "Peru"
  verdict: "correct"
  grader: "code"
  confidence: 2
  run: "41c9b70846f0049c5610"
  platform: "local"
- kind: "goal"
  id: "41e7bab39b2a0e7c9b0c"
  at: "2027-01-05T11:00:00Z"
  text: "variance by 20 January"
  concepts: [["5dc02fcf7996537b8a7225d9b694eefc", "variance"]]
  exam: "2027-01-20"
  minutes: 15
  days_off: []
  breaks: []
  level: "new"
