// What the engine and `pacmaze share` tell the page. This file is for the type checker only.
// `src/web/frame.rs` and `src/export/page.rs` write these values, and explain them.

/**
 * @typedef {[number, number]} Cell A column and a row, from 0.
 * @typedef {"up" | "down" | "left" | "right"} Direction
 * @typedef {"red" | "pink" | "green" | "cyan" | "orange" | "white" | "blue"} Tint
 * @typedef {"hunting" | "frightened" | "waiting" | "eyes" | "unseen"} Mood
 * @typedef {"ready" | "playing" | "paused" | "caught" | "cleared" | "over"} Phase
 * @typedef {Direction | "tick" | "wait" | "give-up" | "undo" | "pause" | "resume" | "end"
 *   | {start: number}} Command
 *
 * @typedef {{cell: Cell, facing: Direction, pace: number}} Actor
 * @typedef {{facing: Direction, mood: Mood, persona: number, tint: Tint}} GhostLook
 * @typedef {{rows: string[], wraps: boolean}} Blueprint
 *
 * @typedef {object} Scene
 * @property {Blueprint | null} maze
 * @property {Cell[]} eaten
 * @property {Cell[]} laid
 * @property {number} pillsLeft
 * @property {Actor} pacman
 * @property {(Actor & GhostLook)[]} ghosts
 * @property {Cell | null} fruit
 * @property {Cell | null} clover
 *
 * @typedef {object} Frame
 * @property {Phase} phase
 * @property {"playing" | "won" | "lost"} status
 * @property {"caught" | "cleared" | null} event
 * @property {string | null} captor
 * @property {number} map
 * @property {number} level
 * @property {number} lastLevel
 * @property {number} lives
 * @property {number} score
 * @property {number} steps
 * @property {number} seconds
 * @property {number} power
 * @property {{byTurns: boolean, glides: boolean, canGiveUp: boolean, hasScore: boolean,
 *   hasPills: boolean}} controls
 * @property {Scene | null} scene
 * @property {string | null} code
 *
 * @typedef {"pill" | "power" | "fruit" | "clover" | {persona: number, tint: Tint}} Icon
 *
 * @typedef {object} About
 * @property {string} title
 * @property {string[]} names The name of each map.
 * @property {string[]} rules The name of each map's rule set.
 * @property {boolean} turnsOnTheSpot
 * @property {{icon: Icon | null, text: string}[]} instructions
 * @property {string} key Tells this game's best score from another's.
 */
