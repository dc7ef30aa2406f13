/** The marks that models put around their thinking, as patterns. Letter case does not matter. */
const MARKS: [opening: string, closing: string][] = [
  ["<(?:think|thinking|thought)>", "</(?:think|thinking|thought)>"],
  // Mistral.
  [String.raw`\[THINK\]`, String.raw`\[/THINK\]`],
  // gpt-oss, when the server does not split its channels.
  [String.raw`<\|channel\|>analysis`, String.raw`<\|channel\|>final(?:<\|message\|>)?`],
  // Seed-OSS.
  ["<seed:think>", "</seed:think>"],
  // Kimi-VL.
  ["◁think▷", "◁/think▷"],
];

export const THINKING_OPENS = MARKS.map(([opening]) => opening).join("|");
export const THINKING_CLOSES = MARKS.map(([, closing]) => closing).join("|");
