import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const server = new McpServer({ name: "measure", version: "1.0.0" });
server.registerTool(
  "measure",
  { inputSchema: { text: z.string(), extra: z.number() }, outputSchema: { length: z.number() } },
  ({ text, extra }) => ({ content: [], structuredContent: { length: text.length + extra } }),
);
await server.connect(new StdioServerTransport());
