// Carries a session out of a frame that cannot keep it.

import { given, offerNewTab } from "./frame.js";

offerNewTab("/lti/tab", given.fields);
