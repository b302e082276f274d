// Draws the maze and everyone in it. A maze too large for the screen scrolls with Pac-Man.

/** The size of a cell, in CSS pixels: the least before the maze scrolls, then, and at most. */
const SMALLEST_CELL = 9;
const SCROLLING_CELL = 16;
const LARGEST_CELL = 56;
/** The times, in milliseconds, before Pac-Man starts to fold up, and for the folding. */
const BEFORE_FOLDING = 400;
const FOLDING = 800;
const POINTS_TIME = 1000;
const IS_CALM = matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Sizes a canvas for the screen's pixels, and returns its pen, cleared and in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 */
function penOf(canvas, width = canvas.clientWidth, height = canvas.clientHeight) {
  const [across, down] = [width, height].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== across || canvas.height !== down) {
    [canvas.width, canvas.height] = [across, down];
  }
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, width, height);
  return pen;
}

class Board {
  /** @param {Frame} frame The first, which has a scene with a maze. */
  constructor(frame) {
    this.canvas = /** @type {HTMLCanvasElement} */ (element("board"));
    this.frame = frame;
    this.scene = /** @type {Scene} */ (frame.scene);
    this.maze = /** @type {Blueprint} */ (this.scene.maze);
    /** The cells whose pills are gone, by their number in reading order. @type {Set<number>} */
    this.eaten = new Set();
    /** Pac-Man, and then the ghosts. @type {Mover[]} */
    this.movers = [];
    /** @type {{key: string, picture: HTMLCanvasElement} | null} */
    this.walls = null;
    /** Points that were just scored. @type {{cell: Cell, text: string, until: number} | null} */
    this.points = null;
    /** The row at the top of the canvas, and the size of a cell in CSS pixels. */
    this.camera = { top: 0, cell: 1 };
    this.phaseBegan = 0;
    this.lastDrawn = 0;
    this.show(frame);
  }

  /** @param {Frame} frame */
  show(frame) {
    const [before, now, { scene }] = [this.frame, performance.now(), frame];
    if (frame.phase !== before.phase) this.phaseBegan = now;
    this.frame = frame;
    if (!scene) return;
    if (scene.maze) {
      [this.maze, this.walls, this.movers] = [scene.maze, null, []];
      this.eaten.clear();
    }
    const width = this.maze.rows[0].length;
    for (const [x, y] of scene.eaten) this.eaten.add(y * width + x);
    for (const [x, y] of scene.laid) this.eaten.delete(y * width + x);
    const isPrize = scene.eaten.length === 0 || frame.power > 0;
    if (isPrize && !scene.maze && frame.score >= before.score + 100) {
      const text = String(frame.score - before.score);
      this.points = { cell: scene.pacman.cell, text, until: now + POINTS_TIME };
    }
    [scene.pacman, ...scene.ghosts].forEach((actor, index) => {
      this.movers[index] ??= new Mover(actor.cell);
      if (frame.phase === "ready") this.movers[index].jump(actor.cell);
      else this.movers[index].follow(actor, this.maze);
    });
    this.scene = scene;
  }

  /** @param {number} now */
  draw(now) {
    const isStopping = this.frame.phase !== "playing";
    const time = Math.min(now - this.lastDrawn, 100);
    for (const mover of this.movers) mover.advance(isStopping ? 3 * time : time);
    this.lastDrawn = now;

    const pen = penOf(this.canvas);
    const view = this.aimCamera(pen);
    this.drawWalls(pen, view, now);
    this.drawPills(pen, view, now);
    // Whoever walks through a tunnel disappears behind the edge of the maze.
    pen.save();
    pen.beginPath();
    pen.rect(-0.75, -0.75, this.maze.rows[0].length + 0.5, this.maze.rows.length + 0.5);
    pen.clip();
    this.drawActors(pen, now);
    pen.restore();
    if (this.points && now < this.points.until) {
      const { cell, text } = this.points;
      this.at(pen, cell, () => drawText(pen, TINTS.cyan, text, -0.9, 0.8));
    }
  }

