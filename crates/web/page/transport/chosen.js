// The transport that this copy of the page uses. The static site has `workers.js` here.

export { send } from "./http.js";
