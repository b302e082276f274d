// Reads the keyboard, swipes and buttons, and turns them into actions.

/**
 * @typedef {Direction | "confirm" | "space" | "pause" | "wait" | "undo" | "give-up" | "end"} Action
 */

/** Letters go by their place on the keyboard, so that WASD works on any layout. */
/** @type {Record<string, Action | undefined>} */
const KEYS_BY_PLACE = { KeyW: "up", KeyA: "left", KeyS: "down", KeyD: "right" };
/** @type {Record<string, Action | undefined>} */
const KEYS = {
  arrowup: "up",
  arrowleft: "left",
  arrowdown: "down",
  arrowright: "right",
  w: "up",
  a: "left",
  s: "down",
  d: "right",
  enter: "confirm",
  " ": "space",
  ".": "wait",
  p: "pause",
  escape: "pause",
  u: "undo",
  z: "undo",
  backspace: "undo",
  end: "give-up",
  x: "give-up",
};
/** @type {Record<string, Action>} */
const BUTTONS = {
  start: "confirm",
  resume: "confirm",
  again: "confirm",
  pause: "pause",
  wait: "wait",
  undo: "undo",
  "give-up": "give-up",
  end: "end",
};
/** The CSS pixels that make a swipe. */
const SWIPE = 22;
/** The milliseconds before a finger that stays down repeats its direction, and between repeats. */
const FIRST_REPEAT = 400;
const REPEAT = 140;

/**
 * @param {(action: Action) => void} act
 * @param {() => boolean} isTapToPlay Whether a tap outside the buttons now starts or resumes.
 */
function listen(act, isTapToPlay) {
  addEventListener("keydown", (event) => {
    const action = KEYS_BY_PLACE[event.code] ?? KEYS[event.key.toLowerCase()];
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && action !== "undo";
    const pressesButton =
      event.target instanceof HTMLButtonElement && (action === "confirm" || action === "space");
    if (!action || isShortcut || pressesButton) return;
    event.preventDefault();
    if (!event.repeat || action in VECTORS || action === "undo") act(action);
  });
  for (const [id, action] of Object.entries(BUTTONS)) {
    element(id).addEventListener("click", (event) => {
      // After a click, Space and Enter belong to the game again. Someone who tabs keeps the focus.
      if (event.detail > 0) element(id).blur();
      act(action);
    });
  }
  addEventListener("click", (event) => {
    const isOnButton = event.target instanceof HTMLButtonElement;
    if (!isOnButton && isTapToPlay()) act("confirm");
  });
  listenForSwipes(act);
}

/**
 * A finger can turn again and again without lifting. If it rests, it repeats like a held key.
 * @param {(action: Action) => void} act
 */
function listenForSwipes(act) {
  /** @type {{x: number, y: number, way: Direction | null} | null} */
  let finger = null;
  let timer = 0;
  /** @type {(way: Direction, delay: number) => void} */
  const press = (way, delay) => {
    act(way);
    clearTimeout(timer);
    timer = setTimeout(() => press(way, REPEAT), delay);
  };
  addEventListener("pointerdown", (event) => {
    if (event.isPrimary) finger = { x: event.clientX, y: event.clientY, way: null };
  });
  addEventListener("pointermove", (event) => {
    if (!finger || !event.isPrimary) return;
    const [across, down] = [event.clientX - finger.x, event.clientY - finger.y];
    if (Math.hypot(across, down) < SWIPE) return;
    const [sideways, upright] = [across > 0 ? "right" : "left", down > 0 ? "down" : "up"];
    const way = /** @type {Direction} */ (Math.abs(across) > Math.abs(down) ? sideways : upright);
    if (way !== finger.way) press(way, FIRST_REPEAT);
    finger = { x: event.clientX, y: event.clientY, way };
  });
  // Without this, a browser takes a quick swipe for a fling, and swallows the tap that follows it.
  const keepStill = (/** @type {TouchEvent} */ event) => {
    if (document.body.classList.contains("playing")) event.preventDefault();
  };
  addEventListener("touchmove", keepStill, { passive: false });
  for (const name of ["pointerup", "pointercancel", "blur"]) {
    addEventListener(name, () => {
      finger = null;
      clearTimeout(timer);
    });
  }
}
