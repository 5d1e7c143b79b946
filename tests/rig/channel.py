"""A channel in a scenario. Its players act only through the stage, but may peek at the key."""

from dataclasses import replace

from bot.conversation.channel_state import CHANNEL_STATE


class Channel:
    def __init__(self, world, name):
        self._world, self.name, self.room = world, name, None

    @property
    def screen(self):
        return self._world.stage.channel_screen(self.name)

    @property
    def text(self):
        return "\n".join(seen.text for seen in self.screen)

    @property
    def question(self):
        return self.room.quizzes[0].round.question

    def private(self, user):
        return self._world.stage.private_screen(self.name, user)

    def told(self, user):
        """The last thing that only this person was shown here."""
        return self.private(user)[-1].text

    def button(self, label, user=None):
        screen = self.private(user) if user else self.screen
        return next(b for seen in reversed(screen) for b in seen.buttons if label in b.label)

    def option(self, answer):
        last = next(s for s in reversed(self.screen) if s.buttons and s.buttons[0].role == "choice")
        return last.buttons[self.question.options.index(answer)]

    async def hears(self, user, text, manager=False):
        await self._world.stage.say_in(self.name, user, text, manager)
        await self._look()

    async def press(self, user, button, text=None):
        button = self.button(button) if isinstance(button, str) else button
        await self._world.stage.press_in(self.name, user, button, text)
        await self._look()

    async def votes(self, right="", wrong=""):
        """Have some people, named with spaces between, answer the open question."""
        question = self.question
        trapped = next((w for w in question.wrong if w.misconception), question.wrong[0])
        for names, answer in ((right, question.answer), (wrong, trapped.answer)):
            for user in names.split():
                if question.options:
                    await self.press(user, self.option(answer))
                else:
                    await self.press(user, "Type answer", answer)

    async def waits(self):
        """Let the next timer run out."""
        await self._world.clock.tick_at(self.room.wake_at)
        await self._look()

    async def _look(self):
        stage, records = self._world.stage, self._world.store.records
        for person in self._world.people.values():
            await person.looks_again()
        address = replace(stage.address("nobody"), user=None, channel=stage.channel_id(self.name))
        stored = await records.load(address)
        self.room = stored.state and CHANNEL_STATE.load(stored.state)
