export { type LocalModel, type LocalModelOptions, startLocalModel } from "./local-model.js";
