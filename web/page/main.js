// Joins the engine, the board, the controls and the panels.

class Cabinet {
  /**
   * @param {(command: Command) => Frame | null} engine
   * @param {About} about
   */
  constructor(engine, about) {
    this.engine = engine;
    this.about = about;
    /** Behind the title stands a game that is never ticked, as a preview of the first maze. */
    this.isOnTitle = true;
    this.board = new Board(/** @type {Frame} */ (engine({ start: 0 })));
    /** The codes of this visit's games. They are kept only in memory. @type {Set<string>} */
    this.codes = new Set();
    this.best = this.storage((storage, key) => Number(storage.getItem(key))) || 0;
    this.writePanels();
  }

  /** @param {Action} action */
  act(action) {
    const { phase, controls } = this.board.frame;
    const isBetweenGames = this.isOnTitle || phase === "over";
    if (action === "confirm" && isBetweenGames) {
      this.isOnTitle = false;
      this.send({ start: Math.floor(Math.random() * 1_000_000) });
    } else if (this.isOnTitle) {
      if (action === "space" || action in VECTORS) this.act("confirm");
    } else if (phase === "paused" && action !== "end") {
      if (action === "confirm" || action === "space" || action === "pause") this.send("resume");
    } else if (action === "space") {
      this.send(controls.byTurns ? "wait" : "pause");
    } else if (action !== "confirm") {
      this.send(action);
    }
  }

  /** @param {Command} command */
  send(command) {
    const frame = this.engine(command);
    if (!frame) return;
    this.board.show(frame);
    if (frame.code) this.codes.add(frame.code);
    if (frame.code && frame.score > this.best) {
      this.best = frame.score;
      this.storage((storage, key) => storage.setItem(key, String(frame.score)));
    }
    this.writePanels();
  }

  writePanels() {
    const { frame, scene } = this.board;
    const phase = this.isOnTitle ? "title" : frame.phase;
    const isPlaying = phase !== "title" && phase !== "paused" && phase !== "over";
    const shown = {
      "title-panel": phase === "title",
      "pause-panel": phase === "paused",
      "end-panel": phase === "over",
      pause: isPlaying,
      wait: isPlaying && frame.controls.byTurns,
      undo: (isPlaying || phase === "over") && frame.controls.byTurns,
      "give-up": isPlaying && frame.controls.canGiveUp,
    };
    for (const [id, isShown] of Object.entries(shown)) element(id).hidden = !isShown;
    document.body.className = isPlaying ? "playing" : phase;
    const banner = isPlaying ? bannerText(frame, this.about) : "";
    // A screen reader announces every change of the banner.
    if (element("banner").textContent !== banner) element("banner").textContent = banner;
    for (const id of ["keys", "keys-again"])
      element(id).textContent = describeKeys(frame, this.about);
    writeFigures(frame, scene.pillsLeft, this.best);
    if (phase === "over") writeEnding(frame, this.codes.size);
    else element("run-code").textContent = "";
  }

  /** @param {number} now */
  animate(now) {
    if (!this.isOnTitle) this.send("tick");
    this.board.draw(now);
    if (element("banner").textContent) element("banner").style.top = `${this.board.bannerTop()}px`;
    requestAnimationFrame((next) => this.animate(next));
  }

  /**
   * Uses the storage of the best score. A browser may forbid that, and the game then does without.
   * @template T
   * @param {(storage: Storage, key: string) => T} use
   */
  storage(use) {
    try {
      return use(localStorage, `pacmaze-best-${this.about.key}`);
    } catch {
      return undefined;
    }
  }
}

async function main() {
  element("subtitle").textContent = "Loading\u2026";
  // A key that is pressed while the page loads starts the game as soon as it can.
  let wantsToStart = false;
  const early = new AbortController();
  const remember = (/** @type {Event} */ event) => {
    wantsToStart ||= !(event instanceof KeyboardEvent) || event.key === "Enter";
  };
  for (const name of ["keydown", "click"])
    addEventListener(name, remember, { signal: early.signal });

  /** @type {About} */
  const about = JSON.parse(new TextDecoder().decode(await unpack("packed-about")));
  const cabinet = new Cabinet(await loadEngine(), about);
  early.abort();
  writeTitle(about);
  listen(
    (action) => cabinet.act(action),
    () => cabinet.isOnTitle || cabinet.board.frame.phase === "paused",
  );
  element("copy").onclick = () => copy(element("copy"), cabinet.board.frame.code ?? "");
  element("copy-all").onclick = () => copy(element("copy-all"), [...cabinet.codes].join("\n"));
  const pause = () => {
    if (!cabinet.isOnTitle && !cabinet.board.frame.controls.byTurns) cabinet.send("pause");
  };
  document.addEventListener("visibilitychange", () => document.hidden && pause());
  addEventListener("blur", pause);
  if (wantsToStart) cabinet.act("confirm");
  cabinet.animate(performance.now());
}

main().catch((error) => {
  element("subtitle").textContent = `This browser cannot run the game. Try a newer one. (${error})`;
});
