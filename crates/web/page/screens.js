// What there is. The bar at the top and the first screen are made from this list.

/** @type {import("./shell/router.js").Screen[]} */
export const SCREENS = [
  { path: "", title: "", about: "", icon: "", load: () => import("./home/screen.js") },
  {
    path: "trace",
    title: "Trace",
    about: "Step through minimax or alpha-beta on any tree, or practise on it.",
    icon: "M12 3l2.5 4h-5zM11 7l-5 6m7-6l5 6M6 13l-3 7m3-7l3 7m9-7l-3 7m3-7l3 7",
    load: () => import("./trace/screen.js"),
  },
  {
    path: "compare",
    title: "Compare",
    about: "See how much work each algorithm does, in a table and a plot.",
    icon: "M4 4v16h16M7 15l4-4 3-6M7 17l6-2 6-4",
    load: () => import("./compare/screen.js"),
  },
  {
    path: "tours",
    title: "Tours",
    about: "Watch a knight look for a way over every square, or try it by hand.",
    icon: "M5 19l5-10 10 5-5-10M3.5 19a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0M14 7l1-3 3 1",
    load: () => import("./tours/screen.js"),
  },
];
