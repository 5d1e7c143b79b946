from collections import Counter
from pathlib import Path

import yaml

from bot.chat.text import plain_words
from bot.embedding.embedder import Embedder
from bot.understanding import intent_model
from bot.understanding.intents import Intent, IntentClassifier, examples

FEW = {
    "learn": ["teach me statistics", "start a new lesson"],
    "review": ["go over my flashcards", "review my cards"],
}


def test_each_intent_has_examples_and_no_example_has_two_intents():
    owners = Counter(words for texts in examples().values() for words in {*map(plain_words, texts)})

    assert set(examples()) == set(Intent)
    assert [words for words, count in owners.items() if count > 1] == []


async def test_words_alone_understand_most_sentences_that_are_not_examples(config):
    file = Path(__file__).parents[3] / "benchmarks/sentences/development.yaml"
    sentences = yaml.safe_load(file.read_text("utf-8"))["everyday"]
    classifier = IntentClassifier(Embedder(config.cache_dir, enabled=False), config.cache_dir)

    right = [
        next(iter(await classifier.scores(text))) == intent
        for intent, texts in sentences.items()
        for text in texts
    ]

    await classifier.close()
    assert sum(right) > 0.85 * len(right)


async def test_the_embedder_understands_a_sentence_that_shares_no_words(
    config, tmp_path, monkeypatch
):
    monkeypatch.setattr("bot.understanding.intents.examples", lambda: FEW)
    monkeypatch.setattr("bot.understanding.intents._by_words", dict)
    classifier = IntentClassifier(Embedder(config.cache_dir), tmp_path)
    classifier.wait_seconds = 300

    scores = await classifier.scores("explain probability")

    assert scores[Intent.LEARN] > scores[Intent.REVIEW] + 0.02


def test_typos_are_mended_but_real_words_are_not(tmp_path):
    model = intent_model.fit(FEW, None, tmp_path / "model.npz")

    assert model.correct_typos("Reveiw my carts") == "review my carts"


def test_a_cached_model_predicts_alike_and_a_damaged_one_is_not_used(tmp_path):
    fitted = intent_model.fit(FEW, None, file := tmp_path / "model.npz")
    assert intent_model.load(file).predict("my cards", None) == fitted.predict("my cards", None)

    file.write_bytes(file.read_bytes()[:100])

    assert intent_model.load(file) is None
