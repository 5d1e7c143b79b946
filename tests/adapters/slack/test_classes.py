from bot.config import SlackSettings
from tests.rig import slack_payloads as payloads
from tests.rig.slack_workspace import BOT


async def test_a_quiz_stays_in_one_thread(study, stage, team):
    await study.hears("ada", "/quiz joins 3")
    while study.room.quiz:
        if study.room.quiz.round:
            await study.votes(right="ada")
        await study.waits()

    first, *rest = team.shown(stage.channel_id("study"))
    assert first.thread is None
    assert [each.thread for each in rest] == [first.ts] * 6
    assert "the quiz goes on in this thread" in study.screen[0].text


async def test_a_newcomer_to_a_classes_channel_is_invited(study, stage, team):
    async def arrives(channel):
        where = {"user": team.user("bo"), "channel": stage.channel_id(channel)}
        await stage.happens(payloads.event(team, type="member_joined_channel", **where))

    await study.hears("mia", "/class new Onboarding", manager=True)
    await arrives("random")
    await arrives("study")

    assert stage.private_screen("random", "bo") == []
    await study.press("bo", study.button("About joining", "bo"))
    await study.press("bo", study.button("Join", "bo"))
    assert "You're in Onboarding" in study.told("bo")


async def test_the_bot_is_no_newcomer_when_it_is_added_to_a_channel(study, stage, team):
    await study.hears("mia", "/class new Onboarding", manager=True)
    where = {"user": BOT, "channel": stage.channel_id("study")}

    await stage.happens(payloads.event(team, type="member_joined_channel", **where))

    assert team.shown(where["channel"], BOT) == []


async def test_an_operator_can_name_a_manager(study, world, team):
    await study.hears("lead", "/class new Onboarding")
    assert study.told("lead").startswith("Only a manager")
    named = SlackSettings(managers=team.user("lead"))
    world.settings = world.settings.model_copy(update={"slack": named})
    await world.restart()

    await study.hears("lead", "/class new Onboarding")

    assert "Join Onboarding?" in study.screen[-1].text