  /** Where the middle of the banner can go without hiding anyone, in CSS pixels from the top. */
  bannerTop() {
    const [{ top, cell }, height] = [this.camera, this.canvas.clientHeight];
    const rows = [this.scene.pacman, ...this.scene.ghosts].map((actor) => actor.cell[1] + 0.5);
    const isFree = (/** @type {number} */ y) =>
      rows.every((row) => Math.abs((row - top) * cell - y) > 0.7 * cell + 14);
    // By turns nothing moves on by itself, so there the banner also keeps off the middle.
    const middle = this.frame.controls.byTurns ? [] : [0.57 * height];
    return [...middle, 16, height - 16].find(isFree) ?? 16;
  }

  /**
   * Makes the pen's unit a cell, and returns the first and last column and row that are in view.
   * @param {Pen} pen
   */
  aimCamera(pen) {
    const room = [this.canvas.clientWidth, this.canvas.clientHeight];
    const size = [this.maze.rows[0].length, this.maze.rows.length];
    const fitting = Math.min(room[0] / size[0], room[1] / size[1], LARGEST_CELL);
    // Beside a panel, the whole maze is shown even if it is small.
    const isPreview = !document.body.classList.contains("playing") && fitting > 3;
    const wanted = fitting >= SMALLEST_CELL || isPreview ? fitting : SCROLLING_CELL;
    // Whole pixels keep the walls sharp.
    const pixels = Math.floor(wanted * devicePixelRatio);
    const cell = pixels / devicePixelRatio;
    const pacman = this.inMaze([this.movers[0].x, this.movers[0].y]);
    const [left, top] = size.map((side, axis) => {
      const shown = room[axis] / cell;
      const following = Math.min(Math.max(pacman[axis] + 0.5 - shown / 2, 0), side - shown);
      return Math.round(pixels * (shown >= side ? (side - shown) / 2 : following)) / pixels;
    });
    this.camera = { top, cell };
    pen.scale(cell, cell);
    pen.translate(0.5 - left, 0.5 - top);
    // The view is rounded to blocks of cells, so that the walls are seldom traced again.
    const [columns, rows] = [left, top].map((start, axis) => [
      Math.max(0, 8 * Math.floor(start / 8)),
      Math.min(size[axis] - 1, 8 * Math.ceil((start + room[axis] / cell) / 8)),
    ]);
    return { columns, rows };
  }

  /**
   * @param {Pen} pen
   * @param {View} view
   * @param {number} now
   */
  drawWalls(pen, view, now) {
    const since = now - this.phaseBegan;
    const isCleared = this.frame.phase === "cleared" || this.frame.status === "won";
    const flashes = isCleared && since < 1400 && (IS_CALM || since % 460 < 230);
    const [colour, pixels] = [flashes ? "#fff" : "#3d4dff", Math.round(pen.getTransform().a)];
    // Stroking the walls takes longer than all the rest, so they are kept as a picture.
    const key = String([view.columns, view.rows, colour, pixels]);
    if (this.walls?.key !== key) {
      this.walls = { key, picture: paintWalls(this.maze, view, colour, pixels) };
    }
    const { picture } = this.walls;
    const [left, top] = [view.columns[0] - 0.5, view.rows[0] - 0.5];
    pen.drawImage(picture, left, top, picture.width / pixels, picture.height / pixels);
  }

  /**
   * @param {Pen} pen
   * @param {View} view
   * @param {number} now
   */
  drawPills(pen, { columns, rows }, now) {
    const pulse = IS_CALM ? 0.38 : 0.35 + 0.07 * Math.sin(now / 130);
    const hasPills = this.frame.controls.hasPills && this.frame.phase !== "cleared";
    const [pills, doors, width] = [new Path2D(), new Path2D(), this.maze.rows[0].length];
    // The engine has eaten the pill that Pac-Man is still gliding towards.
    const ahead = this.movers[0].way.map((cell) => String(this.inMaze(cell)));
    const justEaten = this.scene.eaten.filter((cell) => ahead.includes(String(cell)));
    const lingering = justEaten.map(([x, y]) => y * width + x);
    for (let y = rows[0]; y <= rows[1]; y++) {
      for (let x = columns[0]; x <= columns[1]; x++) {
        const [letter, number] = [this.maze.rows[y][x], y * width + x];
        const isThere = !this.eaten.has(number) || lingering.includes(number);
        if (letter === "D") {
          const isUpright = [y - 1, y + 1].every((row) =>
            /[WD]/.test(this.maze.rows[row]?.[x] ?? ""),
          );
          if (isUpright) doors.rect(x - 0.08, y - 0.7, 0.16, 1.4);
          else doors.rect(x - 0.7, y - 0.08, 1.4, 0.16);
        } else if (hasPills && isThere && ".*o".includes(letter)) {
          const radius = letter === "." ? 0.13 : pulse;
          pills.moveTo(x + radius, y);
          pills.arc(x, y, radius, 0, TURN);
        }
      }
    }
    pen.fillStyle = PILL_COLOUR;
    pen.fill(pills);
    pen.fillStyle = TINTS.pink;
    pen.fill(doors);
  }

