import { type Results, score } from "./report.js";

const panel = { width: 230, height: 260, left: 36, top: 30, right: 14, bottom: 40 };
const mostCalls = 700;
const colours = [
  "#777777",
  "#d55e00",
  "#0072b2",
  "#111111",
  "#e69f00",
  "#009e73",
  "#56b4e9",
  "#cc79a7",
];

/** An SVG of test score against the search's model calls, with a panel for each task. */
export function plot(results: Results, arms: string[]): string {
  const { width, height, left, top, right, bottom } = panel;
  const x = (calls: number) =>
    Math.round(left + 8 + (calls / mostCalls) * (width - left - right - 8));
  const y = (percent: number) =>
    Math.round(height - bottom - (percent / 100) * (height - top - bottom));
  const text = (atX: number, atY: number, content: unknown, anchor = "middle") =>
    `<text x="${atX}" y="${atY}" text-anchor="${anchor}">${content}</text>`;
  const dot = (atX: number, atY: number, arm: number) =>
    `<circle cx="${atX}" cy="${atY}" r="5" fill="${colours[arm]}" stroke="#fff"/>`;

  const panels = Object.entries(results).flatMap(([task, byArm], at) => [
    `<g transform="translate(${at * width})">`,
    text(x(mostCalls / 2), 16, task),
    ...[0, 25, 50, 75, 100].flatMap((percent) => [
      `<path d="M${left} ${y(percent)}H${width - right}" stroke="#ddd"/>`,
      text(left - 3, y(percent) + 4, `${percent}%`, "end"),
    ]),
    ...[0, 300, 600].map((calls) => text(x(calls), y(0) + 18, calls)),
    text(x(mostCalls / 2), height - 6, "model calls"),
    ...arms.flatMap((name, arm) =>
      byArm[name] ? dot(x(byArm[name].calls), y(score(byArm[name])), arm) : [],
    ),
    "</g>",
  ]);
  const legend = arms.flatMap((name, arm) => [
    dot(left + arm * 110, height + 16, arm),
    text(left + arm * 110 + 9, height + 20, name, "start"),
  ]);
  const whole = Math.max(Object.keys(results).length * width, arms.length * 110 + left);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${whole} ${height + 34}" font-family="sans-serif" font-size="12">`,
    "<title>Test score against model calls</title>",
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...panels,
    ...legend,
    "</svg>\n",
  ].join("\n");
}
