/** A class's faces, a call, and the other screens that the server draws whole follow the class too. */

import { pageData } from "../common/dom.js";
import { follow } from "./follow.js";

follow(pageData("signal"));
