// A page whose content needs no script.

import { setUpPage } from "../page.js";

setUpPage();
