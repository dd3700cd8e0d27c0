// What there is. The bar at the top and the first screen are made from this list.

/** @type {import("./shell/router.js").Screen[]} */
export const SCREENS = [
  { path: "", title: "", about: "", icon: "", load: () => import("./home/screen.js") },
  {
    path: "play",
    title: "Play",
    about: "Against a friend, a level or any algorithm. Or watch two of them play.",
    icon: "M6 21h12M8 18c2-2 2.5-4 2.5-7H9h6h-1.5c0 3 .5 5 2.5 7zM12 4a3 3 0 1 0 .01 0",
    load: () => import("./play/screen.js"),
  },
  {
    path: "explore",
    title: "Explore",
    about: "Paste or set up a position, and see what each move is worth.",
    icon: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L21 21",
    load: () => import("./explore/screen.js"),
  },
  {
    path: "learn",
    title: "Learn",
    about: "Lessons on a real board, from the names of the squares to a first game.",
    icon: "M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2c2-2 6-2 9-2V5c-3 0-7 0-9 2v13",
    load: () => import("./learn/screen.js"),
  },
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
