import ast
from pathlib import Path
from string import Formatter

import bot
from bot.conversation.class_refusals import SENTENCES, class_refusal
from bot.services.class_errors import Cause, ClassError


def test_every_cause_is_raised_with_the_details_that_its_sentence_needs():
    raised = {
        (Cause[call.args[0].attr], len(call.args) - 1)
        for path in Path(bot.__file__).parent.rglob("*.py")
        if "Cause." in (source := path.read_text())
        for call in ast.walk(ast.parse(source))
        if isinstance(call, ast.Call) and call.args
        if ast.unparse(call.args[0]).startswith("Cause.")
    }
    gaps = {
        cause: sum(field is not None for _, field, _, _ in Formatter().parse(SENTENCES[cause]))
        for cause in Cause
    }

    # This one's details are worded from its error's own fields.
    assert raised == {*(gaps | {Cause.EDITED_MEANWHILE: 0}).items()}


def test_a_name_with_braces_stays_text():
    refusal = class_refusal(ClassError(Cause.NOT_SET_FOR_MEMBER, "Sets {0}", "{ada}"))

    assert refusal == "Sets {0} is not set for {ada}."
