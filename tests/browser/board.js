// Uses a board as a person does.

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page @param {string} id */
export function cell(page, id) {
  return page.locator(`[data-cell=${id}]`);
}

/** @param {Page} page @param {string[]} ids */
export async function click(page, ...ids) {
  for (const id of ids) await cell(page, id).click();
}

/** @param {Page} page @param {string} from @param {string} to */
export function drag(page, from, to) {
  return cell(page, from).dragTo(cell(page, to), { steps: 3 });
}

/** Waits until a screen reader would say this of a cell. @param {Page} page @param {string} words */
export function hasCell(page, words) {
  return page.getByRole("gridcell", { name: words }).first().waitFor();
}

/** Waits for words. @param {Page} page @param {string | RegExp} words */
export function says(page, words) {
  return page.getByText(words).first().waitFor();
}

/** @param {Page} page @param {string} name */
export function push(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** A flag of the address. @param {Page} page @param {string} name */
export function flag(page, name) {
  return new URLSearchParams(page.url().split("?")[1]).get(name);
}

/** Goes to another address in the same tab. @param {Page} page @param {string} hash */
export async function go(page, hash) {
  const screen = await page.locator(".screen").elementHandle();
  await page.evaluate((hash) => location.assign(hash), hash);
  await screen.waitForElementState("hidden");
}

/** The text of the file that a button hands over. @param {Page} page @param {string} name */
export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), push(page, name)]);
  return (await (await download.createReadStream()).toArray()).join("");
}
