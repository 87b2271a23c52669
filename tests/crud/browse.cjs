// Uses a generated page as a person would: node browse.cjs STACK CHROMIUM URL SCREENSHOT_FOLDER
const assert = require('node:assert/strict');
const { chromium } = require('playwright-core');

const [stack, executablePath, base, shots] = process.argv.slice(2);
const caller = { 'X-Test-User': '7', 'X-Test-Tenant': 't1' };
const timezoneId = 'America/New_York'; // the server is in Shanghai
const exact = { exact: true };

const button = (scope, name) => scope.getByRole('button', { name, ...exact });
const web = {
  path: (name) => `/${name}${name.endsWith('s') ? 'es' : 's'}`,
  value: (page, label) => page.getByRole('dialog').getByLabel(label).first().inputValue(),
  cancel: (page) => button(page, 'Cancel').click(),
  filter: (page, label) => page.getByLabel(label, exact).first(),
  press: (page, name) => button(page, name).first().click(),
  fill: (page, label, text) => page.getByRole('dialog').getByLabel(label).first().fill(text),
  setMoment: (page, label, date, time) => web.fill(page, label, `${date} ${time}`),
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
    async pick(page, scope, label, text, option) {
      const item = scope.locator('.el-form-item', { hasText: label });
      await item.locator('.el-select').click();
      await page.getByRole('option', { name: 'Acme' }).waitFor();
      await item.locator('input').fill(text);
      await page.getByRole('option', { name: 'Acme' }).waitFor({ state: 'hidden' });
      await page.getByRole('option', { name: option }).click();
    },
    picked: (page, label, name) => page.locator('.search .el-form-item', { hasText: label }).getByText(name).waitFor(),
    confirm: (page) => button(page, 'Yes').click(),
  },
  react: {
    ...web,
    headers: caller,
    choose: (page, label, option) => page.getByRole('dialog').getByLabel(label).selectOption({ label: option }),
    async pick(page, scope, label, text, option) {
      await scope.getByLabel(label).click();
      await page.getByRole('option', { name: 'Acme' }).waitFor();
      await scope.getByLabel(label).fill(text);
      await page.getByRole('option', { name: 'Acme' }).waitFor({ state: 'hidden' });
      await page.getByRole('option', { name: option }).click();
    },
    picked: (page, label, name) => page.getByLabel(label).and(page.locator(`[value="${name}"]`)).waitFor(),
    confirm: async () => {}, // the browser's own dialog
  },
  uniapp: {
    path: (name) => `/#/pages/${name}/index`,
    async value(page, label) {
      await page.waitForTimeout(400); // uni-app shows a new value after a delay
      return uniField(page, label).locator('input').inputValue();
    },
    cancel: (page) => page.goBack(),
    async pick(page, _scope, label, text, option) {
      const field = uniField(page, label);
      await field.locator('.control').first().click();
      await field.getByText('Acme').waitFor();
      await field.locator('input').fill(text);
      await field.getByText('Acme').waitFor({ state: 'hidden' });
      await field.locator('.choice', { hasText: option }).click();
    },
    picked: (page, label, name) => uniField(page, label).getByText(name).waitFor(),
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
  return (await call('GET', 'coupons')).items;
}

async function call(method, path, body) {
  const headers = { ...caller, 'Content-Type': 'application/json' };
  return (await fetch(`${base}/api/${path}`, { method, headers, body: body && JSON.stringify(body) })).json();
}

async function open(browser, ui) {
  const viewport = ui.viewport ?? { width: 1360, height: 860 };
  const page = await browser.newPage({ viewport, extraHTTPHeaders: ui.headers, locale: 'en-US', timezoneId, isMobile: !!ui.viewport });
  const faults = [];
  page.setDefaultTimeout(20000);
  const questions = [];
  page.on('dialog', (dialog) => questions.push(dialog.message()) && dialog.accept());
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (line) => line.text().includes('helper refused') && faults.push(line.text()));
  await page.route((url) => url.origin !== base, (route) => route.abort());
  const sees = (text) => page.getByText(text).filter({ visible: true }).first().waitFor();
  const shoot = (name) => page.screenshot({ path: `${shots}/${stack}-${name}.png`, animations: 'disabled' });
  return { page, faults, questions, sees, shoot };
}

async function useOneTable(ui, { page, sees, shoot }) {
  await page.route('**/api/**', (route) => route.fulfill({ status: 503, body: '' }), { times: 1 });
  await page.goto(base + ui.path('coupon'));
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
  const changed = await call('PUT', `coupons/${created.id}`, { ...created, expiresAt: '2030-05-06T07:08:09.250000' });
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
  await sees('is already used by another record');
  await ui.cancel(page);

  await ui.search(page, '100% & more');
  await sees('No records');
  await ui.search(page, 'summer');
  await sees('Summer sale');
  await ui.press(page, 'Delete');
  await ui.confirm(page);
  await sees('No records');
  assert.deepEqual(await stored(), []);
}

