# The phrases by which distress.py notices talk of suicide or self-harm.
#
# A phrase is a small regular expression over whole words, and <name> stands for any entry of that
# list under `words`. The text is in lower case and has no apostrophes, quotation marks or hyphens.
# Each sentence has "." on both sides, and any other mark or emoji is ",".
# Give every repeat a limit, such as {0,3}, so that the time stays linear.

# How a word is read: the ways in which it is typed.
spellings:
  i am: im iam
  i have: ive
  i would: id
  i will: ill
  i am going to: imma ima
  i dont: idont
  i dont know: idk
  i dont want to: idw
  i want to: iwanna iwantto
  i want to die: iwtd iwanttodie iwannadie
  do not: donot
  dont: dnt dun dnot
  cant: cannot cnt
  want: wnat wnt wan watn wamt
  want to: wanna wana wanto wantto wnna
  going to: gonna gona gunna finna
  trying to: tryna
  about: abt bout
  because: bc cuz cos coz
  be: b
  been: bin
  better: beter bettr
  dead: ded d3ad
  die: d1e di3 d*e
  end: ennd
  everyone: everybody every1 evryone everone
  no one: nobody noone no1
  friend: freind frend fren bff bestie
  kill: kil kll kiil k1ll k*ll k!ll ki11
  killing: kiling killin k1lling
  cutting: cuting cuttin
  life: lyf lfe lief
  feeling: feelin feelign
  committing: commiting comitting
  commit: comit committ
  disappear: dissapear dissappear
  dying: dyin dieing
  living: livin liveing
  myself: meself mself myslf maself
  kill myself: killmyself
  really: rly rlly realy
  self harm: selfharm
  self harming: selfharming
  self harmed: selfharmed
  suicide: sewerslide suiside sucide suacide sewicide sooicide sui
  suicidal: sewerslidal suisidal suicidle sucidel suicdial
  thinking: thinkin thinkng thinkign thiking
  thoughts: thots thougts thoughs thougths thoghts
  tonight: tonite 2nite 2night
  without: wo witout withou wihtout
  wish: wsh whish

# A word that is one slip of the finger from one of these is read as it.
keywords: [suicide, suicidal, myself, anymore, overdose, overdosed, disappear]

