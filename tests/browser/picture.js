// Draws the manual's picture of the workbench.
//
//     node picture.js PROGRAM FILE

import { launch } from "./chromium.js";
import { serve } from "./hosts.js";

const GAME = "#/play?game=chess&first=level:3&second=human&flipped=false&moves=e4 e5 Bc4 Nc6 Qh5";

const [program, path] = process.argv.slice(2);
const [server, browser] = await Promise.all([serve(program), launch()]);
try {
  const page = await browser.newPage({ viewport: { width: 900, height: 620 } });
  await page.goto(server.address + GAME);
  await page.getByRole("button", { name: "Hint" }).click();
  await page.locator(".advice strong").waitFor({ timeout: 120_000 });
  await page.mouse.move(0, 0);
  await page.screenshot({ path, animations: "disabled" });
} finally {
  server.close();
  await browser.close();
}
