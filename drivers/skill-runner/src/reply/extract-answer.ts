import { isDeepStrictEqual } from "node:util";
import { isObject } from "../schema/json-schema.js";
import { readValue } from "./read-value.js";
import { badAnswer, cutOff, EMPTY, type Reply, throwIfRefused } from "./reply.js";
import { type Findings, scanReply } from "./scan-reply.js";

/** Says what is wrong with a value, or nothing if it is a valid answer. */
export type Check = (value: unknown) => string | undefined;

/**
 * The one valid answer in a reply. It never completes a cut-off answer, repairs one by guessing,
 * or chooses between two.
 */
export function extractAnswer(reply: Reply, check: Check): unknown {
  throwIfRefused(reply);
  const stopped = reply.finishReason !== "length";
  // LM Studio can file the answer under reasoning. A value amid thoughts is only a draft.
  const misfiled = stopped && !reply.content.trim();
  const bare = soleValue(misfiled ? reply.reasoning : reply.content, stopped);
  if (bare) return checked(bare.value, check);

  const found = scanReply(reply.content);
  const afterThinking = found.values.length <= 1 && soleValue(found.body, stopped);
  if (afterThinking) return checked(afterThinking.value, check);
  // Even after a whole value: the rest might have been a correction, or the end of thinking.
  if (!stopped || found.cut) throw cutOff();
  if (misfiled) throw badAnswer("no_json", EMPTY);
  return choose(found, check);
}

/** The value that is all of a text, but for blanks and a fence. */
function soleValue(text: string, stopped: boolean): { value: unknown } | undefined {
  const inner = text.trim().replace(/^```[\w-]*\s/, "");
  const read = readValue(inner, 0);
  if (!("value" in read) || !/^(```)?$/.test(inner.slice(read.end).trim())) return undefined;
  // Only a number gives no sign of having ended.
  return stopped || typeof read.value !== "number" ? read : undefined;
}

function checked(value: unknown, check: Check): unknown {
  const fault = check(value);
  if (fault === undefined) return value;
  throw badAnswer("invalid_answer", fault, value);
}

function choose({ values, damaged, sketches }: Findings, check: Check): unknown {
  const meant = values.filter((value) => !isEcho(value));
  const first = meant.findIndex((value) => check(value) === undefined);

  if (first < 0) {
    const damage = damaged.at(-1);
    if (damage) {
      const code = damage.kind === "conflict" ? "ambiguous" : "no_json";
      throw badAnswer(code, `The reply's JSON cannot be read: ${damage.reason}.`);
    }
    const attempt = meant.findLast(hasSubstance) ?? values.findLast(isSchema);
    if (attempt !== undefined) return checked(attempt, check);
    throw badAnswer("no_json", "The reply holds no JSON answer.");
  }

  const answer = meant[first];
  const fields = isObject(answer) ? answer : {};
  // A later attempt that is invalid, or any that is unreadable, may be the one that was meant.
  const contradicts = (other: unknown) =>
    isObject(other) &&
    Object.entries(other).some(
      ([key, value]) => Object.hasOwn(fields, key) && !isDeepStrictEqual(fields[key], value),
    );
  const isRival = (other: unknown) =>
    !isDeepStrictEqual(other, answer) && (contradicts(other) || check(other) === undefined);
  const hasDamagedRival = damaged.some(({ keys }) =>
    Array.isArray(answer) ? keys.length === 0 : keys.some((key) => Object.hasOwn(fields, key)),
  );
  const place = values.indexOf(answer);
  const hasSketchedRival = sketches.some(
    ({ known, after }) => after > place && !isEcho(known) && contradicts(known),
  );
  if (hasDamagedRival || hasSketchedRival || meant.slice(first + 1).some(isRival)) {
    throw badAnswer("ambiguous", "The reply holds more than one answer, and they differ.");
  }
  return answer;
}

/** The format repeated back: the schema itself, or a sample whose strings are all placeholders. */
function isEcho(value: unknown): boolean {
  const strings = stringsIn(value);
  const isPlaceholder = (text: string) =>
    /^(<[\p{L}_][\p{L}_ |.-]+>|\.\.\.|…|string( ?(\||or) ?null)?)$/u.test(text);
  return isSchema(value) || (strings.length > 0 && strings.every(isPlaceholder));
}

function isSchema(value: unknown): boolean {
  return isObject(value) && value.type === "object" && isObject(value.properties);
}

/** Prose has brackets too: a citation such as [1], or an empty pair. */
function hasSubstance(value: unknown): boolean {
  return isObject(value) ? Object.keys(value).length > 0 : stringsIn(value).length > 0;
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
