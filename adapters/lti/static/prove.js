// Posts the launch again, with the proof that the platform kept in place of a cookie.

import { askStorage, given, post } from "./frame.js";

post("/lti/launch", { ...given.fields, proof: (await askStorage("lti.get_data"))?.value ?? "" });
