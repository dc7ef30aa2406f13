import "./styles/base.css";
import "./styles/controls.css";
import "./styles/chart.css";
import "./styles/lists.css";
import "./styles/proposal.css";
import { render } from "preact";
import { App } from "./app.js";
import { signIn } from "./client.js";

/** A new link may be pasted over an open page, so each change of address may bring a token. */
async function show(): Promise<void> {
  await signIn();
  render(<App visit={performance.now()} />, document.body);
}

addEventListener("hashchange", show);
await show();
