// examples/native-miniprogram, compiled by WeChat's compiler and played through its WXML.
import assert from 'node:assert/strict'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { getLevelById } from 'linkcore'
import { verify } from 'linkcore/verify'
import { legalPairs } from '../../testkit/link-rule.js'
import { TARBALL, run } from '../../testkit/package/consumer.js'
import { assertOpensOnSite } from '../../testkit/package/tokens.js'
import { scratchFolder } from '../../testkit/scratch.js'
import { useSite } from '../../testkit/site.js'
import { mockWXWebAssembly } from '../../testkit/wechat/logic-layer.js'
import { definePageAs, simulate } from '../../testkit/wechat/simulator.js'

const newPlayer = useSite()
const ROUTE = 'pages/game/game'
const root = scratchFolder()
cpSync('examples/native-miniprogram', root, { recursive: true })
run(root, ['npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', TARBALL])
// As "Build npm" does. The copy in node_modules is for Node's `require`, which stands in for WeChat's.
cpSync(join(root, 'node_modules/linkcore/pkg/miniprogram'), join(root, 'miniprogram_npm/linkcore'), { recursive: true })
cpSync(join(root, 'miniprogram_npm/linkcore'), join(root, 'node_modules/linkcore'), { recursive: true })
globalThis.WXWebAssembly = mockWXWebAssembly(root)
definePageAs(ROUTE)
const definition = simulate.load(join(root, ROUTE), { rootPath: root })

async function open(t, { query, storage = {} } = {}) {
  const toasts = []
  globalThis.wx = { showToast: ({ title }) => toasts.push(title), getStorageSync: (key) => storage[key] ?? '', setStorage: ({ key, data }) => (storage[key] = data) }
  const page = simulate.render(definition)
  page.attach(document.createElement('div'))
  t.after(() => page.instance.onUnload())
  await page.instance.onLoad(query)

  const send = (element, type) => {
    element.dispatchEvent(type)
    return simulate.sleep(0)
  }
  const rows = () => page.querySelectorAll('.row').map((row) => [...row.dom.children])
  return {
    page,
    toasts,
    text: (selector) => page.querySelector(selector)?.dom.textContent,
    count: (selector) => page.querySelectorAll(selector).length,
    grid: () => rows().map((cells) => cells.map((cell) => cell.textContent.trim().codePointAt(0) ?? 0)),
    press: (selector, index = 0) => send(page.querySelectorAll(selector)[index], 'tap'),
    async tap(...positions) {
      for (const { row, col } of positions) await send(page.querySelectorAll('.cell')[row * rows()[0].length + col], 'touchstart')
    },
  }
}

for (const [index, side] of [6, 8, 10].entries()) {
  test(`the ${side}x${side} level is played to a win, with a refresh and a bomb`, async (t) => {
    const game = await open(t)
    await game.press('.level', index)
    const dealt = game.grid()
    assert.equal(dealt.flat().filter(Boolean).length, side * side)
    await game.press('.refresh')
    assert.notDeepEqual(game.grid(), dealt)
    await game.press('.bomb')
    assert.deepEqual([game.text('.refresh'), game.text('.bomb')], ['刷新 ×2', '炸弹 ×1'])
    for (let pairs = (side * side) / 2 - 1; pairs > 0; pairs--) await game.tap(...[...legalPairs(game.grid())][0])
    assert.match(game.text('.result'), /全部消除/)
    const token = game.page.instance.onShareAppMessage().path.split('challenge=')[1]
    const { won, score } = verify(token, getLevelById(['easy', 'normal', 'hard'][index]))
    assert.deepEqual([won, game.text('.score')], [true, `得分 ${score}`])
    assert.ok(game.count('.track') > 0)
    await simulate.sleep(600)
    assert.equal(game.count('.track'), 0)
    await assertOpensOnSite(await newPlayer(t), token)
  })
}

test('a wrong pair says why, and a tool that is used up does nothing', async (t) => {
  const game = await open(t)
  const grid = game.grid()
  const row = grid.findIndex((line) => line.some((kind) => kind && kind !== grid[1][1]))
  await game.tap({ row: 1, col: 1 })
  assert.equal(game.count('.selected'), 1)
  await game.tap({ row, col: grid[row].findIndex((kind) => kind && kind !== grid[1][1]) })
  assert.deepEqual([game.toasts, game.count('.selected'), game.grid()], [['图标不一致'], 0, grid])
  for (let presses = 0; presses < 3; presses++) await game.press('.bomb')
  assert.deepEqual([game.text('.pairs'), game.toasts.pop()], ['剩余 16 对', '道具用完了'])
})

test('the background pauses it, a new start goes on with it, and a late tap takes nothing', async (t) => {
  const storage = {}
  const first = await open(t, { storage })
  await first.tap(...[...legalPairs(first.grid())][0])
  first.page.instance.onHide()
  assert.equal(first.count('.paused'), 1)

  const game = await open(t, { storage })
  assert.deepEqual(game.grid(), first.grid())
  await game.press('.resume')
  const later = Date.now() + 120_000
  t.mock.method(Date, 'now', () => later)
  await game.tap(...[...legalPairs(game.grid())][0])
  assert.match(game.text('.result'), /时间到/)
  assert.equal(game.text('.pairs'), '剩余 17 对')
})

test("a friend's card opens the same board, and a damaged one says so", async (t) => {
  const friend = await open(t)
  const challenge = friend.page.instance.onShareAppMessage().path.split('challenge=')[1]
  assert.deepEqual((await open(t, { query: { challenge } })).grid(), friend.grid())
  assert.match((await open(t, { query: { challenge: challenge.slice(1) } })).toasts[0], /打不开/)
})
