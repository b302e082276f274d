// The engine moves in whole cells. A Mover glides after it, so that movement looks smooth.

/** A longer way than this is a jump, as after a capture. */
const LONGEST_GLIDE = 4;

class Mover {
  /** @param {Cell} cell */
  constructor(cell) {
    this.x = cell[0];
    this.y = cell[1];
    /** The cells still to be passed. In a tunnel they lie outside the maze. @type {Cell[]} */
    this.way = [];
    /** The milliseconds for one cell. */
    this.pace = 1;
    /** The cells travelled so far, which times the mouth. */
    this.travelled = 0;
  }

  /**
   * Heads for the actor's cell, through a tunnel if that is nearer.
   * @param {Actor} actor
   * @param {Blueprint} maze
   */
  follow({ cell, pace }, maze) {
    const size = [maze.rows[0].length, maze.rows.length];
    const from = this.way.at(-1) ?? [this.x, this.y];
    const [across, down] = cell.map((to, axis) => {
      const apart = to - from[axis];
      // Across two cells, a step and a wrap are equally far, and the step is meant.
      const wraps = maze.wraps && Math.abs(apart) > size[axis] / 2;
      return wraps ? apart - size[axis] * Math.round(apart / size[axis]) : apart;
    });
    const distance = Math.abs(across) + Math.abs(down);
    if (distance > LONGEST_GLIDE) {
      this.jump(cell);
    } else if (distance > 0) {
      this.way.push([from[0] + across, from[1] + down]);
      this.pace = pace;
    }
  }

  /** @param {Cell} cell */
  jump(cell) {
    [this.x, this.y] = cell;
    this.way = [];
  }

  /**
   * Moves on by some milliseconds. It hurries when it is more than one cell behind the engine.
   * @param {number} time
   */
  advance(time) {
    let [x, y, behind] = [this.x, this.y, 0];
    for (const cell of this.way) {
      behind += Math.hypot(cell[0] - x, cell[1] - y);
      [x, y] = cell;
    }
    let reach = (time / this.pace) * Math.max(1, behind * behind);
    while (reach > 0 && this.way.length > 0) {
      const [toX, toY] = this.way[0];
      const distance = Math.hypot(toX - this.x, toY - this.y);
      if (reach >= distance) {
        [this.x, this.y] = [toX, toY];
        this.way.shift();
      } else {
        this.x += ((toX - this.x) * reach) / distance;
        this.y += ((toY - this.y) * reach) / distance;
      }
      this.travelled += Math.min(reach, distance);
      reach -= distance;
    }
  }
}
