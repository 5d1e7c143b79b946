"""Drafts cards from notes by rule. A rule that is in doubt drafts nothing."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from bot.authoring.notes.lines import BULLET, is_prose, sentences, split_entry, without_bullet
from bot.authoring.notes.outline import Paragraph
from bot.chat.text import plain_words

GAP = "[…]"
MAX_SIDE = 320
MAX_TERM_WORDS = 5
LIST_ITEMS = range(3, 9)
MAX_ITEM_WORDS = 6

# Words that no term starts with, because they point at something else or start a clause.
_NOT_A_TERM = re.compile(
    r"(?i)(?:it|its|this|that|these|those|there|here|they|their|them|he|his|she|her|we|our|you|"
    r"your|i|my|one|another|other|others|each|every|some|such|both|all|any|many|most|much|no|not|"
    r"never|always|only|very|also|must|do|don't|what|which|who|why|how|when|where|if|unless|as|"
    r"because|although|while|since|so|but|and|or|then|thus|however|in|on|at|by|for|from|with|to|"
    r"of|after|before|now|hence|therefore|similarly|note|please|suppose|consider|today|see|use|let|following|same|latter|former|next|last)(?![\w-])"
)
# Headings and labels that organise notes, and are nothing to learn.
_HOUSEKEEPING = re.compile(
    r"(?i)(?:(?:key|main|learning|further|important|more|next|today's|my|for|table of) )?"
    r"(?:agenda|outline|contents|overview|introduction|intro|summary|conclusion|recap|review|"
    r"objective|outcome|goal|aim|reference|bibliography|reading|source|resource|link|see also|"
    r"homework|assignment|exercise|to ?do|reminder|announcement|note|nb|n\.b|ps|tip|hint|warning|"
    r"caution|important|remember|example|e\.g|eg|ex|question|answer|solution|proof|q|a|date|due|"
    r"deadline|time|room|name|title|author|teacher|lecturer|instructor|professor|prof|course|"
    r"class|subject|topic|tag|email|e-mail|phone|office hour|attendee|glossary|vocab|vocabulary|"
    r"term|definition|concept|point|idea|takeaway|background|today|exam|test|quiz|https?|"
    r"(?:mon|tues|wednes|thurs|fri|satur|sun)day|"
    r"(?:week|lecture|lesson|chapter|unit|part|section|page|slide|step|day|figure|fig|table)"
    r")s?\.?(?: [\d.]+\b.*| [IVX]+)?"
)
_CLAUSE_WORD = re.compile(
    r"(?i)\b(?:is|are|was|were|has|have|had|can|will|may|must|should|that|which|we|you|it|this)\b"
)
_POINTS_BACK = re.compile(
    r"(?i)(?:it|its|they|their|he|his|she|her|such|however|but|so|thus|then|also|here|otherwise)\b"
)
_POINTS_AWAY = re.compile(r"(?i)\b(?:following|below|above|as follows|shown|figure \d)\b|https?:")
_DANGLING = re.compile(r"(?:[,:]|\b(?:an?|the|of|with|to|by|and|or|if|then|that|is|are|as))$")
_NARRATION = re.compile(r"(?i)\b(?:we|you|let|consider|suppose|imagine)\b")
_NOUN_PHRASE = re.compile(r"(?:An?|The) (?:[\w-]+ ){1,3}(?:of|that|(?:in |by )?which|where) [^.]+")
_DEFINITION = re.compile(
    r"(?:In [\w -]{3,30}, )?(?P<article>(?i:an?|the) )?(?P<term>\w[\w'’ -]{1,50}?)"
    r"(?: \([^()]{1,60}\))? (?:(?P<plain>is|are|was|were) (?=(?:an?|the|any|when) "
    r"|\w+s (?:that|which) )"
    r"|(?P<stated>(?:is|are) defined as|refers? to|means(?! that| of)) )(?P<meaning>.+)"
)
_OPINION = re.compile(
    r"(?i)(?:an?|the) (?:very|good|bad|great|big|major|key|common|popular|useful|important|little|"
    r"bit|lot|same|best|worst|most|only|first|second|third|last|next|main|one|result|reason)\b"
)
_NAMING = re.compile(
    r"\b(?:is|are) (?:called|known as|termed) (?:an? |the )?[\"“]?"
    r"(?P<term>[\w'’-]+(?: [\w'’-]+){0,2})[\"”]?\.?[\"”]?$"
)
_HEADING_NUMBER = re.compile(r"^(?:\d+(?:\.\d+)*[.)]?|[^\W\d]+ \d+ ?[-–—:.,]) +")


@dataclass(frozen=True)
class Draft:
    """A card that a rule proposes."""

    term: str
    """What it is about. It gives the card an id that survives rewording."""
    question: str
    answer: str
    line: str
    """The part of the paragraph that it came from."""


def draft_cards(paragraphs: Sequence[Paragraph]) -> Iterator[tuple[Paragraph, Draft]]:
    """Yield at most one draft for each term and each sentence, in the order of the notes."""
    labels = Counter(
        plain_words(entry[0])
        for paragraph in paragraphs
        for line in _lines(paragraph)
        if (entry := split_entry(line))
    )
    seen: set[str] = set()
    for paragraph in paragraphs:
        if "```" in paragraph.text:
            continue
        used: list[str] = []
        drafts = [*_entries(paragraph, labels), *(d for rule in _RULES for d in rule(paragraph))]
        for draft in drafts:
            term = plain_words(draft.term).removesuffix("s")
            overlaps = any(draft.line in line or line in draft.line for line in used)
            if term not in seen and not overlaps and _is_usable(draft):
                seen.add(term)
                used.append(draft.line)
                yield paragraph, draft


def _entries(paragraph: Paragraph, labels: Counter[str]) -> Iterator[Draft]:
    """Draft from "term - meaning" lines, and from the rows of a table with two columns."""
    lines = _lines(paragraph)
    if paragraph.is_table:
        lines = [line for line in lines[1:] if line.count(" | ") == 1]
    entries = [(line, *entry) for line in lines if (entry := split_entry(line))]
    terms = Counter(term for _, term, _ in entries)
    for line, term, meaning in entries:
        is_listed = len(entries) > 1 or BULLET.match(line) or term in paragraph.bold
        is_equation = f"{term} = " in line and (len(term) < 3 or not meaning[0].isalpha())
        is_defined = len(term.split()) <= 3 and re.match(r"(?i)(?:an?|the) ", meaning)
        if is_equation or not _is_term(term) or not (is_listed or is_defined):
            continue
        if len(meaning) > MAX_SIDE / 2:
            meaning = sentences(meaning)[0]
        if _NARRATION.match(meaning) or re.match("(?i)this ", meaning) or not _is_whole(meaning):
            continue
        if labels[plain_words(term)] == 1:
            yield Draft(term, _under_topic(paragraph, term, meaning), meaning, line)
        elif (topic := _topic(paragraph)) and paragraph.opens_section and terms[term] == 1:
            # A label such as "Function" recurs under many headings, and needs its own beside it.
            yield Draft(f"{topic} {term}", f"{topic}: {term}", meaning, line)


def _definitions(paragraph: Paragraph) -> Iterator[Draft]:
    """Draft "What is osmosis?" from "Osmosis is the flow of water through a membrane"."""
    marked = [plain_words(each) for each in (*paragraph.bold, _topic(paragraph))]
    for position, sentence in _sentences(paragraph):
        if not (found := _DEFINITION.fullmatch(sentence)) or not _is_term(term := found["term"]):
            continue
        article, meaning = (found["article"] or "").lower(), found["meaning"].rstrip(".")
        is_marked = plain_words(term) in marked
        is_general = article != "the " or term[0].isupper()
        is_likely = is_general and not position and len(term.split()) <= 3
        if found["plain"] and not is_marked and (not is_likely or _OPINION.match(meaning)):
            continue
        if len(meaning.split()) < 4 or not (is_marked or is_general or found["stated"]):
            continue
        if found["plain"] in ("was", "were"):  # "What was" would not do for a person.
            if is_marked or (article and term[0].isupper()):
                yield from _gap(paragraph, term, sentence)
            continue
        verb = found["plain"] or "is meant by"
        subject = f"{article}{term}" if article else _as_within_a_sentence(term, paragraph.text)
        yield Draft(term, f"What {verb} {subject}?", meaning[0].upper() + meaning[1:], sentence)


def _bold_terms(paragraph: Paragraph) -> Iterator[Draft]:
    """Leave a gap for a term in bold. If it opens a paragraph as a label, ask for what follows."""
    found = list(_sentences(paragraph))
    for term in filter(_is_term, dict.fromkeys(paragraph.bold)):
        if not (sentence := next((each for _, each in found if _find(term, each)), "")):
            continue
        rest = sentence.removeprefix(term)
        if rest != sentence and re.match(r"\.? (?![a-z(])", rest):
            meaning = rest.lstrip(". ")
            if is_prose(meaning) and meaning.endswith(".") and not _NARRATION.search(meaning):
                yield Draft(term, _under_topic(paragraph, term, meaning), meaning, sentence)
        elif not _is_emphasis(term) and not re.search(rf"{re.escape(term)} [A-Z]\w", sentence):
            yield from _gap(paragraph, term, sentence)


def _namings(paragraph: Paragraph) -> Iterator[Draft]:
    """Leave a gap for the name in "Water that falls as ice is called hail"."""
    for _, sentence in _sentences(paragraph):
        if not (found := _NAMING.search(sentence)) or _NOT_A_TERM.match(sentence):
            continue
        if _is_term(term := found["term"]) and not any(map(_NOT_A_TERM.fullmatch, term.split())):
            yield from _gap(paragraph, term, sentence)


def _lists(paragraph: Paragraph) -> Iterator[Draft]:
    """Ask for a short list, given the line or heading above it."""
    lead = _topic(paragraph) if paragraph.opens_section else ""
    items: list[str] = []
    for line in [*_lines(paragraph), ""]:
        if BULLET.match(line) and not line.rstrip().endswith(":"):
            items.append(line)
            continue
        names = [without_bullet(item) for item in items]
        is_flat = len({len(item) - len(item.lstrip()) for item in items}) == 1
        is_short = all(len(name.split()) <= MAX_ITEM_WORDS for name in names)
        are_names = not any(_CLAUSE_WORD.search(name) or name.endswith("?") for name in names)
        are_names &= all(re.match(r"[`\"“]?[^\W\d]{2}[^()=]*(?: \(.*\))?$", name) for name in names)
        if lead and len(items) in LIST_ITEMS and is_flat and is_short and are_names:
            question = f"{_under_topic(paragraph, lead, ' '.join(names))}: name all {len(items)}."
            answer = "\n".join(item.strip() for item in items)
            yield Draft(f"{lead} list", question, answer, "\n".join(items))
        lead, items = _list_introduction(line), []


def _questions(paragraph: Paragraph) -> Iterator[Draft]:
    """Take a heading that is a question, with the short paragraph that answers it."""
    question = _topic(paragraph)
    if paragraph.opens_section and question.endswith("?") and len(question.split()) > 2:
        is_short = len(paragraph.text) <= MAX_SIDE
        answer = paragraph.text if is_short else sentences(_lines(paragraph)[0])[0]
        yield Draft(question, question, answer, answer)


def _headings(paragraph: Paragraph) -> Iterator[Draft]:
    """Leave a gap for a heading's term in the sentence that opens its section, or ask for it."""
    term = _topic(paragraph)
    if not (paragraph.opens_section and _is_term(term) and len(term.split()) <= 3):
        return
    _, sentence = next(_sentences(paragraph), (0, ""))
    is_point = BULLET.match(paragraph.text) and not re.search(" (?:is|are) ", sentence)
    if found := _find(term, sentence):
        if found.start() < 5 or len(sentence) < MAX_SIDE / 3:
            yield from _gap(paragraph, found[0], sentence)
    elif is_point and _NOUN_PHRASE.fullmatch(sentence):
        yield Draft(term, term, sentence, sentence)


