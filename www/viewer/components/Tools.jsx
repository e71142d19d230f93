// The drawing tools.

import { Button, Segments } from "../../common/buttons.jsx";
import { SHAPES } from "../picture/shapes.js";

/** @import { Tool, Viewer } from "../types.js" */

/** @param {{ tool: Tool }} props */
function ToolIcon({ tool }) {
  return (
    <svg class="shape" viewBox="0 0 100 100" aria-hidden="true">
      {SHAPES[tool].map(({ outline, colour }) => (
        <path d={outline} style={{ fill: `var(--${colour})` }} />
      ))}
    </svg>
  );
}

/** @param {{ viewer: Viewer }} props */
export function Tools({ viewer: { t, editor } }) {
  if (!editor.isEditable.value) {
    return null;
  }
  return (
    <Segments id="tools" label={t("tools")}>
      {editor.tools.value.map((tool, index) => (
        <Button
          data-tool={tool}
          title={`${t(`tool.${tool}`)} (${index + 1})`}
          aria-pressed={tool === editor.tool.value && !editor.waitsForTool.value}
          onClick={() => editor.pick(tool)}
        >
          <ToolIcon tool={tool} />
          <span class="wordy">{t(`tool.${tool}`)}</span>
        </Button>
      ))}
    </Segments>
  );
}
