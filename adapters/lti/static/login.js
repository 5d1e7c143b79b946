// Goes on to the platform, once this frame has some way to prove later that it began the login.

import { request } from "/static/api.js";
import { askStorage, given, offerNewTab } from "./frame.js";

const hasCookie = await request("GET", `/lti/cookie?${new URLSearchParams({ key: given.key })}`).catch(() => false);
if (hasCookie || (given.frame && (await askStorage("lti.put_data", given.proof)))) location.replace(given.authorize);
else offerNewTab("/lti/login", given.login);