_RULES: tuple[Callable[[Paragraph], Iterator[Draft]], ...] = (
    _questions,
    _definitions,
    _bold_terms,
    _namings,
    _lists,
    _headings,
)


def _gap(paragraph: Paragraph, term: str, sentence: str) -> Iterator[Draft]:
    question = re.sub(rf"(?i)(?<![\w-]){re.escape(term)}(?![\w-])", GAP, sentence)
    stands_alone = not (_POINTS_BACK.match(sentence) or _POINTS_AWAY.search(sentence))
    is_sentence = is_prose(question) and _is_statement(sentence, paragraph)
    if is_sentence and stands_alone and question.count(GAP) == 1:
        needs_topic = re.match(r"(?i)(?:this|these|that|those)\b", sentence)
        question = _under_topic(paragraph, question, term) if needs_topic else question
        yield Draft(term, question, term, sentence)


def _list_introduction(line: str) -> str:
    if not line.endswith(":") or not (said := sentences(without_bullet(line))):
        return ""
    lead = said[-1].rstrip(": ")
    is_vague = _HOUSEKEEPING.fullmatch(lead) or _POINTS_BACK.match(lead) or len(lead.split()) > 14
    return "" if is_vague else lead


def _lines(paragraph: Paragraph) -> list[str]:
    return [line for line in paragraph.text.split("\n") if line.strip()]


