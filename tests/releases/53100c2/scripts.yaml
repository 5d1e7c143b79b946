# What each pipe user did. `Author.step` in make.py reads the steps; any other is typed.
without a model:
  reminders.snooze: "send capitals.csv; /learn capitals; Paris; /stop; /reminders on 19:00
    Europe/London; later; tick; keep reminders.snooze"
  answer.choose: "send metals.txt; /learn metals; keep answer.choose"
  answer.type: "send capitals.csv; /learn capitals; keep answer.type"
  answer.reveal: "send capitals.csv; /learn capitals; keep answer.reveal"
  answer.hint: "/learn variance; reach answer.hint; keep answer.hint"
  answer.turn_over: "send essay.csv; /learn essay; keep answer.turn_over"
  answer.self_grade-correct-2: "send essay.csv; /learn essay; press answer.turn_over; keep
    answer.self_grade=correct 2"
  answer.self_grade-incorrect: "send essay.csv; /learn essay; press answer.turn_over; keep
    answer.self_grade=incorrect"
  answer.confidence: "send capitals.csv; /learn capitals; Paris; Paris; Paris; Paris; /stop; later;
    /review; Paris; keep answer.confidence=3"
  answer.dispute: "send capitals.csv; /learn capitals; Paris; keep answer.dispute"
  answer.self_grade-correct: "send why.yaml; /learn why; reach answer.type; Because of the air and
    the light; keep answer.self_grade=correct"
  answer.self_grade-partly: "send why.yaml; /learn why; reach answer.type; Because of the air and
    the light; keep answer.self_grade=partly"
  cards.page: "send sums.csv; press cards.page; keep cards.page"
  cards.search: "send capitals.csv; press cards.page; keep cards.search"
  cards.open: "send capitals.csv; press cards.page; keep cards.open"
  cards.fix-prompt: "send capitals.csv; press cards.page; press cards.open; keep cards.fix=prompt"
  cards.fix-answer: "send capitals.csv; press cards.page; press cards.open; keep cards.fix=answer"
  cards.drop: "send capitals.csv; press cards.page; press cards.open; keep cards.drop"
  cards.suspend-yes: "send capitals.csv; press cards.page; press cards.open; keep cards.suspend=yes"
  cards.suspend: "send capitals.csv; press cards.page; press cards.open; press cards.suspend; keep
    cards.suspend="
  cards.add: "send capitals.csv; /courses capitals; keep cards.add"
  courses.pace: "send capitals.csv; /courses capitals; keep courses.pace"
  courses.rename: "send capitals.csv; /courses capitals; keep courses.rename"
  courses.share: "send capitals.csv; /courses capitals; keep courses.share"
  courses.export: "send capitals.csv; /courses capitals; keep courses.export"
  courses.remove: "send capitals.csv; /courses capitals; keep courses.remove"
  courses.cards: "send capitals.csv; /courses capitals; keep courses.cards"
  courses.remove_now: "send capitals.csv; /courses capitals; press courses.remove; keep
    courses.remove_now"
  import.columns: "send unclear.csv; keep import.columns=1,2"
  import.undo: "send capitals.csv; keep import.undo"
  import.undo-update: "send capitals.csv; send new/capitals.csv; keep import.undo"
  learn: "/help; keep learn"
  review: "/help; keep review"
  stop: "/help; keep stop"
  courses: "/help; keep courses"
  import: "/help; keep import"
  create: "/help; keep create"
  plan: "/help; keep plan"
  exam: "/help; keep exam"
  progress: "/help; keep progress"
  reminders: "/help; keep reminders"
  memory: "/help; keep memory"
  export: "/help; keep export"
  link: "/help; keep link"
  forget: "/help; keep forget"
  help: "hello; keep help"
  learn-deck: "send capitals.csv; keep learn"
  exam.hand_in: "/exam variance 3; keep exam.hand_in"
  forget.confirm: "/forget; keep forget.confirm"
  forget.cancel: "/forget; keep forget.cancel"
  lesson.continue: "theory first; /learn variance; reach lesson.continue; keep lesson.continue"
  lesson.rate: "/learn variance; reach lesson.rate; keep lesson.rate=1"
  lesson.step: "examples first; /learn variance; reach lesson.step; keep lesson.step"
  lesson.chart: "pictures first; /learn variance; reach lesson.chart; keep lesson.chart"
  link.enter: "/link; keep link.enter"
  memory.page: "/memory add I own 2 hats; /memory add I own 3 hats; /memory add I own 4 hats;
    /memory add I own 5 hats; /memory add I own 6 hats; /memory add I own 7 hats; /memory add I own
    8 hats; /memory add I own 9 hats; /memory add I own 10 hats; /memory add I own 11 hats; /memory
    add I own 12 hats; /memory; keep memory.page"
  memory.add: "/memory add I keep bees; /memory; keep memory.add"
  memory.goal: "/memory add I keep bees; /memory; keep memory.goal"
  memory.preferences: "/memory add I keep bees; /memory; keep memory.preferences"
  memory.pick: "/memory add I keep bees; /memory; keep memory.pick"
  memory.open: "/memory add I keep bees; /memory; press memory.pick; keep memory.open"
  memory.correct: "/memory add I keep bees; /memory; press memory.pick; press memory.open; keep
    memory.correct"
  memory.delete: "/memory add I keep bees; /memory; press memory.pick; press memory.open; keep
    memory.delete"
  memory.prefer: "/memory; press memory.preferences; keep memory.prefer=examples"
  plan.new: "/plan; keep plan.new"
  plan.answer: "/plan statistics; keep plan.answer=In a week"
  plan.answer-form: "/plan statistics; keep plan.answer="
  plan.change: "/plan statistics exam on 20 March, 30 minutes a day, weekends off, from scratch;
    keep plan.change"
  plan.break: "/plan statistics exam on 20 March, 30 minutes a day, weekends off, from scratch; keep
    plan.break"
  plan.whole: "/plan statistics exam on 20 March, 30 minutes a day, weekends off, from scratch; keep
    plan.whole"
  plan.minutes: "/plan statistics exam on 12 January, 10 minutes a day, sundays off, from scratch;
    keep plan.minutes"
  progress.topics: "send traps.yaml; /learn traps; reach answer.choose; Wood; /stop; later; /review;
    Wood; press answer.confidence=3; /stop; /progress; keep progress.topics"
  progress.traps: "send traps.yaml; /learn traps; reach answer.choose; Wood; /stop; later; /review;
    Wood; press answer.confidence=3; /stop; /progress; keep progress.traps"
  progress.confidence: "send traps.yaml; /learn traps; reach answer.choose; Wood; /stop; later;
    /review; Wood; press answer.confidence=3; /stop; /progress; keep progress.confidence"
  progress.due: "send traps.yaml; /learn traps; reach answer.choose; Wood; /stop; later; /review;
    Wood; press answer.confidence=3; /stop; /progress; keep progress.due"
  progress.changes: "send traps.yaml; /learn traps; reach answer.choose; Wood; /stop; later;
    /review; Wood; press answer.confidence=3; /stop; /progress; keep progress.changes"
  progress.digest: "send traps.yaml; /learn traps; reach answer.choose; Wood; /stop; later; /review;
    Wood; press answer.confidence=3; /stop; /progress; keep progress.digest"
  progress.topic: "send traps.yaml; /learn traps; reach answer.choose; Wood; /stop; later; /review;
    Wood; press answer.confidence=3; /stop; /progress; press progress.topics; keep progress.topic"
  progress.trap: "send traps.yaml; /learn traps; reach answer.choose; Wood; /stop; later; /review;
    Wood; press answer.confidence=3; /stop; /progress; press progress.traps; keep progress.trap"
  progress.sure: "send traps.yaml; /learn traps; reach answer.choose; Wood; /stop; later; /review;
    Wood; press answer.confidence=3; /stop; /progress; press progress.confidence; keep
    progress.sure"
  progress.between: "send traps.yaml; /learn traps; reach answer.choose; Wood; /stop; later;
    /review; Wood; press answer.confidence=3; /stop; /progress; press progress.changes; keep
    progress.between"
  progress.dates: "send traps.yaml; /learn traps; reach answer.choose; Wood; /stop; later; /review;
    Wood; press answer.confidence=3; /stop; /progress; press progress.changes; keep progress.dates"
  progress.digest-on: "/progress digest; keep progress.digest=on"
  progress.digest-off: "/progress digest on; keep progress.digest=off"
  reminders.zone: "/reminders on; keep reminders.zone"
  reminders.time: "/reminders on 08:00 Europe/London; keep reminders.time"
  reminders-pause: "/reminders on 08:00 Europe/London; /reminders; keep reminders=pause 7d"
  reminders.place: "/reminders on 08:00 Europe/London; bo code; keep reminders.place"
  review.extra: "send capitals.csv; /courses pace 0; /learn capitals; keep review.extra"
  assign.accept: "# /assign statistics 1 March; keep assign.accept"
  leaderboard-off: "# /leaderboard; keep leaderboard=off"
  leaderboard-on: "# /leaderboard off; keep leaderboard=on"
  leaderboard: "send metals.txt; # /courses share metals; # /quiz metals 2; # Wood; press
    quiz.control=stop; keep leaderboard="
  vote.missed: "send metals.txt; # /courses share metals; # /quiz metals 2; # Wood; press
    quiz.control=stop; keep vote.missed"
  flag: "send metals.txt; # /courses share metals; # /quiz metals 2; # Wood; press
    quiz.control=stop; keep flag"
  void: "send metals.txt; # /courses share metals; # /quiz metals 2; # Wood; press
    quiz.control=stop; press flag; keep void"
  quiz.control-next: "send metals.txt; # /courses share metals; # /quiz metals 2; keep
    quiz.control=next"
  quiz.control-pause: "send metals.txt; # /courses share metals; # /quiz metals 2; keep
    quiz.control=pause"
  quiz.control-skip: "send metals.txt; # /courses share metals; # /quiz metals 2; keep
    quiz.control=skip"
  quiz.control-stop: "send metals.txt; # /courses share metals; # /quiz metals 2; keep
    quiz.control=stop"
  quiz.control-resume: "send metals.txt; # /courses share metals; # /quiz metals 2; press
    quiz.control=pause; keep quiz.control=resume"
  vote: "send metals.txt; # /courses share metals; # /quiz metals 2; keep vote=0"
  vote-form: "send iron.csv; # /courses share iron; # /quiz iron; keep vote="
  vote.again: "send metals.txt; # /courses share metals; # /quiz metals 2; # Iron; bo # Wood; cy #
    Glass; press quiz.control=next; keep vote.again=0"
  vote.again-form: "send iron.csv; # /courses share iron; # /quiz iron; type Fe; bo type Au; cy type
    Ag; press quiz.control=next; keep vote.again="
  share.study: "send capitals.csv; # /courses share capitals; keep share.study"
  lesson: "/learn variance; reach answer.reveal; press answer.reveal; reach answer.reveal; keep
    answer.reveal"
  sitting: "send capitals.csv; /learn capitals; Paris; Paris; Paris; Paris; /stop; later; /review;
    press answer.reveal; keep answer.reveal"
  mock: "send metals.txt; /exam metals 3 10min; Iron"
  planner: "/plan statistics; In a month"
  quizzers: "send metals.txt; # /courses share metals; # /quiz metals 2; # Iron; bo # Wood; keep
    quiz.control=next"
  class: "# /assign statistics 1 March; bo press assign.accept"
  exported: "send capitals.csv; /learn capitals; Lima; Paris; /stop; /memory add I keep bees; later;
    /plan statistics exam on 20 March, 30 minutes a day, weekends off, from scratch"
  shortcuts: "send capitals.csv; /learn capitals; Paris; Paris; Paris; Paris; /stop; later;
    /reminders on 08:00 Europe/London"
  awaits-cards.add: "send capitals.csv; /courses capitals; press cards.add"
  awaits-cards.add-own: "/courses add"
  awaits-cards.search: "send capitals.csv; press cards.page; press cards.search"
  awaits-cards.fix: "send capitals.csv; press cards.page; press cards.open; press cards.fix=answer"
  awaits-courses.pace: "/courses pace"
  awaits-courses.rename: "send capitals.csv; /courses rename capitals"
  awaits-plan.new: "/plan"
  awaits-plan.answer: "/plan statistics"
  awaits-plan.break: "/plan statistics exam on 20 March, 30 minutes a day, weekends off, from
    scratch; /plan break"
  awaits-progress.dates: "send capitals.csv; /learn capitals; Paris; /stop; /progress soon; press
    progress.dates"
  awaits-link.enter: "/link; press link.enter"
  awaits-memory.add: "/memory add"
  awaits-memory.goal: "/memory; press memory.goal"
  awaits-memory.correct: "/memory add I keep bees; /memory; /memory correct 1"
  awaits-reminders.zone: "/reminders on 18:30"
  awaits-reminders.time: "/reminders on 08:00 Europe/London; press reminders.time"
