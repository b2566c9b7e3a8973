// What outlives a reload. A browser that refuses storage still plays, and returns by PIN.

function shelf(storage) {
  const fallback = new Map();
  return {
    get(key, otherwise) {
      try {
        return fallback.get(key) ?? JSON.parse(window[storage].getItem(key)) ?? otherwise;
      } catch {
        return otherwise;
      }
    },
    set(key, value) {
      try {
        window[storage].setItem(key, JSON.stringify(value));
      } catch {
        fallback.set(key, value);
      }
    },
  };
}

export const device = shelf("localStorage");
export const tab = shelf("sessionStorage");

export function randomText(bytes) {
  const drawn = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(drawn, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** This browser's secret: whoever shows it holds its seat. */
export function token() {
  if (!device.get("token")) device.set("token", randomText(24));
  return device.get("token");
}