async function useParentAndChild(ui, { page, questions, sees, shoot }) {
  const form = page.getByRole('dialog');
  const invoices = async () => (await call('GET', 'invoices')).items;
  await page.goto(base + ui.path('invoice'));
  await sees('No records');
  await ui.press(page, 'New');
  await ui.fill(page, 'Title', '  March ');
  await ui.fill(page, 'Amount', '0');
  await ui.pick(page, form, 'Customer', 'zen', 'Zenith');
  await ui.press(page, 'Save');
  await sees('Must be greater than 0');
  await ui.fill(page, 'Amount', '5');
  if (ui.setMoment) {
    await ui.fill(page, 'Issued on', '1990-02-31');
    await ui.fill(page, 'Paid at', '15/01/2027 18:00');
    await ui.press(page, 'Save');
    await sees(/Enter a valid value as YYYY-MM-DD$/);
    await sees('Enter a valid value as YYYY-MM-DD HH:mm:ss');
    await shoot('dates');
    await ui.fill(page, 'Issued on', '2027/1/5');
    await ui.fill(page, 'Due on', '2027-01-04');
    await ui.fill(page, 'Paid at', '2027-01-15 18:00');
    await ui.press(page, 'Save');
    await sees('Must not be before Issued on');
    await ui.fill(page, 'Due on', '');
  }
  await ui.press(page, 'Save');
  await sees('Total 1');
  await sees('Zenith');
  const [created] = await invoices();
  assert.deepEqual([created.title, created.customerLabel], ['March', 'Zenith']);
  if (ui.setMoment) {
    assert.deepEqual([created.issuedOn, created.paidAt], ['2027-01-05', '2027-01-15T18:00:00']);
    await sees(new Date(created.createdAt).toLocaleString('sv', { timeZone: timezoneId }));
  }

  // Another tab saves first: one change that does not touch ours, and one that does.
  const address = await call('POST', 'addresses', { street: 'Main Street' });
  await ui.press(page, 'Edit');
  await ui.fill(page, 'Title', 'Mine');
  await call('PUT', `invoices/${created.id}`, { ...created, title: 'Theirs', amount: '7', addressId: address.id });
  await ui.press(page, 'Save');
  await sees('Someone else set this to “Theirs”');
  assert.deepEqual([await ui.value(page, 'Title'), await ui.value(page, 'Amount')], ['Mine', '7.00']);
  await shoot('conflict');
  const answered = page.waitForResponse((response) => response.request().method() === 'PUT');
  await ui.press(page, 'Save');
  await answered;
  await sees('Main Street');
  assert.deepEqual((await invoices()).map((row) => [row.title, row.amount, row.addressLabel]), [['Mine', '7.00', 'Main Street']]);

  // A slow save ends while a newer form is open.
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await ui.press(page, 'Edit');
  await ui.fill(page, 'Title', 'Slow');
  await page.route(`**/api/invoices/${created.id}`, (route) => held.then(() => route.continue()), { times: 1 });
  const sent = page.waitForRequest((request) => request.method() === 'PUT');
  await ui.press(page, 'Save');
  const request = await sent;
  await ui.cancel(page);
  await ui.press(page, 'New');
  await ui.fill(page, 'Title', 'Draft');
  release();
  await (await request.response()).finished();
  await page.waitForTimeout(700); // for a form that closes to be gone
  assert.equal(await ui.value(page, 'Title'), 'Draft');
  await ui.cancel(page);

  await call('POST', 'invoices', { title: 'Other', amount: '1', customerId: 1 });
  await ui.press(page, ui.viewport ? 'Filter' : 'More filters');
  await ui.pick(page, page.locator('form').first(), 'Customer', 'zen', 'Zenith');
  await ui.filter?.(page, 'Amount from').fill('2');
  await ui.press(page, 'Search');
  await page.reload();
  await ui.picked(page, 'Customer', 'Zenith');
  await sees('Slow');
  await sees('Total 1');
  if (ui.filter) assert.ok(await ui.filter(page, 'Amount from').isVisible());
  await shoot('filters');

  await page.goto(base + ui.path('address'));
  await sees('Main Street');
  await ui.press(page, 'Delete');
  if (stack === 'react') assert.match(questions.at(-1), /“Main Street”/);
  else await sees(/Delete.*“Main Street”/);
  await ui.confirm(page);
  await sees('Records of “Invoice” depend on this one');
}

(async () => {
  const args = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];
  const browser = await chromium.launch({ executablePath, args });
  const session = await open(browser, stacks[stack]);
  try {
    await useOneTable(stacks[stack], session);
    await useParentAndChild(stacks[stack], session);
    assert.deepEqual(session.faults, []);
  } finally {
    await session.shoot('last');
    await browser.close();
  }
})();