with a model:
  wording.ask: "send metals.txt; /learn metals; Wood; keep wording.ask"
  wording.course: "/memory add I keep bees; theory first; /learn variance; reach wording.course;
    keep wording.course"
  lesson.quiz: "/learn variance; heard quiz; could you test me on averages?; keep lesson.quiz"
  fresh.question: "/learn variance; /stop; keep fresh.question="
  fresh.question-topic: "theory first; /learn variance; heard fresh_question; could you invent a
    problem on averages?; keep fresh.question"
  answer.dispute-wrong: "send why.yaml; /learn why; reach answer.type; Because the air scatters the
    blue light most; keep answer.dispute=wrong"
  create-topic: "/plan knitting; keep create"
  memory-study: "heard new_topic; so what is entropy about?; keep memory"
  awaits-create: "/create"
  cut-import.read: "cut import.read; send capitals.csv"
  cut-import.columns: "send unclear.csv; cut import.read; press import.columns=1,2"
  cut-talk: "cut talk; tell me about variance please"
  cut-plan.refine: "cut plan.refine; /plan statistics"
  cut-create.write: "cut create.write; /create bees"
  cut-wording.reading: "/memory add I keep bees; theory first; cut wording.reading; /learn variance"
  cut-wording.answer: "send metals.txt; /learn metals; Wood; cut wording.answer; press wording.ask"
  cut-answer.model_grade: "send why.yaml; /learn why; reach answer.type; cut answer.model_grade;
    Because the air scatters the blue light most"
  cut-review: "heard review; cut review; shall we go over old things?"
  cut-lesson.quiz: "heard quiz; cut lesson.quiz; could you test me on averages?"
  cut-fresh.question: "heard fresh_question; cut fresh.question; could you invent a problem on
    averages?"
  cut-learn: "send capitals.csv; # /courses share capitals; cut learn; press share.study"
  queued: "unsent; /learn variance; # /quiz variance"
