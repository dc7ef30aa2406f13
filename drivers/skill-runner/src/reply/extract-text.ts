import { badAnswer, cutOff, EMPTY, type Reply, throwIfRefused } from "./reply.js";

const OPENING = /^<think>/;
const CLOSING = /<\/think>/;
/** With no opening tag, only a tag that ends its line is taken for the end of thinking. */
const LONE_CLOSING = /<\/think>(?=\r?\n|$)/;

/** The text of a reply, less any thinking that leads it. */
export function extractText(reply: Reply): string {
  throwIfRefused(reply);
  if (reply.finishReason === "length") throw cutOff();

  const content = reply.content.trim();
  const opened = OPENING.test(content);
  const closing = (opened ? CLOSING : LONE_CLOSING).exec(content);
  if (opened && !closing) throw cutOff();
  // A pair of tags further in is something that the text is about.
  const thought = closing && (opened || !content.slice(0, closing.index).includes("<think>"));
  const text = thought ? content.slice(closing.index + closing[0].length).trim() : content;
  if (!text) throw badAnswer("invalid_answer", EMPTY);
  return text;
}
