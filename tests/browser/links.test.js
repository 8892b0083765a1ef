// URL parameters and challenges.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { useSite } from '../../testkit/site.js'

const newPlayer = useSite()

async function winner(t, level = 'easy') {
  const player = await newPlayer(t)
  await player.visit(`?lang=en&level=${level}`)
  const board = await player.grid()
  await player.play()
  return { player, board }
}

test('a challenge made in one profile is raced in another, and answered', async (t) => {
  const { player: sender, board } = await winner(t, 'hard')
  const link = await sender.challengeLink()
  assert.match(new URL(link).search, /^\?challenge=[\w-]{1,400}$/)

  const friend = await newPlayer(t)
  await friend.visit(`${link}&from=timeline#wechat_redirect`)
  assert.equal(await friend.text('[data-slot=target]'), String(await sender.figure('score')))
  await friend.act('resume')
  assert.deepEqual(await friend.grid(), board)
  await friend.page.waitForFunction(() => parseInt(document.querySelector('[data-slot=ghost] b').textContent) > 0)
  await friend.use('bomb')
  await friend.play()
  assert.equal(await friend.text('[data-slot=theirs]'), String(await sender.figure('score')))
  assert.equal(await friend.text('[data-slot=ours]'), String(await friend.figure('score')))

  await sender.visit(await friend.challengeLink())
  assert.equal(await sender.text('[data-slot=target]'), String(await friend.figure('score')))
  await friend.visit('?level=easy')
  assert.ok((await friend.toolsLeft('bomb')) >= 2, "the challenge's bomb was not the friend's own")
})

test('sharing tries Web Share, then the clipboard, and stops if the player cancels', async (t) => {
  const { player } = await winner(t)
  const shareWith = async (refusal) => {
    await player.page.evaluate((refusal) => {
      window.sent = {}
      navigator.share = async ({ url }) => {
        window.sent.shared = url
        if (refusal) throw new DOMException('', refusal)
      }
      navigator.clipboard.writeText = async (text) => (window.sent.copied = text)
    }, refusal)
    await player.act('share')
    return player.page.evaluate(() => window.sent)
  }
  const sent = await shareWith(null)
  assert.deepEqual(Object.keys(sent), ['shared'])
  assert.deepEqual(await shareWith('AbortError'), sent)
  assert.deepEqual(await shareWith('NotAllowedError'), { shared: sent.shared, copied: sent.shared })
  assert.equal(await player.challengeLink(), sent.shared)
})

test('a bad value gets a plain message and the menu', async (t) => {
  const { player } = await winner(t)
  const token = new URL(await player.challengeLink()).searchParams.get('challenge')
  const cases = {
    'level=c101': /“c101” is not a valid level/,
    'level=easy&shift=sideways': /valid shift/,
    'level=easy&time=-5': /valid time/,
    'board=AAB': /odd number of B/,
    'board=AA/B': /Row 2/,
    'board=A?A': /“\?”/,
    [`challenge=${token.slice(0, -3)}`]: /cut short or changed/,
    [`challenge=${token.slice(0, 20)}${token[20] === 'A' ? 'B' : 'A'}${token.slice(21)}`]: /cut short or changed/,
    'level=<img src=x onerror=alert(1)>': /<img src=x onerror=alert\(1\)>/,
  }
  for (const [query, message] of Object.entries(cases)) {
    await player.visit(`?lang=en&${query}`)
    assert.equal(await player.status(), 'menu', query)
    assert.match(await player.text('[data-slot=notice]'), message)
    assert.equal(await player.count('img'), 0)
  }
})

test('a link asks before it replaces a game in progress', async (t) => {
  const player = await newPlayer(t)
  await player.visit('?level=easy&seed=1')
  await player.play(2)
  await player.visit('?level=hard')
  await player.act('resume')
  assert.equal(await player.figure('pairs'), 16)
  await player.visit('?level=hard')
  await player.act('discard')
  assert.deepEqual([await player.status(), await player.figure('pairs')], ['playing', 50])
})