only for actions.json:
  sampled: "/exam recursion 40; cut answer.run; unbuilt def double(n): return 2 * n"
  sampled-pages: "send sums.csv; /learn sums; press answer.reveal; press answer.reveal; press
    answer.reveal; press answer.reveal; press answer.reveal; press answer.reveal; press
    answer.reveal; /stop; /progress; press progress.topics; press progress.topic; press
    progress.changes; press progress.between; press cards.page; press cards.search; 1; /progress
    3/4/2026"
  sampled-sure: "send sums.csv; /learn sums; press answer.reveal; press answer.reveal; press
    answer.reveal; press answer.reveal; press answer.reveal; press answer.reveal; press
    answer.reveal; press answer.reveal; /stop; later; /review; 0; press answer.confidence=3; 0;
    press answer.confidence=3; 0; press answer.confidence=3; 0; press answer.confidence=3; 0; press
    answer.confidence=3; 0; press answer.confidence=3; 0; press answer.confidence=3; /stop;
    /progress; press progress.confidence; press progress.sure"
  sampled-traps: "send traps.yaml; /learn traps; reach answer.choose; Wood; /stop; /learn traps;
    reach answer.choose; Wood; /stop; /learn traps; reach answer.choose; Wood; /stop; /learn traps;
    reach answer.choose; Wood; /stop; /learn traps; reach answer.choose; Wood; /stop; /learn traps;
    reach answer.choose; Wood; /stop; /learn traps; reach answer.choose; Wood; /stop; /learn traps;
    /stop; /progress; press progress.traps; press progress.trap"
  sampled-lists: "send many.yaml; /learn many t0; reach answer.choose; Wood; /stop; /learn many t1;
    reach answer.choose; Wood; /stop; /learn many t2; reach answer.choose; Wood; /stop; /learn many
    t3; reach answer.choose; Wood; /stop; /learn many t4; reach answer.choose; Wood; /stop; /learn
    many t5; reach answer.choose; Wood; /stop; /learn many t6; reach answer.choose; Wood; /stop;
    /learn many t7; reach answer.choose; Wood; /stop; /learn many t8; reach answer.choose; Wood;
    /stop; /progress; press progress.topics; press progress.traps"
  sampled-plan: "/plan statistics exam on 20 March, 30 minutes a day, weekends off, from scratch;
    /plan break 3 February to 6 February; /plan knitting; /exam nothing; # /assign statistics 1
    March; press assign.accept"
