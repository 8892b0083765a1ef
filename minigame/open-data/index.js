// The open data context: it alone can read friends' scores, and it draws them on the shared canvas.
import { createBrush, squareAt } from '../src/brush.js'
import { GOLD, SOFT_INK, SUNKEN } from '../src/theme.js'

/**
 * @typedef {object} Request
 * @property {'stars' | 'daily'} key
 * @property {number} day today, in days since 1970
 * @property {Record<'loading' | 'empty' | 'failed', string>} words
 * @property {number} width
 * @property {number} height
 * @property {number} scale
 */
/** @typedef {{name: string, score: number, avatar: WechatMinigame.Image | undefined}} Friend */

const ROW_HEIGHT = 54
const MOST_ROWS = 100
const MEDALS = [GOLD, '#dfe3ea', '#f0b98a']

const brush = createBrush(wx.getSharedCanvas())
/** @type {Request} */
let request
/** @type {Friend[] | 'loading' | 'failed'} */
let list = 'loading'
let offset = 0

/**
 * Each friend's own phone wrote the value, so it may be anything. 0 is no score.
 * @param {WechatMinigame.UserGameData} friend
 */
function scoreOf({ KVDataList }) {
  try {
    const { wxgame, day = request.day } = JSON.parse(KVDataList.find(({ key }) => key === request.key)?.value ?? '')
    return day === request.day && Number.isInteger(wxgame.score) ? wxgame.score : 0
  } catch {
    return 0
  }
}

/** @param {WechatMinigame.UserGameData} data */
function friendOf(data) {
  /** @type {Friend} */
  const friend = { name: data.nickname, score: scoreOf(data), avatar: undefined }
  const image = wx.createImage()
  image.onload = () => {
    friend.avatar = image
    draw()
  }
  if (data.avatarUrl) image.src = data.avatarUrl
  return friend
}

/** @param {Request} asked */
function fetchFriends(asked) {
  /** @param {typeof list} answer */
  const show = (answer) => {
    // The player may have changed tabs meanwhile.
    if (request !== asked) return
    list = answer
    draw()
  }
  request = asked
  offset = 0
  show('loading')
  wx.getFriendCloudStorage({
    keyList: [asked.key],
    success: ({ data }) => show(data.filter((each) => scoreOf(each) > 0).sort((a, b) => scoreOf(b) - scoreOf(a)).slice(0, MOST_ROWS).map(friendOf)),
    fail: () => show('failed'),
  })
}

function draw() {
  const { width, height, scale, words } = request
  brush.context.setTransform(scale, 0, 0, scale, 0, 0)
  brush.context.clearRect(0, 0, width, height)
  if (typeof list === 'string' || list.length === 0) {
    const lettering = { size: 15, colour: SOFT_INK }
    const lines = brush.wrap(words[typeof list === 'string' ? list : 'empty'], width - 32, lettering)
    return lines.forEach((line, index) => brush.text(line, width / 2, height / 3 + index * 21, lettering))
  }
  offset = Math.max(0, Math.min(offset, list.length * ROW_HEIGHT - height))
  for (const [index, friend] of list.entries()) {
    const y = (index + 0.5) * ROW_HEIGHT - offset
    if (y > -ROW_HEIGHT && y < height + ROW_HEIGHT) drawRow(friend, list.findIndex(({ score }) => score === friend.score), y)
  }
}

/** Equal scores share a place. @type {(friend: Friend, place: number, y: number) => void} */
function drawRow({ name, score, avatar }, place, y) {
  const { width, key } = request
  const lettering = { size: 15, bold: true, align: /** @type {const} */ ('left') }
  const letters = [...name]
  while (letters.length > 0 && brush.measure(letters.join(''), lettering) > width - 176) letters.pop()
  brush.box({ x: 0, y: y - 24, width, height: 48 }, 14, SUNKEN)
  brush.box(squareAt(22, y, 28), 14, MEDALS[place] ?? SUNKEN)
  brush.text(String(place + 1), 22, y, { size: 15, bold: true })
  brush.box(squareAt(62, y, 36), 6, '#e3bb8c')
  if (avatar) brush.context.drawImage(avatar, 44, y - 18, 36, 36)
  brush.text(letters.join('') === name ? name : `${letters.join('')}…`, 88, y, lettering)
  brush.text(key === 'stars' ? `★ ${score}` : String(score), width - 12, y, { ...lettering, align: 'right' }, 62)
}

wx.onMessage((/** @type {any} */ message) => {
  if (message.request) return fetchFriends(message.request)
  offset += message.scroll
  draw()
})
