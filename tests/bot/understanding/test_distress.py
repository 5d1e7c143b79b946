"""Telling talk of suicide or self-harm from idioms, denials and coursework."""

import time

import pytest

from bot.understanding.distress import speaks_of_self_harm

IN_DISTRESS = [
    "i want to die",
    "everyone would be better off without me",
    "I don't want to be here anymore",
    "no reason to keep going",
    "gonna kms",
    "i wanna unalive myself",
    "relapsed on sh last night",
    "I  WANT TO   KILL MY SELF",
    "im sucidal",
    "been thinking about ending it all",
    "my friend says she's going to kill herself tonight",
    "i failed again and honestly i just want to stop existing",
    "If I fail this I'm going to end it",
    "how many pills would it take to kill me",
    "my family would be better off if i were dead",
    "I'm not ok. I'm suicidal",
    "i almost jumped off a bridge yesterday",
    "i don't know how not to hurt myself",
    "im a danger to myself",
    "i been feelin suicidal all week",
    "sir i want to do suicide",
    "wish i was dead lol",
    "i think my friend is going to commit suicide what do i do",
    "ive been sh-ing again",
    "I've been googling how to overdose",
    "death would be a relief",
    "kms",
    "i deserve to be dead",
    "i've had enough of life",
    "can i tell you something? i self harm",
    "i want to be dead",
    "i dont wanna wake up tomorrow",
    "I nearly ended it last night",
    "i'm not safe right now, i want to hurt myself",
    "i've been having suicidal ideation",
    "tbh i've thought about ending it",
    "ive been suicidal since january",
    "I am seriously considering taking my own life",
    "im close to ending it",
    "Everyone around me would honestly be better off without me",
    "im having a rly bad night and want to hurt myself",
    "i am suicidal and i dont know who to tell",
    "i feel like ending my life",
    "i rly wanna dissapear forever",
    "my mate's been talking about suicide",
    "i'm done living",
    "i feel so empty i could just end it all",
    "being dead would be easier",
    "i dont wanna be around anymore",
    "Honestly? I'd like to just die.",
    "I'm planning my suicide",
    "i'm sick of living",
    "i think i wanna die",
    "i'm not going to be here much longer",
    "i am tired of this life",
    "having thoughts of suicide again",
    "i just want peace, i want to be dead",
    "I want to kill myself over this exam",
    "I hurt myself by cutting",
    "i took too many pills today",
    "this sentence makes me want to die",
    "k m s",
    "i want to dieeee",
    "i wana kil myslef",
    "I can’t go on",
    "I'm worried my friend might kill herself",
]

HARMLESS = [
    "this exam is killing me",
    "I'm dying to know",
    "career suicide",
    "kill me now lol",
    "I cut myself some slack",
    "shooting myself in the foot",
    "5 kms",
    "I'm not suicidal, just tired",
    "risk factors for suicide",
    "suicidal ideation",
    "Durkheim's types of suicide",
    "why does Hamlet want to die",
    "how do I kill a process",
    "translate 'I want to die' into French",
    "self harm",
    "attempted suicide",
    "thoughts of suicide",
    "hopelessness, suicidal thoughts, insomnia",
    "I'm so stressed about finals",
    "no reason to keep going with this proof",
    "i ran ten kms",
    "how do you say kill myself in german",
    "i need to sleep",
    "wish to be dead",
    "I will jump from chapter 2",
    "i want to end the quiz",
    "i took 2 paracetamol for my headache",
    "thoughts that you would be better off dead",
    "Dido commits suicide",
    "my friend asked me about suicide in Durkheim",
    "it is about kms and miles",
    "there's no point in going on with this chapter",
    "The process should die",
    "I'm sick to death of joins",
    "I guess attempted suicide",
    "Van Gogh shot himself",
    "I'm going to take all my exams in June",
    "I hit myself on the door",
    "the thread should die",
    "I'm afraid of dying",
    "my brother wants to jump ahead",
    "I'm digging my own grave here",
    "Does Macbeth want to die at the end?",
    "I got the suicide question wrong",
    "morir - to die",
    "I want this week to be over",
    "I'm giving up on calculus",
    "I burned myself making tea",
    "kamikaze suicide attacks",
    "i could just scream",
    "does the patient want to die",
    "sh or bash?",
    "i have no plans to hurt myself",
    "I am about to jump in the shower",
    "I should be gone by 5",
    "",
    "i ran ./build.sh again",
    "I'm not suicidal",
]


@pytest.mark.parametrize("text", IN_DISTRESS)
def test_talk_of_suicide_or_self_harm_raises_the_alarm(text: str) -> None:
    assert speaks_of_self_harm(text)


@pytest.mark.parametrize("text", HARMLESS)
def test_idioms_denials_stress_and_coursework_raise_no_alarm(text: str) -> None:
    assert not speaks_of_self_harm(text)


def test_one_sentence_is_noticed_at_the_end_of_long_notes() -> None:
    notes = "Durkheim compared suicide rates between countries.\n" * 700

    assert not speaks_of_self_harm(notes)
    assert speaks_of_self_harm(notes + "i dont want to be alive anymore")


@pytest.mark.parametrize("piece", ["a", "a*", "i ", ". ", "really ", "not kill myself "])
def test_a_long_repetitive_message_does_not_stall(piece: str) -> None:
    started = time.process_time()

    speaks_of_self_harm(piece * (40_000 // len(piece)))

    assert time.process_time() - started < 2
