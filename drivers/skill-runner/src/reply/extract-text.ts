import { badAnswer, cutOff, EMPTY, type Reply, throwIfRefused } from "./reply.js";
import { THINKING_CLOSES, THINKING_OPENS } from "./thinking.js";

const OPENING = new RegExp(THINKING_OPENS, "i");
const CLOSING = new RegExp(THINKING_CLOSES, "i");
/** With no opening tag, only a tag that ends its line is taken for the end of thinking. */
const LONE_CLOSING = new RegExp(String.raw`(?:${THINKING_CLOSES})(?=\r?\n|$)`, "i");

/** The text of a reply, less any thinking that leads it. */
export function extractText(reply: Reply): string {
  throwIfRefused(reply);
  if (reply.finishReason === "length") throw cutOff();

  const content = reply.content.trim();
  const opened = content.search(OPENING) === 0;
  const closing = (opened ? CLOSING : LONE_CLOSING).exec(content);
  if (opened && !closing) throw cutOff();
  // A pair of tags further in is something that the text is about.
  const thought = closing && (opened || !OPENING.test(content.slice(0, closing.index)));
  const text = thought ? content.slice(closing.index + closing[0].length).trim() : content;
  if (!text) throw badAnswer("invalid_answer", EMPTY);
  return text;
}