def _sentences(paragraph: Paragraph) -> Iterator[tuple[int, str]]:
    """Yield each sentence that could fit on a card, with its position in its line."""
    for line in [] if paragraph.is_table else _lines(paragraph):
        for position, sentence in enumerate(sentences(without_bullet(line))):
            starts_midway = sentence[0].islower() and not BULLET.match(line)
            if len(sentence) <= MAX_SIDE and _is_whole(sentence) and not starts_midway:
                yield position, sentence


def _topic(paragraph: Paragraph) -> str:
    """Return the paragraph's heading without its number, unless it names no subject."""
    heading = _HEADING_NUMBER.sub("", paragraph.heading)
    return "" if _HOUSEKEEPING.fullmatch(heading) else heading


def _under_topic(paragraph: Paragraph, question: str, answer: str) -> str:
    """Put the heading before a question, unless it repeats it or gives the answer away."""
    topic = _topic(paragraph)
    words = {word[:5] for word in plain_words(topic).split() if len(word) > 3}
    telling = question if len(answer.split()) > MAX_TERM_WORDS else f"{question} {answer}"
    repeats = topic == question or words & {word[:5] for word in plain_words(telling).split()}
    stands_alone = len(question.split()) > 1 and GAP not in question
    return f"{topic} › {question}" if topic and not repeats and not stands_alone else question


