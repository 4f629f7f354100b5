/** Some browsers will promise to keep the data without being installed. */

import { askToPersist } from "../common/storage.js";

askToPersist().then((isPromised) => isPromised && location.replace(location.pathname));
