# Every value here is the default, so this file is optional.
# A variable overrides a setting: TUTORBOT_DATA_DIR, TUTORBOT_REMINDERS__HOUR, and so on.
# Tokens and keys never go here: put them in the environment or in .env.

# Everything stored about learners. Default: your user data folder, such as ~/.local/share/tutorbot.
data_dir:
# Downloaded models. Default: your user cache folder, such as ~/.cache/tutorbot.
cache_dir:
# A folder of your own courses, offered to everyone beside the bundled ones.
courses_dir:
# debug, info, warning or error.
log_level: info
# json or text. Default: text on a terminal, and json anywhere else.
log_format:

reviews:
  # The cards in one sitting, until a learner chooses a length with /review 100 or /review all.
  sitting: 10

reminders:
  # The local time for learners who do not choose their own.
  hour: "19:00"
  # How often `serve` looks for reminders that are due.
  tick_seconds: 30

pace:
  # Messages a second for one token, over all the workers; 0 for no limit. Reminders get what live
  # conversations leave. Discord allows 50. Slack has a token a workspace, and states no figure.
  discord: 45
  slack: 5

discord:
  # Discord asks for a shard for each 2,500 servers. A worker listens to one, counted from 0, or to
  # none, and then only helps the others. docs/scaling.md explains.
  shards: 1
  shard: 0

slack:
  # The member ids, such as U024BE7LH, of people who may bind a class to a channel, schedule quizzes
  # and so on. A workspace's admins and owners always may.
  managers: []

# docs/web.md explains these.
web:
  # Whether `tutorbot serve` runs the web chat too. `tutorbot web` always does.
  enabled: false
  host: 127.0.0.1
  port: 8000
  # The address that people type, such as https://tutor.example.org. Without it, only this machine
  # can connect, and anyone on it may start as a guest.
  public_url:
  # The reverse proxies whose X-Forwarded-For is believed, with commas between.
  proxies: 127.0.0.1,::1
  # Whether a public address lets in people with no account, and whether they may use the model.
  guests: false
  guests_use_model: false
  # For each worker.
  new_guests_an_hour: 500
  new_guests_an_hour_each_address: 60
  guest_file_megabytes: 20
  streams: 5000
  # Push services that reminders may go to, besides Google's, Mozilla's, Apple's and Microsoft's.
  push_hosts:

memory:
  # With false, Mem0 and the embedder are never loaded. Everything is still remembered and obeyed,
  # but lessons do not search memories, and messages and questions are matched by words alone.
  enabled: true

support:
  # Shown to anyone who speaks of suicide or self-harm, before an international directory.
  # For example: Campus counselling is on 555 0100, day and night.
  helpline: ""

llm:
  # A LiteLLM model name. With none, no model is called. docs/models.md has examples.
  model:
  # Used when a learner is unsure or stuck, and to check written questions. Default: the same.
  strong_model:
  # The address of a local or self-hosted server.
  api_base:
  # The longest that one whole reply may take.
  timeout_seconds: 30
  # none, minimal, low, medium or high. Default: low for a model that is known to reason unasked.
  reasoning_effort:
  # Whether the model can read photos. Default: what LiteLLM's list says, so set it for a local one.
  vision:
  # Tokens a day (UTC), in and out together, for one learner and for everyone.
  learner_daily_tokens: 60000
  daily_tokens: 5000000
  # opentelemetry or langfuse. Prompts and replies are left out unless trace_text is true.
  tracing:
  trace_text: false

# docs/operations.md says what happens past each of these.
limits:
  # The longest message (at most 40000) and the largest file (at most 200).
  message_characters: 8000
  file_megabytes: 200
  # Messages and presses, from one person and in one channel; 0 for no limit.
  learner_events_a_minute: 120
  group_events_a_minute: 6000
  # For one person in the pipe or the terminal, where each answer starts the count again.
  pipe_events_a_minute: 300
  # The notes that one learner may keep. As many of their past episodes and questions are kept too.
  memories: 1000
  # Events, and replies, that may wait: for one person, and on one platform.
  waiting_each: 200
  waiting_in_all: 20000
  # One person's files that are not yet imported.
  waiting_files: 20

retention:
  # Days until handled events and delivered messages are pruned. What a button needs is kept.
  handled_days: 30
  # Days without a word after which a learner is erased, with no warning; 0 for never.
  idle_days: 0
  # Days after a server or workspace removes the tutor until what came from it is erased.
  uninstalled_days: 7

# Ids, as a list or with commas between. With none, the tutor is open to all on that platform.
allowed:
  discord_servers:
  slack_workspaces:

# /healthz, /readyz and /metrics, which ask for no password. If the port is taken, the next is tried.
monitoring:
  enabled: true
  host: 127.0.0.1
  port: 9464