def _as_within_a_sentence(term: str, text: str) -> str:
    """Lower a term's first letter if the notes show that it is no name."""
    lowered = term[0].lower() + term[1:]
    is_common = lowered in text or (" " in term and term[1:].islower() and "'" not in term)
    return lowered if is_common and "’" not in term else term


def _find(term: str, text: str) -> re.Match[str] | None:
    return re.search(rf"(?i)(?<![\w-]){re.escape(term)}(?![\w-])", text)


def _is_term(text: str) -> bool:
    bare = re.sub(r"(?i)^(?:an?|the) ", "", text)
    return (
        0 < len(text.split()) <= MAX_TERM_WORDS
        and bool(re.fullmatch(r"[\w`¿¡][\w\s'’`/().+#&,-]*", text))
        and (bool(re.search(r"[^\W\d_]{2}|[^\x00-\u2e7f]", text)) or bool(re.match(r"\d{3}", text)))
        and not (_NOT_A_TERM.match(bare) or _HOUSEKEEPING.fullmatch(bare))
        and not _CLAUSE_WORD.search(text)
        and _is_whole(text)
        and not re.fullmatch(r"[^`]*_.*", text)
        and not re.match(r"[^`]*\w\(\w", text)
    )


def _is_emphasis(term: str) -> bool:
    """Whether a word in bold is only being stressed."""
    stressed = r"(?i)(?:\w+ly|very|more|less|exactly)(?: \w+)?|already|given|different|first|two"
    return bool(re.fullmatch(stressed, term))


def _is_statement(sentence: str, paragraph: Paragraph) -> bool:
    """Whether it ends in a full stop, or is a point in a list, which needs none."""
    is_point = any(BULLET.match(line) and line.endswith(sentence) for line in _lines(paragraph))
    return sentence.rstrip('”")').endswith(".") or (is_point and not sentence.endswith("?"))


def _is_whole(sentence: str) -> bool:
    """Whether a sentence was not cut short, as one is by a formula or the end of a page."""
    return sentence.count("(") == sentence.count(")") and not _DANGLING.search(sentence)


def _is_usable(draft: Draft) -> bool:
    return (
        max(len(draft.question), len(draft.answer)) <= MAX_SIDE
        and not draft.answer.endswith((":", ",", ";", "{"))
        and not _POINTS_AWAY.search(draft.answer)
        and plain_words(draft.answer) not in ("", plain_words(draft.question))
    )
