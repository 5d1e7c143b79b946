# Words that today's reply must hold. In a pair, the first is what is typed.
buttons:
  answer.choose: "You answered: {label}"
  answer.confidence: How sure were you? Certain.
  answer.dispute: now counts as right
  answer.dispute-wrong: now counts as wrong
  answer.hint: 🔎
  answer.reveal: "The answer is: Lima"
  answer.self_grade-correct: Counted as right.
  answer.self_grade-correct-2: You got 1 of 1 right.
  answer.self_grade-incorrect: Thanks for being honest.
  answer.self_grade-partly: Thanks for being honest.
  answer.turn_over: How well did you remember it?
  answer.type: [Lima, "✅ You answered: Lima"]
  assign.accept: Introductory statistics is due Monday 1 March.
  cards.add: ["Capital of Cuba? :: Havana", Added to capitals]
  cards.drop: Dropped from capitals.
  cards.fix-answer: [Nadi, "Capital of Fiji?\n\n✅ Nadi"]
  cards.fix-prompt: ["Fiji's capital?", "Fiji's capital?\n\n✅ Suva"]
  cards.open: ✅ Suva
  cards.page: 9. 9 + 9?
  cards.search: [mali, "capitals: 1\n1. Capital of Mali?"]
  cards.suspend: It's back in your reviews.
  cards.suspend-yes: Suspended.
  courses: Here's what I can teach.
  courses.cards: 1. Capital of Peru?
  courses.export: For Anki
  courses.pace: ["7", 7 new cards a day]
  courses.remove: Remove capitals and its pictures?
  courses.remove_now: capitals has been removed.
  courses.rename: [Cities, It's now called Cities.]
  courses.share: /courses share capitals
  create: Writing a course needs a language model.
  create-topic: Writing a course needs a language model.
  exam: What should the exam cover?
  exam.hand_in: No answers were marked
  export: There's nothing in your record yet.
  flag: Flagged. Voiding takes it out
  forget: This erases your answers
  forget.cancel: Nothing was erased.
  forget.confirm: I hold nothing about you now.
  fresh.question: ✨ Practice
  fresh.question-topic: ✨ Practice · Mean and median
  help: What I can do
  import: Bring your own material
  import.columns: Mali → Bamako
  import.undo: capitals has been removed.
  import.undo-update: capitals is back as it was.
  leaderboard: 🏆 Leaderboard
  leaderboard-off: You're off this channel's boards
  leaderboard-on: You're on this channel's boards
  learn: What shall we work on?
  learn-deck: Card 1 of 4 · capitals
  lesson.chart: "Standard deviation: 12"
  lesson.continue: Worked example
  lesson.quiz: "Introductory statistics: Mean and median"
  lesson.rate: Worked example
  lesson.step: "Step 1: Start with the mean."
  link: To share one record between two accounts
  link.enter: [2222-2222, That code is wrong]
  memory: What I remember
  memory-study: Noted.
  memory.add: [I row on Sundays, Noted.]
  memory.correct: [I keep hens, Corrected.]
  memory.delete: Deleted.
  memory.goal: [pass the exam, I'll keep that goal]
  memory.open: I keep bees
  memory.page: 11 📝 I own 2 hats
  memory.pick: Which one?
  memory.prefer: examples first, from now on
  memory.preferences: How do you like to learn?
  plan: What are you working towards?
  plan.answer: When is the big day? In a week
  plan.answer-form: [20 March, "When is the big day? 20 March"]
  plan.break: [3 February to 6 February, "Booked: Wednesday 3 February to Saturday 6 February."]
  plan.change: When is the big day?
  plan.minutes: 14 min a day
  plan.new: [sql by 20 March, "How long can you study a day?"]
  plan.whole: Saturday 20 March, in 72 days
  progress: Nothing to show yet.
  progress.between: "Your answers\n2 answers on 2 days"
  progress.changes: Since 31 Dec
  progress.confidence: "Certain: 0 of 1 right"
  progress.dates: [since Monday, Since 4 Jan]
  progress.digest: Once a week I can tell you what changed
  progress.digest-off: The weekly digest is off.
  progress.digest-on: your digest is waiting
  progress.due: "Fri 8 Jan: 1"
  progress.sure: When you said “Certain”
  progress.topic: "Topic 0\nMastery is"
  progress.topics: Topics, weakest first
  progress.trap: "Hard means metal\nCaught you twice"
  progress.traps: Traps that have caught you
  quiz.control-next: "The answer is: Iron"
  quiz.control-pause: 0 answered · paused
  quiz.control-resume: 0 answered · closes in 45 s
  quiz.control-skip: Skipped. No answers count.
  quiz.control-stop: It was stopped early.
  reminders: Reminders are off.
  reminders-pause: Paused.
  reminders.place: Reminders are on.
  reminders.snooze: The next reminder comes today at 20:00
  reminders.time: [9 am, at 09:00 (London time)]
  reminders.zone: [Tokyo, at 19:00 (Tokyo time)]
  review: There's nothing to review yet.
  review.extra: Card 1 of 4 · capitals
  share.study: Card 1 of 4 · capitals
  stop: Nothing is under way.
  void: Scores and records are put right.
  vote: "Got it: {label}"
  vote-form: [Fe, "Got it: Fe"]
  vote.again: "Second vote: {label}"
  vote.again-form: [Fe, "Second vote: Fe"]
  vote.missed: "You said: Wood"
  wording.ask: This course has no more to say about that one.
  wording.course: Two buses both average 10 minutes.

shortcuts: # Pressed in this order, by one learner.
  "v1:continue:/review": [null, Review 1 of 4]
  "v1:menu:/learn": [null, Capital of]
  "v1:continue:/learn": [null, Capital of]
  "v1:form:/reminders": [9 am, at 09:00 (London time)]
  "v1:pause:/reminders pause 7d": [null, Paused.]
  "v1:menu:/reminders off": [null, Reminders are off.]
  "v1:menu:/reminders on": [null, Reminders are on.]
  "v1:menu:/reminders here": [null, Reminders are on.]

awaited replies:
  awaits-cards.add: ["Capital of Cuba? :: Havana", Added to capitals]
  awaits-cards.add-own: ["Capital of Cuba? :: Havana", Added to My cards]
  awaits-cards.fix: [Nadi, "Capital of Fiji?\n\n✅ Nadi"]
  awaits-cards.search: [mali, "capitals: 1\n1. Capital of Mali?"]
  awaits-courses.pace: ["7", 7 new cards a day]
  awaits-courses.rename: [Cities, It's now called Cities.]
  awaits-create: [bees, Writing a course needs a language model.]
  awaits-link.enter: [2222-2222, That code is wrong]
  awaits-memory.add: [I row on Sundays, Noted.]
  awaits-memory.correct: [I keep hens, Corrected.]
  awaits-memory.goal: [pass the exam, I'll keep that goal]
  awaits-plan.answer: [20 March, "How long can you study a day?"]
  awaits-plan.break: [3 February to 6 February, "Booked: Wednesday 3 February"]
  awaits-plan.new: [sql by 20 March, "How long can you study a day?"]
  awaits-progress.dates: [since Monday, Since 4 Jan]
  awaits-reminders.time: [9 am, at 09:00 (London time)]
  awaits-reminders.zone: [Tokyo, at 18:30 (Tokyo time)]

cut turns: # Finished with no model, so those that wanted one fall back.
  cut-answer.model_grade: How does yours compare?
  cut-create.write: No course was made.
  cut-fresh.question: ✨ Practice · Mean and median
  cut-import.columns: Mali → Bamako
  cut-import.read: 4 cards, from CSV
  cut-learn: Card 1 of 4 · capitals
  cut-lesson.quiz: "Introductory statistics: Mean and median"
  cut-plan.refine: When is the big day?
  cut-review: There's nothing to review yet.
  cut-talk: 📖 Variance and standard deviation
  cut-wording.answer: This course has no more to say about that one.
  cut-wording.reading: Two buses both average 10 minutes.
