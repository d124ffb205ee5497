// Works out a report's fingerprint on the reader's device. The file goes nowhere: only the fingerprint is submitted.
// app/reports/loading.py reads a copy by the same rules.

class Unreadable extends Error {}

// RFC 8785. The text is built by hand, because an object would put integer-like keys first.
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const members = Object.keys(value).sort().map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`);
  return `{${members.join(",")}}`;
}

// The JSON text less its strings: what is left has one colon for each key, and the numbers as they were written.
const skeleton = (json) => json.replace(/\\./g, "").replace(/"[^"]*"/g, "");

// The bytes that were sealed, if an editor has done no more than lay the file out or encode it differently.
function sealedBytes(bytes) {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  // A PDF is known by its exact bytes.
  if (start === "%PDF") return bytes;
  const encoding = { "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be" }[start.slice(0, 2)] ?? "utf-8";
  const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  const report = JSON.parse(text);
  if (report.public_key) throw new Unreadable("is a report's signature. Choose the report.json that came with it.");
  const sealed = canonical(report);
  // Parsing drops all but the last of a repeated key and rounds numbers, so either could hide a change.
  const written = skeleton(text);
  if (written.split(":").length !== skeleton(sealed).split(":").length) {
    throw new Unreadable("gives a key twice, which no sealed report does. It has been changed: ask for a fresh copy.");
  }
  if (/\d[.eE]|-0/.test(written)) {
    throw new Unreadable("writes a number as no sealed report does. It has been changed: ask for a fresh copy.");
  }
  return new TextEncoder().encode(sealed);
}

async function fingerprint(bytes) {
  // Browsers withhold Web Crypto from plain-HTTP addresses.
  if (!crypto.subtle) return sha256(bytes);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const byId = (id) => document.getElementById(id);
const [form, drop, chooser, unreadable] = ["check", "drop", "file", "unreadable"].map(byId);

async function check(file) {
  if (!file) return;
  // An answer about an earlier file must not be taken for this one's.
  byId("answer")?.remove();
  form.elements.fingerprint.value = "";
  try {
    form.elements.fingerprint.value = await fingerprint(sealedBytes(new Uint8Array(await file.arrayBuffer())));
    form.submit();
  } catch (error) {
    const otherwise = "cannot be read as a report. Choose the PDF or the report.json that you downloaded.";
    unreadable.textContent = `${file.name} ${error instanceof Unreadable ? error.message : otherwise}`;
    unreadable.hidden = false;
  }
  chooser.value = "";
}

drop.hidden = false;
chooser.addEventListener("change", () => check(chooser.files[0]));
// Anywhere on the page, since a near miss would make the browser open the file.
for (const name of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(name, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    drop.classList.toggle("over", name === "dragover");
    if (name === "drop") check(event.dataTransfer.files[0]);
  });
}
