/**
 * The pages that the site's set-up page gives an administrator, by title. An empty `cdn` stores the widget on the wiki.
 * @param {import('playwright-core').Page} page
 */
export async function generatedPages(page, siteUrl, cdn) {
  await page.goto(`${siteUrl}wiki/`);
  await page.locator('section').first().waitFor();
  await page.getByLabel('Address of this release on a CDN').fill(cdn);
  const boxes = await page.locator('textarea').evaluateAll((all) => all.map((box) => [box.ariaLabel, box.value]));
  return new Map(boxes);
}
