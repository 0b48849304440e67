// Enter, or a phone's Go, leads from a statement to the next one that is empty. It solves only when
// none is left, or the last is passed over, so that half a room is not solved by accident.
// Ctrl+Enter solves at once.

/**
 * @param {HTMLElement} boxes
 * @param {Element} field
 */
function nextEmpty(boxes, field) {
  const statements = [...boxes.querySelectorAll(".statement")];
  const here = statements.findIndex((each) => each.contains(field));
  const isEmpty = (/** @type {Element} */ statement) =>
    ![statement.querySelector("textarea"), statement.querySelector("input")].some((part) =>
      part?.value.trim(),
    );
  const earlier = here < 0 || isEmpty(statements[here]) ? [] : statements.slice(0, here);
  return [...statements.slice(here + 1), ...earlier].find(isEmpty)?.querySelector("textarea");
}

/** @param {HTMLElement} boxes */
export function followEnter(boxes) {
  /** @type {(event: Event, atOnce?: boolean) => void} */
  const enter = (event, atOnce) => {
    const field = event.target;
    if (!(field instanceof HTMLTextAreaElement || field instanceof HTMLInputElement)) return;
    event.preventDefault();
    const next = !atOnce && nextEmpty(boxes, field);
    if (next) next.focus();
    else field.form?.requestSubmit();
  };
  boxes.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) enter(event, event.ctrlKey || event.metaKey);
  });
  // Some phones' keyboards send no key, only the line break.
  boxes.addEventListener("beforeinput", (event) => {
    if (["insertLineBreak", "insertParagraph"].includes(event.inputType)) enter(event);
  });
  boxes.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement)
      target.enterKeyHint = nextEmpty(boxes, target) ? "next" : "go";
  });
}
