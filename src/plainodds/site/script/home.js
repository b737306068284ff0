// The entry point of the pages that have no game on them.

import { joinSite } from "web/script/site.js";

joinSite();
