// Programs with a mistake in them, for a visitor who has none to hand.
import slow from "../../../examples/1844_game_map.js?raw";
import wall from "../../../examples/2206_wall.py?raw";
import carts from "../../../examples/carts_backtracking.py?raw";
import marbles from "../../../examples/marbles_bfs.cpp?raw";
import script from "../../../examples/marbles_bfs.js?raw";

export const EXAMPLES = [
  { id: "web-example-wall", name: "2206_wall.py", code: wall },
  { id: "web-example-slow", name: "1844_game_map.js", code: slow },
  { id: "web-example-carts", name: "carts_backtracking.py", code: carts },
  { id: "web-example-script", name: "marbles_bfs.js", code: script },
  { id: "web-example-marbles", name: "marbles_bfs.cpp", code: marbles },
];