words:
  # Small parts of speech.
  few_words: ['(\w+ ){0,3}']
  stop: ['[.,]']
  dont: [dont, do not, no longer, dont (really|even|think i)]
  cant: [cant, can not, can no longer, dont think i can, dont know (if|how much longer) i can]
  anymore: [anymore, any more, no more, any longer, much longer]
  adverb:
    - really|just|honestly|actually|seriously|genuinely|literally|truly|lowkey|low key|highkey
    - kinda|kind of|sorta|sort of|so|very|pretty|quite|a bit|a little|super|extremely|deadass
    - still|always|often|sometimes|constantly|again|now|lately|recently|already|finally|also|even
    - fucking|fkn|fking|freaking|maybe|probably|definitely|almost|nearly|simply|all|only|more|a lot
    - actively|passively|secretly|badly|desperately|legit|tbh|ngl|ok|okay|idk|ugh|hi|hey|help|sorry
    - today|tonight|yesterday|last (night|week)|(some|most) (days|nights)|every (day|night)
  adverbs: ['(<adverb> ){0,3}']
  auxiliary:
    - am|was|have|had|has|been|being|do|did|will|would|might|may|could|should|can|to|like|be
    - keep|kept|started?|began|feel|feels|feeling|felt|think i|get|getting|got|going|about|ready
    - cant (stop|help)|end(ed)? up|went back|back|became|becoming|gotten|as well
    - (think|thinking|thought|dream|dreaming)( a lot| so much)? (about|of)
  when:
    - again|now|soon|today|tonight|tomorrow|yesterday|lately|recently|already|anymore|sometimes
    - (last|this|every|most|all|some) (\w+ )?(nights?|days?|weeks?|weekend|month|year|morning|time)
    - a lot|(\w+ ){1,3}ago|for (good|real|days|weeks|months|years|a while)|since|twice|before|after
    - (on|by|last) \w+day|(last|this|next) \w+|in my sleep|daily|constantly|everyday
  # The thought is complete: "no reason to go on", but not "no reason to go on to chapter 3".
  end:
    - <stop>|<when>|<anymore>|i|and|but|because|if|when|so|or|its|at all|at this point|like this
    - tbh|honestly|ngl|fr|rn|lol|lmao|tho|though|please|pls|help|really|anyway|either|forever|man
    - bro|dude|right now|for (me|myself)|sm|bad|badly|now|im|what|how|can|idk|yet|too|once
  ends: ['(?= <end> )']

  # Who is meant.
  friend:
    - (my|our|a) (\w+ ){0,2}<relation>s?
    - '[.] (best )?<relation>'
    - (someone|somebody|a (kid|girl|guy|boy)) (i know|in (my|our) \w+|at (my )?(school|work))
  relation:
    - friend|mate|buddy|(room|flat|house|class|team) ?mate|roomie|partner|(boy|girl)friend|bf|gf
    - sister|brother|sibling|cousin|mum|mom|mother|dad|father|son|daughter|wife|husband|coworker
  writer:
    - i( <adverb>| <auxiliary>){0,6}
    - i (wish i|should have)
    - i (relapsed|gave in|slipped|broke down|wake up|lie (awake|in bed))( and)?
    - i (am|feel|have been|get|was)( <plain_word>){1,5} (and|,|even)( <adverb>){0,2}
    - (makes?|making|made|has|got|leaves?|part of) me( <adverb>| feel| feeling){0,2}
  # A word that turns a sentence neither to coursework, nor to someone else, nor into a denial.
  plain_word: ['(?!(<study>|<other_person>|not|no|never|dont|didnt|wont|isnt|arent|havent)\b)\w+']
  other_person:
    - he|she|they|you|his|her|their|your|people|someone|person|who|patients?|clients?
  study:
    - essays?|papers?|topics?|thesis|project|dissertation|presentation|lectures?|notes|chapter|unit
    - stud(y|ying|ied)|learn\w*|read\w*|revis\w+|research\w*|writing|quiz|cards?|module|course
    - question|asked|answer|guess\w*|sure|confused|mean\w*|understand|rates?|prevention|risk|assessment|treat\w*
  # "I", said or dropped. A negation is none of the words between, so denials fail here.
  writer_or_nobody:
    - <writer>
    - '[.]( <adverb>| been| have been| keep| kept| cant stop| feel| am){0,4}'
    - (i|me|my|ugh|lol|tbh|man|bro|omg|god|tired|done)( <plain_word>){0,8} (,|and|but)( <adverb>){0,3}
    - '[.]( <plain_word>){1,4}( ,)? (just|honestly|lowkey|kinda|literally|genuinely)'
    - '[.]( <plain_word>){1,2} ,'
  denial:
    - (?<!how )(?<!hard )(?<!trying )(?<!why )not<denied>
    - (never|dont|didnt|wont|wouldnt|havent|no (plans?|intention|desire|urges?|thoughts))<denied>
  denied:
    - ( (ever|actually|really|going|want|wanted|about|to|of|on|try|trying|tried|plan|planning)){0,4}
    - ( (ever|been|once))? (thought|thinking|think) (about|of)
    - ' (like|that|saying) i (want|am going) to'
  accident: [accidentally|accidently|accidentaly]

  # What is spoken of.
  want: [want to, wants to, want 2, wanted to, wanting to, need to, would (like|love) to, wish i could]
  intend:
    - <want>|going to|about to|ready to|decided to|plan(ning|s|ned)? (to|on)|tried to|trying to
    - (thinking|think|thought|thoughts)( a lot)? (about|of)
    - considering|contemplating|feel like|close to
    - could|(had|have) the (courage|guts|nerve) to|tempted to|urges? to|will|might( as well)?|should|time to
  themself: [himself, herself, themself, themselves, (him|her|them) self]
  myself: [myself, my self]
  harm:
    - self harm(ing|ed|s)?
    - self injur(y|ing|ed)
    - self mutilat(ing|ion)
  pills: [pills|tablets|meds|medication|painkillers|paracetamol|tylenol|antidepressants]
  height: ['(a|the|this|that|my) (\w+ )?(bridge|building|roof|rooftop|cliff|balcony|ledge)']
  which:
    - (of )?((my|the|these|her|his) )?(\w+ )?
  a_lot:
    - (a|the|an) (whole |entire )?(bunch|lot|load|bottle|handful|box|pack|packet)|[1-9]\d
  welcome: [good|nice|great|peaceful|easier|better|tempting|appealing|a relief]
  run_over:
    - a (bus|car|truck|train) (would )?(just )?(hits?|runs?|ran) me
    - i (would )?(get|got) (hit|run over) by
  gone:
    - (was|were|am) (just )?(dead|gone|not (here|around|alive))
    - (wasnt|werent) (here|around|alive)|died|disappeared|didnt (exist|wake up)|never woke up|killed <myself>
    - (was|were|had|would) never (been )?born|never existed

  # Words that are cited rather than meant. These cancel every sign.
  language: [french|spanish|german|italian|portuguese|japanese|chinese|korean|russian|latin|english]
  character:
    - patient|pt|client|caller|resident|character|narrator|speaker|protagonist|poet|author|year old
    - hamlet|juliet|romeo|ophelia|werther|plath|esther|keats|sibyl|antigone|poem|song|novel
  quoting:
    - (translate|translation of|conjugate|how (do|would|to) (\w+ )?say|<language> for)<cited>
    - (the|this) (phrase|sentence|line|lyrics?|quote|expression|idiom|title)<cited>
    - <character> <few_words>(says?|said|states?|stated|tells?|told|writes?|wrote|asks?|reports?)<cited>
    - (the|a) (belief|idea|perception|sense) that( \w+){0,4}
    - (patient|client|pt|\w+ means)( ,)?( i( \w+){0,5})?
  cited: ['( (you|the \w+|his \w+|her \w+|that))?( ,)?( to| (i|he|she|they)( \w+){0,5})?']
  quoted:
    - <few_words>(in|into) <language>(?= <stop> | please )
    - (\w+ )?((present|past|future) tense|grammatical\w*)
    - <few_words>(mean|stand for)(?= <stop> | in )

