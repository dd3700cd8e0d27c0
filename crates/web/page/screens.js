// What there is. The bar at the top and the first screen are made from this list.

/** @type {import("./shell/router.js").Screen[]} */
export const SCREENS = [
  { path: "", title: "", about: "", icon: "", load: () => import("./home/screen.js") },
];
