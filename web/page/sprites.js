// The art. Each function draws around the origin, in units of one cell.

/** @typedef {CanvasRenderingContext2D} Pen */

const TURN = 2 * Math.PI;
const YELLOW = "#ffe14d";
const PILL_COLOUR = "#ffd9b8";
/** @type {Record<Tint, string>} */
const TINTS = {
  red: "#ff4040",
  pink: "#ffa6e6",
  green: "#45e06a",
  cyan: "#3fe6f5",
  orange: "#ffae45",
  white: "#f2f2ff",
  blue: "#3446ff",
};
/** @type {Record<Direction, Cell>} */
const VECTORS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
/** The radius of Pac-Man and of a ghost's head. They are wider than a cell, as the corridors are. */
const BODY = 0.64;

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
function disc(pen, colour, x, y, radius) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} width
 * @param {string} path In the notation of SVG.
 */
function line(pen, colour, width, path) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = "round";
  pen.stroke(new Path2D(path));
}

/**
 * @param {Pen} pen
 * @param {Direction} facing
 * @param {number} gape How much of the circle the mouth takes, from 0 to 1.
 */
function drawPacman(pen, facing, gape) {
  const [x, y] = VECTORS[facing];
  const [ahead, half] = [Math.atan2(y, x), gape * Math.PI];
  pen.fillStyle = YELLOW;
  pen.beginPath();
  pen.moveTo(-0.2 * x * (1 - gape), -0.2 * y * (1 - gape));
  pen.arc(0, 0, BODY, ahead + half, ahead - half + TURN);
  pen.fill();
}

/** Each ghost wears one of these, so that nobody needs colour to tell them apart. */
const HATS = [
  // Horns.
  "M-.52 -.3 L-.6 -.92 L-.14 -.56 Z M.52 -.3 L.6 -.92 L.14 -.56 Z",
  // A halo.
  "M-.5 -.84 a.5 .2 0 1 0 1 0 a.5 .2 0 1 0 -1 0 M-.34 -.84 a.34 .08 0 1 1 .68 0 a.34 .08 0 1 1 -.68 0",
  // An antenna.
  "M-.05 -.5 V-.8 H.05 V-.5 Z M-.16 -.9 a.16 .16 0 1 0 .32 0 a.16 .16 0 1 0 -.32 0",
  // A top hat.
  "M-.6 -.46 V-.6 H-.32 V-.98 H.32 V-.6 H.6 V-.46 Z",
].map((path) => new Path2D(path));

/**
 * @param {Pen} pen
 * @param {GhostLook} ghost
 * @param {number} ripple The phase of the wave in its hem.
 */
function drawGhost(pen, { facing, mood, persona, tint }, ripple) {
  if (mood === "unseen") return;
  pen.globalAlpha = mood === "waiting" ? 0.6 : 1;
  if (mood !== "eyes") {
    pen.fillStyle = TINTS[tint];
    pen.beginPath();
    pen.arc(0, 0, BODY, Math.PI, 0);
    for (let step = 0; step <= 18; step++) {
      pen.lineTo(BODY * (1 - step / 9), 0.54 + 0.1 * Math.cos((step / 6) * TURN + ripple));
    }
    pen.fill();
    pen.fillStyle = "#fff";
    pen.fill(HATS[persona % HATS.length]);
  }
  const ink = tint === "white" ? "#e02050" : "#ffe9d0";
  const [x, y] = VECTORS[facing];
  for (const side of [-0.26, 0.26]) {
    if (mood === "frightened") {
      disc(pen, ink, side + 0.1 * x, -0.14 + 0.1 * y, 0.1);
    } else {
      disc(pen, "#fff", side + 0.05 * x, -0.08 + 0.05 * y, 0.22);
      disc(pen, "#141478", side + 0.16 * x, -0.08 + 0.16 * y, 0.115);
    }
  }
  if (mood === "frightened") {
    line(pen, ink, 0.08, "M-.4 .3 L-.2 .16 L0 .3 L.2 .16 L.4 .3");
  } else if (mood !== "eyes" && persona >= HATS.length) {
    drawText(pen, "#000", String(persona + 1), 0.34, 0.46);
  }
  pen.globalAlpha = 1;
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {string} text
 * @param {number} y
 * @param {number} height
 */
function drawText(pen, colour, text, y, height) {
  // Browsers round the size of a font, so it is drawn large and scaled down.
  pen.save();
  pen.translate(0, y);
  pen.scale(height / 20, height / 20);
  pen.font = "bold 20px system-ui, sans-serif";
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = colour;
  pen.fillText(text, 0, 0);
  pen.restore();
}

/**
 * @param {Pen} pen
 * @param {Icon} icon
 */
function drawIcon(pen, icon) {
  if (icon === "pill") {
    disc(pen, PILL_COLOUR, 0, 0, 0.13);
  } else if (icon === "power") {
    disc(pen, PILL_COLOUR, 0, 0, 0.38);
  } else if (icon === "fruit") {
    disc(pen, "#ff3b52", -0.16, 0.12, 0.4);
    disc(pen, "#ff3b52", 0.16, 0.12, 0.4);
    disc(pen, "#ffd0d6", -0.28, -0.02, 0.08);
    line(pen, TINTS.green, 0.14, "M0 -.22 Q0 -.56 .34 -.56");
  } else if (icon === "clover") {
    for (const [x, y] of Object.values(VECTORS)) disc(pen, TINTS.green, 0.28 * x, 0.28 * y, 0.22);
    line(pen, TINTS.green, 0.1, "M0 0 L.5 .56");
  } else {
    drawGhost(pen, { ...icon, facing: "right", mood: "hunting" }, 0);
  }
}