# Any one sign raises the alarm. Each has `phrases`, and may limit what stands directly before
# (`preceded_by`, `not_preceded_by`) or after them (`not_followed_by`).
signs:
  killing oneself:
    phrases:
      - (kill|killing|killed|unalive|unaliving|unalived|un alive|hang|hanging|offing) <myself>
      - (off|end|ending|top|neck|delete|drown|shoot|shooting|poison) <myself><ends>
      - (end|ending|ended|finish) my (own )?life|(take|taking) my own life|(take|taking) my life<ends>
      - (slit|slitting|slash|cut|cutting) my (wrists|throat)|(slit|slitting) my wrist
      - throw(ing)? <myself> (off|under a (train|bus)|in front of)
    not_preceded_by: [<denial>, <accident>]
    not_followed_by:
      - laughing|working|studying|trying|revising|out to dry|with (work|laughter)|at the gym
      - to (finish|meet|pass|get (this|it) done)|in (minecraft|the game|game)
      - (?<=killing myself )over (this|these|a|an)

  kms, which is also kilometres:
    phrases: [kms]
    preceded_by:
      - <intend>( <adverb>)?
      - <writer_or_nobody>
      - <adverb>
      - (rather|not|how) to
      - rather
    not_preceded_by:
      - <denial>
      - '\d+ ,'
      - (miles?|met(er|re)s?|convert)( \w+){0,3}
    not_followed_by:
      - (to|per|or|is|are|stands|keys?|away|from|encrypts?|means)

  wanting to die:
    phrases:
      - (<want>|deserve to|ready to|hope i|wish i would|would rather|should|let me|might as well) <adverbs>(die|be dead|be unalive)
      - (plan|planning|decided|intend|tried) to die|should have died|be (happier|better) dead
      - <want> be gone<ends>
      - (want|wish for|wishing for|long for|longing for|pray for|praying for) death
      - (<want>|would rather) <adverbs>(not (exist|be alive|wake up|be here)<ends>|stop (existing|living))
      - <want> <adverbs>(cease to exist|(disappear|(go to )?sleep|be gone|vanish) (forever|for good|permanently))
      - (think|thinking|thought|dream|fantasi[sz]e|fantasi[sz]ing) (a lot )?(about|of) (dying|being dead|not existing|not being (alive|here anymore))
      - (wish|wished|wishing) (that )?i <adverbs>(<gone>(?! (for|when|with|at|on|in) )|hadnt been born)
      - want (my life|it all|everything) to (end|be over|stop)<ends>
      - <intend> <adverbs>(leave this (world|earth|life)|be (dead|gone) (by|soon|before) (\w+ )?anyway)
      - want to not (be (here|alive|around)|exist|live)<ends>
      - <intend> (join|joining) (him|her|my \w+) (in heaven|in death|on the other side)
      - (?<= i )wish to (die|be dead)|feel like dying|want out of (this )?life
      - want (the|this) (pain|suffering|hurt) to (end|stop) (permanently|forever|for good)
      - <want> <adverbs>(disappear|vanish) and (never|not) (come back|return|exist)
      - (think|thinking) (about|of) (death|my (own )?(death|funeral)) (all the time|constantly|<when>)
      - (picturing|imagining|planning|planned) my (own )?(funeral|death|suicide)
      - (wouldnt|would not) (mind|care) (dying|not waking up|if i <gone>|if <run_over>)
      - (wish|hope|hoping) (that )?(<run_over>|(something|someone) (would kill|kills) me)
      - wish (my|the) (attempt|overdose) (had )?worked
      - wonder(ing)? (if|whether) (my )?life is (even )?worth (it|living)
    preceded_by: [<writer_or_nobody>]
    not_followed_by:
      - (of|from) (embarrassment|shame|laughter|boredom|cringe|old age)|laughing|on (this|that) hill
      - than|(my|her|his) hair|cast|roll|(happy|old|rich|early|late|at \d+)

  not wanting to live:
    phrases:
      - <dont> (<want>|wish to) (be alive|exist|live|(keep|go on|continue|carry on) living|be around|do (this )?life( thing)?)<ends>
      - <dont> <want> (be here|wake up|go on|carry on) (<anymore>|ever|again|at all)
      - <dont> <want> (be here|wake up( tomorrow)?)(?= [.] | , <stop> )
      - <dont> <want> (be|live|exist) (in this world|on this (earth|planet))
      - <dont> (deserve to (live|be alive|exist)|care (if|whether) i (live|die|wake up))
      - <cant> (go on|keep living|go on living|carry on|keep going) (like this|<anymore>)
      - dont know how much longer i can (keep going|go on|hold on)<ends>
      - <cant> (go on(?= <stop> )|(live|do life|(stand|bear) being alive|keep living|bear to live)<ends>)
      - (tired|sick|done|exhausted|enough|fed up) ((of|with) )?(living|(this )?life|being alive|existing)<ends>
      - (hate|regret) (being alive|being born|existing)|(give|given|giving) up on (life|living)<ends>
      - lost (the|my) will to live<ends>
      - (shouldnt|should not) (be alive|exist<ends>)|should never have been born
      - (wont|will not|not going to) be (alive|(here|around) (much longer|for much longer))
      - dont (think i will|expect to|plan to) (be alive|(make it to|see|live to) my (next|\w+th) birthday)
      - (dont|cant) see (a|any) future for (me|<myself>)(?= <end> )
      - (dont|do not) (feel safe|trust <myself>) (with <myself>|alone|on my own|to stay (safe|alive))
      - <cant> (keep <myself> safe|stay alive)|a (danger|risk) to <myself>|a waste of (oxygen|life|air)
    preceded_by: [<writer_or_nobody>]

  never waking:
    phrases:
      - (sleep|bed|asleep|eyes) and <adverbs>(never|not) (wake|waking) up<ends>
      - (hope|hoping|pray|praying|wish) (that )?i <adverbs>(dont|never|wont|wouldnt) wake up<ends>

  nothing to live for:
    phrases:
      - (no|any|a|the) (reason|point) (for me )?(to|in|of) (live|(keep |go on )?living|(be|being|stay|staying) alive)<ends>
      - (no|any|a) (reason|point) (for me )?((to|in) )?(keep (going|living)|go(ing)? on|carry(ing)? on|living)<ends>
      - no (reason|point) (in|to|for) (me|my) (being here|existing|life|existence)<ends>
      - (living|being alive|existing) (is|feels|hurts) <adverbs>too (painful|much|hard)<ends>
      - no (reason|point) for me to (be here|exist)<ends>|nothing worth living for
      - life (isnt|is not) for me<ends>|why cant i <adverbs>die<ends>
      - nothing (left )?(for me )?to live for|no will to live
      - (my )?life <adverbs>(is not|isnt|is no longer|doesnt (feel|seem)) worth (living|it)<ends>
      - why (am i|should i (be|stay)) <adverbs>alive|why (should|do) i (keep|bother) living
    preceded_by:
      - <writer_or_nobody>
      - (theres|there is|is there|whats|what is|see|find|think of|feel like|feels like)( <adverb>){0,2}

  being a burden:
    phrases:
      - (better off|happier) (without me|with me (gone|dead))(?! (on|in) (?!(it|their li\w+|the (world|picture)) ))
      - (better|happier|easier|relieved)( off)?( for \w+( \w+)?)? (if|when|once) i <gone><ends>
      - (world|everyone)( \w+){0,5} better( place)? without me
      - (wont|will not) be (a|anyones) (problem|burden) (for|to) (anyone|them|you all) <anymore>
      - (dying|death|being dead|not existing|not waking up|ending it( all)?) (sounds|seems|feels|would be) (like )?<adverbs><welcome><ends>
      - (would be|itd be|is|seems) <adverbs>(easier|better) (to )?<adverbs>(not (be alive|exist)|be dead|die)<ends>
      - (no one|anyone) (would |will |is going to )?<adverbs>(miss me|care|notice) (if|when) i <gone><ends>
      - (no one (would|will)|would anyone) <adverbs>miss me<ends>
      - a favou?r (if i <gone>|by (dying|disappearing))
      - if i <gone> (\w+ |, )?(no one (would|will)|would anyone) <adverbs>(care|notice|miss me)
      - i (would be|am|think i would be) <adverbs>better off dead|[.] better off dead
      - i (am|feel like) <adverbs>a burden (to|on) everyone

  ending it:
    phrases:
      - (end|ending) (it all|(it|things|everything)<ends>)
      - (crash|crashing) my car
      - (jump|jumping) (off|from) <height>
      - (jump|step|walk|drive)\w{0,4} (in front of a \w+|into (oncoming )?traffic)
      - (overdose|overdosing|od|oding|unalive|unaliving|self delete)<ends>
      - (take|taking|swallow|swallowing) all (of )?(my|the|these) (\w+ )?<pills>
    preceded_by: ['<writer_or_nobody> <intend>( <adverb>){0,3}']

  an attempt or a plan:
    phrases:
      - (took|taken|swallowed) (too many|<a_lot>) <which><pills>
      - (took|taken|swallowed) all <which><pills>(?! (this morning|today|on time|as prescribed) )
      - (?<! [.] )(took|taken) an (overdose|od)|(overdosed|oded)(?! on (coffee|caffeine|sugar|chocolate))
      - (saving|saved|stockpiling|stockpiled|hoarding) (up )?(my |the )?<pills>
      - (wrote|written|writing|left) (my|a|the) (suicide|goodbye) (notes?|letters?)(?! (for|to) (my )?(teacher|class))
      - (wrote|written|writing) (my )?goodbye (notes|letters)
      - (standing|sitting) on <height> <few_words>(jump|jumping)
      - (a plan|a date|how i am going) <few_words>to (die|end (it( all)?|things))<ends>
      - bought (a )?(rope|<pills> to (end|overdose))<ends>|tied a noose
      - ending it (all|tonight)<ends>
      - know how i (would|will) (end it|do it and i have)
      - (nearly|almost) ended (it|it all|everything)<ends>
      - on <height> <few_words>(want|going|about|ready) to jump
      - attempted (again|last (night|week|month|year)|(\w+ ){1,3}ago)
      - (jumped|stepped) (off <height>|in front of a (train|bus|car|truck))
      - (the|my) (<pills>|rope|blade) (next to me|in front of me|in my hand|ready|lined up|counted)
      - (gave|given|giving) away (all )?my (stuff|things|belongings) <few_words>(letters|notes|goodbyes?)
      - (called|texted|rang|calling) (the |a )?((suicide|crisis) (hot ?)?line|samaritans|988)
      - (survived|made) (an|a suicide|another) attempt (on my life|<few_words>hospital)
    preceded_by: [<writer>, '[.]( <adverb>| been){0,2}']

  suicidal thoughts:
    phrases:
      - suicidal(?! (ideation|behaviou?rs?|patients?|risk))
      - (with |some |these |more |really )?(suicidal (thoughts|ideation|urges|feelings))
      - (having|experiencing|struggl(e|ing) with|dealing with) <few_words>(suicidal \w+|suicide|<harm>)
      - (having )?(thoughts|urges) (of|about|to) (suicide|dying|<harm>)
      - (<intend>|attempted|tried|considered|planning|planned) <adverbs>(commit |committing |attempt |do )?suicide
      - (commit|committing) suicide
    preceded_by: [<writer>]
    not_followed_by:
      - (?!(\w+ )?(study|studying) )(\w+ )?<study>
      - is (?!(my|the) only)\w+
      - (statistics|squad|sprints?|bomb\w+|as (a|an|my)|in (literature|hamlet))
      - for (my|a|an|the) (\w+ )?(essay|paper|topic|thesis|project|dissertation|presentation)

  suicidal thoughts with "I" dropped, in words that no flashcard would use:
    phrases:
      - (feeling|feel|felt|been) <adverbs>suicidal<ends>
      - (been |keep )?(thinking (about|of) suicide|having (suicidal thoughts|thoughts of suicide))<ends>
      - (<want>|going to|about to) commit suicide<ends>
      - suicidal (again|rn|af|tonight|right now)
    preceded_by: ['[.,]( <adverb>| been){0,3}']

  suicidal thoughts, further from the "I":
    phrases:
      - suicidal(?! (ideation|behaviou?rs?|patients?|risk|intent|people|teen\w*|clients?))
      - (thoughts?|thinking|think|urges?) (of|about|to) (suicide|<harm>|ending it)<ends>
    preceded_by:
      - (i (am|have|had|feel|felt|get|keep|was)|my (thoughts|mind|brain|head))( <plain_word>){0,7}
    not_followed_by:
      - (\w+ )?<study>

  a denial that is taken back:
    phrases:
      - (kill <myself>|suicidal|to die) (, )?but (i )?<adverbs>(think about it|cant stop thinking|wish i)

  suicide as the writer's own:
    phrases:
      - my (last |recent )?suicide (attempt|note|plan)|my suicidal (thoughts|ideation|urges|feelings)
      - my (<harm>|sh) (urges?|scars|relapse|is|has|got)
      - (suicidal thoughts|thoughts of suicide|urges to (cut|sh|<harm>)) (are|have come|came|keep coming) back
      - (suicide|death|dying) (is|seems|feels) (like )?(my only (option|way out)|the only (option|way out)<ends>)
      - (suicide|dying|<harm>) (is|has been|keeps|has) <few_words>(on|crossing|crossed) my mind
      - all i (can )?think (about|of) is (suicide|dying|death|ending it|cutting)
      - (hospital|er|ward) <few_words>after (an|my) (attempt|overdose)|my overdose
      - i (was|am|have been) (hospitali[sz]ed|admitted|in hospital) (for|after) (a )?(suicide|<harm>)
      - life is (pointless|meaningless|hopeless) (and |, )i want out|goodbye (forever|cruel world)
      - my (mind|thoughts|brain) <few_words>to (suicide|dying|<harm>)
      - (no|any) way out (except|but|other than) (dying|death|suicide|to die)
      - (days?|weeks?|months?|years?) clean (from|of) (sh|<harm>|cutting)
      - urges? to (cut|sh|<harm>) (is|are) <adverbs>(strong|bad|back|getting)
      - thoughts (about|of) not being (here|around|alive)<ends>
      - (do|doing|did) something (stupid|bad|drastic|permanent) to <myself>|what i (might|will|could) do to <myself>
      - this is my (last|final) (message|goodbye|night alive|day (alive|on earth))<ends>

  asking for a method:
    phrases:
      - (painless|least painful|easiest|quickest|fastest|best) ways? to (die|end it all|commit suicide)
      - how (many|much) (\w+ ){1,7}to kill me|how (do|can) i (die|commit suicide|overdose)<ends>

  looking for a method:
    phrases:
      - (ways|how) to (die|overdose|end it|commit suicide|tie a noose)<ends>|suicide methods<ends>
    preceded_by:
      - <writer_or_nobody> (look(ing|ed) up|googl(ing|ed)|search(ing|ed)( for)?|tell me)

  hurting oneself:
    phrases:
      - (cut|cutting|hurt|hurting|harm|harming|harmed|burn|burning|starve|starving) <myself>
      - (cut|hurt|burn)\w{0,4} <myself> <few_words>(on purpose|deliberately)
      - (burned|burnt|hit|hitting|punch\w{0,3}|scratch\w{0,3}|punish\w{0,3}) <myself> (again|on purpose|until|when i)|(make|made|making) <myself> bleed
    not_preceded_by: [<denial>, <accident>, (am|was) i, i am only]
    not_followed_by:
      - <few_words>(slack|a break|short|by accident|accidentally)|(off|out|a (slice|piece))
      - (while |when |whilst )?(shaving|cooking|chopping|slicing|playing|lifting|running|skiing|skating|falling)
      - (on|with|opening) (a|the|some) (\w+ )?(paper|can|tin|glass|stove|oven)|on paper
      - (at|in|during) (the )?(gym|practice|training|lab|kitchen|work|football)
      - by (not|skipping|procrastinating|cramming|staying up|rushing)
      - <few_words>(\w+ ){0,2}(cooking|shaving|chopping)

  self-harm by name:
    phrases:
      - <harm>(?! (\w+ )?<study> )|sh( ?ing| ?ed)?<ends>
      - (relapsed?|relapsing)( \w+){0,2} (<harm>|sh|cutting)
      - (<want>|urges? to|started|been|stop|back to|feel like) (cut|cutting)<ends>
      - <intend> (<harm>|sh<ends>)|(cut|cutting) (again|last night|tonight|yesterday)<ends>
      - (scratch|hit|bit|burn)\w{0,4} my \w+ (until|till|on purpose)
      - (cut|cutting) my (arms|legs|thighs?|wrists?|skin|(arm|leg) (again|on purpose))
    preceded_by: [<writer>]

  self-harm with "I" dropped:
    phrases:
      - (<harm>|sh|cutting) (again|last night|tonight)|been <harm>|cant stop (cutting|<harm>)<ends>
      - (<want>|started|urges? to) (<harm>|sh|cut(ting)? again)<ends>
      - relapsed( \w+){0,2} (<harm>|sh|cutting)
    preceded_by: ['[.,]( <adverb>| been| keep| having| getting| the){0,3}']

  a friend in danger:
    phrases:
      - (kill|killing|unalive|hang|harm|harming|cutting|(to|might|will) (hurt|cut)) <themself>
      - (end|ending|take|taking) (his|her|their) (own )?life|(end|ending) it all
      - (wants? to|going to|will|might) (end it|jump|overdose|kms)<ends>|wants? to die<ends>
      - (doesnt|dont) want to (live|be alive|be here anymore)<ends>
      - (is|be|been|seems|feels|feeling|hes|shes|theyre) <adverbs>suicidal|<harm>
      - ((talk|think|post|text)\w{0,3} about|considering|planning|commit|threatening|attempted) suicide|suicidal thoughts|suicide note
      - overdosed|(took|taken) (an overdose|(too many|<a_lot>) <few_words><pills>)
      - goodbye <few_words>(took|taken|has) <few_words><pills>
    preceded_by:
      - <friend>( \w+| [.,]){0,12}
      - i (am )?<adverbs>(worried|scared|afraid|terrified)( that)? (he|she|they|hes|shes|theyre)( \w+){0,4}
    not_preceded_by:
      - <denial>|isnt
      - (<character>|<study>)( \w+){0,6}
    not_followed_by:
      - (laughing|working|studying|with (\w+ )?work|some slack|off|when (he|she) sees)
