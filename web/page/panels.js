// The text around the maze. Whatever the designer has named is only ever set as text.

const IS_TOUCH = matchMedia("(pointer: coarse)").matches;

/** @param {About} about */
function writeTitle(about) {
  document.title = element("title").textContent = about.title;
  const levels = about.names.length > 1 ? `${about.names.length} levels. ` : "";
  element("subtitle").textContent = `${levels}Rules: ${[...new Set(about.rules)].join(" and ")}`;
  element("start").textContent = IS_TOUCH ? "Tap to play" : "Press Enter to play";
  element("start").hidden = false;
  for (const { icon, text } of about.instructions) {
    const item = element("instructions").appendChild(document.createElement("li"));
    if (icon) {
      const pen = penOf(item.appendChild(document.createElement("canvas")), 28, 28);
      pen.translate(14, 17);
      pen.scale(16, 16);
      drawIcon(pen, icon);
    }
    item.append(text);
  }
}

/**
 * @param {Frame} frame
 * @param {About} about
 */
function describeKeys({ controls }, about) {
  const key = IS_TOUCH ? "swipe" : "key";
  const sentences = [IS_TOUCH ? "Swipe anywhere to steer." : "Steer with the arrows or WASD."];
  if (controls.byTurns) sentences.push(`Each ${key} is a turn, and the ghosts move when you do.`);
  if (about.turnsOnTheSpot) sentences.push("A new direction only turns you; repeat it to move.");
  if (IS_TOUCH && !controls.glides) sentences.push("Keep your finger down to go on.");
  if (!IS_TOUCH) sentences.push(controls.byTurns ? "Space waits, and U undoes." : "Space pauses.");
  if (!IS_TOUCH && controls.canGiveUp) sentences.push("X gives up a life.");
  return sentences.join(" ");
}

/**
 * @param {Frame} frame
 * @param {number} pillsLeft
 * @param {number} best
 */
function writeFigures(frame, pillsLeft, best) {
  const { byTurns, hasScore, hasPills } = frame.controls;
  /** @type {[string, string | number, boolean][]} */
  const figures = [
    ["Score", frame.score.toLocaleString("en"), hasScore],
    ["Best", Math.max(best, frame.score).toLocaleString("en"), hasScore],
    ["Level", `${frame.level}/${frame.lastLevel}`, frame.lastLevel > 1],
    ["Turn", frame.steps, byTurns],
    ["Pills", pillsLeft, hasPills && (byTurns || !hasScore)],
    ["Power", frame.power, byTurns && hasPills],
    ["Time", clockTime(frame.seconds), !byTurns && !hasPills],
  ];
  const boxes = figures.filter(([, , isShown]) => isShown);
  element("figures").replaceChildren(
    ...boxes.map(([name, value]) => {
      const box = document.createElement("div");
      box.appendChild(document.createElement("dt")).textContent = name;
      box.appendChild(document.createElement("dd")).textContent = String(value);
      return box;
    }),
  );
  drawLives(frame.lives);
}

/** @param {number} lives */
function drawLives(lives) {
  const canvas = /** @type {HTMLCanvasElement} */ (element("lives"));
  canvas.setAttribute("aria-label", `Lives: ${lives}`);
  const pen = penOf(canvas, 110, 22);
  pen.translate(11, 11);
  pen.scale(14, 14);
  for (let drawn = 0; drawn < (lives > 5 ? 1 : lives); drawn++) {
    drawPacman(pen, "left", 0.2);
    pen.translate(1.55, 0);
  }
  pen.translate(0.6, 0);
  if (lives > 5) drawText(pen, YELLOW, `\u00d7 ${lives}`, 0, 1.1);
}

/**
 * @param {Frame} frame
 * @param {About} about
 */
function bannerText({ phase, event, level, map, captor, controls }, about) {
  const stem = about.names.length > 1 ? about.names[map].replace(/\.\w+$/, "") : "";
  // A name such as "level2" would only repeat the number.
  const name = /^(level|map|maze)?[\s_-]*\d*$/i.test(stem) ? "" : `: ${stem}`;
  if (phase === "ready") return "Ready!";
  if (phase === "cleared" || (phase === "playing" && event === "cleared" && controls.byTurns)) {
    return `Cleared! Now level ${level}${name}`;
  }
  const isCaught = phase === "playing" && event === "caught" && controls.byTurns;
  return isCaught ? `Caught by ${capitalised(captor ?? "a ghost")}!` : "";
}

/**
 * @param {Frame} frame
 * @param {number} games How many different codes this visit has given.
 */
function writeEnding(frame, games) {
  const outcomes = { won: "You win!", lost: "Game over", playing: "Game ended" };
  element("outcome").textContent = outcomes[frame.status];
  element("outcome").className = frame.status;
  const { byTurns, hasScore } = frame.controls;
  const turns = counted(frame.steps, "turn");
  const points = hasScore ? `${counted(frame.score, "point")} in ` : "";
  const captor = frame.status === "lost" && frame.captor;
  element("result").textContent =
    `${points}${byTurns ? turns : clockTime(frame.seconds)}.` +
    (captor ? ` ${capitalised(captor)} caught you.` : "");
  element("run-code").textContent = frame.code;
  element("copy").textContent = "Copy the code";
  element("copy-all").textContent = games === 2 ? "Copy both codes" : `Copy all ${games} codes`;
  element("copy-all").hidden = games < 2;
}

/**
 * Copies `text`, and says on the button whether that worked.
 * @param {HTMLElement} button
 * @param {string} text
 */
async function copy(button, text) {
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
  } catch {
    // A browser may refuse the clipboard to a local file. The player can then copy by hand.
    element("run-code").textContent = text;
    getSelection()?.selectAllChildren(element("run-code"));
    button.textContent = document.execCommand("copy") ? "Copied" : "Copy the selected text";
  }
}

/** @param {number} seconds */
function clockTime(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {string} text */
function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {number} number
 * @param {string} noun
 */
function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}
