// Tells the platform that registration is over: at once, or when the page has been read.

import { $, button } from "/static/dom.js";
import { given } from "./frame.js";

const close = () => (opener ?? parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
if (given.waits) $(".panel").append(button("Done", close, { class: "primary" }));
else close();
