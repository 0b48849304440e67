// The worlds of a puzzle with two unknowns, as a grid that thins out line by line. All the worlds
// that go at the same line are one SVG path, so that tens of thousands are still quick to restyle.

import { ask } from "../engine/api.js";
import { capitalised, counted, fill, make, sentence, svg } from "../shared/dom.js";
import { stepper } from "../shared/reasoning.js";
import { perform, stopAll } from "../shared/work.js";

/**
 * @typedef {import("../engine/api.js").Grid} Grid
 * @typedef {{row: number, column: number, lifetime: number}} World
 * @typedef {{rows: string[], columns: string[], worlds: World[]}} Layout
 */

const MOST_TICKS = 10;
const MOST_RINGS = 20; // so few worlds could be overlooked in a large grid

/** @type {Record<string, [down: number, across: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * Numbers ascend, and other values keep the puzzle's order.
 * @param {string[]} values
 */
function axisOf(values) {
  const axis = [...new Set(values)];
  if (axis.every((value) => Number.isFinite(Number(value))))
    axis.sort((a, b) => Number(a) - Number(b));
  return axis;
}

/**
 * @param {Grid} grid
 * @returns {Layout}
 */
function layOut({ worlds }) {
  const rows = axisOf(worlds.map((world) => world[0]));
  const columns = axisOf(worlds.map((world) => world[1]));
  const [rowOf, columnOf] = [rows, columns].map(
    (axis) => new Map(axis.map((value, i) => [value, i])),
  );
  const placed = worlds.map(([down, across, lifetime]) => ({
    row: rowOf.get(down) ?? 0,
    column: columnOf.get(across) ?? 0,
    lifetime,
  }));
  return { rows, columns, worlds: placed };
}

/** @param {World[]} worlds */
function squares(worlds) {
  const strokes = worlds.map(({ row, column }) => `M${column + 0.07} ${row + 0.07}h.86v.86h-.86z`);
  return svg("path", { d: strokes.join("") });
}

/**
 * @param {string} className
 * @param {string[]} axis
 */
function ticks(className, axis) {
  const every = Math.ceil(axis.length / MOST_TICKS);
  const labels = axis.flatMap((value, i) => {
    if (i % every) return [];
    const label = make("span", "", value.replace(/^"(.*)"$/, "$1"));
    label.style.setProperty("--at", `${(100 * (i + 0.5)) / axis.length}%`);
    return [label];
  });
  const strip = make("div", `ticks ${className}`, ...labels);
  strip.style.setProperty(
    "--longest",
    `${Math.max(...labels.map(({ innerText }) => innerText.length))}ch`,
  );
  return strip;
}

/**
 * @param {string} className
 * @param {World} world
 * @param {Layout} layout
 */
function marker(className, { row, column }, { rows, columns }) {
  const element = make("span", className);
  element.style.top = `${(100 * (row + 0.5)) / rows.length}%`;
  element.style.left = `${(100 * (column + 0.5)) / columns.length}%`;
  return element;
}

/**
 * @param {World[]} worlds
 * @param {number} row
 * @param {number} column
 */
function nearest(worlds, row, column) {
  const distance = (/** @type {World} */ world) =>
    Math.hypot(world.row - row, world.column - column);
  return worlds.reduce((best, world) => (distance(world) < distance(best) ? world : best));
}

/**
 * Lets the pointer and the arrow keys choose a world.
 * @param {HTMLElement} plot
 * @param {Layout} layout
 * @param {(world: World, delay: number) => void} choose
 */
function listen(plot, { rows, columns, worlds }, choose) {
  let chosen = worlds.reduce((best, world) => (world.lifetime > best.lifetime ? world : best));
  plot.addEventListener("click", ({ clientX, clientY }) => {
    const { top, left, width, height } = plot.getBoundingClientRect();
    const row = ((clientY - top) / height) * rows.length - 0.5;
    choose((chosen = nearest(worlds, row, ((clientX - left) / width) * columns.length - 0.5)), 0);
  });
  plot.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS) && event.key !== "Enter") return;
    event.preventDefault();
    const [down, across] = ARROWS[event.key] ?? [0, 0];
    const { row, column } = chosen;
    const ahead = worlds.filter(
      (world) => (world.row - row) * down + (world.column - column) * across > 0,
    );
    if (ahead.length) chosen = nearest(ahead, row + down, column + across);
    choose(chosen, 150);
  });
}

