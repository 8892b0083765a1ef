// All that the wasm calls in JavaScript. web/src/services.rs declares the same names.
import * as atlases from './atlases.js'
import * as catalogs from './catalogs.js'
import * as device from './device.js'
import * as frame from './frame.js'
import * as late from './late-scripts.js'
import * as pack from './pack.js'
import * as room from './room/room.js'
import * as sharing from './share.js'
import * as wakeLock from './wake-lock.js'
import * as weChat from './wechat.js'

/**
 * An exception that passed through the wasm would leave the game locked for good, so it is logged here.
 * @template {unknown[]} Arguments
 * @template Result
 * @param {(...values: Arguments) => Result} service
 * @returns {(...values: Arguments) => Result | undefined}
 */
function guarded(service) {
  return (...values) => {
    try {
      return service(...values)
    } catch (error) {
      console.error(error)
    }
  }
}

export const useLanguage = guarded(catalogs.useLanguage)
export const languageInUse = guarded(catalogs.languageInUse)
export const markPageLanguage = guarded(catalogs.markPageLanguage)
export const formatMessage = guarded(catalogs.formatMessage)
export const formatDay = guarded(catalogs.formatDay)
export const nameOfPicture = guarded(catalogs.nameOfPicture)

export const watchFiles = guarded((/** @type {(name: string) => void} */ onAtlas, /** @type {(name: string) => void} */ onCatalog) => {
  atlases.watchAtlases(onAtlas)
  catalogs.watchCatalogs(onCatalog)
})
export const arrivedAtlases = guarded(atlases.arrivedAtlases)
export const fetchAtlases = guarded((/** @type {string[]} */ names) => names.forEach(atlases.fetchAtlas))
export const prefetchAtlases = guarded((/** @type {string[]} */ names) => {
  late.onFirstScreen()
  late.firstScreen.then(() => fetchAtlases(names))
})

export const fitSparks = guarded(late.fitSparks)
export const burst = guarded(/** @type {NonNullable<typeof late.sparks>['burst']} */ (...values) => late.sparks?.burst(...values))
export const clearBursts = guarded(() => late.sparks?.clear())
export const drainMeter = guarded(/** @type {NonNullable<typeof late.sparks>['meter']} */ (...values) => late.sparks?.meter(...values))

export const setAudio = guarded(late.setAudio)
export const playCue = guarded(/** @type {NonNullable<typeof late.speaker>['playCue']} */ (...values) => late.speaker?.playCue(...values))
export const speak = guarded(late.speak)
export const sendResult = guarded(pack.sendResult)
export const notePackProgress = guarded(pack.notePackProgress)
export const vibrate = guarded(device.vibrate)
export const stayAwake = guarded(wakeLock.stayAwake)
export const askToKeepStorage = guarded(device.askToKeepStorage)

export const connect = guarded(room.connect)
export const send = guarded(room.send)
export const drawQrCode = guarded(room.drawQrCode)

export const share = guarded(sharing.share)
export const shareText = guarded(sharing.shareText)
export const sharePicture = guarded(late.sharePicture)
export const copy = guarded(sharing.copy)
export const saveFile = guarded(sharing.saveFile)
export const openUrl = guarded(sharing.openUrl)
export const tellHost = guarded((/** @type {{type: string}} */ message) => {
  frame.tellParent(message)
  if (message.type === 'result') weChat.postResult(message)
})

export const watchParent = guarded(frame.watchParent)
export const watchWeChat = guarded(weChat.watchWeChat)
export const postLinkLeft = guarded(weChat.postLinkLeft)
export const openPage = guarded(weChat.openPage)
