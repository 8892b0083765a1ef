// Three packs that show what can be made. Their titles are in the catalogs.

const PICTURED = `apple:red-apple banana grapes carrot pear cat:cat-face dog frog duck rabbit fish owl sun star house rocket umbrella kite`
const PINYIN = `一 yī|二 èr|三 sān|人 rén|口 kǒu|手 shǒu|山 shān|水 shuǐ|火 huǒ|木 mù|日 rì|月 yuè|大 dà|小 xiǎo|天 tiān|雨 yǔ|鱼 yú|马 mǎ`

/** @type {Record<string, {emblem: string, config: object}>} the emblem is a tile's class */
export const SAMPLES = {
  english: {
    emblem: 'orchard p0',
    config: { voice: 'en', pairs: PICTURED.split(' ').map((entry) => entry.split(':')).map(([word, stock = word]) => [word, { stock }]) },
  },
  pinyin: { emblem: 'bamboo p0', config: { voice: 'zh', pairs: PINYIN.split('|').map((entry) => entry.split(' ')) } },
  times: {
    emblem: 'toys p1',
    config: { voice: 'none', pairs: [2, 3, 4, 5].flatMap((first) => [2, 3, 4, 5, 6, 7, 8, 9].filter((second) => second >= first).map((second) => [`${first}×${second}`, String(first * second)])) },
  },
}