/**
 * The panel that says why a world went, and the function that fills it.
 * @param {Grid} grid
 * @param {Layout} layout
 * @param {import("../engine/api.js").Question} question
 */
function whyPanel({ unknowns, lines }, { rows, columns }, question) {
  const panel = make(
    "div",
    "why",
    make("p", "faint", "Click a world, or use the arrow keys, to see why it went."),
  );
  panel.ariaLive = "polite";
  /** @type {(world: World, delay: number) => void} */
  const tell = ({ row, column, lifetime }, delay) => {
    const why = `${unknowns[0]} = ${rows[row]}, ${unknowns[1]} = ${columns[column]}`;
    const fate = lifetime < lines.length ? `goes at ${lines[lifetime].name}` : "is a solution";
    const headline = make("p", "", make("strong", "", why), ` ${fate}.`);
    const reason = make("div");
    stopAll(panel);
    fill(panel, headline, reason);
    const findOut = async (/** @type {AbortSignal} */ signal) => {
      const reply = await ask("explain", { ...question, why }, signal);
      fill(reason, make("p", "", reply.why?.text ?? sentence(reply.cut_short ?? "")));
    };
    perform(reason, "Finding out why…", findOut, { delay });
  };
  return { panel, tell };
}

/**
 * @param {Grid} grid
 * @param {Layout} layout
 */
function chartOf({ unknowns, lines }, layout) {
  const { rows, columns, worlds } = layout;
  /** @type {World[][]} */
  const byLifetime = Array.from({ length: lines.length + 1 }, () => []);
  for (const world of worlds) byLifetime[world.lifetime].push(world);
  const paths = byLifetime.map(squares);
  const viewBox = `0 0 ${columns.length} ${rows.length}`;
  const picture = svg("svg", { viewBox, preserveAspectRatio: "none" });
  for (const path of paths) picture.append(path);

  const [rings, cursor] = [make("div"), make("div")];
  const plot = make("div", "plot", picture, rings, cursor);
  Object.assign(plot, {
    tabIndex: 0,
    role: "application",
    ariaLabel: "The worlds. Arrow keys choose one.",
  });
  const names = ["down", "across"].map((side, i) => make("span", `axis ${side}`, unknowns[i]));
  const chart = make("div", "chart", ...names, ticks("down", rows), ticks("across", columns), plot);
  chart.style.setProperty("--rows", String(rows.length));
  chart.style.setProperty("--columns", String(columns.length));

  const thin = (/** @type {number} */ passed) => {
    paths.forEach((path, lifetime) =>
      path.setAttribute(
        "class",
        lifetime >= passed ? "alive" : lifetime === passed - 1 ? "going" : "gone",
      ),
    );
    const left = worlds.filter(({ lifetime }) => lifetime >= passed);
    const isHardToSee = left.length <= MOST_RINGS && Math.max(rows.length, columns.length) > 30;
    fill(rings, ...(isHardToSee ? left.map((world) => marker("ring", world, layout)) : []));
  };
  return { chart, plot, cursor, thin };
}

/**
 * @param {Grid} grid
 * @param {import("../engine/api.js").Question} question
 */
export function gridCard(grid, question) {
  if (!grid.worlds.length) return undefined;
  const layout = layOut(grid);
  const { chart, plot, cursor, thin } = chartOf(grid, layout);
  const { panel, tell } = whyPanel(grid, layout, question);
  listen(plot, layout, (world, delay) => {
    fill(cursor, marker("cursor", world, layout));
    tell(world, delay);
  });

  const stages = [{ name: "", text: "At the start" }, ...grid.lines].map(
    ({ name, text }, passed) => {
      const left = layout.worlds.filter(({ lifetime }) => lifetime >= passed).length;
      const tally = [capitalised(name), counted(left, "world")].filter(Boolean).join(" leaves ");
      return [make("p", "", text), make("p", "faint", tally)];
    },
  );
  const { list, controls } = stepper(stages, grid.lines.length, thin);
  const keys = Object.entries({ alive: "Left", going: "Goes at this line", gone: "Gone before" });
  const legend = make(
    "p",
    "legend",
    ...keys.map(([className, text]) => make("span", className, text)),
  );
  const panes = make("div", "panes", make("div", "stage", chart, legend, controls), list, panel);
  return make("section", "card worlds", make("h2", "", "The worlds, line by line"), panes);
}