  /**
   * @param {Pen} pen
   * @param {number} now
   */
  drawActors(pen, now) {
    const { frame, scene } = this;
    if (scene.fruit) this.at(pen, scene.fruit, () => drawIcon(pen, "fruit"));
    if (scene.clover) this.at(pen, scene.clover, () => drawIcon(pen, "clover"));

    const [pacman] = this.movers;
    const isCaught = frame.phase === "caught" || frame.status === "lost";
    const folded = isCaught ? (now - this.phaseBegan - BEFORE_FOLDING) / FOLDING : 0;
    const chomp = 0.03 + 0.22 * Math.abs(Math.cos(pacman.travelled * Math.PI));
    // A puzzle's player counts cells, so there nobody is wider than one.
    const size = frame.controls.byTurns ? 0.76 : 1;
    const isFolding = folded > 0 && folded < 1.2;
    if (frame.phase !== "cleared" && !isFolding) this.drawGhosts(pen, size, now);
    this.at(pen, [pacman.x, pacman.y], () => {
      pen.scale(size, size);
      if (folded <= 0) drawPacman(pen, scene.pacman.facing, chomp);
      else if (folded < 1) drawPacman(pen, "up", 0.2 + 0.8 * folded);
      else if (frame.status === "lost") line(pen, YELLOW, 0.2, "M-.5 -.5 l1 1 m0 -1 l-1 1");
    });
  }

  /**
   * @param {Pen} pen
   * @param {number} size
   * @param {number} now
   */
  drawGhosts(pen, size, now) {
    const { frame, scene } = this;
    scene.ghosts.forEach((ghost, index) => {
      const { x, y } = this.movers[index + 1];
      // Ghosts that stand still on one cell shrink, so that each can be seen.
      const stands = (/** @type {GhostLook} */ { mood }) =>
        mood === "waiting" || (mood !== "unseen" && (frame.controls.byTurns || frame.steps === 0));
      const crowd = scene.ghosts.filter((it) => `${it.cell}` === `${ghost.cell}` && stands(it));
      const isCrowded = stands(ghost) && crowd.length > 1;
      const [across, down] = isCrowded ? CORNERS[crowd.indexOf(ghost) % 4] : [0, 0];
      this.at(pen, [x + 0.29 * across, y + (crowd.length > 2 ? 0.32 * down : 0)], () => {
        pen.scale(isCrowded ? 0.42 : size, isCrowded ? 0.42 : size);
        drawGhost(pen, ghost, IS_CALM ? 0 : now / 110);
      });
    });
  }

  /**
   * Draws at a position, and again on the far side if that position is in a tunnel.
   * @param {Pen} pen
   * @param {Cell} position
   * @param {() => void} draw
   */
  at(pen, position, draw) {
    const [x, y] = this.inMaze(position);
    const [width, height] = [this.maze.rows[0].length, this.maze.rows.length];
    const places = [[x, y]];
    if (this.maze.wraps && x > width - 1) places.push([x - width, y]);
    if (this.maze.wraps && y > height - 1) places.push([x, y - height]);
    for (const place of places) {
      pen.save();
      pen.translate(place[0], place[1]);
      draw();
      pen.restore();
    }
  }

  /**
   * @param {Cell} position
   * @returns {Cell}
   */
  inMaze([x, y]) {
    const [width, height] = [this.maze.rows[0].length, this.maze.rows.length];
    return [((x % width) + width) % width, ((y % height) + height) % height];
  }
}
