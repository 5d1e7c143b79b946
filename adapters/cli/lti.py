"""`tutorbot lti`: the learning platforms that may launch the tutor, and the tutor's keys."""

import json
from argparse import Namespace
from dataclasses import asdict

from adapters.lti.claims import SCORE_SCOPE
from adapters.lti.errors import LtiError
from adapters.lti.keys import OVERLAP, ToolKeys
from adapters.lti.platforms import Platforms
from adapters.lti.registrations import INVITATION_LIFETIME, Registration, Registrations
from adapters.lti.urls import checked_url, is_loopback
from bot.chat.text import counted
from bot.config import Settings, SetupError
from bot.services.sign_in import local_site, running_site
from bot.services.unit_of_work import derived_id
from bot.store.store import Store, open_store

_URLS = ("auth_url", "token_url", "jwks_url")


async def add(settings: Settings, arguments: Namespace) -> None:
    """Register a platform, or give a registered one another deployment or other addresses."""
    given = {
        name: (vars(arguments)[name] or "").strip()
        for name in ("issuer", "client_id", "deployment_id", *_URLS)
    }
    async with open_store(settings) as store:
        registrations = Registrations(store.adapter_records)
        if old := await registrations.get(derived_id(given["issuer"], given["client_id"])):
            given |= {name: given[name] or vars(old)[name] for name in _URLS}
        if missing := [f"--{name.replace('_', '-')}" for name, value in given.items() if not value]:
            raise SetupError(f"a new registration needs {' and '.join(missing)}")
        deployments = (given.pop("deployment_id"),)
        try:
            new = await registrations.add(Registration(deployments=deployments, **given))
        except LtiError as error:
            raise SetupError(str(error)) from None
        site = await _site(store, settings)
    print(f"{'Updated' if old else 'Registered'} {_described(new)}")
    print(f"Login URL: {site}/lti/login\nLaunch URL: {site}/lti/launch\nKeys: {site}/lti/jwks")


async def list_all(settings: Settings, arguments: Namespace) -> None:
    async with open_store(settings) as store:
        found = await Registrations(store.adapter_records).all()
    if arguments.json:
        print(json.dumps([{"id": each.id, **asdict(each)} for each in found]))
    else:
        print("\n".join(map(_described, found)) or "No platform is registered.")


async def remove(settings: Settings, arguments: Namespace) -> None:
    async with open_store(settings) as store:
        if not await Registrations(store.adapter_records).remove(arguments.id):
            raise SetupError(
                f"no registration has the id `{arguments.id}`; see `tutorbot lti list`"
            )
        await store.web_tokens.end_launches(arguments.id)
    print(
        f"Removed {arguments.id}. Its classes and records stay, "
        f"until `tutorbot forget --group lti:{arguments.id}`."
    )


async def invite(settings: Settings, _: Namespace) -> None:
    async with open_store(settings) as store:
        invitation = await Registrations(store.adapter_records).invite()
        site = await _site(store, settings)
    print(
        "Give this to the platform's administrator. It registers one platform, "
        f"within {INVITATION_LIFETIME.days} days.\n{site}/lti/register?invitation={invitation}"
    )


async def rotate(settings: Settings, arguments: Namespace) -> None:
    async with open_store(settings) as store:
        kid = await ToolKeys(store.adapter_records).rotate(revoke=arguments.revoke)
    old = "no longer listed" if arguments.revoke else f"listed for {OVERLAP.days} more days"
    print(f"The tutor now signs with the key {kid}. The old one is {old}.")


async def check(store: Store, settings: Settings, platform: Registration) -> str:
    """Try a platform's keys and its token endpoint, which in turn fetches the tutor's keys."""
    is_remote = not is_loopback(checked_url(platform.token_url))
    if is_remote and not (settings.web.public_url or "").startswith("https"):
        raise SetupError("it needs an https address in `web.public_url`; see docs/lti.md")
    if not platform.deployments:
        raise SetupError("it has no deployment; add one with `tutorbot lti add`")
    platforms = Platforms(ToolKeys(store.adapter_records))
    try:
        if not (keys := await platforms.fetch_keys(platform)):
            raise SetupError(f"{platform.jwks_url} lists no RSA key")
    except LtiError as error:
        raise SetupError(f"its keys cannot be read: {error}") from None
    listed = f"{platform.issuer} lists {counted(len(keys), 'key')}"
    if not (site := await running_site(store, settings)):
        return f"{listed}; to try its tokens too, run this while the tutor is serving"
    try:
        await platforms.token(platform, SCORE_SCOPE)
    except LtiError as error:
        raise SetupError(f"{error} Check that it can reach {site}/lti/jwks") from None
    return f"{listed}, and gives a token for scores"


def _described(platform: Registration) -> str:
    deployments = ", ".join(platform.deployments) or "none yet"
    return (
        f"{platform.id}: {platform.issuer}, client {platform.client_id}, deployments: {deployments}"
    )


async def _site(store: Store, settings: Settings) -> str:
    return await running_site(store, settings) or local_site(settings)
