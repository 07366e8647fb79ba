"""Reads a JSON list of tool lists, and writes the tools section that openai-harmony renders for each."""

import json
import sys

import openai_harmony as harmony

ENCODING = harmony.load_harmony_encoding(harmony.HarmonyEncodingName.HARMONY_GPT_OSS)


def describe(tool):
    description = tool.get("description")
    # Without the Python wrapper's own checks, so that the Rust renderer sees odd schemas too.
    return harmony.ToolDescription.model_construct(
        name=tool["name"],
        description=description if isinstance(description, str) else "",
        parameters=tool.get("inputSchema"),
    )


def render(tools):
    content = harmony.DeveloperContent.new().with_function_tools([describe(tool) for tool in tools])
    message = harmony.Message.from_role_and_content(harmony.Role.DEVELOPER, content)
    text = ENCODING.decode_utf8(ENCODING.render(message))
    return text.removeprefix("<|start|>developer<|message|>").removesuffix("<|end|>")


json.dump([render(tools) for tools in json.load(sys.stdin.buffer)], sys.stdout)
