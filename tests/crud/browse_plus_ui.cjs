// Uses the invoices' plus-ui page against a RuoYi back end: node browse_plus_ui.cjs CHROMIUM URL BUILT_FOLDER
const assert = require('node:assert/strict');
const { chromium } = require('playwright-core');

const [executablePath, base, built] = process.argv.slice(2);
const timezoneId = 'America/New_York'; // the server is in Shanghai

async function call(method, path, body) {
  const headers = { 'Content-Type': 'application/json' };
  return (await fetch(`${base}/system/${path}`, { method, headers, body: body && JSON.stringify(body) })).json();
}

async function use(page) {
  const faults = [];
  page.setDefaultTimeout(20000);
  page.on('pageerror', (error) => faults.push(error.message));
  await page.route((url) => url.origin !== base, (route) => route.abort());
  await page.route(`${base}/`, (route) => route.fulfill({ path: `${built}/index.html` }));
  await page.route(`${base}/assets/*`, (route) => route.fulfill({ path: built + new URL(route.request().url()).pathname }));
  const form = page.getByRole('dialog');
  const sees = (text) => page.getByText(text).filter({ visible: true }).first().waitFor();
  const press = (name, scope = page) => scope.getByRole('button', { name, exact: true }).last().click();
  const row = page.locator('.el-table__row', { hasText: 'Zenith' });
  async function pick(scope, text, name) {
    const item = scope.locator('.el-form-item', { hasText: 'Customer' });
    await item.locator('.el-select').click();
    await item.locator('input').fill(text);
    await page.getByRole('option', { name, exact: true }).click();
  }

  await call('POST', 'customer', { name: 'Zenith' });
  await page.goto(base);
  await press('新增');
  await form.getByLabel('标题').fill('April');
  await form.getByLabel('Amount').fill('0');
  await pick(form, 'zen', 'Zenith');
  await press('确 定');
  await form.getByText('Amount必须大于 0').waitFor();
  await form.getByLabel('Amount').fill('5');
  await call('DELETE', `customer/${(await call('GET', 'customer/list')).rows[0].id}`);
  await press('确 定');
  await form.getByText('对应的记录已被删除').waitFor();
  await call('POST', 'customer', { name: 'Zenith Two' });
  await pick(form, 'two', 'Zenith Two');
  await press('确 定');
  await row.waitFor();
  const [created] = (await call('GET', 'invoice/list')).rows;
  await sees(new Date(created.createdAtUtc).toLocaleString('sv', { timeZone: timezoneId }));

  await press('修改', row);
  await form.getByLabel('标题').fill('Mine');
  await call('PUT', 'invoice', { ...created, title: 'Theirs', amount: '7' });
  await press('确 定');
  await sees('他人已将其改为 “Theirs”');
  await press('确 定');
  await row.getByText('Mine').waitFor();
  assert.equal(Number((await call('GET', `invoice/${created.id}`)).data.amount), 7);

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await press('修改', row);
  await form.getByLabel('标题').fill('Slow');
  await page.route(`${base}/system/invoice`, (route) => held.then(() => route.continue()), { times: 1 });
  const sent = page.waitForRequest((request) => request.method() === 'PUT');
  await press('确 定');
  await sent;
  await press('取 消');
  await press('新增');
  await form.getByLabel('标题').fill('Draft');
  release();
  await row.getByText('Slow').waitFor();
  assert.equal(await form.getByLabel('标题').inputValue(), 'Draft');
  await press('取 消');

  await pick(page.locator('form').first(), 'zen', 'Zenith Two');
  await press('搜索');
  await page.reload();
  await page.locator('form').first().getByText('Zenith').waitFor();
  await press('删除', row);
  await sees('是否确认删除“Slow”？');
  assert.deepEqual(faults, []);
}

(async () => {
  const args = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];
  const browser = await chromium.launch({ executablePath, args });
  await use(await browser.newPage({ viewport: { width: 1500, height: 900 }, timezoneId })).finally(() => browser.close());
})();
