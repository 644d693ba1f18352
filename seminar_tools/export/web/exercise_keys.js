// Make a text box indent as Python wants. execCommand is the one way to edit that Undo knows of.
function indentAsPython(area, submit) {
  const INDENT = "    ";
  let editing = false; // the input is our own
  let leaving = false; // Esc was the last key, so Tab leaves the box
  const lineStart = (at) => area.value.slice(0, at).lastIndexOf("\n") + 1;
  const textBefore = (at) => area.value.slice(lineStart(at), at);
  const type = (text) => {
    editing = true;
    document.execCommand(text ? "insertText" : "delete", false, text);
    editing = false;
  };

  function shiftLines(left) {
    const { selectionStart: start, selectionEnd: end, value } = area;
    if (start === end && !left) return type(INDENT);
    const from = lineStart(start);
    const spacesAfter = start === end ? value.slice(end).match(/^ */)[0] : "";
    const lines = value.slice(from, end) + spacesAfter;
    const shifted = left ? lines.replace(/^ {1,4}/gm, "") : lines.replace(/^(?=.)/gm, INDENT);
    if (shifted === lines) return;
    area.setSelectionRange(from, from + lines.length);
    type(shifted);
    if (start < end) area.setSelectionRange(from, from + shifted.length);
  }

  area.addEventListener("blur", () => (leaving = false));
  area.addEventListener("keydown", (event) => {
    if (event.isComposing || event.key === "Shift") return;
    const at = area.selectionStart;
    const isInIndent = at === area.selectionEnd && /^( {4})+$/.test(textBefore(at));
    if (event.key === "Enter" && (event.shiftKey || event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      submit();
    } else if (event.key === "Tab" && !leaving && !event.ctrlKey) {
      event.preventDefault();
      shiftLines(event.shiftKey);
    } else if (event.key === "Backspace" && isInIndent) {
      area.setSelectionRange(at - INDENT.length, at);
    }
    leaving = event.key === "Escape";
  });
  // Pasted tabs become spaces, or the next line that is typed here would not match them.
  area.addEventListener("beforeinput", (event) => {
    const spaced = event.data?.replace(/^\t+/gm, (tabs) => INDENT.repeat(tabs.length));
    if (!spaced || spaced === event.data) return;
    event.preventDefault();
    type(spaced);
  });
  // Not on a key, since a phone's keyboard does not say which was pressed.
  area.addEventListener("input", ({ inputType }) => {
    if (editing || inputType !== "insertLineBreak") return;
    const above = textBefore(area.selectionStart - 1);
    const opensBlock = /^[^#]*:\s*(#.*)?$/.test(above);
    const indent = above.match(/^[ \t]*/)[0] + (opensBlock ? INDENT : "");
    if (indent) type(indent);
  });
}
