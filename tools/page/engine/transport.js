// The way to the engine under `pzlsat serve`: its JSON API. tools/site puts another in its place.

/**
 * Gives the reply, or an object with an `error`. Calling it off stops the engine's work.
 * @param {string} operation
 * @param {object} [fields]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export function send(operation, fields, signal) {
  const request = fields && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(fields),
  };
  return fetch(`api/${operation}`, { ...request, signal })
    .then((response) => response.json())
    .catch(() => ({ error: { message: "the server does not answer; is pzlsat serve running?" } }));
}
