export interface Source {
  /**
   * documented: the vendor's page, specification or SDK says so. observed: the real program was seen to do it.
   * reported: only users say so.
   */
  evidence: "documented" | "observed" | "reported";
  title: string;
  /** A package is named by its title alone. */
  url?: string;
}

const documented = (title: string, url?: string): Source => ({ evidence: "documented", title, url });
const observed = (title: string): Source => ({ evidence: "observed", title });

/** A GitHub issue or pull request, such as `owner/repository/issues/1`. */
export function reported(path: string): Source {
  const [, repository, , number] = path.split("/");
  return { evidence: "reported", title: `${repository}#${number}`, url: `https://github.com/${path}` };
}

export const JSON_SCHEMA: Source = documented("JSON Schema 2020-12", "https://json-schema.org/draft/2020-12/schema");
export const MCP_SPECIFICATION: Source = documented(
  "MCP 2026-07-28",
  "https://modelcontextprotocol.io/specification/2026-07-28/server/tools",
);
export const UNICODE: Source = documented("Unicode's Default_Ignorable_Code_Point");
export const MCP_CLIENT_1: Source = observed("MCP SDK 1.32.3");
export const MCP_CLIENT_2: Source = observed("MCP client 2.6.0");

export const CHATGPT_CAPTURES: Source = observed("Serbyte's ChatGPT captures");
export const CODEX: Source = observed("Codex 0.177.3");
export const HARMONY: Source = observed("openai-harmony 0.0.8");
export const OPENAI_SDK: Source = documented("openai 7.79.0");
export const OPENAI_STRICT: Source = documented(
  "Structured outputs",
  "https://developers.openai.com/api/docs/guides/structured-outputs#supported-schemas",
);
export const OPENAI_FUNCTIONS: Source = documented(
  "Function calling",
  "https://developers.openai.com/api/docs/guides/function-calling#strict-mode",
);
export const OPENAI_STRICT_ERRORS: Source = {
  evidence: "reported",
  title: 'the error "is not allowed in string literals for structured outputs", in several public repositories',
};

const CLAUDE_DOCS = "https://platform.claude.com/docs";
export const ANTHROPIC_TOOLS: Source = documented(
  "Define tools",
  `${CLAUDE_DOCS}/agents-and-tools/tool-use/define-tools`,
);
export const ANTHROPIC_PROGRAMMATIC: Source = documented(
  "Programmatic tool calling",
  `${CLAUDE_DOCS}/en/agents-and-tools/tool-use/programmatic-tool-calling`,
);
export const ANTHROPIC_STRICT: Source = documented(
  "Schema rules",
  `${CLAUDE_DOCS}/en/build-with-claude/structured-outputs/schema-rules`,
);

export const GEMINI_SDK: Source = documented("@google/genai 3.6.1");
export const VERTEX: Source = documented(
  "Vertex AI function calling",
  "https://docs.cloud.google.com/vertex-ai/generative-ai/docs/model-reference/function-calling",
);

export const MOONSHOT_VALIDATOR: Source = documented(
  "walle",
  "https://github.com/MoonshotAI/walle/blob/main/docs/walle.md",
);
export const LLAMA_CPP: Source = documented(
  "json-schema-to-grammar.cpp",
  "https://github.com/ggml-org/llama.cpp/blob/master/common/json-schema-to-grammar.cpp",
);
