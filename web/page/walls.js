// The outlined walls.

/** How far a wall's outline is from the middle of its cell. */
const WALL_RADIUS = 0.24;
const CORNERS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

/** @typedef {{columns: number[], rows: number[]}} View The first and the last of each. */

/**
 * @param {Blueprint} maze
 * @param {View} view
 * @param {string} colour
 * @param {number} pixels The size of a cell.
 */
function paintWalls(maze, view, colour, pixels) {
  const picture = document.createElement("canvas");
  [picture.width, picture.height] = [view.columns, view.rows].map(
    ([first, last]) => (last - first + 1) * pixels,
  );
  const pen = /** @type {Pen} */ (picture.getContext("2d"));
  pen.scale(pixels, pixels);
  pen.translate(0.5 - view.columns[0], 0.5 - view.rows[0]);
  const { fill, outline } = traceWalls(maze, view);
  pen.fillStyle = "#0a0a3c";
  pen.fill(fill);
  pen.strokeStyle = colour;
  pen.lineWidth = 0.13;
  pen.lineCap = "round";
  pen.stroke(outline);
  return picture;
}

/**
 * The shape of the walls. Each quarter of a wall's cell depends on the three cells that touch it.
 * @param {Blueprint} maze
 * @param {View} view
 */
function traceWalls(maze, { columns, rows }) {
  const [fill, outline, near, far] = [new Path2D(), new Path2D(), WALL_RADIUS, 0.5];
  const inner = `M${far} ${near} A${far - near} ${far - near} 0 0 0 ${near} ${far}`;
  const quarters = {
    corner: [`M${near} 0 A${near} ${near} 0 0 1 0 ${near}`, "L0 0 Z"],
    across: [`M${far} ${near} H0`, `V0 H${far} Z`],
    down: [`M${near} 0 V${far}`, "H0 V0 Z"],
    nook: [inner, `H0 V0 H${far} Z`],
    solid: ["", `M0 0 H${far} V${far} H0 Z`],
  };
  const paths = new Map(
    Object.entries(quarters).map(([name, [edge, rest]]) => [
      name,
      [new Path2D(edge), new Path2D(edge + rest)],
    ]),
  );
  /** @type {(x: number, y: number) => boolean} */
  const isWall = (x, y) => maze.rows[y]?.[x] === "W";
  for (let y = rows[0]; y <= rows[1]; y++) {
    for (let x = columns[0]; x <= columns[1]; x++) {
      for (const [right, below] of isWall(x, y) ? CORNERS : []) {
        const [across, down] = [isWall(x + right, y), isWall(x, y + below)];
        const both = isWall(x + right, y + below) ? "solid" : "nook";
        const name = across && down ? both : across ? "across" : down ? "down" : "corner";
        const [edge, area] = /** @type {Path2D[]} */ (paths.get(name));
        const place = { a: right, d: below, e: x, f: y };
        outline.addPath(edge, place);
        fill.addPath(area, place);
      }
    }
  }
  return { fill, outline };
}
