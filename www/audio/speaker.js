// Sound. It loads after the first screen, as nothing may be heard before the first touch anyway.
import { playCueOn } from './play-cue.js'
import { renderLoop } from './music.js'

/** Long enough for a running context's time to have moved on. */
const TIME_TO_MOVE_MS = 300
const FADE_SECONDS = 0.4

/** What the game wants heard. @type {{hasSounds: boolean, tune?: string, musicGain: number, effectsGain: number}} */
let wanted = { hasSounds: false, musicGain: 1, effectsGain: 1 }
let isTouched = false
/** @type {AudioContext} */
let context
/** A suspension has been asked for, which the context's state may not show yet. */
let isResting = false
/** The context's time when it was last seen to have changed, and when that was. @type {{time: number, at: number} | undefined} */
let lastSeen
/** @type {{tune: string, volume: GainNode, source: AudioBufferSourceNode} | undefined} */
let music
/** @type {Map<string, Promise<AudioBuffer>>} */
const loops = new Map()

export function setUp() {
  context = openContext()
}

/** Opening the device and working out each wave's tables are slow, so they are not left to the first tap. */
function openContext() {
  const opened = new AudioContext()
  const oscillator = opened.createOscillator()
  for (const wave of /** @type {const} */ (['triangle', 'sawtooth', 'square'])) oscillator.type = wave
  return opened
}

/** Never awaited, because on iOS it can hang. @param {Promise<void>} change */
const settle = (change) => void change.catch(() => {})

/** iOS can call a context running whose time stands still, and only a new one makes sound again. */
function isFrozen() {
  const time = context.state === 'running' ? context.currentTime : undefined
  if (lastSeen && lastSeen.time === time) return Date.now() - lastSeen.at > TIME_TO_MOVE_MS
  lastSeen = time === undefined ? undefined : { time, at: Date.now() }
  return false
}

/** Call on every gesture: iOS interrupts the context for a lock or a call. */
export function wake() {
  isTouched = true
  if (isFrozen()) {
    settle(context.close())
    context = openContext()
    music = lastSeen = undefined
  }
  follow()
}

function follow() {
  const tune = isTouched ? wanted.tune : undefined
  if (music?.tune !== tune) changeMusic(tune)
  if (music) music.volume.gain.value = wanted.musicGain
  if (isTouched && (wanted.hasSounds || tune)) {
    if (context.state !== 'running' || isResting) settle(context.resume())
    isResting = false
  } else if (!isResting) {
    // iOS can freeze a context that it finds running when the page is left.
    settle(context.suspend())
    lastSeen = undefined
    isResting = true
  }
}

/** @param {string | undefined} tune */
function changeMusic(tune) {
  music?.volume.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 4)
  if (music?.source.buffer) music.source.stop(context.currentTime + FADE_SECONDS)
  music = tune ? { tune, volume: context.createGain(), source: context.createBufferSource() } : undefined
  if (music) start(music)
}

/** A loop that is rendered once plays without any further work by the page. @param {NonNullable<typeof music>} playing */
async function start(playing) {
  const { tune, volume, source } = playing
  const buffer = await loops.get(tune)
  if (playing !== music) return
  Object.assign(source, { buffer, loop: true }).connect(volume).connect(context.destination)
  source.start()
}

/**
 * @param {boolean} hasSounds
 * @param {string | undefined} tune
 * @param {number} musicVolume from 1 to 10
 * @param {number} effectsVolume
 */
export function setAudio(hasSounds, tune, musicVolume, effectsVolume) {
  // Squared, so that the steps sound even.
  wanted = { hasSounds, tune, musicGain: (musicVolume / 10) ** 2, effectsGain: (effectsVolume / 10) ** 2 }
  // Before the first touch, or rendering would hold up the first match.
  if (tune && !loops.has(tune)) loops.set(tune, renderLoop(tune))
  follow()
}

/**
 * @param {string} name
 * @param {number} count
 */
export function playCue(name, count) {
  // A suspended context would keep the notes and play them all at once later.
  if (context.state === 'running') playCueOn(context, name, count, wanted.effectsGain)
}
