// On the static site, this takes the place of the file that chooses HTTP.

export { send } from "./workers.js";
