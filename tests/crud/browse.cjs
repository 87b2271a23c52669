// Uses a generated page as a person would: node browse.cjs STACK CHROMIUM URL SCREENSHOT_FOLDER
const assert = require('node:assert/strict');
const { chromium } = require('playwright-core');

const [stack, executablePath, base, shots] = process.argv.slice(2);
const caller = { 'X-Test-User': '7', 'X-Test-Tenant': 't1' };
const exact = { exact: true };

const button = (scope, name) => scope.getByRole('button', { name, ...exact });
const web = {
  path: '/coupons',
  press: (page, name) => button(page, name).first().click(),
  fill: (page, label, text) => page.getByRole('dialog').getByLabel(label).first().fill(text),
  async search(page, text) {
    await page.getByLabel('Name', exact).first().fill(text);
    await button(page, 'Search').click();
  },
};
const uniField = (page, label) => page.locator('.field').filter({ has: page.locator('.label', { hasText: label }) });
const stacks = {
  vue: {
    ...web,
    headers: {}, // its request helper must sign in
    async choose(page, label, option) {
      await page.getByRole('dialog').locator('.el-form-item', { hasText: label }).locator('.el-select').click();
      await page.getByRole('option', { name: option, ...exact }).click();
    },
    async setMoment(page, label, date, time) {
      await this.fill(page, label, `${date} ${time}`);
      await page.getByRole('dialog').getByLabel('Code').click();
    },
    confirm: (page) => button(page, 'Yes').click(),
  },
  react: {
    ...web,
    headers: caller,
    choose: (page, label, option) => page.getByRole('dialog').getByLabel(label).selectOption({ label: option }),
    setMoment: (page, label, date, time) => web.fill(page, label, `${date}T${time}`),
    confirm: async () => {}, // the browser's own dialog
  },
  uniapp: {
    path: '/#/pages/coupon/index',
    headers: caller,
    viewport: { width: 390, height: 800 },
    press: (page, name) => page.locator('uni-button', { hasText: name }).first().click(),
    async fill(page, label, text) {
      await uniField(page, label).locator('input').fill(text);
      await page.waitForTimeout(150); // uni-app throttles input events
    },
    async choose(page, label, option) {
      await uniField(page, label).locator('uni-picker').click();
      await page.locator('.uni-picker-toggle .uni-picker-action-confirm').click();
      await uniField(page, label).getByText(option, exact).first().waitFor();
    },
    async search(page, text) {
      await this.press(page, 'Filter');
      await this.fill(page, 'Name', text);
      await this.press(page, 'Search');
    },
    confirm: (page) => page.locator('.uni-modal__btn_primary').click(),
  },
};

async function stored() {
  return (await (await fetch(`${base}/api/coupons`, { headers: caller })).json()).items;
}

async function use(browser, ui) {
  const viewport = ui.viewport ?? { width: 1360, height: 860 };
  const page = await browser.newPage({ viewport, extraHTTPHeaders: ui.headers, locale: 'en-US', isMobile: !!ui.viewport });
  const faults = [];
  page.setDefaultTimeout(20000);
  page.on('dialog', (dialog) => dialog.accept());
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (line) => line.text().includes('helper refused') && faults.push(line.text()));
  await page.route((url) => url.origin !== base, (route) => route.abort());
  const sees = (text) => page.getByText(text).filter({ visible: true }).first().waitFor();
  const shoot = (name) => page.screenshot({ path: `${shots}/${stack}-${name}.png`, animations: 'disabled' });

  await page.route('**/api/**', (route) => route.fulfill({ status: 503, body: '' }), { times: 1 });
  await page.goto(base + ui.path);
  await sees('The request failed (503)');
  await page.getByText(/try again/i).click();
  await sees('No records');

  await ui.press(page, 'New');
  await ui.press(page, 'Save');
  await sees('Required');
  await ui.fill(page, 'Code', 'SPRING');
  await ui.fill(page, 'Name', 'Spring sale');
  await ui.fill(page, 'Amount', '12.505');
  await ui.fill(page, 'Campaign ID', '9007199254740993');
  await ui.choose(page, 'Kind', '1');
  await ui.setMoment?.(page, 'Expires at', '2029-01-02', '03:04:05');
  await ui.press(page, 'Save');
  await sees('At most 2 decimal places');
  await shoot('form');
  await ui.fill(page, 'Amount', '12.50');
  await ui.press(page, 'Save');
  await sees('Spring sale');
  const [created] = await stored();
  assert.deepEqual([created.campaignId, created.amount, created.kind, created.quantity], ['9007199254740993', '12.50', 1, 1]);
  assert.equal(created.expiresAt, ui.setMoment ? '2029-01-02T03:04:05' : null);

  // Another person's change, which an edit must load and leave as it is.
  const body = JSON.stringify({ ...created, expiresAt: '2030-05-06T07:08:09.250000' });
  const headers = { ...caller, 'Content-Type': 'application/json' };
  const changed = await (await fetch(`${base}/api/coupons/${created.id}`, { method: 'PUT', headers, body })).json();
  await ui.press(page, 'Edit');
  await ui.fill(page, 'Name', 'Summer sale');
  await ui.press(page, 'Save');
  await sees('Summer sale');
  const [edited] = await stored();
  assert.deepEqual(edited, { ...changed, name: 'Summer sale', version: 2, updateTime: edited.updateTime });
  await shoot('list');

  await ui.press(page, 'New');
  for (const label of ['Code', 'Name']) await ui.fill(page, label, 'SPRING');
  await ui.fill(page, 'Amount', '1');
  await ui.press(page, 'Save');
  await sees('already exists');
  await (ui.viewport ? page.goBack() : ui.press(page, 'Cancel'));

  await ui.search(page, '100% & more');
  await sees('No records');
  await ui.search(page, 'summer');
  await sees('Summer sale');
  await ui.press(page, 'Delete');
  await ui.confirm(page);
  await sees('No records');
  assert.deepEqual(await stored(), []);
  assert.deepEqual(faults, []);
}

(async () => {
  const args = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];
  const browser = await chromium.launch({ executablePath, args });
  await use(browser, stacks[stack]).finally(() => browser.close());
})();
