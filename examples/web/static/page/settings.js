// What the player has chosen for the page itself. Without storage a choice lasts for this visit,
// and the element already has a notice about that.

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`intermezzo.${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`intermezzo.${name}`, value);
  } catch {
    // The storage is full or blocked.
  }
}

/**
 * Makes a switch of the button with the setting's name.
 * @param {string} name
 * @param {[off: string, on: string]} values As they are stored.
 * @param {boolean} usual
 * @param {(on: boolean) => void} apply
 */
export function wireSwitch(name, values, usual, apply) {
  const button = /** @type {HTMLElement} */ (document.getElementById(name));
  let on = recall(name) ? recall(name) === values[1] : usual;
  const show = () => {
    button.setAttribute("aria-pressed", String(on));
    apply(on);
  };
  button.addEventListener("click", () => {
    on = !on;
    remember(name, values[Number(on)]);
    show();
  });
  show();
}
