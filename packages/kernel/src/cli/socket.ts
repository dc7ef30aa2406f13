import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { isRecord } from "../is-record.js";

export const SOCKET_DIR = ".efi/run";
/** Relative, because a socket's path may have only about 100 bytes. */
export const SOCKET = `${SOCKET_DIR}/kernel.sock`;
export const SOCKET_FRAME_BYTES = 256 * 2 ** 20;

/** Only a server that answers counts as up. A file that a killed one left behind means nothing. */
export async function connectToServer(): Promise<Socket | undefined> {
  const socket = connect(SOCKET);
  try {
    await once(socket, "connect");
    return socket;
  } catch (error) {
    const absent = ["ENOENT", "ECONNREFUSED", "ENOTSOCK", "ENOTDIR"];
    if (isRecord(error) && absent.includes(String(error.code))) return undefined;
    throw error;
  }
}
