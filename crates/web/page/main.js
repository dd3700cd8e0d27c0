// Starts the page.

import { SCREENS } from "./screens.js";
import { startRouter } from "./shell/router.js";
import { settingsButton } from "./shell/settings.js";

document.querySelector(".masthead")?.append(settingsButton());
startRouter(SCREENS);
